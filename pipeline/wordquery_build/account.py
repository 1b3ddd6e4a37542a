"""What a build records about its lists: which they were, and how each was read."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field

from wordquery._base.messages import parts_of
from wordquery._store.record import Account

from .config import ADDING_ROLES
from .lists.files import Source
from .lists.reading import EXAMPLES, Reading
from .results import ChangeReport, FileReport


@dataclass
class Applied:
    """One list, how it was read, and what came of it."""

    role: str
    source: Source
    reading: Reading
    unmatched: list[str] = field(default_factory=list)
    changes: list[ChangeReport] = field(default_factory=list)


def listed_sources(sources: list[tuple[str, Source]]) -> list[dict[str, str]]:
    """Return every file that the words depend on, with its hash."""
    affixes = [("affixes", source.affixes) for _, source in sources if source.affixes]
    return [
        {"role": role, "file": source.name, "sha256": hashlib.sha256(source.data).hexdigest()}
        for role, source in sources + affixes
    ]


def account_of(lists: list[Applied]) -> Account:
    skipped: Counter[str] = Counter()
    examples: dict[str, list[str]] = {}
    notes, read = [], []
    for each in lists:
        reading = each.reading
        notes += [f"{each.source.name}: " + note for note in reading.notes]
        read.append(_file_report(each).as_dict())
        if each.role in ADDING_ROLES:
            skipped += reading.skipped
            for reason, entries in reading.examples.items():
                examples[reason] = [*examples.get(reason, []), *entries][:EXAMPLES]
    return {
        "skipped": dict(skipped.most_common()),
        "examples": examples,
        "notes": notes,
        "note_parts": list(map(parts_of, notes)),
        "read": read,
        "changes": [change.as_dict() for each in lists for change in each.changes],
    }


def _file_report(applied: Applied) -> FileReport:
    reading = applied.reading
    return FileReport(
        file=applied.source.name,
        role=applied.role,
        encoding=reading.encoding,
        layout=reading.layout,
        column=reading.column,
        commonness=reading.commonness_column,
        kept=reading.kept,
        skipped=reading.skipped.total(),
        unused=reading.unused,
        sample=reading.sample,
        unmatched=applied.unmatched,
    )
