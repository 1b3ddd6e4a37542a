"""From text to entries: tells a list's layout from a sample of its lines."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from wordquery._base.errors import InputError, quoted

from .cells import WORD_LABELS, is_number, is_wordlike, label, share
from .json_lists import json_entries
from .reading import Batch, Reading
from .tables import (
    EVERY_CELL,
    Row,
    every_cell,
    flows_like_one_list,
    looks_like_title,
    table_entries,
)

WHOLE_LINE = "line"
SEPARATORS = "\t|;,:="
CHUNK = 1 << 14
SAMPLE_LINES = 300

_COMMENT = re.compile(r"(?m)^[^\S\n]*(#|//).*|[^\S\n]#( .*|[^\W\d][^\t|;,\n]*)?$")
_COMMENTED_HEADER = re.compile(r"(?im)^# ?(?=word[\t|;,]\w+$)")
_PREAMBLE = re.compile(r"\A(\s*(```|//).*\n)+")  # a Markdown fence, or a comment above JSON
_BULLET = re.compile(r"(?m)^[^\S\n]*([-*•]|\d+[.)])[^\S\n]+")
_QUOTED = re.compile(r"""(?m)^[^\S\n]*(["'])([^"\n]*)\1,?[^\S\n]*$""")
_DEFINITION = re.compile(r"\S+( [-–—] | \(|\s\s+\S+ \S)")
_SMALL_WORDS = frozenset(
    "a an the of to or and in is that with de la le un une der die ein".split()
)


def entries(text: str, reading: Reading) -> Iterator[Batch]:
    text = _PREAMBLE.sub("", text).removesuffix("```\n").removesuffix("```")
    if re.match(r'\s*(\[\s*["\[\]{]|\{\s*["}])', text) or (
        reading.has_suffix(".json", ".jsonl") and text.lstrip()[:1] in ("[", "{")
    ):
        return json_entries(text, reading)
    if re.match(r"\s*\d+[^\S\n]*\n", text) and (
        reading.has_suffix(".dic") or share(re.compile(r"\w+/\w").match, _sample(text)) > 0.2
    ):
        return _hunspell_stems(text, reading)
    text = _undecorated(text)
    sample, column = _sample(text), reading.options.column
    if column == WHOLE_LINE or not sample:
        return _one_a_line(text, reading)
    if separator := _separator(sample):
        return table_entries(_rows(text, separator), reading)
    if share(lambda line: len(line.split()) > 1, sample) >= 0.5 or column == EVERY_CELL:
        return _spaced(text, sample, reading)
    if column or reading.has_suffix(".csv", ".tsv"):
        return table_entries(([line] for line in _lines(text)), reading)
    return _one_a_line(text, reading)


def _chunks(text: str) -> Iterator[list[str]]:
    """Yield the lines a few at a time, since millions at once take far more room than the text."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + CHUNK)
        end = len(text) if end < 0 else end
        yield text[start:end].split("\n")
        start = end + 1


def _lines(text: str) -> Iterator[str]:
    return chain.from_iterable(_chunks(text))


def _sample(text: str) -> list[str]:
    """Return lines from the top and the middle, since a sorted list starts with its oddities."""
    top = list(islice(filter(str.strip, _lines(text)), SAMPLE_LINES))
    half = len(text) // 2
    middle = text[half : half + CHUNK].split("\n")[1:-1] if len(top) == SAMPLE_LINES else []
    return [line[:CHUNK] for line in top + middle[:SAMPLE_LINES] if line.strip()]


def _undecorated(text: str) -> str:
    """Return the text without comments, or bullets or quotes that are on most of its lines."""
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", _COMMENTED_HEADER.sub("", text))
    if share(_BULLET.match, _sample(text)) > 0.6:
        text = _BULLET.sub("", text)
    if '"' in text or share(_QUOTED.match, _sample(text)) > 0.6:
        text = _QUOTED.sub(r"\2", text)
    return text


def _hunspell_stems(text: str, reading: Reading) -> Iterator[Batch]:
    reading.notes.append(
        "a Hunspell dictionary lists only stems, so inflections (plurals, tenses) are missing; "
        "expand it with `unmunch` for those"
    )
    for lines in _chunks(text.lstrip().partition("\n")[2]):
        stems = (re.split(r"/|\t| \w\w:", line, maxsplit=1)[0] for line in lines)
        yield Batch([stem for stem in stems if not stem.startswith(("#", " "))])


def _one_a_line(text: str, reading: Reading) -> Iterator[Batch]:
    first, _, rest = text.lstrip().partition("\n")
    if not reading.options.column and _heads_a_list(first.strip(), rest):
        reading.skip("heading", first)
        text = rest
    return map(Batch, _chunks(text))


