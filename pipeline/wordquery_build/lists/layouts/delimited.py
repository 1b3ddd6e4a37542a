"""Tables with a separator between their cells, such as CSV."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from functools import partial

from ..cells import WORD_LABELS, Row, is_header_of_words, is_phrase, is_wordlike, label, share
from ..clutter import SEPARATORS, with_flat_cells
from ..columns import find_columns
from ..document import TABLE_SUFFIXES, Document
from ..reading import EVERY_CELL, WHOLE_LINE, ListOptions
from ..text import every_line
from .table import Table

_NAMES = {
    "\t": "tabs",
    "|": "pipes",
    ";": "semicolons",
    ",": "commas",
    ":": "colons",
    "=": "equals",
}


def detect(document: Document, options: ListOptions) -> Table | None:
    sample, choice = document.sample, options.column
    if choice == WHOLE_LINE or not sample:
        return None
    is_declared = document.has_suffix(*TABLE_SUFFIXES)
    separator = _separator_of_header(sample) or _likeliest_separator(sample, options.join)
    if is_declared:
        separator = _separator_of_suffix(document, separator)
    if separator is None and not _is_one_column(sample, choice, is_declared):
        return None
    if separator and choice == "1" and not options.join and _has_no_words_first(sample, separator):
        return None
    has_csv_quotes = separator is not None and _has_csv_quotes(document.body, separator)
    rows_of = partial(_rows, separator=separator, has_csv_quotes=has_csv_quotes)
    columns = find_columns(rows_of(document.body), choice, is_declared=is_declared)
    return Table(f"table with {_NAMES[separator]}" if separator else "table", rows_of, columns)


def _has_no_words_first(sample: list[str], separator: str) -> bool:
    """In `cat [kat] a pet, a feline`, the first word ends long before the first comma."""
    firsts = [line.partition(separator)[0].strip(" \"'") for line in sample]
    return share(lambda cell: " " in cell and not is_phrase(cell), firsts) > 0.5


def _is_one_column(sample: list[str], choice: str | None, is_declared: bool) -> bool:
    has_header = is_declared and not choice and label(sample[0]) in WORD_LABELS
    if has_header and share(is_phrase, sample) > 0.9:
        return True
    is_spaced = share(lambda line: len(line.split()) > 1, sample) >= 0.5 or choice == EVERY_CELL
    return not is_spaced and bool(choice or is_declared)


def _separator_of_header(sample: list[str]) -> str | None:
    for separator in "\t|;,":
        labels = [label(cell) for cell in sample[0].split(separator, 20)]
        if is_header_of_words(labels) and _is_on_most_lines(separator, sample):
            return separator
    return None


def _separator_of_suffix(document: Document, guess: str | None) -> str | None:
    """Return the separator that the suffix stands for. A spreadsheet's CSV may have any of four."""
    usual = "\t" if document.has_suffix(".tsv") else "\t;,|"
    if guess and guess in usual:
        return guess
    return next((s for s in usual if _is_on_most_lines(s, document.sample)), guess)


def _is_on_most_lines(separator: str, sample: list[str]) -> bool:
    return share(lambda line: separator in line.strip("\t "), sample) > 0.5


def _likeliest_separator(sample: list[str], has_phrases: bool) -> str | None:
    """Return the separator that most often comes first, of those that set an entry apart."""
    is_entry = is_phrase if has_phrases else is_wordlike

    def sets_apart(separator: str) -> bool:
        rows = [line.split(separator, 20) for line in sample if separator in line.strip("\t ")]
        entries = [[is_entry(cell.strip(" \"'\xa0")) for cell in row] for row in rows]
        best: int = max([row[i : i + 1] for row in entries].count([True]) for i in range(6))
        return best > (0.2 if separator in "\t|;" else 0.4) * len(sample)

    def times_first(separator: str) -> int:
        unquoted = (re.sub(r'"[^"]*"', "", line) for line in sample)
        heads = [line.partition(separator)[0] for line in unquoted if separator in line]
        return len([head for head in heads if not set(head) & set(usable)])

    usable = [separator for separator in SEPARATORS if sets_apart(separator)]
    return max(usable, key=times_first, default=None)


def _has_csv_quotes(text: str, separator: str) -> bool:
    """Quotes that are not CSV's must not swallow the lines that follow them."""
    try:
        return '"' in text and bool(deque(_rows(text, separator, True), maxlen=1))
    except csv.Error:
        return False


def _rows(text: str, separator: str | None, has_csv_quotes: bool) -> Iterator[Row]:
    if separator is None:
        return ([line] for line in every_line(text))
    if has_csv_quotes:
        ended = (line + "\n" for line in every_line(text))
        return csv.reader(ended, delimiter=separator, strict=True, skipinitialspace=True)
    if '"' not in text and "'" not in text:
        return (line.split(separator) for line in every_line(text))
    if separator in ",;":  # despite a stray quote, the other quoted cells may hold separators
        text = with_flat_cells(text)
    return (
        [_unquoted(cell.strip()) for cell in line.split(separator)] for line in every_line(text)
    )


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell
