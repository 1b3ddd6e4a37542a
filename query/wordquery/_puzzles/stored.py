"""A calendar's file. Sites read it and people edit it, so it is JSON with a line for each puzzle.

    {"version": 1, "kind": ..., "name": ..., "dictionary": ..., "seed": ..., "terms": {...},
    "puzzles": [
    {...},
    {...}
    ]}

Any other key of the calendar or of a puzzle was added by a user, and is kept.

A shape describes a value: a type or None, a tuple of alternatives, a list of one shape for a list's
items, or a dict with the shape of each key that an object must have.
"""

from __future__ import annotations

import json
import math
import os
import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NoReturn

from wordquery._base import MAX_CALENDAR_BYTES, MAX_PUZZLES
from wordquery._base.errors import InputError, LimitError, phrase, printable, quoted
from wordquery._base.files import replacing, would_replace

from . import VERSION
from .setter import GRADES, Setter

HEADING = {"kind": str, "dictionary": str, "seed": int, "terms": dict, "puzzles": list}
TYPE_NAMES = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    None: "null",
}
LONGEST_NUMBER = 4000  # digits


def read_date(text: object) -> date:
    if type(text) is date:
        return text
    if isinstance(text, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        try:
            return date.fromisoformat(text)
        except ValueError:
            pass
    raise InputError(f"{quoted(text)} is not a date\n  write one as 2031-01-31")


def days_from(start: object, count: int) -> list[str]:
    first = read_date(start)
    if (date.max - first).days < count - 1:
        raise InputError(
            f"the calendar would run past {date.max}\n"
            + phrase("  give an earlier {start}, or a smaller {count}")
        )
    return [str(first + timedelta(days)) for days in range(count)]


def create(path: str, calendar: Mapping[str, Any], force: bool) -> None:
    data = _encoded(path, calendar)

    def guard(path: str) -> None:
        if not force and would_replace(path) and not _holds(path, data):
            raise exists_error(path)

    with replacing(path, guard=guard) as file:
        file.write(data)


def rewrite(path: str, calendar: Mapping[str, Any], before: bytes) -> None:
    """Replace a file that held `before`, unless that would undo another writer's work."""
    data = _encoded(path, calendar)

    def guard(path: str) -> None:
        if not _holds(path, before):
            raise InputError(
                f"{printable(path)} was changed meanwhile, so nothing has been written\n"
                "  run the command again"
            )

    with replacing(path, guard=guard) as file:
        file.write(data)


def exists_error(path: str) -> InputError:
    return InputError(
        f"{printable(path)} already exists, and has not been changed\n  name another file, add to "
        + phrase("a calendar with {puzzle extend()}, or replace it with {force!}")
    )


def _holds(path: str, data: bytes) -> bool:
    with open(path, "rb") as file:
        return file.read(len(data) + 1) == data


def _encoded(path: str, calendar: Mapping[str, Any]) -> bytes:
    heading = json.dumps({key: value for key, value in calendar.items() if key != "puzzles"})
    puzzles = ",\n".join(json.dumps(puzzle, default=vars) for puzzle in calendar["puzzles"])
    data = f'{heading[:-1]}, "puzzles": [\n{puzzles}\n]}}\n'.encode()
    if len(data) > MAX_CALENDAR_BYTES:
        raise _too_large(path)
    return data


def load(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            is_too_large = os.fstat(file.fileno()).st_size > MAX_CALENDAR_BYTES
            data = b"" if is_too_large else file.read(MAX_CALENDAR_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {printable(path)}: {error.strerror}") from None
    if is_too_large or len(data) > MAX_CALENDAR_BYTES:
        raise _too_large(path)
    return data


def parse(path: str, data: bytes, kinds: Mapping[str, type[Setter[Any]]]) -> dict[str, Any]:
    """Return a calendar that has the shape of one of these kinds."""
    calendar: dict[str, Any] = _parsed(path, data)
    _require(path, calendar, {"version": int}, "")
    if calendar["version"] > VERSION:
        raise InputError(
            f"{printable(path)} is a calendar of version {calendar['version']}, and this release "
            f"reads up to version {VERSION}\n  upgrade wordquery"
        )
    if calendar["version"] < 1:
        refuse(path, "its version must be at least 1")
    _require(path, calendar, HEADING, "")
    if (kind := kinds.get(calendar["kind"])) is None:
        refuse(path, f"its kind is {quoted(calendar['kind'])}, not one of {', '.join(kinds)}")
    if len(calendar["puzzles"]) > MAX_PUZZLES:
        raise LimitError(f"{printable(path)} has more than the limit of {MAX_PUZZLES:,} puzzles")
    shape = {"terms": kind.TERMS, "puzzles": [{**kind.KEYS, "difficulty": str}]}
    _require(path, calendar, shape, "")
    for name in calendar["terms"].keys() - kind.TERMS:
        refuse(path, f"{quoted(name)} is not one of the terms of a {kind.KIND} puzzle")
    _check_grades_and_dates(path, calendar["puzzles"])
    return calendar


def refuse(path: str, problem: str) -> NoReturn:
    raise InputError(
        f"cannot use {printable(path)} as a calendar: {problem}\n"
        "  correct it, or restore it from a copy; it has not been changed"
    ) from None


def _check_grades_and_dates(path: str, puzzles: list[dict[str, Any]]) -> None:
    """If one puzzle has a date, all must. Otherwise --mend could change a past puzzle."""
    is_dated = any("date" in puzzle for puzzle in puzzles)
    for index, puzzle in enumerate(puzzles):
        if puzzle["difficulty"] not in GRADES:
            refuse(path, f"puzzles[{index}].difficulty must be one of {', '.join(GRADES)}")
        if is_dated:
            _require(path, puzzle, {"date": str}, f"puzzles[{index}]")
            try:
                read_date(puzzle["date"])
            except InputError:
                refuse(path, f"puzzles[{index}].date must be a date such as 2031-01-31")


def _parsed(path: str, data: bytes) -> Any:
    try:
        return json.loads(
            data,
            object_pairs_hook=_object,
            parse_int=_whole,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno:,}, column {error.colno:,}"
        refuse(path, f"it is cut short or is not JSON, at {place}")
    except UnicodeError:
        refuse(path, "it is not UTF-8 text")
    except RecursionError:
        refuse(path, "it is nested too deeply")
    except ValueError as error:
        refuse(path, str(error))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"an object has the key {quoted(key)} twice")
        found[key] = value
    return found


def _whole(text: str) -> int:
    if len(text) > LONGEST_NUMBER:
        raise ValueError(f"the number {quoted(text)} is too long")
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{quoted(text)} is not a number that JSON allows")
    return number


def _require(path: str, value: Any, shape: Any, where: str) -> None:
    kind = type(shape) if isinstance(shape, list | dict) else shape
    allowed = kind if isinstance(kind, tuple) else (kind,)
    if (None if value is None else type(value)) not in allowed:
        refuse(path, f"{where or 'it'} must be {' or '.join(TYPE_NAMES[each] for each in allowed)}")
    if isinstance(shape, list):
        for index, item in enumerate(value):
            _require(path, item, shape[0], f"{where}[{index}]")
    elif isinstance(shape, dict):
        for key, inner in shape.items():
            if key not in value:
                refuse(path, f"{where or 'it'} has no {quoted(key)}")
            _require(path, value[key], inner, f"{where}.{key}" if where else key)


def _too_large(path: str) -> LimitError:
    return LimitError(
        f"the calendar {printable(path)} is past the limit of {MAX_CALENDAR_BYTES >> 20} MB\n"
        "  use several shorter calendars"
    )
