"""Refuses a calendar that will be too large, as soon as its first puzzles show that."""

from __future__ import annotations

from math import sqrt

from wordquery._base import MAX_CALENDAR_BYTES
from wordquery._base.errors import LimitError, phrase
from wordquery._core import to_json

from .results import Puzzle

FEWEST_TO_JUDGE_BY = 20
STANDARD_ERRORS = 6  # so that a calendar that would fit is all but never refused


class Size:
    """The bytes of `count` puzzles, added to a file that already has `before`."""

    def __init__(self, count: int, before: int = 0) -> None:
        self._count, self._room = count, MAX_CALENDAR_BYTES - before
        self._added = self._sum = self._squares = 0

    def add(self, puzzle: Puzzle) -> None:
        size = len(to_json(puzzle)) + len(",\n")
        self._added += 1
        self._sum += size
        self._squares += size * size
        if self._sum + (self._count - self._added) * self._least_mean() > self._room:
            fitting = self._room * self._added // self._sum
            raise LimitError(
                f"{self._count:,} such puzzles would take the calendar past the limit of "
                f"{MAX_CALENDAR_BYTES >> 20} MB, which leaves room for about {fitting:,}\n"
                + phrase("  give a smaller {count}, and use several calendars")
            )

    def _least_mean(self) -> float:
        """Return a size that the mean of the puzzles to come is nearly sure to reach."""
        if (n := self._added) < FEWEST_TO_JUDGE_BY:
            return 0
        error = sqrt((n * self._squares - self._sum**2) / (n - 1)) / n
        return max(self._sum / n - STANDARD_ERRORS * error, 0)
