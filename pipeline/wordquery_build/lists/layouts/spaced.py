"""Lines with spaces: words with numbers, words with definitions, or many words."""

import re
from collections.abc import Iterator
from itertools import groupby

from wordquery._base.errors import quoted

from ..cells import (
    SMALL_WORDS,
    Row,
    is_number,
    is_sentence,
    label,
    looks_like_title,
    share,
    split_at_separators,
)
from ..columns import Columns, find_columns, flows_like_one_list
from ..document import Document
from ..reading import EVERY_CELL, WHOLE_LINE, LayoutError, ListOptions
from ..text import CHUNK, every_line, lines
from .layout import Layout
from .lines import LINES_REMEDY, Lines
from .table import Table

LONGEST_PHRASE = 5

_DEFINITION = re.compile(r"\S+( [-–—] | \(|\s\s+\S+ \S)")


def detect(document: Document, options: ListOptions) -> Layout | None:
    choice, rows = options.column, [line.split() for line in document.sample]
    if choice == EVERY_CELL:
        return Table("words with spaces", _rows_of_entries, Columns(None))
    if choice == WHOLE_LINE or share(lambda row: len(row) > 1, rows) < 0.5:
        return None
    has_numbers = share(lambda row: is_number(row[0]) or is_number(row[-1]), rows) >= 0.5
    if has_numbers or choice:
        split = _rows_of_entries if choice == "1" else _rows_of_words
        rows_of = _rows_with_numbers if has_numbers else split
        return Table("table with spaces", rows_of, find_columns(rows_of(document.body), choice))
    return _guess(document.sample, rows, options.join)


def _guess(sample: list[str], rows: list[Row], has_phrases: bool) -> Layout | None:
    """Return None for words and phrases, one a line."""
    has_title = len(rows) > 1 and looks_like_title(sample[0].strip(), [row[0] for row in rows[1:]])
    headings = frozenset([0] if has_title else [])
    sample, rows = sample[len(headings) :], rows[len(headings) :]
    if share(_is_defined, sample) > 0.7:
        columns = Columns(0, ["word", "definition"], headings, is_guess=True)
        return Table("words with definitions", _rows_with_definitions, columns)
    if has_phrases and share(lambda row: len(row) <= LONGEST_PHRASE, rows) > 0.5:
        return None
    is_prose = len(rows) > 1 and share(SMALL_WORDS.intersection, rows) >= 0.5
    if not is_prose and not is_sentence(rows[0]) and flows_like_one_list(rows):
        return Table(
            "words with spaces", _rows_of_words, Columns(None, [], headings, is_guess=True)
        )
    if share(lambda row: len(row) == 1, rows) >= 0.2 or len(sample[0]) == CHUNK:
        return Lines(has_title)
    raise LayoutError(
        f"cannot tell whether {quoted(sample[0].strip())} is a phrase, several words or a "
        "definition\n  " + LINES_REMEDY
    )


def _is_defined(line: str) -> bool:
    word, *rest = line.split(maxsplit=1)
    return bool(
        _DEFINITION.match(line.strip()) or (word.isupper() and rest and not rest[0].isupper())
    )


def _rows_of_words(text: str) -> Iterator[Row]:
    return map(str.split, every_line(text))


def _rows_of_entries(text: str) -> Iterator[Row]:
    """Split at separators too, for `ox -> oxen, oxes`."""
    return (" ".join(split_at_separators(line)).split() for line in every_line(text))


def _rows_with_definitions(text: str) -> Iterator[Row]:
    return (line.split(maxsplit=1) for line in lines(text))


def _rows_with_numbers(text: str) -> Iterator[Row]:
    return map(_split_at_numbers, lines(text))


def _split_at_numbers(line: str) -> Row:
    """Keep a phrase in one cell: "1 ice cream 250" has three. A header has no numbers to go by."""
    tokens, row = line.split(), []
    for are_numbers, run in groupby(tokens, is_number):
        cells = list(run)
        row += cells if are_numbers else [" ".join(cells)]
    is_header = len(row) == 1 and label(row[0]).split()[:1] in (["word"], ["rank"])
    return tokens if is_header and len(tokens) <= 3 else row
