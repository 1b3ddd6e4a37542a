"""Android's keyboard lists: a header, then lines such as ` word=river,f=200,flags=`."""

import re
from collections import Counter
from collections.abc import Iterator

from ..document import Document
from ..reading import Batch, ListOptions, Reading
from ..rows import Counted, counted_batches
from ..text import CHUNK, lines
from .layout import Layout

_SIGNATURE = re.compile(r"(?m)^(dictionary=[^,\n]*,.*locale=| ?word=[^,\n]+,f=\d)")
_ENTRY = re.compile(r"word=(.[^,]*)(.*)")
_FREQUENCY = re.compile(r",f=(\d{1,9})\b")


class Android(Layout):
    name = "android"

    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        reading.column, reading.commonness_column = "word", "f"
        return counted_batches(_entries(document.text, reading))


def detect(document: Document, options: ListOptions) -> Android | None:
    top = document.text[:CHUNK]
    is_declared = document.has_suffix(".combined") and "word=" in top
    return Android() if is_declared or _SIGNATURE.search(top) else None


def _entries(text: str, reading: Reading) -> Iterator[Counted]:
    others: Counter[str] = Counter()
    for line in map(str.strip, lines(text)):
        if entry := _ENTRY.match(line):
            word, attributes = entry.groups()
            if ",not_a_word=true" in attributes:  # a misspelling, there for its correction
                reading.skip("not_a_word", word)
            else:
                frequency = _FREQUENCY.search(attributes)
                yield word, float(frequency[1]) if frequency else None
        elif line.startswith("dictionary="):
            reading.skip("heading", line)
        else:
            kind = line.partition("=")[0]
            others[kind if kind in ("bigram", "shortcut") else "other"] += 1
    for kind, count in others.items():
        reading.count_unused(f"{kind} line", count)
