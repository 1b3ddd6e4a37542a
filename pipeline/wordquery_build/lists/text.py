"""Text with one kind of line end, and nothing invisible in its lines."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from wordquery._base.errors import InputError, phrase

from .files import not_a_list
from .reading import Reading

CHUNK = 1 << 14
SAMPLE_LINES = 300

_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_INVISIBLE = "\ufeff\u200b\u2060\u200e\u200f\xad\x1a"
_NOT_LISTS = {
    r"(?i)(\s*<[?!][^>]*>)*\s*<(!doctype html|html|head|body|meta|div|table|ul|p)\b": (
        "a web page (HTML)"
    ),
    r"(?s)\s*<.*(?<=<)svg\b": "a picture",
    r"(?s)\s*<.*(schemas-microsoft-com:office|xmlns:office=)": "an office document in XML",
    r"version \S+git-lfs": "a Git LFS pointer (run `git lfs pull`)",
    r"(?m)(#.*\n|\n)*SET \S+\n(.*\n){0,50}(TRY|SFX|PFX) ": "a Hunspell affix file (use its .dic)",
}


def tidied(text: str, reading: Reading) -> str:
    """Return decoded text ready to read, or refuse it if it is plainly no list."""
    text = _with_accents_repaired(text, reading)
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    text = visible(text).rstrip("\0")
    head = text[:4096]
    if len(re.findall(r"[\1-\10\16-\37]", head)) > max(len(head) // 50, 2):
        raise not_a_list("a binary file")
    if (zero := text.find("\0")) >= 0:
        line = text.count("\n", 0, zero) + 1
        raise InputError(
            f"line {line:,} has a zero byte, as a binary file would\n"
            + phrase("  remove it, or name the file's encoding with {encoding}")
        )
    for start, kind in _NOT_LISTS.items():
        if re.match(start, head):
            raise not_a_list(kind)
    return text


def visible(text: str) -> str:
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return text


def chunks(text: str, start: int = 0) -> Iterator[list[str]]:
    """Yield the lines a few at a time, since millions at once take far more room than the text."""
    while start < len(text):
        end = text.find("\n", start + CHUNK)
        end = len(text) if end < 0 else end
        yield text[start:end].split("\n")
        start = end + 1


def every_line(text: str, start: int = 0) -> Iterator[str]:
    return chain.from_iterable(chunks(text, start))


def lines(text: str, start: int = 0) -> Iterator[str]:
    """Yield the lines that are not blank."""
    return filter(str.strip, every_line(text, start))


def sample(text: str) -> list[str]:
    """Return lines from the top and the middle, since a sorted list starts with its oddities."""
    top = list(islice(lines(text), SAMPLE_LINES))
    half = len(text) // 2
    middle = text[half : half + CHUNK].split("\n")[1:-1] if len(top) == SAMPLE_LINES else []
    return [line[:CHUNK] for line in top + middle[:SAMPLE_LINES] if line.strip()]


def _with_accents_repaired(text: str, reading: Reading) -> str:
    """A spreadsheet that opens UTF-8 as Windows-1252 and saves it turns "é" into "Ã©"."""
    if "Ã" in text:
        for misreading in ("cp1252", "latin-1"):
            with suppress(UnicodeError):
                text = text.encode(misreading).decode("utf-8")
                reading.notes.append('repaired accents that were encoded twice ("Ã©" for "é")')
                break
    return text
