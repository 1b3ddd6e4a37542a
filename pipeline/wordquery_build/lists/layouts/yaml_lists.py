"""YAML, which has the arrays and objects that JSON has."""

from typing import Any

from ..cells import is_wordlike
from ..document import Document
from ..reading import EVERY_CELL, WHOLE_LINE, ListOptions
from .json_lists import layout_of
from .parts import Parts
from .values import MOST_NESTING


def detect(document: Document, options: ListOptions) -> Parts | None:
    """A file that is no YAML array or object is left to the layouts of plain text."""
    text, choice = document.unfenced, options.column
    is_declared = document.has_suffix(".yml", ".yaml") or text.startswith(("---\n", "%YAML"))
    if not is_declared or choice == WHOLE_LINE:
        return None
    values = [value for value in _parse(text) if isinstance(value, list | dict)]
    if not values:
        return None
    value: Any = values[0] if len(values) == 1 else values
    if len(values) > 1 and all(isinstance(each, list) for each in values):
        value = [item for each in values for item in each]
    if isinstance(value, list) and _is_one_object(value):
        value = {key: item for pair in value for key, item in pair.items()}
    if isinstance(value, dict) and all(map(_is_group, value.values())):
        choice = choice or EVERY_CELL
    return layout_of("yaml", value, choice)


def _is_one_object(items: list[Any]) -> bool:
    """Return whether the items are like `- cat: a pet`, each with a key of its own."""
    are_pairs = all(isinstance(item, dict) and len(item) == 1 for item in items)
    return are_pairs and 2 * len({key for item in items for key in item}) > len(items) > 1


def _is_group(value: Any) -> bool:
    """Return whether a value is words under a heading."""
    is_flat = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return is_flat and any(map(is_wordlike, value))


def _parse(text: str) -> list[Any]:
    """Return the documents, in which every value is text, so that `no` is a word.

    PyYAML's loader recurses without a limit, and its aliases let a tiny file be huge. So this takes
    its parser's events, and an alias is empty.
    """
    import yaml

    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
            elif isinstance(event, yaml.CollectionEndEvent):
                items = stack.pop()
                pairs = zip(map(str, items[::2]), items[1::2], strict=False)
                stack[-1].append(dict(pairs) if isinstance(event, yaml.MappingEndEvent) else items)
            elif isinstance(event, yaml.NodeEvent):
                stack[-1].append(getattr(event, "value", ""))
            if len(stack) > MOST_NESTING:
                return []
    except (yaml.YAMLError, UnicodeError):
        return []
    return stack[0]
