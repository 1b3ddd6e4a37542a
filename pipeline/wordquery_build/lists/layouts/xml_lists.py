"""XML. Elements of one name are a table, whose columns are their text, attributes and children."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from wordquery._base.errors import InputError, printable

from ..cells import list_in
from ..document import Document
from ..reading import ListOptions
from .parts import Parts, choose
from .values import array_part

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_START = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|\w[^>]*>\s*<)")


def detect(document: Document, options: ListOptions) -> Parts | None:
    text = document.unfenced
    if not _START.match(text[:4096]) and not (document.has_suffix(".xml") and "</" in text):
        return None
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(text.lstrip())
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(
            f"this is not valid XML: {printable(str(error))}\n  mend it, or list one word a line"
        ) from None
    parts = [array_part(name, records) for name, records in _tables(root).items()]
    with_words = [part for part in parts if part.size]
    layout = choose("xml", "element", with_words or parts, options.column)
    layout.rest = "the markup around the words"
    return layout


def _tables(root: "Element") -> dict[str, list[dict[str, str]]]:
    """A table is named for its elements or, as Android's arrays are, by its parent's `name`."""
    tables: dict[str, list[dict[str, str]]] = {}
    waiting = [(root, "")]
    while waiting:
        element, name = waiting.pop()
        tag, tags = _name(element.tag), Counter(child.tag for child in element)
        text = _text(element)
        record = {_name(key): value for key, value in element.attrib.items()}
        others = []
        for child in element:
            if element is root or tags[child.tag] > 1 or len(child) or not _text(child):
                others.append((child, element.get("name", "")))
            else:
                record[_name(child.tag)] = _text(child)
        waiting += reversed(others)
        rows = [{tag: word} for word in list_in(text)]
        if row := ({tag: text} if text else {}) | record:
            tables.setdefault(name or tag, []).extend(rows or [row])
    return tables


def _name(tag: str) -> str:
    """Return a name without its namespace."""
    return tag.rpartition("}")[2]


def _text(element: "Element") -> str:
    return (element.text or "").strip()
