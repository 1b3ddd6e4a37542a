"""Finds a board with a required word, a score in a range, or the highest score that it can."""

import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordquery._base.deadline import SILENT
from wordquery._base.errors import InputError, OutOfTimeError, phrase, quoted
from wordquery._base.options import RunOptions
from wordquery._base.random import Random
from wordquery._core import BoggleSolver
from wordquery._store.lexicon import OFFENSIVE
from wordquery._words import WordSearch

from . import HOLE, in_rows
from .dice import Dice
from .game import Boggle
from .results import BoggleResult

Tiles = list[str]  # row by row

BEST_SECONDS = 30
OTHER_SECONDS = 5
BOARDS_IN_RESERVE = 3  # listing a large board's words takes about as long as scoring this many
ROLLS = 2000  # of the dice, before boards are improved instead
REFUSED = -1  # the merit of a board that would be the answer but for its words
MOST_REFUSALS = 3  # in a short climb
STEPS_PER_CELL = 1500  # in one round of annealing
HOTTEST = 0.12  # the share of its score that a board may lose in a round's first step
MOST_CELLS_CHECKED = 25  # on larger boards some offensive word is all but certain


class Goal(NamedTuple):
    rows: int
    columns: int
    min_score: int
    max_score: int | None
    word: str | None
    avoided: set[str]  # as `normalise` gives them
    is_best: bool


