"""What the steps of reading one list share: the options, and the report of what was left out."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from wordquery._base.errors import printable

EXAMPLES = 3


@dataclass(frozen=True)
class ListOptions:
    case: str = "fold"
    fold_accents: bool = False
    encoding: str | None = None
    column: str | None = None


class Batch(NamedTuple):
    """Raw entries and, if the list says, how common each is. Higher is commoner."""

    entries: list[str]
    commonness: list[float | None] | None = None


@dataclass
class Reading:
    name: str  # of the file, or of the one inside an archive
    options: ListOptions
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            self.examples.setdefault(reason, []).append(printable(entry[:40]))

    def has_suffix(self, *suffixes: str) -> bool:
        return self.name.lower().endswith(suffixes)
