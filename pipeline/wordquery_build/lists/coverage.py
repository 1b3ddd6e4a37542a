"""The check that what was kept accounts for a file's words.

A wrong layout leaves words in three places: inside the entries that were skipped, outside the
entries, and in quotes among code.
"""

import re
from collections.abc import Iterable
from itertools import islice

from wordquery._base.errors import InputError, phrase, quoted

from . import cells
from .cells import Row, entries_within, is_number, is_run, is_wordlike, script
from .cleaning import FEW_WORDS, WordList
from .columns import SAMPLE_ROWS, Columns, cell_at, filled_rows
from .document import Document
from .layouts.layout import Layout
from .reading import EVERY_CELL, QUOTED
from .text import CHUNK

FEW_QUOTED = FEW_BESIDE = 3
MOST_MEANINGS = 5  # of one entry

_QUOTED = re.compile(
    r"""([\[({][\s|]{0,80})?(?<!\w)(["'])([^\W\d_]+(?:['·][^\W\d_]+)?)\2(?!\w)([\s|]{0,80}[\])}])?"""
)


def check_coverage(layout: Layout, document: Document, found: WordList) -> None:
    """Stop if the layout was a guess, or was to give every word, and it left words out."""
    reading = found.reading
    choice, remedy = reading.options.column, layout.remedy
    if choice == EVERY_CELL:
        remedy = "copy its words to a file of their own, with a space or a line end between them"
    elif choice or remedy is None:
        return
    if not reading.skipped and not reading.unused:
        return
    if document.has_body and not choice:
        check_quoted_words(document, found)
    # Someone who asks for every cell knows that a phrase is one.
    lost, example = found.unread - found.in_phrases * bool(choice), found.first_unread
    allowed = FEW_WORDS
    if missing := _missing(layout.loose_words(), found):
        lost, example = lost + len(missing), missing[0]
    for rows, columns in layout.guesses(document):
        words, entries = _beside_entries(rows, columns)
        if missing := _missing(words, found):
            lost += round(len(missing) * found.understood / max(entries, 1))
            example, allowed = missing[0], FEW_BESIDE
    if found.words and lost > max(found.understood, allowed):
        raise InputError(
            f"most of its words would be left out, such as {quoted(example)}\n  " + remedy
        )


def check_quoted_words(document: Document, found: WordList) -> None:
    """Stop if text is code, whose words are those in quotes, and not all of them were kept."""
    text = document.unfenced
    ends = text if len(text) < 2 * CHUNK else f"{text[:CHUNK]}\n{text[-CHUNK:]}"
    matches = _QUOTED.findall(ends) if '"' in ends or "'" in ends else []
    words = {word for _, _, word, _ in matches}
    missing = [word for _, _, word, _ in matches if not found.accounts_for(word)]
    at_brackets = {word for before, _, word, after in matches if before or after}
    if not missing or len(words) < max(FEW_QUOTED, ends.count("\n") // 10):
        return
    bare = set(filter(found.accounts_for, re.findall(r"[^\W\d_]+", _QUOTED.sub(" ", ends))))
    has_none = bool(found.words) and len(missing) == len(matches)
    if FEW_QUOTED * len(bare) <= len(words) and (has_none or at_brackets.intersection(missing)):
        raise InputError(
            f"it seems to be code, and words in quotes would be left out, such as "
            f"{quoted(missing[0])}\n" + phrase("  read those with {column=}", QUOTED)
        )


def _missing(words: list[str], found: WordList) -> list[str]:
    return [word for word in dict.fromkeys(words) if word[1:] and not found.accounts_for(word)]


def _beside_entries(rows: Iterable[Row], columns: Columns) -> tuple[list[str], int]:
    """Return the words of the first rows that do not describe an entry, and count the entries."""
    if (column := columns.words) is None:
        return [], 0
    top = enumerate(islice(filled_rows(rows), SAMPLE_ROWS))
    body = [row for number, row in top if number not in columns.headings]
    entries = {cell_at(row, column) for row in body} - {""}
    is_prefix = len(entries) <= max(0.1 * len(body), 1) < len(body)  # as `INSERT` is in SQL
    listed: list[str] = []
    meanings: list[str] = []
    for row in body:
        entry = cell_at(row, column)
        for index, cell in enumerate(row):
            if index == column:
                continue
            words = re.findall(r"[^\W\d_]+", cell[:CHUNK])
            if not entry:
                listed += words if is_run(cell, words) else []
            elif index in columns.spaced or cells.share_starting_alike(words, entry) > 0.6:
                listed += words
            elif index < column or is_prefix:
                listed += _lone_words(cell, entry, 1)
            else:
                meanings += _lone_words(cell, entry, 2)
    if len(meanings) > MOST_MEANINGS * len(body) or cells.are_listed(meanings, len(body), 2):
        listed += meanings
    return listed, len(entries)


def _lone_words(cell: str, entry: str, least: int) -> list[str]:
    """Return the words of a cell that has separators between them, in the entry's script."""
    pieces = [piece for piece in entries_within(cell) if not is_number(piece)]
    lone = [word for word in pieces if is_wordlike(word) and script(word) == script(entry)]
    return lone if len(lone) >= max(least, 0.75 * len(pieces)) else []
