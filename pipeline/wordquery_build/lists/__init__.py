"""Reads a word list in any of its forms: from bytes to text, to entries, to words."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from wordquery._base.errors import InputError
from wordquery._base.progress import SILENT, Progress

from .cleaning import WordList
from .files import Source, unwrap
from .reading import EVERY_CELL, Batch, ListOptions, Reading


class NumberedRow(NamedTuple):
    part: str  # the sheet or array, or "" in a file that has none
    number: int  # from 1, as a spreadsheet numbers it
    cells: list[str]


def read_list(
    source: Source,
    options: ListOptions,
    progress: Progress = SILENT,
    check: Callable[[Batch, Reading], None] | None = None,
) -> WordList:
    """Return a list's words, with an account of how it was read and what was left out."""
    # These are slow to import, and a build with nothing to do reads no list.
    from .document import Document
    from .layouts import detect

    reading = Reading(options, progress)
    words = WordList(reading)
    try:
        document = Document(unwrap(source, reading), reading)
        layout = detect(document, options)
        for batch in layout.read(document, reading):
            if check:
                check(batch, reading)
            words.add(batch)
        if layout.remedy and options.column is None:
            words.check_most_was_used(layout.remedy)
    except InputError as error:
        raise type(error)(f"{source.shown}: {error}") from None
    words.forget_zero_counts()
    reading.layout, reading.kept, reading.sample = layout.name, len(words.words), words.sample()
    return words


def read_cells(
    source: Source, options: ListOptions, progress: Progress = SILENT, most_rows: int | None = None
) -> tuple[list[NumberedRow], Reading]:
    """Return the rows that are not empty, titles and headers included, of every sheet or array.

    Each gives at most `most_rows`.
    """
    from .document import Document
    from .layouts import detect

    reading = Reading(options, progress)
    try:
        document = Document(unwrap(source, reading), reading)
        layout = detect(document, replace(options, column=EVERY_CELL))
        rows: list[NumberedRow] = []
        for part, table in layout.tables(document):
            stripped = ([cell.strip() for cell in row] for row in table)
            numbered = (NumberedRow(part, n, row) for n, row in enumerate(stripped, 1) if any(row))
            rows += islice(numbered, most_rows)
    except InputError as error:
        raise type(error)(f"{source.shown}: {error}") from None
    reading.layout = layout.name
    return rows, reading
