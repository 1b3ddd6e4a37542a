"""Boggle's scoring, and boards as people write them."""

from __future__ import annotations

from wordquery._base.errors import InputError, LimitError, check_choice, check_range, quoted
from wordquery._base.limits import MAX_BOARD_SIDE, MAX_WORD_LENGTH
from wordquery._base.spelling import is_letters, texts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordquery._base.deadline import Deadline
    from wordquery._base.options import BoggleOptions, Rows, Size

    from .results import Board

HOLE = "."
MOST_CHARACTERS = 8 * MAX_BOARD_SIDE**2

# Points by length. The last is also for all longer words.
SCORING: dict[str, tuple[int, ...]] = {
    "classic": (0, 0, 0, 1, 1, 2, 3, 5, 11),
    "big": (0, 0, 0, 0, 1, 2, 3, 5, 11),
    "wordhunt": (0, 0, 0, 100, 400, 800, *range(1400, 400 * MAX_WORD_LENGTH, 400)),
}


class Rules:
    def __init__(self, options: BoggleOptions) -> None:
        scoring, min_length = options.get("scoring", "classic"), options.get("min_length")
        check_choice("the scoring", scoring, tuple(SCORING))
        self.min_length = (4 if scoring == "big" else 3) if min_length is None else min_length
        check_range("the minimum length", self.min_length, 1, MAX_WORD_LENGTH)
        self.points: tuple[int, ...] = SCORING[scoring]
        self.plain_q = options.get("plain_q", False)

    def score(self, length: int) -> int:
        return self.points[min(length, len(self.points) - 1)]

    def tile(self, letter: str) -> str:
        return letter + "u" if letter in ("q", "Q") and not self.plain_q else letter


def read_board(
    written: Rows | None, rules: Rules, spell: Callable[[str], str], deadline: Deadline
) -> Board:
    """Return [["qu", "a"], ["th", "."]] for "QA/[th].". Rows of tiles are taken as they are."""
    if not isinstance(written, str | list | tuple):
        raise InputError(f"a board must be text or a list of rows, not {type(written).__name__}")
    if not isinstance(written, str) and not all(isinstance(row, str) for row in written):
        rows = (row if isinstance(row, str) else texts_of(row) for row in deadline.over(written))
        return _checked([[_whole_tile(spell(tile)) for tile in row] for row in rows])
    text = written if isinstance(written, str) else _joined([str(row) for row in written])
    if len(text) > MOST_CHARACTERS:
        raise _too_large()
    text = spell(text).replace(",", " ").replace("|", " ").strip()
    lines = [line.split() for line in text.replace("/", "\n").splitlines() if line.strip()]
    if len(lines) == 1 and "/" not in text:
        if len(lines[0]) == 1 or _are_tiles(lines[0]):
            return _checked(_square(_readings(lines[0], rules)))
        lines = [[run] for run in lines[0]]
    return _checked(_even([_readings(line, rules) for line in deadline.over(lines)]))


def read_size(size: Size) -> tuple[int, int]:
    text = "x".join(map(str, size)) if isinstance(size, list | tuple) else str(size)
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(side.strip().isdecimal() and len(side) < 20 for side in sides):
        raise InputError(f"cannot read the size {quoted(size)}\n  give rows x columns, as in 4x5")
    for side in sides:
        check_range("a board's side", int(side), 1, MAX_BOARD_SIDE)
    return int(sides[0]), int(sides[-1])


def in_rows(tiles: list[str], columns: int) -> Board:
    return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]


def _joined(rows: list[str]) -> str:
    """Arguments are rows, unless there is only one, or they are a square's tiles one by one."""
    side = round(len(rows) ** 0.5)
    is_square = side >= 3 and side * side == len(rows) and _are_tiles(rows)
    return (" " if is_square else "/").join(rows)


def _are_tiles(runs: list[str]) -> bool:
    """Return whether the runs between spaces are mostly single tiles, and so not whole rows."""
    single = sum(map(_is_one_tile, runs))
    return 2 * single > len(runs) or (2 * single == len(runs) and max(map(len, runs)) == 2)


def _is_one_tile(run: str) -> bool:
    return len(run) == 1 or run.lower() == "qu" or (run.rfind("[") == 0 and run.endswith("]"))


def _readings(runs: list[str], rules: Rules) -> Board:
    """Return a row's tiles, and then its tiles if a typed "qu" is one."""
    if len(runs) > 1 and _are_tiles(runs):
        runs = [run if len(run) == 1 or "[" in run else f"[{run}]" for run in runs]
    text = "".join(runs)
    return [_tiles(text, rules, one_qu) for one_qu in (False, True)[: 1 + ("qu" in text.lower())]]


def _tiles(text: str, rules: Rules, one_qu: bool) -> list[str]:
    if text.isalpha() and not one_qu:
        return list(map(rules.tile, text))
    tiles, at = [], 0
    while at < len(text):
        if text[at] == "[":
            end = text.find("]", at) + 1
            if not end:
                raise InputError(f'a "[" in {quoted(text)} has no "]"\n  write a tile like [th]')
            tiles.append(_whole_tile(text[at + 1 : end - 1]))
        elif one_qu and text[at : at + 2] in ("qu", "Qu"):
            end = at + 2
            tiles.append(text[at:end])
        else:
            end = at + 1
            tiles.append(rules.tile(_whole_tile(text[at])))
        at = end
    return tiles


def _whole_tile(tile: str) -> str:
    if tile != HOLE and not is_letters(tile):
        raise InputError(
            f"{quoted(tile)} is not a tile\n"
            "  use letters, [th] for a tile of several, and . for a hole"
        )
    return tile


def _square(readings: Board) -> Board:
    for tiles in readings:
        side = round(len(tiles) ** 0.5)
        if side * side == len(tiles):
            return in_rows(tiles, side)
    raise InputError(
        f"{len(readings[0])} tiles do not make a square\n"
        '  separate the rows, as in pers/latg/sine/ters; end a single row with "/"'
    )


def _even(rows: list[Board]) -> Board:
    for width in [len(tiles) for tiles in rows[0]] if rows else []:
        fitting = [[tiles for tiles in readings if len(tiles) == width] for readings in rows]
        if all(fitting):
            return [readings[0] for readings in fitting]
    return [readings[0] for readings in rows]


def _checked(board: Board) -> Board:
    if not board or not board[0]:
        raise InputError("the board is empty\n  give its rows, as in pers/latg/sine/ters")
    for number, row in enumerate(board, 1):
        if len(row) != len(board[0]):
            raise InputError(
                f"the board is ragged: row {number} has {len(row)} tiles, and row 1 has "
                f"{len(board[0])}\n  make the rows even, with . for a hole"
            )
    if max(len(board), len(board[0])) > MAX_BOARD_SIDE:
        raise _too_large()
    return board


def _too_large() -> LimitError:
    return LimitError(f"the board is larger than the limit of {MAX_BOARD_SIDE} x {MAX_BOARD_SIDE}")
