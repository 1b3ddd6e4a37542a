"""The best Boggle board, by scoring every one."""

from itertools import product

from . import boggle


def points(length, scoring):
    """`scoring` has the points of some lengths."""
    return scoring.get(max((listed for listed in scoring if listed <= length), default=0), 0)


def best_score(words, tiles, rows, columns, scoring, min_length):
    boards = product(product(tiles, repeat=columns), repeat=rows)
    return max(
        sum(points(len(word), scoring) for word in boggle.solve(words, board, min_length))
        for board in boards
    )


def images(tiles, columns):
    """Yield a board's reflections and turns that have its shape, each row by row."""
    rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
    for board in [rows, list(zip(*rows, strict=True))][: 1 + (len(rows) == columns)]:
        for down, across in product((1, -1), repeat=2):
            yield bytes(tile for row in board[::down] for tile in row[::across])
