"""The check that what was kept accounts for a file's words.

A wrong layout leaves words in three places: inside the entries that were skipped, outside the
entries, and in quotes among code.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from wordquery._base.errors import InputError, quoted

from .cells import SMALL_WORDS, Row, entries_within, is_number, is_run, is_wordlike, share
from .cleaning import FEW_WORDS, WordList
from .columns import SAMPLE_ROWS, Columns, cell_at, filled_rows
from .document import Document
from .layouts.layout import Layout
from .reading import EVERY_CELL, QUOTED
from .text import CHUNK

FEW_QUOTED = 3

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
    outside = [(1.0, dict.fromkeys(layout.loose_words()))]
    for rows, columns in layout.guesses(document):
        words, entries = _beside_entries(rows, columns)
        outside.append((found.understood / max(entries, 1), words))
    for weight, words in outside:
        if missing := [word for word in words if not found.accounts_for(word)]:
            lost, example = lost + round(weight * len(missing)), missing[0]
    if found.words and lost > max(found.understood, FEW_WORDS):
        raise InputError(
            f"most of its words would be left out, such as {quoted(example)}\n  {remedy}"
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
            f"{quoted(missing[0])}\n  read those with --column {QUOTED}"
        )


def _beside_entries(rows: Iterable[Row], columns: Columns) -> tuple[dict[str, None], int]:
    """Return the words of the first rows that do not describe an entry, and count the entries."""
    if (column := columns.words) is None:
        return {}, 0
    top = enumerate(islice(filled_rows(rows), SAMPLE_ROWS))
    body = [row for number, row in top if number not in columns.headings]
    entries = {cell_at(row, column) for row in body} - {""}
    is_prefix = len(entries) <= max(0.1 * len(body), 1) < len(body)  # as `INSERT` is in SQL
    words: list[str] = []
    for row in body:
        entry = cell_at(row, column)
        for index, cell in enumerate(row):
            if index != column:
                may_describe = index > column and bool(entry) and not is_prefix
                words += _listed_in(cell, entry, may_describe)
    return dict.fromkeys(words + _spaced_lists(body, column)), len(entries)


def _spaced_lists(rows: list[Row], column: int) -> list[str]:
    """Return the words after `birds:` and the like. Definitions would repeat some words."""
    script = _script(cell_at(rows[0], column)) if rows else ""
    cells = [cell.split() for row in rows for cell in row[column + 1 :] if _script(cell) == script]
    words = [word for cell in cells if len(cell) > 3 for word in cell]
    is_plain = all(map(str.isalpha, words)) and SMALL_WORDS.isdisjoint(map(str.lower, words))
    return words if is_plain and len(set(words)) > max(0.95 * len(words), 3 * len(rows)) else []


def _listed_in(cell: str, entry: str, may_describe: bool) -> list[str]:
    """Return a cell's words, unless they seem to be the entry's meaning or translation."""
    words = re.findall(r"[^\W\d_]+", cell[:CHUNK])
    if not entry:
        return words if is_run(cell, words) else []
    # Plurals and tenses start as their word does, and meanings do not.
    if share(lambda word: word[0].lower() == entry[0].lower(), words) > 0.6:
        return words
    pieces = entries_within(cell.replace(" (", ",").rstrip(")"))
    pieces = [piece for piece in pieces if not is_number(piece)]
    lone = [word for word in pieces if is_wordlike(word) and _script(word) == _script(entry)]
    return lone if len(lone) >= max(1 + may_describe, 0.75 * len(pieces)) else []


def _script(word: str) -> str:
    """Return LATIN, CYRILLIC and so on. A word in another script is a translation."""
    return unicodedata.name(word[:1] or " ", "").partition(" ")[0]
