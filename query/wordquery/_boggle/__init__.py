"""Boggle. Here are its scoring, and boards as people write them. Its modules solve and set them."""

from __future__ import annotations

from wordquery._base import MAX_BOARD_SIDE, MAX_WORD_LENGTH
from wordquery._base.errors import InputError, LimitError, check_range, quoted
from wordquery._base.spelling import texts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.deadline import Deadline
    from wordquery._base.options import BoggleOptions, Rows, Size
    from wordquery._store.lexicon import Lexicon

    from .results import Board

HOLE = "."
MOST_POINTS = 1_000_000_000  # for a word
LONGEST_BARE_TILE = 3  # a longer run between separators may as well be a row
MOST_CHARACTERS = 8 * MAX_BOARD_SIDE**2

# Points by length. The last is also for all longer words.
SCORING: dict[str, tuple[int, ...]] = {
    "classic": (0, 0, 0, 1, 1, 2, 3, 5, 11),
    "big": (0, 0, 0, 0, 1, 2, 3, 5, 11),
    "wordhunt": (0, 0, 0, 100, 400, 800, *range(1400, 400 * MAX_WORD_LENGTH, 400)),
}


class Rules:
    def __init__(self, options: BoggleOptions, lexicon: Lexicon, deadline: Deadline) -> None:
        self.plain, self.split = lexicon.spelling.plain, lexicon.spelling.split
        self.is_letters, self.deadline = lexicon.spelling.is_letters, deadline
        scoring, min_length = options.get("scoring", "classic"), options.get("min_length")
        self.points = SCORING[scoring] if scoring in tuple(SCORING) else _listed_points(scoring)
        self.min_length = self._shortest(scoring) if min_length is None else min_length
        check_range("the minimum length", self.min_length, 1, MAX_WORD_LENGTH)
        self.plain_q = options.get("plain_q", False)
        self._long_tiles = {} if self.plain_q else {"q": "qu", "Q": "Qu"}

    def _shortest(self, scoring: str) -> int:
        """Return the minimum length by default. Words of one or two letters count if they score."""
        return next(filter(self.score, (1, 2)), 4 if scoring == "big" else 3)

    def score(self, length: int) -> int:
        return self.points[min(length, len(self.points) - 1)]

    def tile(self, letter: str) -> str:
        return self._long_tiles.get(letter, letter)

    def tiles(self, letters: list[str]) -> list[str]:
        return list(map(self._long_tiles.get, letters, letters))


def _listed_points(scoring: object) -> tuple[int, ...]:
    """Return (0, 0, 0, 1, 1, 2) for "3=1,5=2"."""
    listed: dict[int, int] = {}
    for entry in scoring.split(",", MAX_WORD_LENGTH) if isinstance(scoring, str) else [""]:
        numbers = [part.strip() for part in entry.split("=", 2)]
        if len(numbers) != 2 or not all(
            n.isascii() and n.isdigit() and len(n) < 20 for n in numbers
        ):
            raise InputError(
                f"the scoring cannot be {quoted(scoring)}\n"
                f"  choose from: {', '.join(SCORING)}; or give points by length, as in 3=1,5=2,8=11"
            )
        length, points = map(int, numbers)
        check_range("a length in the scoring", length, 1, MAX_WORD_LENGTH)
        check_range("a word's points", points, 0, MOST_POINTS)
        if length in listed:
            raise InputError(f"the scoring has the length {length} twice\n  give each length once")
        listed[length] = points
    by_length = [0]
    for length in range(1, max(listed) + 1):
        by_length.append(listed.get(length, by_length[-1]))
    return tuple(by_length)


def read_board(written: Rows | None, rules: Rules) -> Board:
    """Return [["qu", "a"], ["th", "."]] for "QA/[th].". Rows of tiles are taken as they are."""
    over = rules.deadline.over
    if not isinstance(written, str | list | tuple):
        raise InputError(f"a board must be text or a list of rows, not {type(written).__name__}")
    if not isinstance(written, str) and not all(isinstance(row, str) for row in written):
        rows = (row if isinstance(row, str) else texts_of(row) for row in over(written))
        return _checked(
            [[_whole_tile(rules.plain(tile), rules) for tile in over(row)] for row in rows]
        )
    text = written if isinstance(written, str) else _joined([str(row) for row in written], rules)
    if len(text) > MOST_CHARACTERS:
        raise _too_large()
    text = rules.plain(text).strip()
    lines = [runs for line in over(text.replace("/", "\n").splitlines()) if (runs := _runs(line))]
    if len(lines) == 1 and "/" not in text:
        runs = lines[0]
        is_whole = len(runs) == 1 or _are_tiles(runs, rules)
        rows_within = None if is_whole and _side(len(runs)) else _rows_within(text, rules.deadline)
        if is_whole and not rows_within:
            return _checked(_square([_row(runs, rules, one_qu) for one_qu in (False, True)]))
        lines = rows_within or [[run] for run in over(runs)]
    for line in over(lines):
        _check_not_rows(line, rules)
    board = [_row(line, rules, one_qu=False) for line in over(lines)]
    if len(set(map(len, board))) > 1:
        board = _even(board, [_row(line, rules, one_qu=True) for line in over(lines)])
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
    is_square = _side(len(rows)) >= 3 and _are_tiles(rows, rules)
    return (" " if is_square else "/").join(rows)


