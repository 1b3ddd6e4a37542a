"""The errors that only a server has, and the response that any error becomes."""

import logging

from starlette.responses import Response

from wordquery import (
    ArtifactError,
    InputError,
    LimitError,
    OutOfTimeError,
    UnknownDictionaryError,
    WordQueryError,
    to_json,
    worded,
)

JSON = "application/json"

log = logging.getLogger("wordquery")


def _for_the_operator(record: logging.LogRecord) -> bool:
    """The log is read by whoever ran `wq serve`, so its remedies are in the command's terms."""
    record.args = tuple(
        worded(a, "command") if isinstance(a, str) else a for a in record.args or ()
    )
    return True


log.addFilter(_for_the_operator)


class UnservedDictionaryError(UnknownDictionaryError):
    @property
    def options(self) -> list[dict[str, object]]:
        return [{"name": "dict"}]


class UnknownRouteError(InputError):
    kind = "unknown_route"


class MethodError(InputError):
    kind = "method"


class ForeignHostError(InputError):
    kind = "foreign_host"


class SlowBodyError(OutOfTimeError):
    pass


class LargeBodyError(LimitError):
    pass


class EncodingError(InputError):
    pass


class BusyError(WordQueryError):
    kind = "busy"


class Bug(WordQueryError):
    kind = "internal"


# An error has the status of its nearest class here.
STATUSES: dict[type, int] = {
    WordQueryError: 400,
    UnknownDictionaryError: 404,
    UnknownRouteError: 404,
    MethodError: 405,
    SlowBodyError: 408,
    LargeBodyError: 413,
    EncodingError: 415,
    Bug: 500,
    ArtifactError: 503,
    OutOfTimeError: 503,
    BusyError: 503,
}


def error_response(raised: Exception) -> Response:
    error = _for_the_caller(raised)
    status = next(STATUSES[kind] for kind in type(error).__mro__ if kind in STATUSES)
    headers = {"Retry-After": "1"} if isinstance(error, BusyError) else None
    return Response(to_json(error.as_dict("http")), status, headers, JSON)


def shown(value: object) -> str:
    """Return a caller's text for a message: in quotes, short, and with no control characters."""
    text = str(value)
    short = text if len(text) <= 80 else text[:77] + "..."
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + '"'


def _for_the_caller(error: Exception) -> WordQueryError:
    """A message that may name the server's files goes to the log instead."""
    if isinstance(error, ArtifactError):
        log.error("%s", error.message)
        return type(error)("the dictionary cannot be read\n  the server's log says why")
    if isinstance(error, WordQueryError):
        return error
    if isinstance(error, MemoryError):
        return LimitError("there is not enough memory for this")
    log.error("this is a bug in wq", exc_info=error)
    return Bug("this is a bug in wq\n  please report it, with the server's log")
