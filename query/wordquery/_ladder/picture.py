"""An SVG picture of all the shortest ladders."""

import os
from collections.abc import Iterator
from itertools import pairwise

from wordquery._base.errors import InputError, LimitError
from wordquery._base.files import write_lines
from wordquery._base.svg import (
    ACCENT,
    FAINT,
    INK,
    LETTER,
    MARGIN,
    ROW,
    TILE,
    TINT,
    counted,
    label,
    opening,
    shape,
    width_of,
)

GAP = 56  # between columns
MOST_WORDS = 5000

Layers = list[dict[str, list[str]]]  # a result's `layers`


def write_picture(
    path: str | os.PathLike[str], layers: Layers | None, chosen: list[str] | None, count: int
) -> None:
    """Each step is a column, and the chosen ladder is picked out."""
    if not chosen:
        raise InputError("there is no ladder to draw")
    layers = layers or [{word: [after]} for word, after in pairwise(chosen)]
    columns = _untangled(layers)
    if sum(map(len, columns)) > MOST_WORDS:
        raise LimitError(f"these ladders use more words than a picture's limit of {MOST_WORDS:,}")
    caption = f"{counted(len(layers), 'step')}; {counted(count, 'shortest ladder')}"
    write_lines(path, _lines(layers, columns, chosen, caption))


def _lines(
    layers: Layers, columns: list[list[str]], chosen: list[str], caption: str
) -> Iterator[str]:
    box = LETTER * max(width_of(word) for column in columns for word in column) + 20
    width = max(len(columns) * (box + GAP) - GAP, len(caption) * LETTER) + 2 * MARGIN
    rows = max(map(len, columns))
    height = rows * ROW + 2 * MARGIN + ROW
    centres = {
        (i, word): (
            MARGIN + i * (box + GAP) + box / 2,
            MARGIN + ((rows - len(column) + 1) / 2 + j) * ROW,
        )
        for i, column in enumerate(columns)
        for j, word in enumerate(column)
    }
    links = [
        (i, word, after)
        for i, layer in enumerate(layers)
        for word in layer
        for after in layer[word]
    ]
    yield from opening(width, height, caption)
    for i, word, after in sorted(
        links, key=lambda link: list(link[1:]) == chosen[link[0] : link[0] + 2]
    ):
        (x1, y1), (x2, y2) = centres[i, word], centres[i + 1, after]
        middle = (x1 + x2) / 2
        stroke, thickness = (ACCENT, 3) if [word, after] == chosen[i : i + 2] else (FAINT, 1)
        curve = f"M{x1 + box / 2} {y1}C{middle} {y1} {middle} {y2} {x2 - box / 2} {y2}"
        yield shape("path", d=curve, fill="none", stroke=stroke, stroke_width=thickness)
    for (i, word), (x, y) in centres.items():
        fill, stroke = (TINT, ACCENT) if word == chosen[i] else (TILE, FAINT)
        yield shape(
            "rect", x=x - box / 2, y=y - 13, width=box, height=26, rx=7, fill=fill, stroke=stroke
        )
        yield label(x, y, word, 16, INK)
    yield label(width / 2, height - MARGIN - 8, caption, 16, INK)
    yield "</svg>"


def _untangled(layers: Layers) -> list[list[str]]:
    """Order each column by the mean place of the words before it, so that fewer lines cross."""
    columns = [list(layers[0])]
    for layer in layers:
        places: dict[str, list[int]] = {}
        for place, word in enumerate(columns[-1]):
            for after in layer[word]:
                places.setdefault(after, []).append(place)
        means = {word: sum(before) / len(before) for word, before in places.items()}
        columns.append(sorted(means, key=means.__getitem__))
    return columns
