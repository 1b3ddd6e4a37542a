"""What the puzzle queries return, besides a ladder's or a board's own result."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from wordquery._base import Record, Result
from wordquery._boggle.results import BoggleResult
from wordquery._ladder.results import LadderResult

__all__ = ["CalendarResult", "ChangedPuzzle", "CheckResult", "SecretResult"]


class SecretResult(Record):
    """A Wordle secret; or, with `secret` None, the `reason` that there is none."""

    secret: str | None
    difficulty: str | None = None
    seed: int | None = None
    date: str | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.secret is not None


Puzzle = LadderResult | BoggleResult | SecretResult


def words_of(kind: str, puzzles: Iterable[Mapping[str, Any]]) -> list[str]:
    """Return the secrets, the words of the ladders, or the words on the boards."""
    if kind == "boggle":
        return sorted({found["word"] for puzzle in puzzles for found in puzzle["words"]})
    if kind == "ladder":
        return sorted({word for puzzle in puzzles for word in puzzle["path"]})
    return sorted({puzzle["secret"] for puzzle in puzzles})


class CalendarResult(Result):
    """Different puzzles that all meet the `terms`, set from the dictionary with this name and id.

    If too few were found, `puzzles` is None, and `available` says how many there were.
    """

    version: int
    kind: str
    name: str
    dictionary: str
    seed: int
    terms: dict[str, Any]
    puzzles: list[Puzzle] | None
    available: int | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.puzzles is not None


class ChangedPuzzle(Record):
    """A puzzle's place in its calendar, from 0, and why it is now wrong or unfit.

    Its `remedy` is "leave" if its day has begun anywhere, "solve" if it still meets the calendar's
    terms, and otherwise "replace".
    """

    index: int
    date: str | None
    reason: str
    remedy: str


class CheckResult(Result):
    """What is `changed` among the puzzles `checked`, which are those whose date has not passed."""

    changed: list[ChangedPuzzle]
    checked: int
    mended: bool
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.mended or not self.changed
