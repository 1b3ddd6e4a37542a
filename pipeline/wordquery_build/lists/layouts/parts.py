"""Files of named parts, each a list or a table: the arrays of JSON or code, a workbook's sheets.

Such a file cannot be sampled, so it is parsed whole before the layout is decided.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from wordquery._base.errors import InputError, phrase, printable, quoted

from ..cells import WORD_LABELS, Row, is_wordlike, label
from ..columns import MOST_TITLE_ROWS, Columns, find_columns
from ..document import Document
from ..reading import EVERY_CELL, Batch, Reading
from ..rows import CHOOSE_COLUMN, batches, read_rows
from .layout import Layout

# A part is a rival to the largest if it has this many words, and this share of the largest's.
RIVAL_WORDS, RIVAL_SHARE = 3, 0.1


@dataclass(eq=False)
class Part:
    name: str
    rows: Callable[[], Iterable[Row]]
    header: Row | None = None  # None if the rows may begin with one
    columns: Columns | None = None  # where the format leaves no choice
    is_hidden: bool = False  # then it is read only if it is named

    @cached_property
    def size(self) -> int:
        """How many of its cells are one word."""
        return sum(map(is_wordlike, chain.from_iterable(self.rows())))


@dataclass
class Parts(Layout):
    name: str
    noun: str  # what the format calls a part
    used: list[tuple[Part, Columns]]
    unused: list[Part] = field(default_factory=list)
    rest: str | None = None  # what else the file holds

    @property
    def remedy(self) -> str | None:
        return CHOOSE_COLUMN if any(columns.is_guess for _, columns in self.used) else None

    def guesses(self, document: Document) -> Iterator[tuple[Iterable[Row], Columns]]:
        """Records name their fields, so only rows that a spreadsheet could hold are in doubt."""
        for part, columns in self.used:
            if columns.is_guess and not part.header and not part.columns:
                yield part.rows(), columns

    def tables(self, document: Document) -> Iterator[tuple[str, Iterable[Row]]]:
        for part, _ in self.used:
            yield part.name, chain([part.header] if part.header else [], part.rows())

    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        places = []
        for part, columns in self.used:
            if part.columns and columns.words is None:
                yield from batches(chain.from_iterable(part.rows()))
                places.append(part.name)
            else:
                yield from read_rows(part.rows(), columns, reading)
                places.append(":".join(filter(None, [part.name, reading.column])))
        reading.column = EVERY_CELL if len(places) > 1 else printable("".join(places)) or None
        reading.name_unused(self.noun, [quoted(part.name) for part in self.unused])
        if self.rest:
            reading.note_unused(self.rest)


def choose(name: str, noun: str, parts: list[Part], choice: str | None) -> Parts:
    """`choice` is a part, a column of the main part, or both with a colon between."""
    used, column = _chosen_parts(parts, noun, choice or "")
    decided = [
        (part, part.columns or find_columns(part.rows(), column or None, part.header, True))
        for part in used
    ]
    chosen = set(used)
    return Parts(name, noun, decided, [part for part in parts if part not in chosen])


def _chosen_parts(parts: list[Part], noun: str, choice: str) -> tuple[list[Part], str]:
    """Return the parts to read, and the column if one was chosen."""
    part_name, _, column = choice.rpartition(":")
    shown = [part for part in parts if not part.is_hidden] or parts
    if choice == EVERY_CELL or part_name == EVERY_CELL:
        return shown, column
    # A sheet may be named like its own column, and then both are meant.
    if choice and (named := _named(parts, choice)):
        return named, choice if _has_column(named[0], choice) else ""
    if part_name and (named := _named(parts, part_name)):
        return named, column
    is_name = bool(choice) and not choice.isdecimal()
    if is_name and len(parts) > 1 and all(part.columns for part in parts):
        raise _which_part(f"there is no {noun} {quoted(choice)}, only", parts)
    return _main_part(shown, noun), choice


def _named(parts: list[Part], name: str) -> list[Part]:
    exact = [part for part in parts if part.name == name]
    return exact or [part for part in parts if part.name.lower() == name.lower()]


def _has_column(part: Part, name: str) -> bool:
    top = [part.header] if part.header else islice(filter(any, part.rows()), MOST_TITLE_ROWS)
    return not part.columns and label(name) in map(label, chain.from_iterable(top))


def _main_part(parts: list[Part], noun: str) -> list[Part]:
    """Return the part that holds nearly all the words, or most under a name like `words`."""
    if len(parts) < 2:
        return parts
    largest, *others = sorted(parts, key=lambda part: -part.size)
    rivals = [p for p in others if p.size >= max(RIVAL_WORDS, RIVAL_SHARE * largest.size)]
    if label(largest.name) in WORD_LABELS:
        rivals = [part for part in rivals if label(part.name) in WORD_LABELS | {"guesses"}]
    if rivals or 0 < largest.size <= sum(part.size for part in others):
        raise _which_part(f"it holds several {noun}s of words:", [largest, *others])
    return [largest]


def _which_part(problem: str, parts: list[Part]) -> InputError:
    names = ", ".join(f"{quoted(part.name)} ({part.size:,})" for part in parts[:8])
    return InputError(
        f"{problem} {names}{', ...' if len(parts) > 8 else ''}\n"
        + phrase("  choose one with {column NAME}, or take them all with {column=all}")
    )
