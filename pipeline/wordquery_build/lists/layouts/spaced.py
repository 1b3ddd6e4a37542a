"""Lines with spaces: words with numbers, words with definitions, or many words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from wordquery._base.errors import InputError, quoted

from ..cells import SMALL_WORDS, Row, is_number, is_sentence, label, looks_like_title, share
from ..columns import Columns, find_columns, flows_like_one_list
from ..document import Document
from ..reading import EVERY_CELL, WHOLE_LINE, Batch, ListOptions, Reading
from ..rows import CHOOSE_COLUMN, read_rows
from ..text import CHUNK, lines
from .layout import Layout
from .lines import Lines

LONGEST_PHRASE = 5

_DEFINITION = re.compile(r"\S+( [-–—] | \(|\s\s+\S+ \S)")


@dataclass
class Spaced(Layout):
    name: str
    split: Callable[[str], Row]
    columns: Columns

    @property
    def settled_by(self) -> str | None:
        return CHOOSE_COLUMN if self.columns.is_guess else None

    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        return read_rows(map(self.split, lines(document.body)), self.columns, reading)


def detect(document: Document, options: ListOptions) -> Layout | None:
    choice, rows = options.column, [line.split() for line in document.sample]
    if choice == EVERY_CELL:
        return Spaced("words with spaces", str.split, Columns(None))
    if choice == WHOLE_LINE or share(lambda row: len(row) > 1, rows) < 0.5:
        return None
    has_numbers = share(lambda row: is_number(row[0]) or is_number(row[-1]), rows) >= 0.5
    if has_numbers or choice:
        split = _split_at_numbers if has_numbers else str.split
        columns = find_columns(map(split, lines(document.body)), choice)
        return Spaced("table with spaces", split, columns)
    return _guess(document.sample, rows, options.join)


def _guess(sample: list[str], rows: list[Row], has_phrases: bool) -> Layout | None:
    """Return None for words and phrases, one a line."""
    has_title = len(rows) > 1 and looks_like_title(sample[0].strip(), [row[0] for row in rows[1:]])
    headings = frozenset([0] if has_title else [])
    sample, rows = sample[len(headings) :], rows[len(headings) :]
    if share(_is_defined, sample) > 0.7 and len({row[0] for row in rows}) > 0.1 * len(rows):
        columns = Columns(0, ["word", "definition"], headings, is_guess=True)
        return Spaced("words with definitions", _split_at_first_space, columns)
    if has_phrases and share(lambda row: len(row) <= LONGEST_PHRASE, rows) > 0.5:
        return None
    is_prose = len(rows) > 1 and share(SMALL_WORDS.intersection, rows) >= 0.5
    if not is_prose and not is_sentence(rows[0]) and flows_like_one_list(rows):
        return Spaced("words with spaces", str.split, Columns(None, [], headings, is_guess=True))
    if share(lambda row: len(row) == 1, rows) >= 0.2 or len(sample[0]) == CHUNK:
        return Lines(has_title)
    raise InputError(
        f"cannot tell whether {quoted(sample[0].strip())} is a phrase, several words or a "
        f"definition\n  {Lines().settled_by}"
    )


def _is_defined(line: str) -> bool:
    word, *rest = line.split(maxsplit=1)
    return bool(
        _DEFINITION.match(line.strip()) or (word.isupper() and rest and not rest[0].isupper())
    )


def _split_at_first_space(line: str) -> Row:
    return line.split(maxsplit=1)


def _split_at_numbers(line: str) -> Row:
    """Keep a phrase in one cell: "1 ice cream 250" has three. A header has no numbers to go by."""
    tokens, row = line.split(), []
    for are_numbers, run in groupby(tokens, is_number):
        cells = list(run)
        row += cells if are_numbers else [" ".join(cells)]
    is_header = len(row) == 1 and label(row[0]).split()[:1] in (["word"], ["rank"])
    return tokens if is_header and len(tokens) <= 3 else row
