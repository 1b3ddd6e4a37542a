"""Queries from Python, in a process that is already running."""

import random
import statistics
from collections.abc import Container, Iterator

import wordquery

from .harness import (
    ENABLE,
    GUESSES,
    SEED,
    Row,
    agree,
    dictionary,
    existing,
    faster,
    in_turns,
    timed,
    under,
)


def ladders() -> Iterator[Row]:
    import networkx

    from .networkx_graph import ladder_graph

    words = wordquery.open(dictionary("enable"))
    graph, generator = ladder_graph(ENABLE.read_text().split()), random.Random(SEED)
    five = words.list(5).words
    pairs = [generator.sample(five, 2) for _ in range(3000)]

    def their_steps(start: str, end: str) -> int | None:
        try:
            return len(networkx.bidirectional_shortest_path(graph, start, end)) - 1
        except networkx.NetworkXNoPath:
            return None

    def ours() -> list[int | None]:
        return [words.ladder(start, end).steps for start, end in pairs]

    def theirs() -> list[int | None]:
        return [their_steps(start, end) for start, end in pairs]

    agree("the steps of each ladder", ours(), theirs())
    our_times, their_times = in_turns(9, timed(ours, len(pairs)), timed(theirs, len(pairs)))
    yield faster("`ladder`, random five-letter pairs", our_times, "networkx", their_times, 20)


def membership() -> Iterator[Row]:
    import marisa_trie

    words, listed = wordquery.open(dictionary("enable")), ENABLE.read_text().split()
    marisa, generator = marisa_trie.Trie(listed), random.Random(SEED)
    probes = [word + generator.choice(["", "x"]) for word in generator.sample(listed, 100_000)]

    def hits(trie: Container[str]) -> list[bool]:
        return [probe in trie for probe in probes]

    agree("which probes are words", hits(words), hits(marisa))
    ours, theirs = in_turns(
        15, timed(lambda: hits(words), len(probes)), timed(lambda: hits(marisa), len(probes))
    )
    yield faster("`word in words`, half of them words", ours, "marisa-trie", theirs, 2)
    sizes = words.info().stores["trie"], len(marisa.tobytes())
    yield Row(
        "Size of the trie",
        f"{sizes[0] / 1e6:.2f} MB",
        f"marisa-trie {sizes[1] / 1e6:.2f} MB",
        f"{sizes[0] / sizes[1]:.1f} times",
    )


def best_guess() -> Iterator[Row]:
    words = random.Random(SEED).sample(existing(GUESSES).read_text().split(), 10_000)
    [times] = in_turns(5, timed(lambda: wordquery.get_best_guess(words, words)))
    yield under("`get_best_guess`, 10,000 by 10,000", statistics.median(times), "s", 2)