def _heads_a_list(first: str, rest: str) -> bool:
    """A one-word title could be a word, so it takes two signs to drop it."""
    body = [line.strip() for line in islice(filter(str.strip, _lines(rest)), SAMPLE_LINES)]
    if label(first) not in WORD_LABELS:
        set_apart = re.match(r"[^\S\n]*\n\S+\n\S|[-=]{3,}\n", rest)
        return bool(set_apart) and looks_like_title(first, body)
    in_order = len(body) >= 50 and all(a.lower() <= b.lower() for a, b in pairwise(body))
    return looks_like_title(first, body) or (in_order and first.lower() > body[0].lower())


def _separator(sample: list[str]) -> str | None:
    """Return the separator that most often comes first, of those that set a word apart."""

    def sets_apart(separator: str) -> bool:
        rows = [line.split(separator, 20) for line in sample if separator in line.strip("\t ")]
        words = [[is_wordlike(cell.strip(" \"'\xa0")) for cell in row] for row in rows]
        best: int = max([row[i : i + 1] for row in words].count([True]) for i in range(6))
        return best > (0.2 if separator in "\t|;" else 0.4) * len(sample)

    def leads(separator: str) -> int:
        lines = (re.sub(r'"[^"]*"', "", line) for line in sample)
        heads = [line.partition(separator)[0] for line in lines if separator in line]
        return len([head for head in heads if not set(head) & set(usable)])

    usable = [separator for separator in SEPARATORS if sets_apart(separator)]
    return max(usable, key=leads, default=None)


def _rows(text: str, separator: str) -> Iterator[Row]:
    def as_csv() -> Iterator[Row]:
        lines = (line + "\n" for line in _lines(text))
        return csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)

    try:
        if '"' in text and deque(as_csv(), maxlen=1):
            return as_csv()
    except csv.Error:
        pass  # its quotes are not CSV's, so none of them may swallow the lines that follow
    return ([_unquoted(cell.strip()) for cell in line.split(separator)] for line in _lines(text))


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def _spaced(text: str, sample: list[str], reading: Reading) -> Iterator[Batch]:
    """Lines with spaces are words with counts, words with definitions, many words, or phrases."""
    column, rows = reading.options.column, [line.split() for line in sample]
    lines = filter(str.strip, _lines(text))
    if column == EVERY_CELL:
        return every_cell(map(str.split, lines))
    if share(lambda row: is_number(row[0]) or is_number(row[-1]), rows) >= 0.5:
        return table_entries(_counted_rows(lines), reading)
    if column:
        return table_entries(map(str.split, lines), reading)
    if len(rows) > 1 and looks_like_title(sample[0].strip(), [row[0] for row in rows[1:]]):
        reading.skip("heading", next(lines))
        del rows[0], sample[0]
    if share(_is_defined, sample) > 0.7:
        return every_cell(line.split()[:1] for line in lines)
    is_prose = len(rows) > 1 and share(_SMALL_WORDS.intersection, rows) >= 0.5
    if not is_prose and not _is_sentence(rows[0]) and flows_like_one_list(rows):
        return every_cell(map(str.split, lines))
    if share(lambda row: len(row) == 1, rows) >= 0.2 or len(sample[0]) == CHUNK:
        return every_cell([line] for line in lines)
    raise InputError(
        f"cannot tell whether {quoted(sample[0].strip())} is a phrase, several words or a "
        "definition\n  use --column line (skip phrases), --column all (every word) or "
        "--column 1 (each line's first)"
    )


def _is_sentence(row: Row) -> bool:
    small = [word.lower() for word in row if word.lower() in _SMALL_WORDS]
    return len(small) > len(set(small)) and len(small) > 0.1 * len(row)


def _is_defined(line: str) -> bool:
    word, *rest = line.split(maxsplit=1)
    return bool(
        _DEFINITION.match(line.strip()) or (word.isupper() and rest and not rest[0].isupper())
    )


def _counted_rows(lines: Iterator[str]) -> Iterator[Row]:
    """Keep a phrase in one cell: "1 ice cream 250" has three. A header has no numbers to go by."""
    for line in lines:
        row: Row = []
        for token in line.split():
            if row and not is_number(token) and not is_number(row[-1]):
                row[-1] += " " + token
            else:
                row.append(token)
        is_header = len(row) == 1 and label(row[0]).split()[:1] in (["word"], ["rank"])
        yield line.split() if is_header and len(line.split()) <= 3 else row
