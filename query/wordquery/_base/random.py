"""Seeded random numbers that are the same on every machine and every version of Python."""

from __future__ import annotations

import os

from .deadline import NO_DEADLINE, Deadline
from .errors import check_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MASK = (1 << 64) - 1


class Random:
    """The SplitMix64 generator. Without a seed it picks one, which `seed` then gives."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = int.from_bytes(os.urandom(3), "little") if seed is None else seed
        check_range("seed", self.seed, 0, _MASK)
        self._state = self.seed

    def bits(self) -> int:
        """Return the next 64 random bits."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31

    def below(self, bound: int) -> int:
        return self.bits() * bound >> 64

    def shuffle(self, items: list[Any], deadline: Deadline = NO_DEADLINE) -> None:
        for last in deadline.over(range(len(items) - 1, 0, -1)):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
