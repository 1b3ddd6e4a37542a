"""What the steps of reading one list share: the options, and the account of what was done."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, printable
from wordquery._base.spelling import Spelling

EXAMPLES = 3
MOST_NAMES = 5

# Values of `column` that name no column.
EVERY_CELL = "all"
WHOLE_LINE = "line"
QUOTED = "quoted"

HUNSPELL = "hunspell"  # the one layout that `inflect` applies to


class LayoutError(InputError):
    """Lines that could be split in more than one way."""


@dataclass(frozen=True)
class ListOptions:
    spelling: Spelling = field(default_factory=Spelling)
    skip_capitals: bool = False
    encoding: str | None = None
    column: str | None = None
    inflect: bool = False
    join: bool = False
    code_pages: tuple[str, ...] = ()  # of a language that Windows-1252 cannot write


class Batch(NamedTuple):
    """Raw entries and, if the list says, how common each is. Higher is commoner."""

    entries: list[str]
    commonness: list[float | None] | None = None


@dataclass
class Reading:
    """All that a file holds is kept, counted in `skipped`, or in a part that `unused` names."""

    options: ListOptions
    progress: Progress
    encoding: str | None = None  # a workbook has none
    layout: str = ""
    column: str | None = None
    commonness_column: str | None = None
    kept: int = 0
    sample: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            self.examples.setdefault(reason, []).append(printable(entry[:40]))

    def include(self, name: str, other: "Reading") -> None:
        """Add the account of one list of a folder or an archive."""
        for key in ("encoding", "layout", "column", "commonness_column"):
            values = [*(getattr(self, key) or "").split(", "), getattr(other, key)]
            if joined := ", ".join(dict.fromkeys(filter(None, values))):
                setattr(self, key, joined)
        self.skipped += other.skipped
        for reason, entries in other.examples.items():
            self.examples[reason] = [*self.examples.get(reason, []), *entries][:EXAMPLES]
        self.unused += (f"{part} of {name}" for part in other.unused)
        self.notes += (f"{name}: " + note for note in other.notes)

    def note_unused(self, part: str) -> None:
        if part not in self.unused:
            self.unused.append(part)

    def name_unused(self, noun: str, names: list[str]) -> None:
        """Record parts as unused by name: `columns 2, 3`."""
        if names:
            more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
            self.note_unused(f"{_plural(noun, len(names))} {', '.join(names[:MOST_NAMES])}{more}")

    def count_unused(self, noun: str, count: int) -> None:
        """Record parts as unused by number: `2 comments`."""
        if count:
            self.note_unused(f"{count:,} {_plural(noun, count)}")


def _plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"
