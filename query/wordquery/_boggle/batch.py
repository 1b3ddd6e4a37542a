"""Scores many boards, in order, on all cores and in constant memory."""

from collections.abc import Iterable, Iterator
from itertools import islice

from wordquery._base.deadline import Deadline
from wordquery._base.errors import InputError, within
from wordquery._base.options import thread_count
from wordquery._base.threads import in_order
from wordquery._core import BoggleSolver

from . import MOST_CHARACTERS
from .game import END_OF_TILE, Boggle
from .results import BoardScore

PIECE = 1 << 13  # bytes of boards in one thread's task
BOARDS_AT_ONCE = 20_000
QUICK_CHARACTERS = 0x800  # the core's WQ_LINE_CHARACTERS


class BatchScorer:
    def __init__(self, boggle: Boggle, threads: int | None) -> None:
        self._boggle, self._threads = boggle, thread_count(threads)
        self._idle: list[BoggleSolver] = []
        self._tile_of = _quick_tiles(boggle)

    def scores(self, boards: Iterable[str]) -> Iterator[BoardScore]:
        if not isinstance(boards, Iterable):
            raise InputError(f"the boards must be a collection, not {type(boards).__name__}")
        each = boards.splitlines() if isinstance(boards, str) else boards
        rest = map(_as_line, self._boggle.deadline.over(each))
        chunks = iter(lambda: b"".join(islice(rest, BOARDS_AT_ONCE)), b"")
        for numbers in self.tallies(chunks, "board", skip_blank=False):
            for score, count in zip(numbers[::2], numbers[1::2], strict=True):
                yield BoardScore(score=score, count=count)

    def tallies(self, chunks: Iterable[bytes], unit: str, skip_blank: bool) -> Iterator[list[int]]:
        """Yield [score, count, score, count...] for text that has a board a line.

        Each chunk is answered before the next is read, so a program can converse over a pipe.
        """
        lines_done = 0
        for text in self._boggle.deadline.over(_whole_lines(chunks)):
            pieces = list(_pieces(text))
            threads = min(self._threads, len(pieces))
            scored = in_order(self._score, pieces, threads, self._boggle.deadline)
            for piece, numbers in zip(pieces, scored, strict=True):
                if -1 in numbers:
                    yield from self._with_full_parser(piece, numbers, unit, lines_done, skip_blank)
                else:
                    yield numbers
                lines_done += len(numbers) // 2

    def _score(self, piece: bytes, deadline: Deadline) -> list[int]:
        deadline.check()
        solver = self._borrow()
        numbers = solver.score_lines(piece, self._tile_of, self._boggle.rank_limit, deadline)
        self._idle.append(solver)
        return numbers

    def _with_full_parser(
        self, piece: bytes, numbers: list[int], unit: str, lines_before: int, skip_blank: bool
    ) -> Iterator[list[int]]:
        boggle, solver, done = self._boggle, self._borrow(), []
        for index, line in enumerate(piece.split(b"\n")[:-1]):
            text = line.decode("utf-8-sig", "replace")
            try:
                if numbers[2 * index] >= 0:
                    done += numbers[2 * index : 2 * index + 2]
                elif text.strip() or not skip_blank:
                    grid = boggle.grid(boggle.read(text), boggle.deadline)
                    done += boggle.score(solver, grid, boggle.rank_limit)
            except InputError as error:
                yield done
                raise within(f"{unit} {lines_before + index + 1}", error) from None
        self._idle.append(solver)
        yield done

    def _borrow(self) -> BoggleSolver:
        try:
            return self._idle.pop()
        except IndexError:
            return self._boggle.solver()


def _quick_tiles(boggle: Boggle) -> bytes:
    """Return `score_lines`' table, of the letters that are one tile whatever is beside them."""
    lexicon, table = boggle.lexicon, bytearray(4 * QUICK_CHARACTERS)
    letters = "".join(map(chr, range(128))) if lexicon.spelling.ascii_is_simple else ""
    if not (lexicon.spelling.has_runs or lexicon.spelling.has_long_tiles):
        letters += "".join(lexicon.tiles) + "".join(lexicon.tiles).upper()
    for letter in set(letters):
        plain, place = lexicon.plain(letter), 4 * ord(letter)
        if letter.isalpha() and plain.isalpha() and len(plain) == 1 and place < len(table):
            tile = boggle.encode_tile(boggle.rules.tile(plain))
            table[place : place + 4] = tile.ljust(4, END_OF_TILE)
    return bytes(table)


def _as_line(board: str) -> bytes:
    if not isinstance(board, str):
        raise InputError(f"each board must be text, not {type(board).__name__}")
    return board.strip().replace("\n", "/").encode("utf-8", "replace") + b"\n"


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        lines, newline, rest = (rest + chunk).rpartition(b"\n")
        if newline:
            yield lines + newline
        if len(rest) > 4 * MOST_CHARACTERS:
            break  # it is too large to be a board, which the parser will say
    if rest:
        yield rest + b"\n"


def _pieces(text: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(text):
        end = text.find(b"\n", start + PIECE) + 1 or len(text)
        yield text[start:end]
        start = end