class PuzzleSearch:
    """A board's merit is its score or, if there is a maximum, how near that is to the range."""

    def __init__(self, boggle: Boggle, goal: Goal, random: Random, options: RunOptions) -> None:
        self._boggle, self._deadline, self._goal = boggle, boggle.deadline, goal
        self._seconds = float(
            options.get("seconds") or (BEST_SECONDS if goal.is_best else OTHER_SECONDS)
        )
        self._progress = options.get("progress") or SILENT
        self._rows, self._columns, self._random = goal.rows, goal.columns, random
        self._dice, self._solver = Dice(boggle, random), boggle.solver(with_ranks=True)
        self._word: Tiles = [] if goal.word is None else self._tiles_of(goal.word)
        self._least = goal.min_score + (goal.max_score is not None)  # the merit of a fitting board
        self._enough = math.inf if goal.is_best else self._least  # the merit that ends the search
        self._accepts: Callable[[BoggleResult], bool] | None = None
        self._accepted: BoggleResult | None = None
        self._record, self._started, self._refusals = -1.0, 0.0, 0

    def find(self, accepts: Callable[[BoggleResult], bool] | None) -> BoggleResult | None:
        """Return a board that meets the goal and is accepted, or None if time runs out."""
        self._accepts, self._accepted = accepts, None
        self._record, self._started = -1, time.monotonic()
        winner = self._search(min(self._seconds, self._deadline.seconds_left()))
        if winner and self._record >= self._least:
            with suppress(OutOfTimeError):
                board = in_rows(winner, self._columns)
                return self._accepted or self._boggle.solve(board, self._deadline.with_grace())
        return None

    def best_of(self, rounds: int) -> Tiles:
        """Return the best board of some rounds of annealing, or of those that there is time for."""
        winner = Tiles()
        with suppress(OutOfTimeError):
            for done in range(rounds):
                for merit, tiles in self._deadline.over(self._anneal(*self._roll())):
                    if merit > self._record:
                        self._record, winner = merit, tiles
                self._progress.update("rounds", done + 1, rounds, f"best score {self._record}")
        return winner

    def why_not_found(self) -> str:
        is_by_score = self._goal.max_score is None and self._record + 1 < self._least
        best = f"; the best scored {self._record:,.0f}" if is_by_score and self._record > 0 else ""
        return (
            f"found no fitting board in {time.monotonic() - self._started:.1f} seconds{best} "
            + phrase("(allow more time with {seconds}, or ask for less)")
        )

    def _search(self, seconds: float) -> Tiles:
        """Return the board of most merit, in time to list its words."""
        winner, rolls = Tiles(), 0 if self._goal.is_best else ROLLS
        boards = self._short_climbs() if self._accepts else self._boards(rolls)
        with suppress(OutOfTimeError):
            for count, (merit, tiles) in enumerate(self._deadline.over(boards), 1):
                if merit > self._record:
                    self._record, winner = merit, tiles
                spent = time.monotonic() - self._started
                if merit >= self._enough or spent + BOARDS_IN_RESERVE * spent / count > seconds:
                    break
                detail = f"best score {self._record}" if self._goal.max_score is None else ""
                self._progress.update("seconds", int(spent), int(self._seconds), detail)
        return winner

    def _boards(self, rolls: int) -> Iterator[tuple[float, Tiles]]:
        """Yield scored boards for ever: some rolls, then rounds of annealing from a roll each."""
        for _ in range(rolls):
            tiles, planted = self._roll()
            yield self._merit(tiles, planted), tiles
        while True:
            yield from self._anneal(*self._roll())

    def _short_climbs(self) -> Iterator[tuple[float, Tiles]]:
        """Yield boards for ever, and roll anew where those that have the score are refused.

        Neighbouring boards have much the same words, so one refusal makes more of them likely.
        """
        while True:
            self._refusals = 0
            for step, (merit, tiles) in enumerate(self._anneal(*self._roll())):
                yield merit, tiles
                if self._refusals > MOST_REFUSALS or (step == 0 and merit == REFUSED):
                    break

    def _anneal(self, tiles: Tiles, planted: list[int]) -> Iterator[tuple[float, Tiles]]:
        """Change or swap tiles. Losses are accepted at first, to escape local peaks."""
        below, merit = self._random.below, self._merit(tiles, planted)
        free = sorted(set(range(len(tiles))).difference(planted))
        steps = STEPS_PER_CELL * len(free)
        yield merit, tiles
        for steps_left in range(steps, 0, -1):
            trial, one = tiles.copy(), free[below(len(free))]
            if steps_left % 2:
                other = free[below(len(free))]
                trial[one], trial[other] = tiles[other], tiles[one]
            else:
                trial[one] = self._dice.tile()
            new = merit if trial == tiles else self._merit(trial, planted)
            if new >= merit * (1 - HOTTEST * steps_left / steps * below(1000) / 1000):
                merit, tiles = new, trial
            yield merit, tiles

    def _merit(self, tiles: Tiles, planted: list[int]) -> float:
        goal, score = self._goal, self._score(tiles)
        merit: float = score
        if goal.max_score is not None:
            is_over = score > goal.max_score
            merit = self._least * (goal.max_score + 1) / (score + 1) if is_over else score + 1
        has_word_filter = goal.avoided or self._boggle.rank_limit  # if not, --best takes any words
        if merit < self._enough and not (goal.is_best and has_word_filter and merit > self._record):
            return merit
        if self._is_acceptable(tiles, planted):
            return merit
        self._refusals += 1
        return REFUSED

    def _is_acceptable(self, tiles: Tiles, planted: list[int]) -> bool:
        if unwanted_words(self._boggle, self._solver, self._goal, tiles, planted):
            return False
        if self._accepts:
            solved = self._boggle.solve(in_rows(tiles, self._columns), self._deadline)
            self._accepted = solved if self._accepts(solved) else None
            return self._accepted is not None
        return True

    def _score(self, tiles: Tiles) -> int:
        """Offensive words are few, so they are left out only where that could decide."""
        boggle, grid = self._boggle, (self._boggle.encode(tiles), self._rows, self._columns)
        if boggle.rank_limit == OFFENSIVE:
            score = boggle.score(self._solver, grid, 0)[0]
            if score <= self._record if self._goal.is_best else score < self._goal.min_score:
                return score
        return boggle.score(self._solver, grid, boggle.rank_limit)[0]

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

    def _tiles_of(self, typed: str) -> Tiles:
        word, rules = WordSearch(self._boggle.snapshot).require(typed), self._boggle.rules
        tiles = list(self._boggle.lexicon.spelling.tiles(word))
        if len(tiles) < rules.min_length:
            raise InputError(
                f"{quoted(word)} is shorter than the minimum length, {rules.min_length}"
            )
        lexicon, limit = self._boggle.lexicon, self._boggle.rank_limit
        if lexicon.normalise(word) in self._goal.avoided or 0 < limit <= lexicon.rank(word):
            raise InputError(
                f"{quoted(word)} is avoided, offensive or not an everyday word, so these terms "
                + phrase("leave it out\n  choose another word for {with_word}")
            )
        if rules.plain_q:
            return tiles
        return re.sub(r"(?<!\S)q u(?!\S)", "qu", " ".join(tiles)).split()

    def why_impossible(self) -> str | None:
        lexicon, rules, cells = self._boggle.lexicon, self._boggle.rules, self._rows * self._columns
        size = f"a {self._rows}x{self._columns} board"
        if len(self._word) > cells:
            return f"the word needs {len(self._word)} tiles, and {size} has {cells}"
        # No board has more words of a length than the dictionary, or than it has paths. A Qu tile
        # lets a path spell up to twice its length, and a path has at most 8 ways on at each step.
        most = sum(
            rules.score(n) * (min(lexicon.count(n), _most_paths(cells, n)) + lexicon.twins)
            for n in lexicon.lengths()
            if n >= rules.min_length
        )
        return (
            f"{size} cannot score more than {most:,} with this dictionary"
            if self._goal.min_score > most
            else None
        )


def _most_paths(cells: int, length: int) -> int:
    return sum(_paths(cells, tiles) for tiles in range(-(-length // 2), length + 1))


def _paths(cells: int, tiles: int) -> int:
    return cells * math.prod(min(8, max(cells - used, 0)) for used in range(1, tiles))


def unwanted_words(
    boggle: Boggle, solver: BoggleSolver, goal: Goal, tiles: Tiles, planted: list[int]
) -> set[str]:
    """Return a board's avoided and offensive words, but for those within the planted cells."""
    is_checked = boggle.lexicon.has_ranks and len(tiles) <= MOST_CELLS_CHECKED

    def unwanted(tiles: Tiles) -> set[str]:
        grid = boggle.encode(tiles), goal.rows, goal.columns
        words = boggle.words(solver, grid, 0)
        clean = boggle.words(solver, grid, OFFENSIVE) if is_checked else words
        return (words - clean) | (words & goal.avoided)

    found = unwanted(tiles) if is_checked or goal.avoided else set()
    if found and planted:
        found -= unwanted([tile if cell in planted else HOLE for cell, tile in enumerate(tiles)])
    return found
