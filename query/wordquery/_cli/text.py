"""What people see beside a result's own words: small pieces of text, notes and progress."""

from __future__ import annotations

import os
import sys
import time

from wordquery import Progress, worded
from wordquery._core import is_terminal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

SECONDS_BETWEEN_DRAWS = 0.1


def printable(text: str) -> str:
    """Return the text with escapes for whatever a terminal would act on or hide."""
    return text if text.isprintable() else "".join(map(_escaped, text))


def _escaped(character: str) -> str:
    return character if character.isprintable() else ascii(character)[1:-1]


def for_us(message: object) -> str:
    """Return an error, a reason or a note with flags for the options that it mentions."""
    return worded(message, "command")


def tell(message: str) -> None:
    """Write lines to standard error. If it is full or closed, the exit code must still be right."""
    try:
        print(*map(printable, for_us(message).split("\n")), sep="\n", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def word_the_log() -> None:
    """Put the engine's warnings, such as that a rebuilt dictionary is damaged, in our terms."""
    import logging

    def reword(record: logging.LogRecord) -> bool:
        record.args = tuple(for_us(a) if isinstance(a, str) else a for a in record.args or ())
        return True

    logging.getLogger("wordquery").addFilter(reword)


def discard(stream: Any) -> None:
    """Stop writing to a stream that has failed, or Python would try again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def wrapped(words: Iterable[str], indent: str = "", width: int = 78) -> Iterable[str]:
    """Yield lines of whole items. The indent starts the first, and as many spaces the others."""
    text, start, room = "\0".join(words) + "\0", 0, max(width - len(indent), 0)
    while start < len(text):
        end = max(text.rfind("\0", start, start + room + 1), text.find("\0", start))
        yield (indent + text[start:end].replace("\0", " ")).rstrip()
        start, indent = end + 1, " " * len(indent)


def in_columns(words: list[str]) -> Iterable[str]:
    """Yield lines that fill the terminal's width, to be read down each column in turn."""
    width = max(map(width_of, words)) + 2
    across = os.get_terminal_size(sys.stdout.fileno()).columns or 80
    rows = -(-len(words) // max((across + 1) // width, 1))
    for row in range(rows):
        yield "".join(word + " " * (width - width_of(word)) for word in words[row::rows]).rstrip()


def bars(counts: dict[Any, int], width: int = 50) -> Iterable[str]:
    most = max(counts.values(), default=1)
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    for label, count in counts.items():
        yield f"{label:>3} {block * -(-count * width // most)} {count:,}"


def width_of(text: str) -> int:
    """Return how many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    from unicodedata import category, east_asian_width

    return sum(1 + (east_asian_width(c) == "W") for c in text if category(c) != "Mn")


class TerminalProgress(Progress):
    """Writes notes to standard error, and on a terminal a bar."""

    def __init__(self, is_silent: bool = False) -> None:
        self._is_silent, self._on_terminal = is_silent, not is_silent and is_terminal(sys.stderr)
        self._bar: Any = None
        self._task = ""
        self._next_draw = time.monotonic() + 0.5  # a short job needs no bar, nor tqdm's import

    def show_at_once(self) -> None:
        self._next_draw = 0

    def update(self, task: str, done: int, total: int, detail: str = "") -> None:
        changed = self._bar is not None and task != self._task
        if not self._on_terminal or (time.monotonic() < self._next_draw and not changed):
            return
        if self._bar is None or changed:
            from tqdm import tqdm

            self.close()
            layout = "{desc} {percentage:3.0f}%|{bar}| {n}/{total} [{elapsed}{postfix}]"
            self._task, self._bar = (
                task,
                tqdm(desc=task, total=total, leave=False, bar_format=layout),
            )
        self._bar.n, self._bar.total = min(done, total), total
        self._bar.set_postfix_str(detail)
        self._next_draw = time.monotonic() + SECONDS_BETWEEN_DRAWS

    def note(self, message: str) -> None:
        self.close()
        if not self._is_silent:
            tell(message)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
