"""An SVG picture of a board, with the path of one word."""

from collections.abc import Iterator

from wordquery._base.svg import (
    ACCENT,
    INK,
    LETTER,
    MARGIN,
    PAPER,
    ROW,
    TILE,
    TINT,
    label,
    opening,
    shape,
)

CELL = 64


def picture_lines(board: list[list[str]], path: list[list[int]], caption: str) -> Iterator[str]:
    width = max(len(board[0]) * CELL, len(caption) * LETTER) + 2 * MARGIN
    height = len(board) * CELL + 2 * MARGIN + ROW
    steps = {(row, column): number for number, (row, column) in enumerate(path, 1)}
    tiles = [
        (r, c, tile) for r, row in enumerate(board) for c, tile in enumerate(row) if tile != "."
    ]
    yield from opening(width, height, caption)
    for row, column, _ in tiles:
        x, y = _centre(row, column)
        fill = TINT if (row, column) in steps else TILE
        yield shape("rect", x=x - 29, y=y - 29, width=58, height=58, rx=9, fill=fill)
    points = " ".join("{},{}".format(*_centre(*cell)) for cell in path)
    yield shape(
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
            yield shape("circle", cx=x, cy=y, r=19, fill=fill, stroke=ACCENT, stroke_width=2)
            yield label(x - 11, y - 24, str(number), 9, ACCENT)  # between two of the ways out
        size = min(24, 52 // len(tile) - 4) if len(tile) < 8 else 4
        yield label(x, y, tile, size, PAPER if number == 1 else INK)
    yield label(width / 2, height - MARGIN - 10, caption, 16, INK)
    yield "</svg>"


def _centre(row: int, column: int) -> tuple[int, int]:
    return MARGIN + column * CELL + CELL // 2, MARGIN + row * CELL + CELL // 2
