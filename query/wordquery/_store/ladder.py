"""The ladder store: for each length and each move, the words that one step reaches.

Lists are in compressed rows: row r is targets[offsets[r]:offsets[r + 1]], in ascending order. A
word's row is its number, except for anagrams. There a group shares one row, which lists all its
members, because the pairs in a group grow with the square of its size.

    meta                {edges (by length, for `change`)}
    MOVE/L/offsets      u32[rows + 1]
    MOVE/L/targets      u32[]          numbers among the words of the length that MOVE leads to
    anagram/L/rows      u32[count]
    components/L        u32[count]     the group of words that `change` steps connect it to
    sizes/L             u32[groups]
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from wordquery._core import Array

    from . import Store
    from .lexicon import Lexicon

MOVES = {"change": 1, "insert": 2, "delete": 4, "anagram": 8}  # as the core numbers them

OFFSETS = "change/{}/offsets"
TARGETS = "change/{}/targets"
SIZES = "sizes/{}"

# The keys that go with a length, given it and the one before, in the core's order.
_KEYS = {
    MOVES["change"]: [OFFSETS, TARGETS, "components/{}", SIZES],
    MOVES["anagram"]: ["anagram/{}/rows", "anagram/{}/offsets", "anagram/{}/targets"],
    MOVES["insert"] | MOVES["delete"]: [
        *("delete/{}/offsets", "delete/{}/targets"),
        *("insert/{1}/offsets", "insert/{1}/targets"),
    ],
}


def bits_of(moves: Iterable[str]) -> int:
    return sum(MOVES[move] for move in moves)


def keys(length: int, moves: Iterable[str], has_shorter: bool) -> list[str | None]:
    """Return the keys of a length's arrays, with None for those that the moves do not need."""
    wanted = bits_of(move for move in moves if has_shorter or move in ("change", "anagram"))
    return [
        key.format(length, length - 1) if wanted & bits else None
        for bits, some in _KEYS.items()
        for key in some
    ]


def read_tier(
    store: Store, lexicon: Lexicon, length: int, moves: Iterable[str], ranks: Array | None = None
) -> list[Array | None]:
    """Return a length's words, their ranks, and the arrays that the moves need."""
    stored = keys(length, moves, lexicon.count(length - 1) > 0)
    return [lexicon.table(length).array, ranks, *(store.array(k) if k else None for k in stored)]


def read_meta(store: Store, lexicon: Lexicon) -> Any:
    return store.unpacked({"edges": (range(1 << 32),) * len(lexicon.counts)})
