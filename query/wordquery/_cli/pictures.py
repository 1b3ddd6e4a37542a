"""SVG pictures of a board and of all the shortest ladders."""

from collections.abc import Iterator
from html import escape

from wordquery._base.errors import LimitError

from .text import shown_tile

Step = dict[str, list[str]]

INK, FAINT, PAPER, TILE, ACCENT, TINT = (
    "#1f2933",
    "#b8c2cc",
    "#ffffff",
    "#f1f4f7",
    "#c2410c",
    "#ffe3cf",
)
CELL, MARGIN = 64, 16
LETTER, ROW, GAP = 10, 34, 56  # a letter's width, and the spacing of a ladder diagram's words
MOST_WORDS = 5000


def board_picture(board: list[list[str]], path: list[list[int]], caption: str) -> Iterator[str]:
    width = max(len(board[0]) * CELL, len(caption) * LETTER) + 2 * MARGIN
    height = len(board) * CELL + 2 * MARGIN + ROW
    steps = {(row, column): number for number, (row, column) in enumerate(path, 1)}
    tiles = [
        (r, c, tile) for r, row in enumerate(board) for c, tile in enumerate(row) if tile != "."
    ]
    yield from _opening(width, height, caption)
    for row, column, _ in tiles:
        x, y = _centre(row, column)
        fill = TINT if (row, column) in steps else TILE
        yield _shape("rect", x=x - 29, y=y - 29, width=58, height=58, rx=9, fill=fill)
    points = " ".join("{},{}".format(*_centre(*cell)) for cell in path)
    yield _shape(
        "polyline",
        points=points,
        fill="none",
        stroke=ACCENT,
        stroke_width=4,
        stroke_linejoin="round",
    )
    for row, column, tile in tiles:
        x, y = _centre(row, column)
        number = steps.get((row, column))
        if number:
            fill = ACCENT if number == 1 else PAPER
            yield _shape("circle", cx=x, cy=y, r=19, fill=fill, stroke=ACCENT, stroke_width=2)
            yield _text(x - 11, y - 24, str(number), 9, ACCENT)  # between two of the ways out
        size = min(24, 52 // len(tile) - 4) if len(tile) < 8 else 4
        yield _text(x, y, shown_tile(tile), size, PAPER if number == 1 else INK)
    yield _text(width / 2, height - MARGIN - 10, caption, 16, INK)
    yield "</svg>"


def ladder_picture(steps: list[Step], chosen: list[str], caption: str) -> Iterator[str]:
    """Each step is a column, and the chosen ladder is picked out."""
    columns = _untangled(steps)
    if sum(map(len, columns)) > MOST_WORDS:
        raise LimitError(f"these ladders use more words than a picture's limit of {MOST_WORDS:,}")
    return _ladder_lines(steps, columns, chosen, caption)


def _ladder_lines(
    steps: list[Step], columns: list[list[str]], chosen: list[str], caption: str
) -> Iterator[str]:
    box = LETTER * max(len(word) for column in columns for word in column) + 20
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
        (i, word, after) for i, step in enumerate(steps) for word in step for after in step[word]
    ]
    yield from _opening(width, height, caption)
    for i, word, after in sorted(
        links, key=lambda link: list(link[1:]) == chosen[link[0] : link[0] + 2]
    ):
        (x1, y1), (x2, y2) = centres[i, word], centres[i + 1, after]
        middle = (x1 + x2) / 2
        stroke, thickness = (ACCENT, 3) if [word, after] == chosen[i : i + 2] else (FAINT, 1)
        curve = f"M{x1 + box / 2} {y1}C{middle} {y1} {middle} {y2} {x2 - box / 2} {y2}"
        yield _shape("path", d=curve, fill="none", stroke=stroke, stroke_width=thickness)
    for (i, word), (x, y) in centres.items():
        fill, stroke = (TINT, ACCENT) if word == chosen[i] else (TILE, FAINT)
        yield _shape(
            "rect", x=x - box / 2, y=y - 13, width=box, height=26, rx=7, fill=fill, stroke=stroke
        )
        yield _text(x, y, word, 16, INK)
    yield _text(width / 2, height - MARGIN - 8, caption, 16, INK)
    yield "</svg>"


def _untangled(steps: list[Step]) -> list[list[str]]:
    """Order each column by the mean place of the words before it, so that fewer lines cross."""
    columns = [list(steps[0])]
    for step in steps:
        places: dict[str, list[int]] = {}
        for place, word in enumerate(columns[-1]):
            for after in step[word]:
                places.setdefault(after, []).append(place)
        means = {word: sum(before) / len(before) for word, before in places.items()}
        columns.append(sorted(means, key=means.__getitem__))
    return columns


def _centre(row: int, column: int) -> tuple[int, int]:
    return MARGIN + column * CELL + CELL // 2, MARGIN + row * CELL + CELL // 2


def _opening(width: float, height: float, title: str) -> Iterator[str]:
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="monospace" text-anchor="middle">'
    )
    yield f"<title>{escape(title)}</title>"
    yield f'<rect width="100%" height="100%" fill="{PAPER}"/>'


def _shape(tag: str, content: str = "", **attributes: object) -> str:
    pairs = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag} {pairs}>{escape(content)}</{tag}>" if content else f"<{tag} {pairs}/>"


def _text(x: float, y: float, text: str, size: int, colour: str) -> str:
    return _shape("text", text, x=x, y=round(y + size * 0.35, 1), font_size=size, fill=colour)
