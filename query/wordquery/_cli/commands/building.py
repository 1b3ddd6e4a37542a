"""build."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._cli.context import Context, Reply
from wordquery._cli.declaration import shares
from wordquery._cli.progress import TerminalProgress
from wordquery._cli.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordquery_build.results import DictionaryReport

SKIPPED = {
    "apostrophe": "with an apostrophe",
    "hyphen": "with a hyphen",
    "digit": "with a digit",
    "space": "with a space",
    "symbol": "with a symbol",
    "capital": "with a capital",
    "too_long": "too long",
    "heading": "as a title or header",
}


def recipe_options(
    *,
    answers: list[str] | None = None,
    exclude: list[str] | None = None,
    offensive: list[str] | None = None,
    case: str | None = None,
    fold_accents: bool = False,
    encoding: str | None = None,
    column: str | None = None,
    wordle_lengths: str | None = None,
    opener: str | None = None,
    opener_modes: str | None = None,
) -> None:
    """
    answers: Wordle's possible secrets. They join the dictionary.
    exclude: Words to leave out.
    offensive: Words that stay valid, but are never an answer, a suggestion or in a puzzle.
    case: fold (the default) lower-cases all; keep leaves case; skip drops capitalised entries.
    fold_accents: Read éclat as eclat.
    encoding: Of the lists, where it cannot be told.
    column: Which holds the words: a name, a number, all, or line.
    wordle_lengths: Lengths that get a stored matrix, such as 5,6, or none. Default: 5.
    opener: Store the optimal Wordle strategy that starts with this word.
    opener_modes: Store it for these of normal, hard, strict and answers-only. Default: normal.
    """


@shares(recipe_options)
def build(
    context: Context,
    files: list[str] | None = None,
    *,
    name: str | None = None,
    config: str | None = None,
    force: bool = False,
    threads: int | None = None,
    **options: Any,
) -> Reply:
    """Compile word lists into a dictionary, redoing only what changed.

    With no files, it builds every dictionary in raw/dictionaries.toml, or else the bundled one.

    files: Word lists to merge; - is standard input.
    name: The dictionary's name. Default: the first file's.
    config: Another TOML file of dictionaries.
    force: Run every stage, changed or not.
    threads: How many to use. Default: one a core.

    wq build
    wq build guesses.txt --answers answers.txt --name wordle
    """
    context.not_in_batch("`build`")
    from wordquery_build.build import run

    if isinstance(context.progress, TerminalProgress):
        context.progress.show_at_once()
    settings = {"files": files, **options, "fold_accents": options["fold_accents"] or None}
    name = context.name if name is None else name
    result = run(settings, name, context.artifacts, config, force, threads, context.progress)
    for report in result.dictionaries:
        for note in report.notes:
            context.progress.note(f"warning: {note}")
    lines = [line for report in result.dictionaries for line in _summary(report)]
    return Reply(result, [*lines, f"artifacts are in {result.artifacts}"])


def _summary(report: DictionaryReport) -> Iterator[str]:
    changes = f"{report.added:,} added, {report.removed:,} removed"
    yield f"{report.name}: {counted(report.words, 'word')} ({changes}), id {report.id}"
    for reason, count in report.skipped.items():
        examples = ", ".join(f'"{example}"' for example in report.examples[reason])
        yield f"  skipped {count:,} {SKIPPED[reason]}: {examples}"
    for stage in report.stages:
        what = f"built in {stage.seconds:.2f} s" if stage.built else "reused"
        yield f"  {stage.name:<9}{what}: {stage.reason}"
