"""batch."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from wordquery import InputError, LimitError, to_json
from wordquery._cli import as_our_error, parse
from wordquery._cli.request import Reply, Request, Session
from wordquery._cli.text import TerminalProgress, word_the_log

LONGEST_LINE = 1 << 20

# A shell's quoting. `shlex` reads the same, but in time that grows with the square of a word.
_PIECE = re.compile(
    r"""(?s)(?P<gap>[ \t\r\n]+)|(?P<bare>[^ \t\r\n'"\\]+)|\\(?P<escaped>.)|'(?P<single>[^']*)'"""
    r"""|"(?P<double>(?:[^"\\]++|\\.)*+)"|(?P<unclosed>.)"""
)


def batch(request: Request, *, seconds: float | None = None, follow: bool = False) -> Reply:
    """Answer a query on each line of standard input.

    Each is answered at once with one line of JSON. It runs only read-only queries.
    A line is quoted as in a shell, or is a JSON array of arguments.
    A bad line gets an error line, and the batch goes on.

    seconds: The time for each query that does not give its own.
    follow: Answer each line from the newest published version of its dictionary.

    wq batch < queries.txt
    """
    session = Session(TerminalProgress(is_silent=True), is_batch=True, follow=follow)
    defaults = {"dict_": request.name, "artifacts_": request.artifacts, "seconds": seconds}
    given = {name: value for name, value in defaults.items() if value is not None}
    if follow:
        word_the_log()
    for line in _lines():
        try:
            document = _answer(_words(line), session, given)
        except Exception as error:
            document = as_our_error(error).as_dict("command")
        print(to_json(document), flush=True)
    return Reply(None)


def _answer(words: list[str], session: Session, defaults: dict[str, str | float]) -> object:
    invocation = None if not words or words[0].startswith("-") else parse(words, with_help=False)
    if invocation is None:
        raise InputError("this line is not a query\n  write one such as `ladder ruby gold`")
    usage, values = invocation
    return Request(session, usage, defaults | values).reply().result


def _lines() -> Iterator[bytes]:
    """Yield each line, or only the start of one that is too long."""
    while line := sys.stdin.buffer.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(LONGEST_LINE)


def _words(line: bytes) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise LimitError(f"this line is longer than the limit of {LONGEST_LINE:,} bytes")
    try:
        text = line.decode("utf-8-sig")
        if text.lstrip().startswith("["):
            words = _json_array(text)
        elif any(mark in text for mark in "\"'\\"):
            words = split_as_a_shell(text)
        else:
            words = text.split()
    except ValueError as error:
        raise InputError(f"cannot read this line: {error}") from None
    return words[1:] if words[:1] == ["wq"] else words


def _json_array(text: str) -> list[str]:
    """A number stands for its own text, so ["list", "--length", 5] needs no quotes around it."""
    import json

    try:
        items = json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        items = [[]]
    if not all(isinstance(item, str) for item in items):
        raise ValueError('its items must be strings or numbers, as in ["lookup", "hello"]')
    return list(items)


def split_as_a_shell(text: str) -> list[str]:
    words: list[list[str]] = [[]]
    for piece in _PIECE.finditer(text):
        kind = piece.lastgroup or ""
        if kind == "unclosed":
            raise ValueError("a quotation is not closed")
        if kind == "gap":
            words.append([])
        else:
            inside = piece[kind]
            words[-1].append(re.sub(r'\\(["\\])', r"\1", inside) if kind == "double" else inside)
    return ["".join(pieces) for pieces in words if pieces]
