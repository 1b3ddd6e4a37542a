"""build."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery.pipeline import BuildResult, DictionaryReport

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


def build(request: Request) -> Reply:
    request.progress.show_at_once()
    result: BuildResult = request.run()
    for report in result.dictionaries:
        for note in report.notes:
            request.progress.note(f"warning: {note}")
    lines = [line for report in result.dictionaries for line in _summary(report)]
    return Reply(result, [*lines, f"artifacts are in {printable(result.artifacts)}"])


def _summary(report: DictionaryReport) -> Iterator[str]:
    changes = f"{report.added:,} added, {report.removed:,} removed"
    yield f"{report.name}: {counted(report.words, 'word')} ({changes}), id {report.id}"
    for reason, count in report.skipped.items():
        examples = ", ".join(f'"{example}"' for example in report.examples[reason])
        yield f"  skipped {count:,} {SKIPPED[reason]}: {examples}"
    for stage in report.stages:
        what = f"built in {stage.seconds:.2f} s" if stage.built else "reused"
        yield f"  {stage.name:<9}{what}: {stage.reason}"
