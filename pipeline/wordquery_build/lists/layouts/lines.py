"""One entry a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from wordquery._base.errors import phrase

from ..cells import WORD_LABELS, label, looks_like_title
from ..document import Document
from ..reading import Batch, ListOptions, Reading
from ..text import SAMPLE_LINES, chunks, lines
from .layout import Layout

LINES_REMEDY = phrase(
    "use {column=all} (every word), {column=1} (each line's first), {column=line} (skip such "
    "lines) or {join!} (join phrases)"
)

_SET_APART = re.compile(r"\n([^\S\n]*\n\S+\n\S|[-=]{3,}\n)")


@dataclass
class Lines(Layout):
    name = "lines"
    remedy = LINES_REMEDY
    has_title: bool

    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        start = 0
        if self.has_title:
            title, start = _first_line(document.body)
            reading.skip("heading", title)
        return map(Batch, chunks(document.body, start))


def detect(document: Document, options: ListOptions) -> Lines:
    return Lines(has_title=not options.column and _has_title(document.body))


def _first_line(text: str) -> tuple[str, int]:
    """Return the first line that is not blank, and where it ends."""
    match = re.search(r"\S.*", text)
    return (match[0].strip(), match.end()) if match else ("", 0)


def _has_title(text: str) -> bool:
    """A one-word title could be a word, so it takes two signs to drop it."""
    first, end = _first_line(text)
    body = [line.strip() for line in islice(lines(text, end), SAMPLE_LINES)]
    if label(first) not in WORD_LABELS:
        return bool(_SET_APART.match(text, end)) and looks_like_title(first, body)
    in_order = len(body) >= 50 and all(a.lower() <= b.lower() for a, b in pairwise(body))
    return looks_like_title(first, body) or (in_order and first.lower() > body[0].lower())
