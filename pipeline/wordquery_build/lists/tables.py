"""Rows of cells: finds the header, the column of words and the column of commonness."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from math import isclose

from wordquery._base.errors import InputError, quoted

from . import cells
from .cells import is_missing, is_number, is_wordlike, label, share
from .reading import Batch, Reading

Row = list[str]
Counted = tuple[str, float | None]

EVERY_CELL = "all"
SAMPLE_ROWS = 3000
BATCH_ROWS = 10_000
MOST_TITLE_ROWS = 10
MOST_COLUMNS = 200


def table_entries(
    rows: Iterable[Row], reading: Reading, header: Row | None = None
) -> Iterator[Batch]:
    stripped = ([cell.strip() for cell in row] for row in rows)
    rest = (row for row in stripped if any(row))
    sample = list(islice(rest, SAMPLE_ROWS))
    if header is None:
        header = _take_heading(sample, reading)
    if not (sample := [row for row in sample if row != header]):
        return
    columns = _columns(sample)
    body = (row for row in chain(sample, rest) if row != header)
    words = _word_column(columns, sample, header, reading)
    if words is None:
        yield from every_cell(body)
        return
    numbers = _commonness_column(columns, header, words)
    if numbers is None:
        yield from every_cell([_cell(row, words)] for row in body)
        return
    if cells.has_points_for_thousands(columns[numbers]):
        reading.notes.append("read the points in numbers such as 1.234 as marking thousands")
    sign = -1 if cells.RANK_LABEL.search(_label_at(header, numbers)) else 1
    read = cells.number_reader(columns[numbers])
    pairs = _without_total(((_cell(r, words), read(_cell(r, numbers))) for r in body), reading)
    while batch := list(islice(pairs, BATCH_ROWS)):
        yield Batch([entry for entry, _ in batch], [value and sign * value for _, value in batch])


def _without_total(pairs: Iterable[Counted], reading: Reading) -> Iterator[Counted]:
    """A spreadsheet's sum is told from the word "total" by being the sum."""
    total, rows = 0.0, 0
    for entry, value in pairs:
        if rows > 1 and value and entry.lower() in ("total", "sum") and isclose(value, total):
            reading.skip("heading", entry)
        else:
            total, rows = total + (value or 0), rows + 1
            yield entry, value


def every_cell(rows: Iterable[Row]) -> Iterator[Batch]:
    entries = chain.from_iterable(rows)
    while batch := list(islice(entries, BATCH_ROWS)):
        yield Batch(batch)


def flows_like_one_list(rows: list[Row]) -> bool:
    """Return whether the cells read as one list that happens to be wrapped into rows."""
    words = [cell.lower() for row in rows for cell in row if cell]
    if share(is_wordlike, words) < 0.75 or len(words) < 3:
        return False
    pairs = list(pairwise(words))
    if len(rows) == 1 or (len(words) > 5 and share(lambda p: p[0] <= p[1], pairs) > 0.9):
        return True
    later = [cell.lower() for row in rows for cell in row[1:] if cell]
    if len(set(later)) < 0.7 * len(later) or share(cells.PARTS_OF_SPEECH.__contains__, later) > 0.2:
        return False
    widths = {len(row) for row in rows[:-1]}
    even = len(widths) == 1 and len(rows[-1]) <= min(widths)
    one_length = len(set(map(len, words))) == 1 and len(words) > 5
    return one_length or (even and min(widths) >= 3) or len(words) >= 5 * len(rows)


def looks_like_title(line: str, body: list[str]) -> bool:
    """Return whether a first line is written unlike the lines below it."""
    alike = share(str.istitle, [entry[:2] for entry in body])
    return line.endswith(":") or (line[:2].istitle() and alike < 0.02 and bool(body))


