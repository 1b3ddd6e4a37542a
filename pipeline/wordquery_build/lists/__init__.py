"""Reads a word list in any of its forms: from bytes to text, to entries, to words."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from wordquery._base.deadline import SILENT, Progress
from wordquery._base.errors import InputError

from .cleaning import WordList, check_count, keep_commonest
from .files import Source, lists_in, unwrap
from .reading import EVERY_CELL, Batch, LayoutError, ListOptions, Reading

if TYPE_CHECKING:
    from .document import Document

Check = Callable[[Batch, Reading], None]


class NumberedRow(NamedTuple):
    part: str  # the sheet or array, or "" in a file that has none
    number: int  # from 1, as a spreadsheet numbers it
    cells: list[str]


def read_list(
    source: Source, options: ListOptions, progress: Progress = SILENT, check: Check | None = None
) -> WordList:
    """Return a list's words, with an account of how it was read and what was left out."""
    words = WordList(Reading(options, progress))
    for document in _documents(source, words.reading):
        is_member = document.reading is not words.reading
        found = WordList(document.reading) if is_member else words
        with _named(source, document.source if is_member else None):
            _read_words(document, found, check)
            if is_member:
                for word, commonness in found.words.items():
                    keep_commonest(words.words, word, commonness)
                check_count(words.words)
    words.reading.kept, words.reading.sample = len(words.words), words.sample()
    return words


def read_cells(
    source: Source, options: ListOptions, progress: Progress = SILENT, most_rows: int | None = None
) -> tuple[list[NumberedRow], Reading]:
    """Return the rows that are not empty, titles and headers included, of every sheet or array.

    Each gives at most `most_rows`.
    """
    from .layouts import detect

    reading, rows = Reading(options, progress), list[NumberedRow]()
    for document in _documents(source, reading):
        member = None if document.reading is reading else document.source
        with _named(source, member):
            layout = detect(document, replace(options, column=EVERY_CELL))
            document.reading.layout = layout.name
            for part, table in layout.tables(document):
                name = ":".join(filter(None, [member.shown if member else "", part]))
                stripped = enumerate(([cell.strip() for cell in row] for row in table), 1)
                rows += islice(
                    (NumberedRow(name, *each) for each in stripped if any(each[1])), most_rows
                )
    return rows, reading


def _documents(source: Source, reading: Reading) -> Iterator["Document"]:
    """Yield the list, or each list of a folder or an archive with an account of its own."""
    # The readers are slow to import, and a build with nothing to do reads no list.
    from .document import Document

    with _named(source):
        unwrapped = unwrap(source, reading)
        if not unwrapped.members:
            yield Document(unwrapped, reading)
        for member in lists_in(unwrapped, reading):
            own = Reading(reading.options, reading.progress)
            yield Document(member, own)
            reading.include(member.shown, own)


@contextmanager
def _named(source: Source, member: Source | None = None) -> Iterator[None]:
    """Start an error with the file that it is about."""
    try:
        yield
    except InputError as error:
        kind = InputError if isinstance(error, LayoutError) else type(error)
        raise kind(
            f"{source.shown}: {f'{member.shown}: ' if member else ''}" + error.message
        ) from None


def _read_words(document: "Document", words: WordList, check: Check | None) -> None:
    from .coverage import check_coverage, check_quoted_words
    from .layouts import detect

    reading = document.reading
    try:
        layout = detect(document, reading.options)
    except LayoutError:
        if document.has_body:
            check_quoted_words(document, words)
        raise
    reading.layout = layout.name
    for batch in layout.read(document, reading):
        if check:
            check(batch, reading)
        words.add(batch)
    check_coverage(layout, document, words)
    words.check_capital_i()
    words.forget_zero_counts()
