"""The ladder store: for each length and each move, the words that one step reaches.

Lists are in compressed rows: row r is targets[offsets[r]:offsets[r + 1]], in ascending order. A
word's row is its number, except for anagrams. There a group shares one row, which lists all its
members, because the pairs in a group grow with the square of its size.

    meta                {edges (by length, for `change`)}
    MOVE/L/offsets      u32[rows + 1]
    MOVE/L/targets      u32[]          numbers among the words of length L + GROWTH[MOVE]
    anagram/L/rows      u32[count]
    components/L        u32[count]     the group of words that `change` steps connect it to
    sizes/L             u32[groups]
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .lexicon import Lexicon
    from .store import Store

GROWTH = {"change": 0, "insert": 1, "delete": -1, "anagram": 0}
UNDONE_BY = {"change": "change", "insert": "delete", "delete": "insert", "anagram": "anagram"}

OFFSETS = "{}/{}/offsets"
TARGETS = "{}/{}/targets"
ROWS = "{}/{}/rows"
COMPONENTS = "components/{}"
SIZES = "sizes/{}"


def read_meta(store: Store, lexicon: Lexicon) -> Any:
    return store.unpacked({"edges": (range(1 << 32),) * len(lexicon.counts)})


def read_rows(store: Store, move: str, length: int) -> tuple[memoryview, memoryview]:
    """Return all of a move's offsets and targets. Their values are not checked."""
    return store.numbers(OFFSETS.format(move, length)), store.numbers(TARGETS.format(move, length))
