"""The `wq` command. It parses a command line, calls the public API, and prints the result."""

from __future__ import annotations

import os
import sys

import wordquery
from wordquery import LimitError, WordQueryError
from wordquery._core import use_utf8_streams

from . import usage
from .request import Request, Session
from .text import TerminalProgress, discard, printable, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

NO_ANSWER, OUR_BUG, INTERRUPTED = 1, 70, 130
STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}

_last_reply: list[object] = []  # kept, since freeing a large one would only delay the exit


class Bug(WordQueryError):
    kind = "internal"
    exit_code = OUR_BUG


def main() -> NoReturn:
    for name, mode in STREAMS.items():
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    use_utf8_streams()
    for name in STREAMS:
        getattr(sys, name).reconfigure(errors="backslashreplace", write_through=name == "stderr")
    sys.set_int_max_str_digits(0)  # a count of ladders can have any number of digits
    sys.setrecursionlimit(10_000)  # a hard-mode tree can be as deep as the alphabet is long
    code = run(sys.argv[1:])
    if "threading" in sys.modules:  # a library may have work to do at exit
        try:
            sys.stderr.flush()  # if this failed at exit, the code would be 120
        except OSError:
            discard(sys.stderr)
        sys.exit(code)
    os._exit(code)  # output is flushed, and Python's own exit takes longer than a query


def run(words: list[str]) -> int:
    progress = TerminalProgress()
    session = Session(progress)
    try:
        try:
            code = _answer(words, session)
        except Exception as error:
            if _is_broken_pipe(error):
                raise
            progress.close()
            code = _report(as_our_error(error), "--json" in words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        progress.close()
        code = INTERRUPTED
    except OSError as error:
        has_no_reader = _is_broken_pipe(error)
        discard(sys.stdout)
        if has_no_reader:
            return 0
        return _report(WordQueryError(f"cannot write the output: {error.strerror}"), False)
    return INTERRUPTED if session.was_interrupted else code


def parse(words: list[str], with_help: bool = True) -> usage.Invocation | None:
    words = usage.with_subcommand_first(words)
    if invocation := usage.parse(words):
        return invocation
    from . import app

    return app.parse(words, with_help)


def as_our_error(error: Exception) -> WordQueryError:
    if isinstance(error, WordQueryError):
        return error
    if isinstance(error, MemoryError):
        return LimitError("there is not enough memory for this")
    if isinstance(error, OSError) and error.strerror:
        return WordQueryError(
            f"{printable(str(error.filename or 'input or output failed'))}: {error.strerror}"
        )
    if os.environ.get("WQ_DEBUG"):
        raise error
    return Bug(
        f"this is a bug in wq: {error!r}\n  please report it, with the output under WQ_DEBUG=1"
    )


def print_json(document: object) -> None:
    print(wordquery.to_json(document))


def _answer(words: list[str], session: Session) -> int:
    if (invocation := parse(words)) is None:
        return 0
    request = Request(session, *invocation)
    reply = request.reply()
    _last_reply[:] = [reply]
    session.progress.close()
    if not request.json:
        sys.stdout.writelines(line + "\n" for line in reply.lines)
    elif reply.result is not None:
        print_json(reply.result)
    return 0 if reply.answered else NO_ANSWER


def _is_broken_pipe(error: Exception) -> bool:
    if not isinstance(error, OSError):
        return False
    from wordquery._system import is_broken_pipe

    return is_broken_pipe(error)


def _report(error: WordQueryError, as_json: bool) -> int:
    if as_json:
        print_json(error.as_dict("command"))
    tell("error: " + error.message)
    return error.exit_code
