"""Finds the puzzles of a calendar that a dictionary makes wrong or unfit, and mends them."""

from __future__ import annotations

import os
import time
from collections.abc import Hashable, Iterator
from datetime import date, datetime, timedelta, timezone
from itertools import islice
from typing import Any

from wordquery._base.errors import UnknownWordError, phrase
from wordquery._base.options import RunOptions

from .opened import FEW, Chooser, OpenCalendar
from .results import ChangedPuzzle, CheckResult, Puzzle
from .setter import Setter, Stored, first_line

SOLVE, REPLACE, LEAVE = "solve", "replace", "leave"
EARLIEST_ZONE = timezone(timedelta(hours=14))  # where each day begins

Change = tuple[ChangedPuzzle, Puzzle | None]  # with the puzzle solved again, if it can stay


def check(
    file: str | os.PathLike[str], choose: Chooser, mend: bool, force: bool, run: RunOptions
) -> CheckResult:
    return check_calendar(OpenCalendar(file, choose, run, rewrites=mend), mend, force)


def check_calendar(calendar: OpenCalendar, mend: bool, force: bool) -> CheckResult:
    puzzles, (today, last_begun) = calendar.puzzles, _days_now(force)
    to_come = [index for index, puzzle in enumerate(puzzles) if puzzle.get("date", today) >= today]
    begun = {
        i for i, puzzle in enumerate(puzzles) if "date" in puzzle and puzzle["date"] <= last_begun
    }
    if any("seed" in puzzles[index] for index in to_come if index not in begun):
        calendar.setter.progress.note(
            "note: puzzles to come carry the calendar's seed, so a player who saw it can compute "
            + phrase("them; delete them from the file, and set others with {puzzle extend()}")
        )
    changes = list(_changes(calendar.setter, puzzles, to_come, begun, force))
    result = CheckResult(changed=[each for each, _ in changes], checked=len(to_come), mended=False)
    if not mend:
        return result
    needed = sum(change.remedy == REPLACE for change in result.changed)
    if not force and needed > max(FEW, len(to_come) / 4):
        calendar.refuse_dictionary(f"would replace {needed:,} of {len(to_come):,} puzzles to come")
    if not force and changes:
        calendar.require_its_language()
    if reason := _mend(calendar, changes, needed, force):
        result.reason = reason
    if any(change.remedy == LEAVE and change.date != today for change in result.changed):
        calendar.setter.progress.note(
            "note: tomorrow has begun in time zones to the east; "
            + phrase("if nobody can play its puzzle yet, add {force!} to mend it")
        )
    if any(change.remedy == LEAVE and solved is not None for change, solved in changes):
        calendar.setter.progress.note(
            "note: a puzzle that has begun needs only a new solution; "
            + phrase("to write that and keep the puzzle, add {force!}")
        )
    result.mended = not reason
    return result


def _days_now(force: bool) -> tuple[str, str]:
    """Return today's date here, and the last to leave: tomorrow, once it has begun anywhere."""
    now = time.time()
    today = date.fromtimestamp(now)
    has_begun = datetime.fromtimestamp(now, EARLIEST_ZONE).date() > today
    return str(today), str(today + timedelta(days=has_begun and not force))


def _changes(
    setter: Setter[Any], puzzles: list[Stored], to_come: list[int], begun: set[int], force: bool
) -> Iterator[Change]:
    """A puzzle with the same solution keeps its grade, as every update moves the scale a little."""
    first_at: dict[Hashable, int] = {}
    for index in setter.deadline.over(sorted(begun)):
        first_at.setdefault(setter.identity(puzzles[index]), index)
    for index in setter.deadline.over(to_come):
        puzzle = puzzles[index]
        reason, solved = setter.review(puzzle)
        if (first := first_at.setdefault(setter.identity(puzzle), index)) != index:
            reason, solved = f"it repeats puzzle {first}", None
        if reason is None:
            continue
        if solved is not None:
            solved.difficulty = setter.grade(solved)
            if setter.difficulty not in (None, solved.difficulty):
                reason, solved = f"{reason}, which makes it {solved.difficulty}", None
        remedy = REPLACE if solved is None else SOLVE
        if index in begun and not _may_change_once_begun(remedy, force):
            remedy = LEAVE
        yield (
            ChangedPuzzle(index=index, date=puzzle.get("date"), reason=reason, remedy=remedy),
            solved,
        )


def _may_change_once_begun(remedy: str, force: bool) -> bool:
    """Solving a puzzle again leaves players with the same board, or the same two ends."""
    return force and remedy == SOLVE


def _mend(calendar: OpenCalendar, changes: list[Change], needed: int, force: bool) -> str | None:
    """Rewrite the file, or return why there are too few replacements."""
    setter, puzzles = calendar.setter, list(calendar.puzzles)
    try:
        spare = list(islice(setter.new_puzzles(calendar.random(), calendar.taken()), needed))
    except UnknownWordError as error:
        return f"no puzzle can meet the calendar's terms: {first_line(error)}"
    if len(spare) < needed:
        setter.deadline.check()
        return f"{needed:,} must be replaced, but only {len(spare):,} others were found that fit"
    _, last_begun = _days_now(force)  # a day may have begun during the search
    for change, solved in changes:
        has_begun = change.date is not None and change.date <= last_begun
        if has_begun and not _may_change_once_begun(change.remedy, force):
            change.remedy = LEAVE
        elif solved is not None:
            puzzles[change.index] = {**puzzles[change.index], **solved.as_dict()}
        else:
            dated = {} if change.date is None else {"date": change.date}
            puzzles[change.index] = spare.pop().as_dict() | dated
    calendar.save(puzzles, has_new=needed > 0)
    return None
