"""Reads the rows of a table as its `Columns` say."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import isclose

from wordquery._base.errors import phrase, printable, quoted

from . import cells
from .cells import Row, label
from .columns import Columns, cell_at, filled_rows
from .reading import EVERY_CELL, Batch, Reading

Counted = tuple[str, float | None]

BATCH_ROWS = 10_000
CHOOSE_COLUMN = phrase(
    "use {column=all} (every word), {column} with a name or number (one column) or {join!} (join "
    "phrases)"
)


def read_rows(rows: Iterable[Row], columns: Columns, reading: Reading) -> Iterator[Batch]:
    body = _without_headings(filled_rows(rows), columns, reading)
    if columns.words is None:
        reading.column = EVERY_CELL
        if columns.spaced and not reading.options.join:
            body = (_split_at_spaces(row, columns.spaced) for row in body)
        entries: Iterable[str] = chain.from_iterable(body)
        if reading.options.column == EVERY_CELL:
            entries = chain.from_iterable(map(_every_word, entries))
        return batches(entries)
    reading.column = printable(columns.name(columns.words))
    body = _with_a_word(body, columns, columns.words, reading)
    if columns.numbers is None:
        return batches(row[columns.words] for row in body)
    reading.commonness_column = printable(columns.name(columns.numbers))
    return counted_batches(_counted(body, columns, columns.words, columns.numbers, reading))


def batches(entries: Iterable[str]) -> Iterator[Batch]:
    rest = iter(entries)
    while batch := list(islice(rest, BATCH_ROWS)):
        yield Batch(batch)


def counted_batches(pairs: Iterator[Counted]) -> Iterator[Batch]:
    while batch := list(islice(pairs, BATCH_ROWS)):
        yield Batch([entry for entry, _ in batch], [value for _, value in batch])


def _split_at_spaces(row: Row, spaced: frozenset[int]) -> Row:
    return [
        word for i, cell in enumerate(row) for word in (cell.split() if i in spaced else [cell])
    ]


def _every_word(cell: str) -> list[str]:
    """A cell may be a list itself, with another separator. A phrase stays whole."""
    if cell.isalpha() or cells.is_number(cell):
        return [cell]
    entries = []
    for entry in cells.entries_within(cell):
        is_run = entry.islower() and cells.is_run(entry, entry.split())
        entries += entry.split() if is_run else cells.list_in(entry) or [entry]
    is_list = cells.share(lambda each: " " not in each, entries) >= 0.75
    return entries if is_list else [cell]


def _without_headings(rows: Iterable[Row], columns: Columns, reading: Reading) -> Iterator[Row]:
    header = columns.header
    # Joined files repeat their header. But a second lone, lower-case "word" is an entry.
    can_repeat = bool(columns.headings and header) and (len(header) > 1 or header[0].istitle())
    for number, row in enumerate(rows):
        if number in columns.headings or (can_repeat and row == header):
            reading.skip("heading", " ".join(row))
        else:
            yield row


def _with_a_word(
    rows: Iterable[Row], columns: Columns, words: int, reading: Reading
) -> Iterator[Row]:
    """Yield the rows that have an entry, and account for the other rows and columns."""
    filled, width = {words, columns.numbers}, 0
    for row in rows:
        if len(row) > width:
            filled.update(index for index, cell in enumerate(row) if cell)
            while width in filled:  # rows no wider than this can show no new column
                width += 1
        if words < len(row) and row[words]:
            yield row
        else:
            reading.skip("no_word", " ".join(row).strip())
    unused = sorted(index for index in filled - {words, columns.numbers} if index is not None)
    names = map(columns.name, unused)
    reading.name_unused("column", [name if name.isdecimal() else quoted(name) for name in names])


def _counted(
    rows: Iterable[Row], columns: Columns, words: int, numbers: int, reading: Reading
) -> Iterator[Counted]:
    if cells.has_points_for_thousands(columns.number_sample):
        reading.notes.append("read the points in numbers such as 1.234 as marking thousands")
    sign = -1 if cells.RANK_LABEL.search(label(cell_at(columns.header, numbers))) else 1
    read = cells.number_reader(columns.number_sample)
    total, count, unreadable = 0.0, 0, 0
    for row in rows:
        entry, number = row[words], cell_at(row, numbers)
        if (value := read(number)) is None:
            unreadable += not cells.is_missing(number)
        # "total" is a word, unless its number is the sum of those above.
        if count > 1 and value and entry.lower() in ("total", "sum") and isclose(value, total):
            reading.skip("heading", entry)
        else:
            total, count = total + (value or 0), count + 1
            yield entry, value and sign * value
    reading.count_unused("unreadable number", unreadable)