def _side(tiles: int) -> int:
    """Return the side of a square of so many tiles, or 0."""
    side: int = round(tiles**0.5)
    return side if side * side == tiles else 0


def _runs(line: str) -> list[str]:
    return line.replace(",", " ").replace("|", " ").split()


def _rows_within(line: str, deadline: Deadline) -> list[list[str]] | None:
    """Return the rows of "th,er an,in", with one separator between rows and another in them."""
    for separator in ("|", None, ","):
        rows = [runs for part in deadline.over(line.split(separator)) if (runs := _runs(part))]
        if len(rows) > 1 and min(map(len, rows)) > 1:
            return rows
    return None


def _are_tiles(runs: list[str], rules: Rules) -> bool:
    """Return whether the runs between separators are single tiles, and so not whole rows."""
    single = sum(_is_one_tile(run, rules) for run in rules.deadline.over(runs))
    if 2 * single > len(runs):
        return True
    sizes = {len(rules.split(run)) for run in rules.deadline.over(runs) if "[" not in run}
    is_uneven_square = sizes == {1, 2} and _side(len(runs)) > 0
    return is_uneven_square or (2 * single == len(runs) and max(sizes, default=0) == 2)


def _check_not_rows(runs: list[str], rules: Rules) -> None:
    """Refuse a row such as "pers latg", which may be two tiles, eight, or two rows."""
    if len(runs) > 1 and not _are_tiles(runs, rules):
        for run in rules.deadline.over(runs):
            if len(rules.split(run)) > LONGEST_BARE_TILE and rules.is_letters(run):
                raise InputError(
                    f"cannot tell whether {quoted(run)} is a tile or a row\n"
                    '  put "/" after each row and no spaces within it, or write a tile like [tion]'
                )


def _is_one_tile(run: str, rules: Rules) -> bool:
    return (
        len(rules.split(run)) == 1
        or run.lower() == "qu"
        or (run.rfind("[") == 0 and run.endswith("]"))
    )


def _row(runs: list[str], rules: Rules, one_qu: bool) -> list[str]:
    """Return a row's tiles. With `one_qu`, a typed "qu" is one."""
    if len(runs) > 1:
        runs = [
            f"[{run}]" if len(run) > 1 and rules.is_letters(run) else run
            for run in rules.deadline.over(runs)
        ]
    pieces: list[str] = []
    for run in rules.deadline.over(runs):
        pieces += rules.split(run)
    text = "".join(runs)
    if text.isalpha() and not (one_qu and "qu" in text.lower()):
        return rules.tiles(pieces)
    tiles: list[str] = []
    at = 0
    while at < len(pieces):
        if len(tiles) % MAX_BOARD_SIDE == 0:
            rules.deadline.check()
        end = at + 1
        if pieces[at] == "[":
            try:
                end = pieces.index("]", at) + 1
            except ValueError:
                raise InputError(
                    f'a "[" in {quoted("".join(pieces))} has no "]"\n  write a tile like [th]'
                ) from None
            tiles.append(_whole_tile("".join(pieces[at + 1 : end - 1]), rules))
        elif one_qu and pieces[at : at + 2] in (["q", "u"], ["Q", "u"]):
            end = at + 2
            tiles.append(pieces[at] + "u")
        else:
            tiles.append(rules.tile(_whole_tile(pieces[at], rules)))
        at = end
    return tiles


def _whole_tile(tile: str, rules: Rules) -> str:
    if tile != HOLE and not rules.is_letters(tile):
        raise InputError(
            f"{quoted(tile)} is not a tile\n"
            "  use letters, [th] for a tile of several, and . for a hole"
        )
    return tile if tile.isascii() else "".join(rules.split(tile))


def _square(readings: Board) -> Board:
    for tiles in readings:
        if side := _side(len(tiles)):
            return in_rows(tiles, side)
    raise InputError(
        f"{len(readings[0])} tiles do not make a square\n"
        '  separate the rows, as in pers/latg/sine/ters; end a single row with "/"'
    )


def _even(board: Board, with_one_qu: Board) -> Board:
    """Choose one reading of each row so that as many as can be are of one length."""
    rows = list(zip(board, with_one_qu, strict=True))
    width = _commonest([n for readings in rows for n in dict.fromkeys(map(len, readings))])
    return [other if len(other) == width != len(tiles) else tiles for tiles, other in rows]


def _commonest(widths: list[int]) -> int:
    """The earliest wins a tie."""
    counts = dict.fromkeys(widths, 0)
    for width in widths:
        counts[width] += 1
    return max(counts, key=counts.__getitem__)


def _checked(board: Board) -> Board:
    if not any(widths := list(map(len, board))):
        raise InputError("the board is empty\n  give its rows, as in pers/latg/sine/ters")
    if len(set(widths)) > 1:
        width = _commonest(widths)
        odd, usual = next(at for at, n in enumerate(widths) if n != width), widths.count(width)
        others = f"{usual} rows have" if usual > 1 else f"row {widths.index(width) + 1} has"
        raise InputError(
            f"the board is ragged: row {odd + 1} has {widths[odd]} tile{'s' * (widths[odd] != 1)}, "
            f"and {others} {width}\n  make the rows even, with . for a hole"
        )
    if max(len(board), len(board[0])) > MAX_BOARD_SIDE:
        raise _too_large()
    return board


def _too_large() -> LimitError:
    return LimitError(f"the board is larger than the limit of {MAX_BOARD_SIDE} x {MAX_BOARD_SIDE}")
