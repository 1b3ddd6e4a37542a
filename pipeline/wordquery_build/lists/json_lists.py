"""Lists in JSON: an array of words or of records, or an object whose keys are the words."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wordquery._base.errors import InputError, quoted

from .cells import WORD_LABELS, is_wordlike, label, share
from .reading import Batch, Reading
from .tables import EVERY_CELL, SAMPLE_ROWS, every_cell, table_entries


def json_entries(text: str, reading: Reading) -> Iterator[Batch]:
    document = _parse(text)
    if isinstance(document, dict):
        document = _inner_list(document, reading.options.column)
    if isinstance(document, dict):
        reading.options = replace(reading.options, column="1")
        pairs = ([_cell(key), _cell(value)] for key, value in document.items())
        return table_entries(pairs, reading, header=[])
    if not isinstance(document, list):
        raise InputError("this JSON is neither an array nor an object")
    if document and all(isinstance(item, dict) for item in document):
        keys = list({key: None for item in document[:SAMPLE_ROWS] for key in item})
        rows = ([_cell(item.get(key)) for key in keys] for item in document)
        return table_entries(rows, reading, header=keys)
    if document and all(isinstance(item, list) for item in document):
        return table_entries(([_cell(cell) for cell in item] for item in document), reading)
    return every_cell([[_cell(item)] for item in document])


def _parse(text: str) -> Any:
    """Numbers stay text, as they are in every other kind of list."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
    try:
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return decoder.decode(f"[{','.join(filter(str.strip, text.split(chr(10))))}]")
    except json.JSONDecodeError as error:
        problem = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        problem = "it nests too deeply"
    raise InputError(f"this is not valid JSON: {problem}\n  mend it, or list one word a line")


def _inner_list(document: dict[str, Any], choice: str | None) -> Any:
    """Return the list in `{"words": [...]}`, or the document itself if its keys are the words."""
    lists = {key: value for key, value in document.items() if _is_collection(key, value)}
    if choice in lists:
        return lists[choice]
    if choice == EVERY_CELL:
        return [item for value in lists.values() for item in value]
    if choice == "1" or not lists or (len(lists) == 1 and len(document) > 20):
        return document
    if len(lists) == 1:
        return next(iter(lists.values()))
    raise InputError(
        f"this JSON holds several lists: {quoted(', '.join(lists))}\n  choose one with "
        "--column KEY, or take them all with --column all, or the keys with --column 1"
    )


def _is_collection(key: str, value: Any) -> bool:
    if isinstance(value, list | dict) and label(key) in {*WORD_LABELS, "data", "items"} - {"word"}:
        return isinstance(value, list) or len(value) > 5 or label(key) == "words"
    return (
        isinstance(value, list) and share(lambda item: is_wordlike(_cell(item)), value[:200]) > 0.5
    )


def _cell(value: Any) -> str:
    return value.replace("\n", " ") if isinstance(value, str) else ""
