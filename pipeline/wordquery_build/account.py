"""What a build records about its lists: which they were, and how each was read."""

import hashlib
from collections import Counter

from wordquery._store.record import Account

from .config import ADDING_ROLES
from .lists.files import Source
from .lists.reading import EXAMPLES, Reading
from .results import FileReport


def listed_sources(sources: list[tuple[str, Source]]) -> list[dict[str, str]]:
    """Return every file that the words depend on, with its hash."""
    affixes = [("affixes", source.affixes) for _, source in sources if source.affixes]
    return [
        {"role": role, "file": source.name, "sha256": hashlib.sha256(source.data).hexdigest()}
        for role, source in sources + affixes
    ]


def account_of(sources: list[tuple[str, Source]], readings: list[Reading]) -> Account:
    skipped: Counter[str] = Counter()
    examples: dict[str, list[str]] = {}
    notes, read = [], []
    for (role, source), reading in zip(sources, readings, strict=True):
        notes += [f"{source.name}: {note}" for note in reading.notes]
        read.append(_file_report(role, source, reading).as_dict())
        if role in ADDING_ROLES:
            skipped += reading.skipped
            for reason, entries in reading.examples.items():
                examples[reason] = [*examples.get(reason, []), *entries][:EXAMPLES]
    by_count = dict(skipped.most_common())
    return {"skipped": by_count, "examples": examples, "notes": notes, "read": read}


def _file_report(role: str, source: Source, reading: Reading) -> FileReport:
    return FileReport(
        file=source.name,
        role=role,
        encoding=reading.encoding,
        layout=reading.layout,
        column=reading.column,
        commonness=reading.commonness_column,
        kept=reading.kept,
        skipped=reading.skipped.total(),
        unused=reading.unused,
        sample=reading.sample,
    )
