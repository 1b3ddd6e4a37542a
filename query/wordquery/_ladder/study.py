"""The graph of one length as a whole: its statistics and its edges."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._base import MAX_WORD_LENGTH
from wordquery._base.deadline import Deadline
from wordquery._base.errors import check_range
from wordquery._store import ladder as layout

from . import Ladders
from .results import GraphResult, LadderGraph


def statistics(ladders: Ladders, length: int, deadline: Deadline) -> GraphResult:
    check_range("length", length, 1, MAX_WORD_LENGTH)
    graph, path = ladders.graph(length), None
    sizes = list(ladders.store.numbers(layout.SIZES.format(length))) if graph.size else []
    if pair := graph.farthest_pair(deadline):
        path = ladders.solve(*pair, {}, deadline).path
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
    offsets, targets = (
        ladders.store.numbers(key.format(length)) for key in (layout.OFFSETS, layout.TARGETS)
    )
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


def neighbours(ladders: Ladders, word: str) -> list[str]:
    """Return the words that differ from a word in one letter, if it is in the dictionary."""
    length = ladders.lexicon.length(word)
    table, array = ladders.lexicon.table(length), ladders.store.array
    offsets, number = array(layout.OFFSETS.format(length)), table.find(word)
    if number is None:
        return []
    first, end = offsets.number(number), offsets.number(number + 1)
    targets = array(layout.TARGETS.format(length))
    return table.words(targets.read(4 * first, 4 * (end - first)).cast("I"))
