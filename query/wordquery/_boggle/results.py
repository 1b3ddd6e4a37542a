"""What the Boggle queries return."""

from __future__ import annotations

from wordquery._base.errors import InputError
from wordquery._base.result import Record, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.options import Path

__all__ = ["BoardScore", "BoggleResult", "BoggleWord"]

Board = list[list[str]]  # rows of tiles


class BoggleWord(Record):
    """A word on a board, with its points and the [row, column] of each of its tiles."""

    word: str
    score: int
    path: list[list[int]]

    def __init__(self, word: str, score: int, path: list[list[int]]) -> None:
        """A board has a thousand of these, and keyword arguments would take twice as long."""
        self.word, self.score, self.path = word, score, path


class BoggleResult(Result):
    """Every word on a board. For a puzzle that was not found, `board` is None, with a `reason`."""

    board: Board | None
    score: int
    count: int
    longest: list[str]
    words: list[BoggleWord]
    seed: int | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.board is not None

    @property
    def written(self) -> str:
        """The board as one line of text, which `boggle` reads back unless it has `plain_q`."""
        rows = ["".join(map(_written, row)) for row in self.board or []]
        return "/".join(rows) + "/" * (len(rows) == 1)

    def write_svg(self, path: Path, word: BoggleWord | None = None) -> None:
        """Draw the board, with the path of one of its `words` if that is given."""
        from .picture import write_picture

        if self.board is None:
            raise InputError("there is no board to draw")
        write_picture(path, self.board, word)


class BoardScore(Record):
    """A board's points, and its number of words."""

    score: int
    count: int


def _written(tile: str) -> str:
    if tile == "qu":
        return "q"
    return tile if len(tile) == 1 and tile not in "qQ" else f"[{tile}]"
