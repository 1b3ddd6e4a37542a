"""Decides, from the first rows of a table, which are headings and which columns to read."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, pairwise

from wordquery._base.errors import InputError, phrase, quoted

from . import cells
from .cells import Row, is_missing, is_number, is_wordlike, label, looks_like_title, share
from .cleaning import FEW_WORDS
from .reading import EVERY_CELL, LayoutError

SAMPLE_ROWS = 3000
MOST_TITLE_ROWS = 10
MOST_COLUMNS = 200


@dataclass(frozen=True)
class Columns:
    """How to read a table. Rows are numbered from 0, without the empty ones."""

    words: int | None  # None if every cell is an entry
    header: Row = field(default_factory=list)
    headings: frozenset[int] = frozenset()  # the rows that are titles or the header
    numbers: int | None = None  # the column of commonness
    number_sample: list[str] = field(default_factory=list)
    is_guess: bool = False
    spaced: frozenset[int] = frozenset()  # the columns whose cells are lists with spaces

    def name(self, index: int) -> str:
        return cell_at(self.header, index)[:40] or str(index + 1)


def find_columns(
    rows: Iterable[Row], choice: str | None, header: Row | None = None, is_declared: bool = False
) -> Columns:
    """`header` is for one that is not among the rows. `is_declared`: it is known to be a table."""
    sample = list(islice(filled_rows(rows), SAMPLE_ROWS))
    headings: frozenset[int] = frozenset()
    if header is None:
        headings, header = _find_heading(sample, choice, is_declared)
        sample = [row for i, row in enumerate(sample) if i not in headings]
        sample = [row for row in sample if row != header] or sample
    if not sample:
        return Columns(None, header or [], headings)
    columns, labels = _columns(sample), [label(cell) for cell in header or []]
    if choice:
        words = _chosen_column(choice, labels, len(columns))
    elif (words := _labelled_column(labels[: len(columns)])) is None:
        words = _guessed_column(columns, sample, header)
    numbers = None if words is None else _commonness_column(columns, header, words)
    return Columns(
        words,
        header or [],
        headings,
        numbers,
        [] if numbers is None else columns[numbers],
        is_guess=_labelled_column(labels) is None,
        spaced=_spaced_columns(sample, columns) if choice or words is not None else frozenset(),
    )


def filled_rows(rows: Iterable[Row]) -> Iterable[Row]:
    return filter(any, ([cell.strip() for cell in row] for row in rows))


def cell_at(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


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
    if any(len(column) > 1 and share(is_wordlike, column) < 0.5 for column in _columns(rows)):
        return False
    widths = {len(row) for row in rows[:-1]}
    even = len(widths) == 1 and len(rows[-1]) <= min(widths)
    one_length = len(set(map(len, words))) == 1 and len(words) > 5
    return one_length or (even and min(widths) >= 3) or len(words) >= 5 * len(rows)


def _columns(rows: list[Row]) -> list[list[str]]:
    width = min(max(map(len, rows), default=0), MOST_COLUMNS)
    return [[row[i] for row in rows if cell_at(row, i)] for i in range(width)]


def _spaced_columns(rows: list[Row], columns: list[list[str]]) -> frozenset[int]:
    """Find cells such as the second of `birds: wren robin owl hawk` or `ox: oxen oxes`."""
    lone = next((i for i, c in enumerate(columns) if share(str.isalpha, c) >= 0.5), None)
    if lone is None:
        return frozenset()
    found = set()
    for index, column in enumerate(columns):
        if share(lambda cell: " " in cell, column) < 0.75:
            continue
        pairs = [(cell_at(row, index).split(), cell_at(row, lone)) for row in rows]
        words = [w for cell, entry in pairs for w in cell if cells.script(w) == cells.script(entry)]
        are_words = all(word.isalpha() for cell, _ in pairs for word in cell)
        if not are_words or cells.SMALL_WORDS & set(map(str.lower, words)):
            continue
        are_forms = share(lambda pair: cells.share_starting_alike(*pair) > 0.6, pairs) > 0.6
        # A clue or a name starts with a capital that its other words, or its entry, lack.
        is_plain = share(str.istitle, words) in (0, share(str.istitle, columns[lone]) > 0.5)
        if are_forms or (is_plain and cells.are_listed(words, len(rows), 3)):
            found.add(index)
    return frozenset(found)


def _is_numeric(column: list[str]) -> bool:
    return share(is_number, [cell for cell in column if not is_missing(cell)]) > 0.7


def _find_heading(
    sample: list[Row], choice: str | None, is_declared: bool
) -> tuple[frozenset[int], Row | None]:
    """Return the numbers of the rows that are titles or the header, and the header."""
    widths = [sum(map(bool, row)) for row in sample]
    usual = Counter(reversed(widths)).most_common(1)[0][0] if sample else 0
    top = next((i for i, n in enumerate(widths[:MOST_TITLE_ROWS]) if n >= min(usual, 2)), 0)
    for index in reversed(range(top, min(MOST_TITLE_ROWS, len(sample)))):
        if _is_header(sample[index], sample[index + 1 :], choice, sample[top], is_declared):
            return frozenset(range(index + 1)), sample[index]
    firsts = [row[0] for row in sample[top:]]
    return frozenset(
        index
        for index, row in enumerate(sample[:top])
        if label(row[0]) in cells.WORD_LABELS or looks_like_title(row[0], firsts)
    ), None


def _is_header(
    row: Row, below: list[Row], choice: str | None, first: Row, is_declared: bool
) -> bool:
    labels, is_first = [label(cell) for cell in row[:MOST_COLUMNS] if cell], row is first
    if row == first and not is_first:
        return False
    if choice and not choice.isdecimal() and choice != EVERY_CELL:
        named = label(choice) in labels and not any(map(is_number, row))
        return named and (is_first or label(choice) not in map(label, first))
    if any(map(is_number, row)) or (len(labels) == len(row) == 1 and choice):
        return False
    if len(row) > 1 and len(below) > 1 and share(lambda r: r[0] == row[0] != "", below[:200]) > 0.8:
        return False  # it is every line's prefix, as in `word=cat`
    known = list(map(cells.is_known_label, labels))
    names_words = bool(cells.WORD_LABELS.intersection(labels))
    mostly_labels = cells.is_header_of_words(labels) and sum(known) * 2 > len(known)
    if mostly_labels or not is_first:
        return mostly_labels
    columns = _columns(below[:200])
    if any(_is_numeric(c) and not is_missing(cell_at(row, i)) for i, c in enumerate(columns)):
        return True
    if all(known):
        return names_words or len(known) > 1
    brief = all(len(name.split()) <= 3 and name not in cells.PARTS_OF_SPEECH for name in labels)
    if is_declared and below and labels[0] in ("word", "words") and choice != EVERY_CELL:
        return brief
    return names_words and brief and not flows_like_one_list([row, *below])


def _chosen_column(choice: str, labels: list[str], width: int) -> int | None:
    if label(choice) in labels and not choice.isdecimal():
        return labels.index(label(choice))
    if choice == EVERY_CELL:
        return None
    if choice.isdecimal() and len(choice) < 5 and 1 <= int(choice) <= width:
        return int(choice) - 1
    names = f"one of {', '.join(filter(None, labels[:20]))}, or " if labels else ""
    raise InputError(
        f"there is no column {quoted(choice)}\n"
        + phrase("  give {column} {}a number from 1 to {}", names, str(width))
    )


def _labelled_column(labels: list[str]) -> int | None:
    if labels.count("word") == 1:
        return labels.index("word")
    named = [index for index, name in enumerate(labels) if name in cells.WORD_LABELS]
    return named[0] if len(named) == 1 else None


def _guessed_column(columns: list[list[str]], sample: list[Row], header: Row | None) -> int | None:
    """Return the column that holds the words, or None if all do."""
    if header is None and flows_like_one_list(sample):
        return None
    filled = [i for i, column in enumerate(columns) if column and not _is_numeric(column)]
    wordy = [i for i in filled if _holds_words(columns[i])]
    if header and wordy and _is_counted(wordy[0], header):
        return wordy[0]
    leads = header is None and wordy[:1] == [0] and len(wordy) < len(filled)
    if len(wordy) == 1 or len(filled) <= 1 or leads:
        guess = (wordy or filled or [0])[0]
        others = {cell for row in sample for cell in row[:guess] + row[guess + 1 :]}
        if sum(map(is_wordlike, others)) <= max(1.5 * len(columns[guess]), FEW_WORDS):
            return guess
    raise LayoutError(
        f"cannot tell which column holds the words in {quoted(', '.join(header or sample[0]))}\n"
        + phrase(
            "  choose one with {column}, by name or number, or take every cell with {column=all}"
        )
    )


def _is_counted(column: int, header: Row) -> bool:
    """Return whether the one column of counts comes right after this, as in `stem,freq,en`."""
    counts = [i for i, name in enumerate(header) if cells.FREQUENCY_LABEL.search(label(name))]
    is_gloss = label(cell_at(header, column)) in cells.OTHER_LABELS | {"en"}
    return counts == [column + 1] and not is_gloss


def _holds_words(column: list[str]) -> bool:
    """A column of categories repeats itself, or names parts of speech."""
    return (
        share(is_wordlike, column) >= 0.5
        and len(set(column)) > 0.3 * len(column)
        and (len(set(column)) > 1 or len(column) == 1)
        and share(lambda cell: label(cell) in cells.PARTS_OF_SPEECH, column) < 0.7
    )


def _commonness_column(columns: list[list[str]], header: Row | None, words: int) -> int | None:
    labels = [label(cell_at(header or [], index)) for index in range(len(columns))]
    numeric = [i for i, column in enumerate(columns) if i != words and _is_numeric(column)]
    for wanted in (cells.RANK_LABEL, cells.FREQUENCY_LABEL):
        for index in numeric:
            if wanted.search(labels[index]):
                return index
    for index in numeric:
        if header and cells.UNRELATED_LABEL.fullmatch(labels[index]):
            continue
        if index > words or not _is_row_numbers(columns[index]):
            return index
    return None


def _is_row_numbers(column: list[str]) -> bool:
    numbers = [cell.rstrip(".") for cell in column]
    return any(numbers == [str(i + first) for i in range(len(column))] for first in (0, 1))
