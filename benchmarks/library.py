"""Queries from Python, in a process that is already running."""

import random
import statistics
from collections.abc import Container, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import wordquery

from .harness import (
    ENABLE,
    GUESSES,
    SEED,
    Row,
    agree,
    costs,
    dictionary,
    document,
    existing,
    faster,
    in_turns,
    measured,
    timed,
)


def ladders() -> Iterator[Row]:
    import networkit

    from .networkx_graph import ladder_graph

    networkit.setNumberOfThreads(1)
    words, generator = wordquery.open(dictionary("enable")), random.Random(SEED)
    five = [word for word in ENABLE.read_text().split() if len(word) == 5]
    node_of, graph = {word: node for node, word in enumerate(five)}, networkit.Graph(len(five))
    for one, other in ladder_graph(five).edges:
        graph.addEdge(node_of[one], node_of[other])
    component = networkit.components.ConnectedComponents(graph).run().getPartition().getVector()
    pairs = [generator.sample(five, 2) for _ in range(3000)]

    def their_path(start: str, end: str) -> list[str] | None:
        first, last = node_of[start], node_of[end]
        if component[first] != component[last]:
            return None
        search = networkit.distance.BidirectionalBFS(graph, first, last)  # a reused one can hang
        return [start, *[five[node] for node in search.run().getPath()], end]

    def ours() -> list[list[str] | None]:
        return [words.ladder(start, end).path for start, end in pairs]

    def theirs() -> list[list[str] | None]:
        return [their_path(start, end) for start, end in pairs]

    agree(
        "each ladder's length", *([len(path or ()) for path in paths()] for paths in (ours, theirs))
    )
    our_times, their_times = in_turns(15, timed(ours, len(pairs)), timed(theirs, len(pairs)))
    yield faster("`ladder`, random five-letter pairs", our_times, "networkit", their_times)


def membership() -> Iterator[Row]:
    import dawg

    words, listed = wordquery.open(dictionary("enable")), ENABLE.read_text().split()
    peer, generator = dawg.DAWG(listed), random.Random(SEED)
    probes = [word + generator.choice(["", "x"]) for word in generator.sample(listed, 100_000)]

    def hits(trie: Container[str]) -> list[bool]:
        return [probe in trie for probe in probes]

    agree("which probes are words", hits(words), hits(peer))
    ours, theirs = in_turns(
        15, timed(lambda: hits(words), len(probes)), timed(lambda: hits(peer), len(probes))
    )
    yield faster("`word in words`, half of them words", ours, "dawg2", theirs)


def even_graph() -> Iterator[Row]:
    """No word of this graph is more central than another, so bounds from one say nothing."""
    Path("three.txt").write_text("\n".join(map("".join, product(ascii_lowercase, repeat=3))))
    document("build", "three.txt")
    for query in ("graph", "puzzle ladder --steps 4", "puzzle ladder --steps 3 --unique"):
        run = partial(document, *query.split(), "--length", 3, "-d", "three")
        seconds = statistics.median(in_turns(3, timed(run))[0])
        yield measured(f"`wq {query}` on all 17,576 three-letter strings", seconds, "s")


def best_guess() -> Iterator[Row]:
    words = random.Random(SEED).sample(existing(GUESSES).read_text().split(), 10_000)
    [times] = in_turns(5, timed(lambda: wordquery.get_best_guess(words, words)))
    yield measured("`get_best_guess`, 10,000 by 10,000", statistics.median(times), "s")


def judging() -> Iterator[Row]:
    words, generator = wordquery.open(dictionary("english")), random.Random(SEED)
    solved = [each for seed in range(200) if (each := words.boggle_random(seed=seed)).words]
    boards = [(each.written, generator.choice(each.words).word) for each in solved]
    ours, theirs = in_turns(
        15,
        timed(lambda: [words.judge_boggle(*board) for board in boards], len(boards)),
        timed(lambda: [words.boggle(board) for board, _ in boards], len(boards)),
    )
    yield costs("Judging a word on a dice board", ours, "solving it", theirs)
    secrets = generator.sample(words.wordle().candidates, 100)
    clues = [f"crane={words.wordle_score('crane', secret).feedback}" for secret in secrets]

    def judge(no_hint: bool) -> list[object]:
        return [words.judge_wordle("crane", secret=each, no_hint=no_hint) for each in secrets]

    hinted, plain, theirs = in_turns(
        15,
        *(timed(partial(judge, no_hint), len(secrets)) for no_hint in (False, True)),
        timed(lambda: [words.wordle(clue) for clue in clues], len(secrets)),
    )
    yield costs("Judging a Wordle guess, with its hint", hinted, "`wordle`", theirs)
    yield costs("The same with `no_hint`", plain, "`wordle`", theirs)
