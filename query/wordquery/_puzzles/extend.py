"""Adds puzzles to the end of a calendar."""

from __future__ import annotations

import os

from wordquery._base import MAX_PUZZLES
from wordquery._base.errors import LimitError, check_range, phrase
from wordquery._base.options import RunOptions, whole

from . import stored
from .calendar import UNMARKED, fill
from .opened import Chooser, OpenCalendar
from .results import CalendarResult
from .size import Size


def extend(
    file: str | os.PathLike[str], choose: Chooser, count: int, force: bool, run: RunOptions
) -> CalendarResult:
    check_range("count", count := whole(count), 1, MAX_PUZZLES)
    calendar = OpenCalendar(file, choose, run, rewrites=True)
    puzzles, setter = calendar.puzzles, calendar.setter
    if len(puzzles) + count > MAX_PUZZLES:
        raise LimitError(
            f"the calendar has {len(puzzles):,} puzzles, and the limit is {MAX_PUZZLES:,}\n"
            + phrase("  give a smaller {count}, or start another calendar")
        )
    setter.check_count(len(puzzles) + count)
    if not force:
        calendar.require_its_language()
        if calendar.loses_clean:
            calendar.snapshot.require_marks(UNMARKED, "")
    last = max((puzzle["date"] for puzzle in puzzles if "date" in puzzle), default=None)
    dates = [] if last is None else stored.days_from(last, count + 1)[1:]
    size = Size(count, before=len(calendar.data))
    added = fill(setter, count, calendar.random(), calendar.taken(), dates, size)
    added.seed = calendar.fields["seed"]
    if added.puzzles:
        calendar.save([*puzzles, *added.puzzles], has_new=True)
    return added
