"""The graph of one length, in formats that other tools read. Letters need no escaping."""

import os
from collections.abc import Iterator

from wordquery._base import MAX_WORD_LENGTH
from wordquery._base.deadline import Deadline
from wordquery._base.errors import InputError, check_path, check_range, quoted
from wordquery._base.files import write_lines

from . import Ladders
from .study import edges

Edges = Iterator[tuple[str, str]]


def export_graph(
    ladders: Ladders, length: int, path: str | os.PathLike[str], deadline: Deadline
) -> None:
    path = check_path(path)
    check_range("length", length, 1, MAX_WORD_LENGTH)
    formats = {".graphml": _graphml, ".dot": _dot, ".gv": _dot, ".csv": _csv}
    write = formats.get(os.path.splitext(path)[1].lower())
    if write is None:
        raise InputError(
            f"cannot tell which format {quoted(path)} should be\n"
            "  end its name with .graphml, .dot or .csv"
        )
    write_lines(path, deadline.over(write(ladders.lexicon.words(length), edges(ladders, length))))


def _graphml(words: list[str], pairs: Edges) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    yield '<graph edgedefault="undirected">'
    yield from (f'<node id="{word}"/>' for word in words)
    yield from (f'<edge source="{one}" target="{other}"/>' for one, other in pairs)
    yield "</graph>"
    yield "</graphml>"


def _dot(words: list[str], pairs: Edges) -> Iterator[str]:
    yield "graph ladders {"
    yield from (f'  "{word}";' for word in words)
    yield from (f'  "{one}" -- "{other}";' for one, other in pairs)
    yield "}"


def _csv(words: list[str], pairs: Edges) -> Iterator[str]:
    yield "source,target"
    yield from map(",".join, pairs)
