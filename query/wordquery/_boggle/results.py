"""What the Boggle queries return."""

from __future__ import annotations

from wordquery._base import Record
from wordquery._base.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.options import Path
    from wordquery._base.spelling import Spelling

__all__ = ["BoardScore", "BoggleResult", "BoggleWord"]

Board = list[list[str]]  # rows of tiles


class BoggleWord(Record):
    """A word on a board, with its points and the [row, column] of each of its tiles.

    `length` is its number of letters, where that is not its number of characters.
    """

    word: str
    score: int
    path: list[list[int]]
    length: int | None = None

    def __init__(self, word: str, score: int, path: list[list[int]]) -> None:
        """A board has a thousand of these, and keyword arguments would take twice as long."""
        self.word, self.score, self.path = word, score, path


class BoggleResult(Record):
    """Every word on a board. For a puzzle that was not found, `board` is None, with a `reason`.

    After a proof, no board scores more than `at_most`, which is `score` if this one is `proven`.
    """

    __slots__ = ("_spelling",)

    _spelling: Spelling
    board: Board | None
    score: int
    count: int
    longest: list[str]
    words: list[BoggleWord]
    seed: int | None = None
    difficulty: str | None = None
    date: str | None = None
    reason: str | None = None
    proven: bool | None = None
    at_most: int | None = None

    @property
    def answered(self) -> bool:
        return self.board is not None

    @property
    def written(self) -> str:
        """The board as one line of text, which `boggle` reads back unless it has `plain_q`."""
        rows = [_written(row, self._spelling) for row in self.board or []]
        return "/".join(rows) + "/" * (len(rows) == 1)

    def write_svg(self, path: Path, word: BoggleWord | None = None) -> None:
        """Draw the board, with the path of one of its `words` if that is given."""
        from wordquery._base.files import write_lines
        from wordquery._base.svg import counted

        from .picture import picture_lines

        if self.board is None:
            raise InputError("there is no board to draw")
        caption = f"{word.word}: {counted(word.score, 'point')}" if word else "no words"
        shown = [list(map(self._spelling.capitalised, row)) for row in self.board]
        write_lines(path, picture_lines(shown, word.path if word else [], caption))


class BoardScore(Record):
    """A board's points, and its number of words."""

    score: int
    count: int


def _written(row: list[str], spelling: Spelling) -> str:
    """Brackets go round what is not one tile, and round a tile that would join the one before."""
    written: list[str] = []
    for tile in row:
        text = "q" if tile == "qu" else tile
        is_clear = (
            tile not in ("q", "Q") and [*spelling.split("".join(written[-9:]) + text)][-1] == text
        )
        written.append(text if is_clear else f"[{tile}]")
    return "".join(written)
