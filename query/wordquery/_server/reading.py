"""From a query string and a JSON body to a method's arguments."""

import asyncio
import json
import re
from typing import Any
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import Scope

from wordquery import InputError, LimitError, Parameter

from .errors import EncodingError, LargeBodyError, SlowBodyError, shown
from .limits import MAX_BODY_BYTES, MAX_DIGITS, SECONDS_FOR_BODY
from .queries import Query, Values

BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
NUMBERS = {
    int: re.compile(rf"-?[0-9]{{1,{MAX_DIGITS}}}"),
    float: re.compile(r"-?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"),
}
CHARSET = re.compile(r'charset="?([^\s";]+)')
UNICODE = re.compile(r"utf-?(8|(16|32)([bl]e)?)")  # `json` tells these apart
EXACT_IN_A_FLOAT = 2**53
WANTED = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a string",
    list: "a string or a list of strings",
}


def type_of(parameter: Parameter) -> type:
    """What the command line takes as one text with commas, the methods also take as a list."""
    return list if parameter.label == "LIST" else parameter.type


def has_body(scope: Scope) -> bool:
    """Any method may have one."""
    return any(name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"])


async def read_body(request: Request) -> bytes:
    body, size = bytearray(), int(request.headers.get("content-length", 0))
    try:
        async with asyncio.timeout(SECONDS_FOR_BODY):
            if size <= MAX_BODY_BYTES:
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > MAX_BODY_BYTES:
                        break
    except TimeoutError:
        raise SlowBodyError(
            f"the body did not arrive within {SECONDS_FOR_BODY} seconds\n  send it again"
        ) from None
    if max(size, len(body)) > MAX_BODY_BYTES:
        raise LargeBodyError(
            f"the body is longer than the limit of {MAX_BODY_BYTES:,} bytes\n  send less at a time"
        )
    if body:
        _check_encoding(request.headers, body.isascii())
    return bytes(body)


def _check_encoding(headers: Headers, is_ascii: bool) -> None:
    """The media type does not matter, since `curl -d` calls any body a form."""
    advice = "send JSON in UTF-8, with no compression"
    codings = ",".join(headers.getlist("content-encoding") + headers.getlist("transfer-encoding"))
    for coding in codings.lower().replace(",", " ").split():
        if coding not in ("identity", "chunked", "utf-8"):
            raise EncodingError(
                f"cannot read a body that is encoded as {shown(coding)}\n  {advice}"
            )
    charset = None if is_ascii else CHARSET.search(headers.get("content-type", "").lower())
    if charset and not UNICODE.fullmatch(charset[1]):
        raise EncodingError(f"cannot read a body in the charset {shown(charset[1])}\n  {advice}")


def read_values(query: Query, query_string: bytes, body: bytes) -> Values:
    values: Values = {}
    parameters = query.parameters
    # `parse_qsl` would take as long as finding a ladder does.
    for pair in query_string.decode("ascii").replace("+", " ").split("&"):
        if not pair:
            continue
        name, _, text = pair.partition("=")
        if "%" in pair:
            name, text = _unquoted(name), _unquoted(text)
        if (parameter := parameters.get(name)) is None:
            raise _unknown(query, name)
        if (kind := type_of(parameter)) is list:
            values.setdefault(name, []).append(_not_a_file(parameter, text))
        elif name in values:
            raise _repeated(name)
        else:
            values[name] = text if kind is str else _from_text(parameter, text)
    if body:
        _add_body(query, body, values)
    for name in query.required:
        if name not in values:
            raise InputError(f"the parameter {name} is missing\n  {name}: {parameters[name].help}")
    return values


def _unquoted(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        raise InputError(f"{shown(text)} is not UTF-8\n  percent-encode it as UTF-8") from None


def _from_text(parameter: Parameter, text: str) -> object:
    if parameter.type is bool and text.lower() in BOOLEANS:
        return BOOLEANS[text.lower()]
    if parameter.type in NUMBERS and NUMBERS[parameter.type].fullmatch(text):
        return parameter.type(text)
    raise _wrong_type(parameter, text)


def _add_body(query: Query, body: bytes, values: Values) -> None:
    example = 'send a JSON object, such as {"start": "ruby", "end": "gold"}'
    try:
        fields = json.loads(body, parse_int=_short_integer, object_pairs_hook=_object)
    except InputError:
        raise
    except UnicodeError:
        raise InputError("the body is not UTF-8\n  send JSON in UTF-8") from None
    except RecursionError:
        raise InputError(f"the body is nested too deeply\n  {example}") from None
    except ValueError as error:
        raise InputError(f"cannot read the body: {error}\n  {example}") from None
    if not isinstance(fields, dict):
        raise InputError(f"the body is not an object\n  {example}")
    for name, value in fields.items():
        if name not in query.parameters:
            raise _unknown(query, name)
        if name in values:
            raise _repeated(name)
        if value is not None:
            values[name] = _from_json(query.parameters[name], value)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {}
    for name, value in pairs:
        if name in fields:
            raise _repeated(shown(name))
        fields[name] = value
    return fields


def _short_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise LimitError(f"a number has more digits than the limit of {MAX_DIGITS}")
    return int(digits)


def _from_json(parameter: Parameter, value: object) -> object:
    kind = type_of(parameter)
    if kind is list:
        items: list[Any] = value if isinstance(value, list) else [value]
        if parameter.label == "ROWS" and all(isinstance(row, list) for row in items):
            items = [tile for row in items for tile in row]
        if all(isinstance(item, str) and _not_a_file(parameter, item) == item for item in items):
            return value
    elif type(value) is kind or (kind is float and type(value) is int):
        return value
    elif kind is int and isinstance(value, float) and value.is_integer():
        if abs(value) >= EXACT_IN_A_FLOAT:
            raise InputError(
                f"{parameter.name} is too large to be exact with a point or an exponent\n"
                "  write all its digits"
            )
        return int(value)
    raise _wrong_type(parameter, value)


def _not_a_file(parameter: Parameter, text: str) -> str:
    if text.startswith("@") and parameter.label == "WORDS" and not parameter.is_played:
        raise InputError(
            f"{parameter.name} cannot name a file here, as {shown(text)} does\n  send the words"
        )
    return text


def _unknown(query: Query, name: str) -> InputError:
    return InputError(
        f"{query.paths[0]} has no parameter {shown(name)}\n"
        f"  choose from: {', '.join(query.parameters)}"
    )


def _repeated(name: str) -> InputError:
    return InputError(f"the parameter {name} is given more than once\n  give it once")


def _wrong_type(parameter: Parameter, value: object) -> InputError:
    given = "this list or object" if isinstance(value, list | dict) else shown(value)
    return InputError(f"{parameter.name} must be {WANTED[type_of(parameter)]}, not {given}")
