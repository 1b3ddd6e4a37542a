"""Boggle's scoring, and boards as people write them."""

from __future__ import annotations

from wordquery._base.errors import InputError, LimitError, check_choice, check_range, quoted
from wordquery._base.limits import MAX_BOARD_SIDE, MAX_WORD_LENGTH
from wordquery._base.spelling import is_letters, texts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.deadline import Deadline
    from wordquery._base.options import BoggleOptions, Rows, Size
    from wordquery._store.lexicon import Lexicon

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
    def __init__(self, options: BoggleOptions, lexicon: Lexicon) -> None:
        self.plain, self.split = lexicon.plain, lexicon.spelling.split
        scoring, min_length = options.get("scoring", "classic"), options.get("min_length")
        check_choice("the scoring", scoring, tuple(SCORING))
        self.min_length = (4 if scoring == "big" else 3) if min_length is None else min_length
        check_range("the minimum length", self.min_length, 1, MAX_WORD_LENGTH)
        self.points: tuple[int, ...] = SCORING[scoring]
        self.plain_q = options.get("plain_q", False)
        self._long_tiles = {} if self.plain_q else {"q": "qu", "Q": "Qu"}

    def score(self, length: int) -> int:
        return self.points[min(length, len(self.points) - 1)]

    def tile(self, letter: str) -> str:
        return self._long_tiles.get(letter, letter)

    def tiles(self, letters: list[str]) -> list[str]:
        return list(map(self._long_tiles.get, letters, letters))


def read_board(written: Rows | None, rules: Rules, deadline: Deadline) -> Board:
    """Return [["qu", "a"], ["th", "."]] for "QA/[th].". Rows of tiles are taken as they are."""
    if not isinstance(written, str | list | tuple):
        raise InputError(f"a board must be text or a list of rows, not {type(written).__name__}")
    if not isinstance(written, str) and not all(isinstance(row, str) for row in written):
        rows = (row if isinstance(row, str) else texts_of(row) for row in deadline.over(written))
        return _checked([[_whole_tile(rules.plain(tile)) for tile in row] for row in rows])
    text = written if isinstance(written, str) else _joined([str(row) for row in written], rules)
    if len(text) > MOST_CHARACTERS:
        raise _too_large()
    text = rules.plain(text).replace(",", " ").replace("|", " ").strip()
    lines = [line.split() for line in text.replace("/", "\n").splitlines() if line.strip()]
    if len(lines) == 1 and "/" not in text:
        if len(lines[0]) == 1 or _are_tiles(lines[0], rules):
            return _checked(_square([_row(lines[0], rules, one_qu) for one_qu in (False, True)]))
        lines = [[run] for run in lines[0]]
    board = [_row(line, rules, one_qu=False) for line in deadline.over(lines)]
    if len(set(map(len, board))) > 1:
        board = _even(board, [_row(line, rules, one_qu=True) for line in deadline.over(lines)])
    return _checked(board)


def read_size(size: Size) -> tuple[int, int]:
    is_pair = hasattr(size, "__iter__") and not isinstance(size, str)
    text = "x".join(map(str, size)) if is_pair else str(size)
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(side.strip().isdecimal() and len(side) < 20 for side in sides):
        raise InputError(f"cannot read the size {quoted(size)}\n  give rows x columns, as in 4x5")
    for side in sides:
        check_range("a board's side", int(side), 1, MAX_BOARD_SIDE)
    return int(sides[0]), int(sides[-1])


def in_rows(tiles: list[str], columns: int) -> Board:
    return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]


def _joined(rows: list[str], rules: Rules) -> str:
    """Arguments are rows, unless there is only one, or they are a square's tiles one by one."""
    side = round(len(rows) ** 0.5)
    is_square = side >= 3 and side * side == len(rows) and _are_tiles(rows, rules)
    return (" " if is_square else "/").join(rows)


def _are_tiles(runs: list[str], rules: Rules) -> bool:
    """Return whether the runs between spaces are mostly single tiles, and so not whole rows."""
    single = sum(_is_one_tile(run, rules) for run in runs)
    return 2 * single > len(runs) or (
        2 * single == len(runs) and max(len(rules.split(run)) for run in runs) == 2
    )


def _is_one_tile(run: str, rules: Rules) -> bool:
    return (
        len(rules.split(run)) == 1
        or run.lower() == "qu"
        or (run.rfind("[") == 0 and run.endswith("]"))
    )


def _row(runs: list[str], rules: Rules, one_qu: bool) -> list[str]:
    """Return a row's tiles. With `one_qu`, a typed "qu" is one."""
    if len(runs) > 1 and _are_tiles(runs, rules):
        runs = [run if len(run) == 1 or "[" in run else f"[{run}]" for run in runs]
    pieces: list[str] = []
    for run in runs:
        pieces += rules.split(run)
    text = "".join(runs)
    if text.isalpha() and not (one_qu and "qu" in text.lower()):
        return rules.tiles(pieces)
    tiles, at = [], 0
    while at < len(pieces):
        end = at + 1
        if pieces[at] == "[":
            try:
                end = pieces.index("]", at) + 1
            except ValueError:
                raise InputError(
                    f'a "[" in {quoted("".join(pieces))} has no "]"\n  write a tile like [th]'
                ) from None
            tiles.append(_whole_tile("".join(pieces[at + 1 : end - 1])))
        elif one_qu and pieces[at : at + 2] in (["q", "u"], ["Q", "u"]):
            end = at + 2
            tiles.append(pieces[at] + "u")
        else:
            tiles.append(rules.tile(_whole_tile(pieces[at])))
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


def _even(board: Board, with_one_qu: Board) -> Board:
    """Choose one reading of each row so that all are as long, if that can be done."""
    rows = list(zip(board, with_one_qu, strict=True))
    for width in map(len, rows[0]):
        fitting = [[tiles for tiles in readings if len(tiles) == width] for readings in rows]
        if all(fitting):
            return [readings[0] for readings in fitting]
    return board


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
