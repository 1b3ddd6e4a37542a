"""batch."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Iterator

from wordquery._base.errors import InputError, LimitError
from wordquery._base.progress import Progress
from wordquery._cli._json_text import to_json
from wordquery._cli.context import Context, Reply
from wordquery._cli.run import as_our_error, error_document, parse
from wordquery._dictionary import Dictionary

LONGEST_LINE = 1 << 20


def batch(context: Context) -> Reply:
    """Answer a query a line, for other programs.

    It reads standard input, and answers each line at once with one line of JSON.
    It runs only read-only queries. A bad line gets an error line, and the batch goes on.

    wq batch < queries.txt
    """
    context.not_in_batch("`batch`")
    opened: dict[tuple[str | None, str | None], Dictionary] = {}
    for line in _lines():
        try:
            document = _answer(_words(line), context, opened)
        except Exception as error:
            document = error_document(as_our_error(error))
        print(to_json(document), flush=True)
    return Reply(None)


def _answer(
    words: list[str], outer: Context, opened: dict[tuple[str | None, str | None], Dictionary]
) -> object:
    if (
        not words
        or words[0].startswith("-")
        or (invocation := parse(words, with_help=False)) is None
    ):
        raise InputError("this line is not a query\n  write one such as `ladder ruby gold`")
    command, values = invocation
    name, artifacts, _ = map(values.pop, ("dict_", "artifacts", "json"))
    context = Context(name or outer.name, artifacts or outer.artifacts, True, Progress(), opened)
    return command.function(context, **values).document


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
        words = shlex.split(text) if any(mark in text for mark in "\"'\\") else text.split()
    except ValueError as error:
        raise InputError(f"cannot read this line: {error}") from None
    return words[1:] if words[:1] == ["wq"] else words
