"""Finds a board with a required word, a minimum score, or the highest score that it can."""

import math
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from wordquery._base.errors import InputError, OutOfTimeError, check_range, quoted
from wordquery._base.options import RunOptions
from wordquery._base.progress import SILENT
from wordquery._base.random import Random
from wordquery._base.spelling import Spelling
from wordquery._store.lexicon import OFFENSIVE
from wordquery._words.search import WordSearch

from .dice import Dice
from .game import Boggle
from .results import BoggleResult
from .rules import HOLE, in_rows, read_size

Tiles = list[str]  # row by row

BEST_SECONDS = 30
OTHER_SECONDS = 5
BOARDS_IN_RESERVE = 3  # listing a large board's words takes about as long as scoring this many
ROLLS = 2000  # of the dice, before boards are improved instead
STEPS_PER_CELL = 1500  # in one round of annealing
HOTTEST = 0.12  # the share of its score that a board may lose in a round's first step
MOST_CELLS_CHECKED = 25  # on larger boards some offensive word is all but certain


class PuzzleSearch:
    def __init__(
        self, boggle: Boggle, size: str | Sequence[int], seed: int | None, options: RunOptions
    ) -> None:
        self._boggle, self._deadline = boggle, boggle.deadline
        self._seconds, self._progress = options.get("seconds"), options.get("progress") or SILENT
        self._rows, self._columns = read_size(size)
        self._random = Random(seed)
        self._dice, self._solver = Dice(boggle, self._random), boggle.solver()
        self._solver.prepare_for_many()
        self._word: Tiles = []
        self._enough = math.inf  # the score at which a board would be the answer
        self._codes = cache(boggle.encode_tile)

    def find(self, min_score: int, word: str | None, best: bool) -> BoggleResult:
        check_range("the minimum score", min_score, 0)
        self._word = [] if word is None else self._tiles_of(word)
        if reason := self._why_impossible(min_score):
            return _nothing(reason)
        self._enough = math.inf if best else min_score
        started = time.monotonic()
        record, winner = self._search(self._seconds or (BEST_SECONDS if best else OTHER_SECONDS))
        if winner and record >= min_score:
            with suppress(OutOfTimeError):
                board = in_rows(winner, self._columns)
                result = self._boggle.solve(board, self._deadline.with_grace())
                result.seed = self._random.seed
                return result
        return _nothing(
            f"found no fitting board in {time.monotonic() - started:.0f} seconds; the best "
            f"scored {max(record, 0):,} (allow more time with --seconds, or ask for less)"
        )

    def _search(self, seconds: float) -> tuple[int, Tiles]:
        """Return the best score and its board, in time to list that board's words."""
        started, record, winner = time.monotonic(), -1, Tiles()
        boards = self._boards(0 if self._enough == math.inf else ROLLS)
        with suppress(OutOfTimeError):
            for count, (score, tiles) in enumerate(self._deadline.over(boards), 1):
                if score > record:
                    record, winner = score, tiles
                spent = time.monotonic() - started
                if record >= self._enough or spent + BOARDS_IN_RESERVE * spent / count > seconds:
                    break
                self._progress.update("seconds", int(spent), int(seconds), f"best score {record}")
        return record, winner

    def _boards(self, rolls: int) -> Iterator[tuple[int, Tiles]]:
        """Yield scored boards for ever: some rolls, then rounds of annealing from a roll each."""
        for _ in range(rolls):
            tiles, planted = self._roll()
            yield self._score(tiles, planted), tiles
        while True:
            yield from self._anneal(*self._roll())

    def _anneal(self, tiles: Tiles, planted: list[int]) -> Iterator[tuple[int, Tiles]]:
        """Change or swap tiles. Losses are accepted at first, to escape local peaks."""
        below, score = self._random.below, self._score(tiles, planted)
        free = sorted(set(range(len(tiles))).difference(planted))
        steps = STEPS_PER_CELL * len(free)
        yield score, tiles
        for steps_left in range(steps, 0, -1):
            trial, one = tiles.copy(), free[below(len(free))]
            if steps_left % 2:
                other = free[below(len(free))]
                trial[one], trial[other] = tiles[other], tiles[one]
            else:
                trial[one] = self._dice.tile()
            new = score if trial == tiles else self._score(trial, planted)
            if new >= score * (1 - HOTTEST * steps_left / steps * below(1000) / 1000):
                score, tiles = new, trial
            yield score, tiles

    def _score(self, tiles: Tiles, planted: list[int]) -> int:
        """A board that would be the answer but for an offensive word is worth least of all."""
        score = self._solver.score(
            b"".join(map(self._codes, tiles)), self._columns, self._deadline
        )[0]
        return -1 if score >= self._enough and not self._is_inoffensive(tiles, planted) else score

    def _roll(self) -> tuple[Tiles, list[int]]:
        tiles, planted = self._dice.roll(self._rows, self._columns), self._path(len(self._word))
        for cell, tile in zip(planted, self._word, strict=True):
            tiles[cell] = tile
        return tiles, planted

    def _path(self, length: int) -> list[int]:
        """Return a random walk or, if a few of those get stuck, a snake along the rows."""
        rows, columns, below = self._rows, self._columns, self._random.below
        for _ in range(100):
            path: list[int] = []
            near: Sequence[int] = range(rows * columns)
            while near and len(path) < length:
                path.append(near[below(len(near))])
                row, column = divmod(path[-1], columns)
                near = [
                    r * columns + c
                    for r in range(max(row - 1, 0), min(row + 2, rows))
                    for c in range(max(column - 1, 0), min(column + 2, columns))
                    if r * columns + c not in path
                ]
            if len(path) == length:
                return path
        snake = [divmod(step, columns) for step in range(length)]
        return [row * columns + (columns - 1 - along if row % 2 else along) for row, along in snake]

    def _is_inoffensive(self, tiles: Tiles, planted: list[int]) -> bool:
        """Return whether the board has no offensive word but those within the required one."""
        lexicon = self._boggle.lexicon
        if not lexicon.has_ranks or len(tiles) > MOST_CELLS_CHECKED:
            return True

        def offensive(tiles: Tiles) -> set[str]:
            words = self._solver.words(self._boggle.encode(tiles), self._columns, self._deadline)
            return {word for word in words if lexicon.rank(lexicon.word_of(word)) == OFFENSIVE}

        return offensive(tiles) <= offensive(
            [t if i in planted else HOLE for i, t in enumerate(tiles)]
        )

    def _tiles_of(self, typed: str) -> Tiles:
        word, rules = WordSearch(self._boggle.snapshot).require(typed), self._boggle.rules
        tiles = list(self._boggle.lexicon.spelling.tiles(word))
        if len(tiles) < rules.min_length:
            raise InputError(
                f"{quoted(word)} is shorter than the minimum length, {rules.min_length}"
            )
        if rules.plain_q:
            return tiles
        return re.sub(r"(?<!\S)q u(?!\S)", "qu", " ".join(tiles)).split()

    def _why_impossible(self, min_score: int) -> str | None:
        lexicon, rules, cells = self._boggle.lexicon, self._boggle.rules, self._rows * self._columns
        size = f"a {self._rows}x{self._columns} board"
        if len(self._word) > cells:
            return f"the word needs {len(self._word)} tiles, and {size} has {cells}"
        # No board has more words of a length than the dictionary, or than it has paths. A Qu tile
        # lets a path spell up to twice its length, and a path has at most 8 ways on at each step.
        most = sum(
            rules.score(n)
            * min(lexicon.count(n), sum(_paths(cells, t) for t in range(-(-n // 2), n + 1)))
            for n in lexicon.lengths()
            if n >= rules.min_length
        )
        return (
            f"{size} cannot score more than {most:,} with this dictionary"
            if min_score > most
            else None
        )


def _paths(cells: int, tiles: int) -> int:
    return cells * math.prod(min(8, max(cells - used, 0)) for used in range(1, tiles))


def _nothing(reason: str) -> BoggleResult:
    return BoggleResult(
        _spelling=Spelling(), board=None, score=0, count=0, longest=[], words=[], reason=reason
    )
