"""Reads a list of how likely each word is as a Wordle secret."""

import re
from collections.abc import Iterator
from itertools import islice

from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, quoted
from wordquery._store.wordle import MOST_WEIGHT

from .lists import read_list
from .lists.cells import RANK_LABEL, label
from .lists.cleaning import WordList
from .lists.document import Document
from .lists.files import Source, unwrap
from .lists.reading import Batch, ListOptions, Reading

CONTEXT = 200  # characters of a line that are looked at, on each side of an entry
REMEDY = "give each word a number of 0 or more, in proportion to how likely it is"


def read_weights(source: Source, options: ListOptions, progress: Progress) -> WordList:
    """A word whose weight is 0 has the value None."""
    entries: list[str] = []  # all that have been read, to find a bad one's line

    def refuse(reading: Reading, index: int, problem: str) -> InputError:
        line = next(islice(_lines(source, reading, entries), index, None), None)
        place = f"line {line[0]:,}" if line else f"entry {index + 1:,}"
        return InputError(f"{place}: {problem}\n  {REMEDY}")

    def check(batch: Batch, reading: Reading) -> None:
        numbers = batch.commonness or [None] * len(batch.entries)
        pairs = [(e.strip(), n) for e, n in zip(batch.entries, numbers, strict=True) if e.strip()]
        start = len(entries)
        entries.extend(entry for entry, _ in pairs)
        if RANK_LABEL.search(label(reading.commonness_column or "")):
            raise refuse(reading, 0, "its numbers are ranks, not weights")
        if pairs and not reading.commonness_column:  # too few of its cells may have numbers
            lines = enumerate(_lines(source, reading, entries))
            index = next((i for i, (_, text) in lines if not re.search(r"\d", text)), 0)
            raise refuse(reading, index, f"{quoted(entries[index])} has no number")
        for index, (entry, number) in enumerate(pairs, start):
            if number is None:
                raise refuse(reading, index, f"{quoted(entry)} has no number")
            if not 0 <= number <= MOST_WEIGHT:
                how = "negative" if number < 0 else f"over the limit of {MOST_WEIGHT:g}"
                raise refuse(reading, index, f"the weight of {quoted(entry)} is {how}")

    found = read_list(source, options, progress, check)
    if not found.words:
        raise InputError(f"{source.shown}: it has no words\n  {REMEDY}")
    if not any(found.words.values()):
        problem = refuse(found.reading, 0, "every weight is 0, from here to the end")
        raise InputError(f"{source.shown}: {problem}")
    return found


def _lines(source: Source, reading: Reading, entries: list[str]) -> Iterator[tuple[int, str]]:
    """Yield each entry's line number and line. Layouts keep neither, so this searches the text."""
    again = Reading(reading.options, reading.progress)
    unwrapped = unwrap(source, again)
    if reading.encoding is None or unwrapped.members:  # a workbook or a folder has no lines
        return
    text = re.sub(r"(?m)^[^\S\n]*#.*", "", Document(unwrapped, again).text) + "\n"
    at, number = 0, 1
    for entry in entries:
        start, at = at, _after(text, entry, at)
        number += text.count("\n", start, at)
        before = text[max(at - CONTEXT, 0) : at].rpartition("\n")[2]
        yield number, before + text[at : at + CONTEXT].partition("\n")[0]


def _after(text: str, entry: str, start: int) -> int:
    """Return where the entry next ends as a whole word, or `start` if it is written otherwise."""
    at = start
    while (at := text.find(entry, at)) >= 0:
        before, at = text[at - 1 : at], at + len(entry)
        if not before.isalpha() and not text[at : at + 1].isalpha():
            return at
    return start
