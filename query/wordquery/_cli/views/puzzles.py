"""puzzle ladder, boggle, wordle, check and extend."""

from __future__ import annotations

from wordquery import InputError
from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from wordquery._cli.request import Path
    from wordquery.results import (
        BoggleResult,
        CalendarResult,
        CheckResult,
        LadderResult,
        SecretResult,
    )

    Word = str

DONE = {"solve": "; solved again", "replace": "; replaced"}
LEFT = "; its day has begun, so it is left as it is"


def ladder(request: Request) -> Reply:
    from .ladders import marked, summary

    if "count" in request.values:
        return _calendar(request, lambda puzzle: " -> ".join(puzzle.path))
    result: LadderResult = request.run()
    if result.path is None:
        return Reply(result, [f"no puzzle: {result.reason}"])
    steps = counted(result.steps or 0, "step")
    question = f"Turn {result.start} into {result.end} in {steps}. (seed {result.seed})"
    return Reply(result, [question, "", marked(request, result.path), summary(result)])


def boggle(
    request: Request, *, longest: bool = False, show: Word | None = None, svg: Path | None = None
) -> Reply:
    """
    longest: Print only the longest words.
    show: Draw this word's path.
    svg: Draw the board in this file, with the path of --show or of a longest word.
    """
    from .boggle import show_board

    if request.values.get("prove") or "scheduler" in request.values:
        from wordquery._cli.jobs import prepare_job

        prepare_job(request, is_saved=True)
    if "count" not in request.values:
        return show_board(request, longest, show, svg)
    if longest or show is not None or svg is not None:
        raise InputError("--longest, --show and --svg are for one board\n  leave out --count")
    return _calendar(request, _board_line)


def _board_line(puzzle: BoggleResult) -> str:
    return f"{puzzle.written}  {counted(puzzle.count, 'word')}, {counted(puzzle.score, 'point')}"


def wordle(request: Request) -> Reply:
    if "count" in request.values:
        return _calendar(request, lambda puzzle: puzzle.secret)
    result: SecretResult = request.run()
    if result.secret is None:
        return Reply(result, [f"no puzzle: {result.reason}"])
    return Reply(result, [f"{result.secret} ({result.difficulty}, seed {result.seed})"])


def _calendar(request: Request, line_of: Callable[[Any], str]) -> Reply:
    result: CalendarResult = request.run()
    if not (puzzles := result.puzzles):
        return Reply(result, [f"no calendar: {result.reason}"])
    total = counted(len(puzzles), "puzzle")
    if "output" in request.values:  # without the seed, since a log may be public
        return Reply(result, [f"wrote {total} to {printable(request.values['output'])}"])

    def lines() -> Iterator[str]:
        for index, puzzle in enumerate(puzzles):
            yield f"{puzzle.date or index:>3}  {puzzle.difficulty:<6}  {line_of(puzzle)}"
        yield f"{total} (seed {result.seed})"

    return Reply(result, lines())


def check(request: Request) -> Reply:
    result: CheckResult = request.run()

    def lines() -> Iterator[str]:
        for change in result.changed:
            date = f" ({change.date})" if change.date else ""
            done = DONE.get(change.remedy, LEFT) if result.mended else ""
            yield f"puzzle {change.index}{date}: {change.reason}{done}"
        count = sum(change.remedy in DONE or not result.mended for change in result.changed)
        total = f"{count:,} of {counted(result.checked, 'puzzle')} to come"
        yield f"{total} {'mended' if result.mended else 'changed'}"
        if result.reason:
            yield f"not mended: {result.reason}"

    return Reply(result, lines())


def extend(request: Request) -> Reply:
    result: CalendarResult = request.run()
    if not (added := result.puzzles):
        return Reply(result, [f"not extended: {result.reason}"])
    file, last = printable(request.values["file"]), added[-1].date
    until = f", which now runs to {last}" if last else ""
    return Reply(result, [f"added {counted(len(added), 'puzzle')} to {file}{until}"])
