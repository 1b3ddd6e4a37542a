"""query/core/wordquery.h says what these do. Several nodes are given as u32 in bytes."""

from typing import Literal, TypeAlias

import typing_extensions

from wordquery._base.deadline import Deadline

from .stores import Alphabet, Array

_Tier: TypeAlias = list[Array | None]  # the words, their ranks, and the ladder store's arrays

LADDER_PATIENCE: int

class WordGraph:
    size: int
    def __init__(self, alphabet: Alphabet, tiers: dict[int, _Tier], moves: int) -> None: ...
    def node(self, word: str) -> int | None: ...
    def word(self, node: int) -> str: ...
    def shortest(
        self,
        start: int,
        end: int,
        avoid: bytes,
        rank_limit: int,
        layers: list[dict[str, list[str]]] | None,
        deadline: Deadline,
    ) -> tuple[list[str], int] | None:
        """Return the least rare ladder and the count. Add to `layers` what follows each word."""
    def explain(
        self, start: int, end: int, avoid: bytes, rank_limit: int, deadline: Deadline
    ) -> tuple[Literal["rare", "avoided", "one way", "apart"], int, int]: ...
    def reach(
        self, start: int, avoid: bytes, rank_limit: int, deadline: Deadline
    ) -> tuple[list[int], list[str]]: ...
    def farthest_pair(self, deadline: Deadline) -> tuple[str, str] | None: ...
    def puzzle_ends(
        self,
        starts: typing_extensions.Buffer,
        place: int,
        steps: int,
        unique: bool,
        rank_limit: int,
        deadline: Deadline,
    ) -> tuple[int, bytes]: ...

def build_ladder(
    length: int, words: Array, shorter: Array | None, moves: int, deadline: Deadline
) -> list[typing_extensions.Buffer] | None:
    """Return None if there are too many steps."""

def is_sound_ladder(
    length: int, tier: _Tier, shorter: Array | None, deadline: Deadline
) -> bool: ...
