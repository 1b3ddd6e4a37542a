"""Finds lists among nested arrays and objects, as JSON and source code have them."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ..cells import Row
from ..columns import MOST_COLUMNS, Columns, find_columns
from .parts import Part

MOST_DEPTH = 8  # that is searched for arrays
MOST_NESTING = 100  # that is parsed


def array_part(name: str, items: list[Any]) -> Part:
    """An array holds records, rows or entries."""
    if items and all(isinstance(item, dict) for item in items):
        every_key = dict.fromkeys(chain.from_iterable(items))
        keys = list(islice(every_key, MOST_COLUMNS))
        return Part(name, lambda: ([cell(item.get(key)) for key in keys] for item in items), keys)
    if items and all(isinstance(item, list) for item in items):
        return Part(name, lambda: (list(map(cell, item)) for item in items))
    return Part(name, lambda: [list(map(cell, items))], columns=Columns(None))


def keys_part(name: str, pairs: dict[str, Any]) -> Part:
    """An object's keys are entries, and its values may be their commonness."""

    def rows() -> Iterator[Row]:
        return ([cell(key), cell(value)] for key, value in pairs.items())

    return Part(name, rows, columns=find_columns(rows(), "1", ["key", "value"]))


def arrays_within(value: Any, name: str = "", depth: int = 0) -> Iterator[tuple[str, list[Any]]]:
    """Yield the arrays of strings at any depth, each with the key that is nearest above it."""
    if depth > MOST_DEPTH:
        return
    if isinstance(value, list):
        if any(isinstance(item, str) for item in value):
            yield name, value
        inner = [(name, item) for item in value if isinstance(item, list | dict)]
    else:
        inner = [(key, item) for key, item in value.items() if isinstance(item, list | dict)]
    for key, item in inner:
        yield from arrays_within(item, key, depth + 1)


def cell(value: Any) -> str:
    """A value that is not text gets brackets, so that it is counted as skipped or unused."""
    if isinstance(value, str):
        return value.replace("\n", " ")
    return "" if value is None else "[...]" if isinstance(value, list | dict) else f"({value})"
