"""build."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, for_us, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery.pipeline import BuildResult, ChangeReport, DictionaryReport, FileReport

MOST_NAMED = 8
SKIPPED = {
    "apostrophe": "with an apostrophe",
    "hyphen": "with a hyphen",
    "digit": "with a digit",
    "space": "with a space",
    "symbol": "with a symbol",
    "capital": "with a capital",
    "too_long": "too long",
    "heading": "as a title or header",
    "no_word": "with no word",
    "not_a_word": "marked as no word",
}


def build(request: Request) -> Reply:
    request.progress.show_at_once()
    result: BuildResult = request.run()
    for report in result.dictionaries:
        report.notes = list(map(for_us, report.notes))
        for note in report.notes:
            request.progress.note(f"warning: {note}")
    is_dry = bool(request.values.get("dry_run"))
    lines = [printable(line) for report in result.dictionaries for line in _summary(report, is_dry)]
    if is_dry:
        return Reply(result, [*lines, "a dry run: nothing was written"])
    return Reply(result, [*lines, f"artifacts are in {printable(result.artifacts)}"])


def _summary(report: DictionaryReport, with_samples: bool) -> Iterator[str]:
    changes = f"{report.added:,} added, {report.removed:,} removed"
    yield f"{report.name}: {counted(report.words, 'word')} ({changes}), id {report.id}"
    for file in report.read:
        yield f"  read {file.file}: {_how_read(file)}"
        if with_samples and file.sample:
            yield f"    sample: {' '.join(file.sample)}"
        if file.unmatched:
            some = " ".join(file.unmatched[:MOST_NAMED]) + " ..." * bool(
                file.unmatched[MOST_NAMED:]
            )
            yield f"    {len(file.unmatched):,} not in the dictionary: {some}"
    for reason, count in report.skipped.items():
        examples = ", ".join(f'"{example}"' for example in report.examples[reason])
        yield f"  skipped {count:,} {SKIPPED.get(reason, reason)}: {examples}"
    several = len({(change.file, change.sheet) for change in report.changes}) > 1
    yield from (_what_it_did(change, several) for change in report.changes)
    for stage in report.stages:
        what = f"built in {stage.seconds:.2f} s" if stage.built else "reused"
        yield f"  {stage.name:<9}{what}: {stage.reason}"


def _what_it_did(change: ChangeReport, with_sheet: bool) -> str:
    place = filter(None, [change.file, change.sheet] if with_sheet else [])
    word = change.word or f'"{change.text}"'
    effect = change.effect if change.changed else f"no change, as {change.effect}"
    return f"  {', '.join([*place, f'row {change.row}'])}: {change.action} {word}: {effect}"


def _how_read(file: FileReport) -> str:
    decided = [
        file.encoding,
        file.layout,
        file.column and f"words from {_place(file.column)}",
        file.commonness and f"commonness from {_place(file.commonness)}",
    ]
    counts = f"kept {file.kept:,}" + (f", skipped {file.skipped:,}" if file.skipped else "")
    unused = f"; unused: {'; '.join(file.unused)}" if file.unused else ""
    return f"{', '.join(filter(None, decided))}; {counts}{unused}"


def _place(column: str) -> str:
    if column == "all":
        return "every cell"
    return f"column {column}" if column.isdecimal() else f'"{column}"'