def _cell(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def _label_at(header: Row | None, index: int) -> str:
    return label(_cell(header or [], index))


def _columns(rows: list[Row]) -> list[list[str]]:
    width = min(max(map(len, rows), default=0), MOST_COLUMNS)
    return [[row[i] for row in rows if _cell(row, i)] for i in range(width)]


def _is_numeric(column: list[str]) -> bool:
    return share(is_number, [cell for cell in column if not is_missing(cell)]) > 0.7


def _take_heading(sample: list[Row], reading: Reading) -> Row | None:
    """Remove any titles and the header from the top of the sample, and return the header."""
    widths = [sum(map(bool, row)) for row in sample]
    usual = Counter(reversed(widths)).most_common(1)[0][0] if sample else 0
    top = next((i for i, n in enumerate(widths[:MOST_TITLE_ROWS]) if n >= min(usual, 2)), 0)
    for index in reversed(range(top, min(MOST_TITLE_ROWS, len(sample)))):
        if _is_header(sample[index], sample[index + 1 :], reading.options.column, sample[top]):
            for row in sample[: index + 1]:
                reading.skip("heading", " ".join(row))
            header = sample[index]
            del sample[: index + 1]
            return header
    firsts = [row[0] for row in sample[top:]]
    for row in sample[:top]:
        if label(row[0]) in cells.WORD_LABELS or looks_like_title(row[0], firsts):
            reading.skip("heading", row[0])
            sample.remove(row)
    return None


def _is_header(row: Row, below: list[Row], column: str | None, first: Row) -> bool:
    labels, is_first = [label(cell) for cell in row if cell], row is first
    if row == first and not is_first:
        return False
    if column and not column.isdecimal() and column != EVERY_CELL:
        named = label(column) in labels and not any(map(is_number, row))
        return named and (is_first or label(column) not in map(label, first))
    if any(map(is_number, row)) or (len(labels) == len(row) == 1 and column):
        return False
    known = [
        name in cells.WORD_LABELS | cells.OTHER_LABELS
        or bool(cells.FREQUENCY_LABEL.search(name) or cells.RANK_LABEL.search(name))
        for name in labels
    ]
    names_words = bool(cells.WORD_LABELS.intersection(labels))
    if not is_first:
        return names_words and sum(known) >= 2 and sum(known) * 2 > len(known)
    columns = _columns(below[:200])
    if any(_is_numeric(c) and not is_missing(_cell(row, i)) for i, c in enumerate(columns)):
        return True
    if all(known):
        return names_words or len(known) > 1
    brief = all(len(name.split()) <= 3 and name not in cells.PARTS_OF_SPEECH for name in labels)
    return names_words and brief and not flows_like_one_list([row, *below])


def _word_column(
    columns: list[list[str]], sample: list[Row], header: Row | None, reading: Reading
) -> int | None:
    """Return the column that holds the words, or None if all do."""
    labels = [label(cell) for cell in header or []]
    if choice := reading.options.column:
        return _chosen_column(choice, labels, len(columns))
    named = [i for i, name in enumerate(labels[: len(columns)]) if name in cells.WORD_LABELS]
    if "word" in labels or len(named) == 1:
        return labels.index("word") if "word" in labels else named[0]
    if header is None and flows_like_one_list(sample):
        return None
    filled = [i for i, column in enumerate(columns) if column and not _is_numeric(column)]
    wordy = [i for i in filled if _holds_words(columns[i])]
    if len(wordy) == 1 or len(filled) <= 1:
        return (wordy or filled or [0])[0]
    if header is None and wordy[:1] == [0] and len(wordy) < len(filled):
        reading.notes.append("read the words from column 1; for another, use --column")
        return 0
    raise InputError(
        f"cannot tell which column holds the words in {quoted(', '.join(header or sample[0]))}\n"
        f"  choose one with --column, by name or number, or take every cell with --column all"
    )


def _holds_words(column: list[str]) -> bool:
    """A column of categories repeats itself, or names parts of speech."""
    return (
        share(is_wordlike, column) >= 0.5
        and len(set(column)) > 0.3 * len(column)
        and (len(set(column)) > 1 or len(column) == 1)
        and share(lambda cell: label(cell) in cells.PARTS_OF_SPEECH, column) < 0.7
    )


def _chosen_column(choice: str, labels: list[str], width: int) -> int | None:
    if label(choice) in labels and not choice.isdecimal():
        return labels.index(label(choice))
    if choice == EVERY_CELL:
        return None
    if choice.isdecimal() and len(choice) < 5 and 1 <= int(choice) <= width:
        return int(choice) - 1
    names = f"one of {', '.join(labels)}, or " if labels else ""
    raise InputError(
        f"there is no column {quoted(choice)}\n  give --column {names}a number from 1 to {width}"
    )


def _commonness_column(columns: list[list[str]], header: Row | None, words: int) -> int | None:
    numeric = [i for i, column in enumerate(columns) if i != words and _is_numeric(column)]
    for wanted in (cells.RANK_LABEL, cells.FREQUENCY_LABEL):
        for index in numeric:
            if wanted.search(_label_at(header, index)):
                return index
    for index in numeric:
        if header and cells.UNRELATED_LABEL.fullmatch(_label_at(header, index)):
            continue
        if index > words or not _counts_rows(columns[index]):
            return index
    return None


def _counts_rows(column: list[str]) -> bool:
    numbers = [cell.rstrip(".") for cell in column]
    return any(numbers == [str(i + first) for i in range(len(column))] for first in (0, 1))
