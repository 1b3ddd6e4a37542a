"""JSON: an array of words, rows or records; an object of such arrays; or one keyed by words."""

import json
import re
from itertools import chain
from typing import Any

from wordquery._base.errors import InputError, phrase, printable, quoted

from ..cells import WORD_LABELS, is_wordlike, label, list_in, share
from ..cleaning import FEW_WORDS
from ..document import Document
from ..reading import ListOptions
from .parts import Part, Parts, choose
from .values import array_part, arrays_within, cell, keys_part

MOST_WRAPPER_KEYS = 20

_START = re.compile(r'\[\s*["\[\]{]|\{\s*["}]')
_COMMENTS_ABOVE = re.compile(r"(?:\s*+(?://.*\n|/\*(?s:.*?)\*/))*+\s*")
_LIST_KEYS = WORD_LABELS - {"word"} | {"data", "items"}


def detect(document: Document, options: ListOptions) -> Parts | None:
    text, choice = document.unfenced, options.column
    above = _COMMENTS_ABOVE.match(text)
    start = above.end() if above else 0
    is_declared = document.has_suffix(".json", ".jsonl") and text.startswith(("[", "{"), start)
    if not is_declared and not _START.match(text, start):
        return None
    return layout_of("json", _parse("\n" * text.count("\n", 0, start) + text[start:]), choice)


def layout_of(name: str, value: list[Any] | dict[str, Any], choice: str | None) -> Parts:
    if isinstance(value, list):
        parts = _parts_of_array(value, choice)
        layout = choose(name, "array", parts, choice)
        layout.rest = "the other keys" if parts[0].name else None
        return layout
    if len(value) <= MOST_WRAPPER_KEYS:
        value = {key: _split_if_list(key, item, len(value)) for key, item in value.items()}
    parts = _parts_of_object(value, choice)
    if not parts:
        return choose(name, "array", [keys_part("", value)], None)
    try:
        layout = choose(name, "array", parts, choice)
    except InputError as error:
        offers_all = {"name": "column", "value": "all"} in error.options[-1:]
        hint = phrase(", or the keys with {column=1}") if offers_all else ""
        raise type(error)(error.message + hint) from None
    layout.rest = None if value.keys() == {part.name for part in parts} else "the other keys"
    return layout


def _parse(text: str) -> Any:
    """Numbers stay text, as they are in every other kind of list."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
    try:
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":  # which is how JSON Lines fails
                raise
            return decoder.decode("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")
    except json.JSONDecodeError as error:
        problem = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        problem = "it nests too deeply"
    raise InputError(f"this is not valid JSON: {problem}\n  mend it, or list one word a line")


def _parts_of_array(items: list[Any], choice: str | None) -> list[Part]:
    """The words may be in arrays inside the records, as in `[{"topic": ..., "words": [...]}]`."""
    whole = array_part("", items)
    labels = {label(key) for key in whole.header or []}
    if not labels or ("word" in labels and not choice):
        return [whole]
    nested = _nested_parts(items)
    if choice:
        return [part for part in nested if part.name == choice] or [whole]
    if WORD_LABELS & (labels - {label(part.name) for part in nested}):
        return [whole]
    otherwise = phrase("another field with {column NAME}")
    return _inner_word_arrays(nested, len(items), otherwise) or [whole]


def _parts_of_object(pairs: dict[str, Any], choice: str | None) -> list[Part]:
    """Return the lists in `{"words": [...]}`, or none if the keys are the words."""
    lists = {key: value for key, value in pairs.items() if _is_list(key, value)}
    if choice == "1" and choice not in lists:
        return []
    if len(lists) == 1 and len(pairs) > MOST_WRAPPER_KEYS and not choice:
        [only] = lists.values()
        if len(only) < len(pairs):
            return []
    if lists or len(pairs) > MOST_WRAPPER_KEYS:
        return [_part(key, value) for key, value in lists.items()]
    nested = _nested_parts(pairs)
    if choice in [part.name for part in nested]:
        return nested
    if len(pairs) == 1 and sum(part.size for part in nested) > FEW_WORDS:
        return _large_values(pairs) or nested
    return _large_values(pairs) or _inner_word_arrays(
        nested, len(pairs), phrase("the keys with {column=1}")
    )


def _inner_word_arrays(nested: list[Part], outer: int, otherwise: str) -> list[Part]:
    """Return the inner arrays if they are named as words. Refuse others that hold most words."""
    if named := [part for part in nested if label(part.name) in WORD_LABELS]:
        return nested if sum(part.size for part in named) > outer else []
    for part in nested:
        if len(set(chain.from_iterable(part.rows()))) > max(3 * outer, FEW_WORDS):
            name = printable(part.name[:40])
            raise InputError(
                f"most of its words are in the inner arrays named {quoted(part.name)}\n"
                + phrase("  choose those with {column=}, or {}", name, otherwise)
            )
    return []


def _large_values(pairs: dict[str, Any]) -> list[Part]:
    """Return the lists in a wrapper whose keys say nothing, as in `{"en": {"cat": 5, ...}}`."""
    inner = {key: value for key, value in pairs.items() if isinstance(value, list | dict)}
    is_one_array = [type(value) for value in inner.values()] == [list]
    least = max(len(pairs), 2) if is_one_array else MOST_WRAPPER_KEYS
    return [_part(key, value) for key, value in inner.items() if len(value) > least]


def _split_if_list(key: str, value: Any, keys: int) -> Any:
    """Return the words of `"words": "cat dog ..."`, and any other value as it is."""
    if not isinstance(value, str) or label(key) not in _LIST_KEYS:
        return value
    return list_in(value) or (value.replace(",", " ").split() if keys == 1 else value)


def _part(name: str, value: list[Any] | dict[str, Any]) -> Part:
    return array_part(name, value) if isinstance(value, list) else keys_part(name, value)


def _nested_parts(value: Any) -> list[Part]:
    merged: dict[str, list[Any]] = {}
    for name, items in arrays_within(value):
        merged.setdefault(name, []).extend(items)
    return [part for name, items in merged.items() if (part := array_part(name, items)).size]


def _is_list(key: str, value: Any) -> bool:
    if isinstance(value, list | dict) and label(key) in _LIST_KEYS:
        return isinstance(value, list) or len(value) > 5 or label(key) == "words"
    return isinstance(value, list) and share(_is_word, value[:200]) > 0.5


def _is_word(item: Any) -> bool:
    """Return whether an item is a word, or a record of one."""
    if isinstance(item, dict):
        return any(key.lower() == "word" for key in item)
    return is_wordlike(cell(item))
