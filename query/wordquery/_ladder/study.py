"""The graph of one length as a whole: its statistics, its edges, and puzzles set on it."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._base.deadline import Deadline
from wordquery._base.errors import check_range
from wordquery._base.limits import MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.random import Random
from wordquery._store import ladder as layout
from wordquery._store.lexicon import OFFENSIVE

from . import _search
from .ladders import Ladders
from .results import GraphResult, LadderGraph, LadderResult


def statistics(ladders: Ladders, length: int, deadline: Deadline) -> GraphResult:
    check_range("length", length, 1, MAX_WORD_LENGTH)
    graph, path = ladders.graph(length), None
    sizes = list(ladders.store.numbers(layout.SIZES.format(length))) if graph.size else []
    if pair := _search.farthest_pair(graph, deadline):
        start, end = map(graph.word, sorted(pair))
        path = ladders.solve(start, end, {}, deadline).path
    elif graph.size:
        path = [graph.word(0)]
    return GraphResult(
        length=length,
        words=graph.size,
        edges=layout.read_meta(ladders.store, ladders.lexicon)["edges"][length]
        if graph.size
        else 0,
        components=len(sizes),
        largest=max(sizes, default=0),
        isolated=sizes.count(1),
        diameter=len(path) - 1 if path else 0,
        path=path,
    )


def _whole_rows(ladders: Ladders, length: int) -> tuple[memoryview, memoryview]:
    """Return the offsets and targets of `change` steps, which are safe to use as indices."""
    offsets, targets = layout.read_rows(ladders.store, "change", length)
    count, bounds = ladders.lexicon.count(length), [*offsets, len(targets)]
    if len(offsets) != count + 1 or bounds != sorted(bounds) or max(targets, default=0) >= count:
        raise ladders.store.error()
    return offsets, targets


def edges(ladders: Ladders, length: int) -> Iterator[tuple[str, str]]:
    """Yield each pair of neighbours once, alphabetically."""
    words = ladders.lexicon.words(length)
    if words:
        offsets, targets = _whole_rows(ladders, length)
        for number, word in enumerate(words):
            for other in targets[offsets[number] : offsets[number + 1]]:
                if other > number:
                    yield word, words[other]


def adjacency(ladders: Ladders, length: int) -> LadderGraph:
    """The numbers are signed, which they always fit, since scipy would copy unsigned ones."""
    check_range("length", length, 1, MAX_WORD_LENGTH)
    offsets, targets = memoryview(bytes(4)), memoryview(b"")
    if words := ladders.lexicon.words(length):
        offsets, targets = (rows.cast("B") for rows in _whole_rows(ladders, length))
    return LadderGraph(words=words, offsets=offsets.cast("i"), targets=targets.cast("i"))


def puzzle(
    ladders: Ladders, length: int, steps: int, unique: bool, seed: int | None, deadline: Deadline
) -> LadderResult:
    """Steps and uniqueness count every word of the dictionary, so no rare word is a short cut."""
    check_range("length", length, 1, MAX_WORD_LENGTH)
    check_range("steps", steps, 1, MAX_WORDS)
    random, graph = Random(seed), ladders.graph(length)
    rank_limit = ladders.lexicon.everyday if ladders.lexicon.has_commonness else OFFENSIVE
    starts = list(range(graph.size))
    random.shuffle(starts, deadline)
    if found := _search.puzzle_ends(graph, starts, steps, unique, rank_limit, deadline):
        first, last = found[0], found[1][random.below(len(found[1]))]
        result = ladders.solve(graph.word(first), graph.word(last), {}, deadline)
        everyday = _search.shortest(graph, first, last, (), rank_limit, None, deadline)
        result.path, result.seed = everyday and everyday[1], random.seed
        return result
    reason = _why_no_puzzle(statistics(ladders, length, deadline), ladders, steps, unique)
    return LadderResult(None, None, None, 0, reason)


def _why_no_puzzle(graph: GraphResult, ladders: Ladders, steps: int, unique: bool) -> str:
    length = graph.length
    if not graph.words:
        return f"the dictionary has no {length}-letter words"
    if steps > graph.diameter:
        return f"no shortest ladder of {length}-letter words has more than {graph.diameter} steps"
    words = "everyday words" if ladders.lexicon.has_commonness else "words"
    how_many = "exactly one" if unique else "a"
    return (
        f"no two {length}-letter words have {how_many} shortest ladder of {steps} steps in {words}"
    )
