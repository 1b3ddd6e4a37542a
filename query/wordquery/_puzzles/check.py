"""Finds the puzzles of a calendar that a dictionary makes wrong or unfit, and mends them."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterator
from datetime import date
from itertools import islice
from typing import Any

from wordquery._base.errors import InputError, UnknownWordError, check_path, printable
from wordquery._base.options import RunOptions, begin
from wordquery._base.random import Random
from wordquery._store.snapshot import Snapshot

from . import stored
from .boggle import BoggleSetter
from .ladder import LadderSetter
from .results import ChangedPuzzle, CheckResult, Puzzle
from .setter import Setter, Stored, first_line
from .wordle import WordleSetter

KINDS: dict[str, type[Setter[Any]]] = {
    kind.KIND: kind for kind in (LadderSetter, BoggleSetter, WordleSetter)
}
SOLVE, REPLACE = "solve", "replace"


def check(
    snapshot: Snapshot, file: str | os.PathLike[str], mend: bool, run: RunOptions
) -> CheckResult:
    path, deadline = check_path(file), begin(run)
    if mend and os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{printable(path)} is not a file that --mend can rewrite")
    calendar = stored.read(path, KINDS)
    deadline.check()
    try:
        random = Random(calendar["seed"])
        setter = KINDS[calendar["kind"]](snapshot, calendar["terms"], run)
    except InputError as error:
        stored.refuse(path, first_line(error))
    puzzles, today = calendar["puzzles"], str(date.today())
    to_come = [index for index, puzzle in enumerate(puzzles) if puzzle.get("date", today) >= today]
    changes = list(_changes(setter, puzzles, to_come))
    result = CheckResult(changed=[each for each, _ in changes], checked=len(to_come), mended=False)
    if not mend:
        return result
    if reason := _mend(setter, random, puzzles, changes):
        result.reason = reason
        return result
    if changes or calendar["dictionary"] != snapshot.manifest["id"]:
        stored.write(path, calendar | {"dictionary": snapshot.manifest["id"]})
    result.mended = True
    return result


def _changes(
    setter: Setter[Any], puzzles: list[Stored], to_come: list[int]
) -> Iterator[tuple[ChangedPuzzle, Puzzle | None]]:
    """Yield each change, with the puzzle solved again if it can stay.

    A puzzle with the same solution keeps its grade, since every update moves the scale a little.
    """
    past = sorted(set(range(len(puzzles))).difference(to_come))
    first_at: dict[Hashable, int] = {setter.identity(puzzles[index]): index for index in past}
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
        yield (
            ChangedPuzzle(index=index, date=puzzle.get("date"), reason=reason, remedy=remedy),
            solved,
        )


def _mend(
    setter: Setter[Any],
    random: Random,
    puzzles: list[Stored],
    changes: list[tuple[ChangedPuzzle, Puzzle | None]],
) -> str | None:
    """Change the puzzles in place, or return why there are too few replacements."""
    needed = sum(solved is None for _, solved in changes)
    try:
        spare = list(islice(setter.new_puzzles(random, set(map(setter.identity, puzzles))), needed))
    except UnknownWordError as error:
        return f"no puzzle can meet the calendar's terms: {first_line(error)}"
    if len(spare) < needed:
        setter.deadline.check()
        return f"{needed:,} must be replaced, but only {len(spare):,} others were found that fit"
    replacements = iter(spare)
    for change, solved in changes:
        if solved is not None:
            puzzles[change.index] = {**puzzles[change.index], **solved.as_dict()}
        else:
            dated = {} if change.date is None else {"date": change.date}
            puzzles[change.index] = next(replacements).as_dict() | dated
    return None
