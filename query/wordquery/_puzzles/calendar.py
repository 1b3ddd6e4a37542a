"""Sets one puzzle, or a calendar of them."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import Any, cast

from wordquery._base.errors import InputError, check_path, check_range
from wordquery._base.limits import MAX_PUZZLES
from wordquery._base.options import PuzzleOptions, RunOptions, check_names
from wordquery._base.progress import SILENT, Progress
from wordquery._base.random import Random
from wordquery._store.snapshot import Snapshot

from . import VERSION
from .results import CalendarResult
from .setter import P, Setter


def set_puzzles(
    kind: type[Setter[P]],
    snapshot: Snapshot,
    terms: Mapping[str, Any],
    seed: int | None,
    options: PuzzleOptions,
    family: Any = PuzzleOptions,
) -> P | CalendarResult:
    """`terms` holds the arguments that only this kind of puzzle has."""
    check_names(options, family)
    run = cast(RunOptions, {k: v for k, v in options.items() if k in RunOptions.__annotations__})
    count, start, output = options.get("count"), options.get("start"), options.get("output")
    random = Random(seed)
    if count is None:
        if start is not None or output is not None:
            raise InputError("--start and --output are for a calendar\n  add --count")
        return _one(kind(snapshot, {**options, **terms}, run), random)
    from . import stored

    check_range("count", count, 1, MAX_PUZZLES)
    dates = [] if start is None else stored.days_from(start, count)
    path = None if output is None else check_path(output)
    setter = kind(snapshot, {**options, **terms, "clean": True}, run)
    setter.check_count(count)
    calendar = _calendar(setter, count, random, options.get("progress") or SILENT)
    for puzzle, date in zip(calendar.puzzles or (), dates, strict=False):
        puzzle.date = date
    if calendar.puzzles and path:
        stored.write(path, vars(calendar))
    return calendar


def _one(setter: Setter[P], random: Random) -> P:
    if (puzzle := next(setter.new_puzzles(random, set()), None)) is None:
        puzzle = setter.no_puzzle(setter.why_none())
        puzzle.difficulty = None
    return puzzle


def _calendar(setter: Setter[P], count: int, random: Random, progress: Progress) -> CalendarResult:
    calendar = CalendarResult(
        version=VERSION,
        kind=setter.KIND,
        dictionary=setter.snapshot.manifest["id"],
        seed=random.seed,
        terms=setter.terms,
        puzzles=[],
    )
    puzzles: list[Any] = []
    if (available := setter.count_if_short(count)) is None:
        for puzzle in islice(setter.new_puzzles(random, set()), count):
            puzzles.append(puzzle)
            progress.update("puzzles", len(puzzles), count)
        available = len(puzzles)
    calendar.puzzles = puzzles if available == count else None
    if available < count:
        why = setter.why_too_few(available) if available else f"there are 0, as {setter.why_none()}"
        calendar.available, calendar.reason = available, f"{count:,} were asked for, but {why}"
    return calendar
