"""Boggle puzzles."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from math import fsum
from typing import Any, ClassVar, cast

from wordquery._base import MAX_CALENDAR_CELLS
from wordquery._base.errors import (
    InputError,
    LimitError,
    OutOfTimeError,
    check_range,
    phrase,
    quoted,
)
from wordquery._base.options import BoggleOptions, RunOptions
from wordquery._base.random import Random
from wordquery._base.spelling import Spelling
from wordquery._boggle import in_rows, read_size
from wordquery._boggle.dice import Dice
from wordquery._boggle.game import Boggle
from wordquery._boggle.puzzle import Goal, PuzzleSearch, unwanted_words
from wordquery._boggle.results import BoggleResult, BoggleWord
from wordquery._store.snapshot import Snapshot

from .setter import SAMPLE_SEED, SAMPLE_SIZE, Setter, Stored, first_line

RULES = "min_length", "scoring", "plain_q", "common", "clean"
KEPT_PER_STEP = 0.9  # of the chance to spot a word, at each step of its path
KEPT_PER_SHARP_STEP = 0.5  # where the path turns by more than a right angle
LARGEST_SAMPLE_SIDE = 10
SAMPLE_CELLS = 16 * SAMPLE_SIZE  # in all, so that there are fewer of the larger boards
MOST_WORDS_MEASURED = 2000
WORDS_NAMED = 3


class BoggleSetter(Setter[BoggleResult]):
    KIND = "boggle"
    TERMS: ClassVar = {
        **Setter.TERMS,
        "size": str,
        "min_score": int,
        "max_score": (int, None),
        "with_word": (str, None),
        "min_length": int,
        "scoring": str,
        "plain_q": bool,
    }
    KEYS: ClassVar = {
        "board": [[str]],
        "score": int,
        "count": int,
        "longest": [str],
        "words": [{"word": str, "score": int, "path": list}],
    }

    def __init__(self, snapshot: Snapshot, terms: Mapping[str, Any], run: RunOptions) -> None:
        super().__init__(snapshot, terms, run)
        rules = {name: terms[name] for name in RULES if name in terms}
        self._game, self._run = Boggle(snapshot, cast(BoggleOptions, {**run, **rules})), run
        self._solver, self._reason = self._game.solver(with_ranks=True), ""
        (rows, columns), word = read_size(terms["size"]), terms["with_word"]
        check_range("the minimum score", terms["min_score"], 0)
        if terms["max_score"] is not None:
            check_range("the maximum score", terms["max_score"], terms["min_score"])
        self._goal = Goal(
            rows=rows,
            columns=columns,
            min_score=terms["min_score"],
            max_score=terms["max_score"],
            word=None if word is None else self.lexicon.normalise(word),
            avoided=self.avoided,
            is_best=bool(terms.get("best")),
        )
        self._proof = terms.get("proof")  # its threads, checkpoint and scheduler
        self.terms |= {
            "size": f"{rows}x{columns}",
            "min_score": self._goal.min_score,
            "max_score": self._goal.max_score,
            "with_word": self._goal.word,
            "min_length": self._game.rules.min_length,
            "scoring": rules.get("scoring", "classic"),
            "plain_q": bool(rules.get("plain_q")),
        }

    def puzzles(
        self,
        random: Random,
        is_wanted: Callable[[BoggleResult], bool],
        others: Collection[Any] | None,
    ) -> Iterator[BoggleResult]:
        if self._proof:
            yield from self._proven(random, *self._proof)
            return
        search = PuzzleSearch(self._game, self._goal, random, self._run)
        if reason := search.why_impossible():
            self._reason = reason
            return
        _ = self.scale  # compute it now, since the search may use all the time that is left

        def accepts(puzzle: BoggleResult) -> bool:
            return is_wanted(puzzle) and not self._why_unfit(puzzle)

        is_plain = others is None and not (self.difficulty or self.terms["clean"])
        while puzzle := search.find(None if is_plain or self._goal.is_best else accepts):
            yield puzzle
        self._reason = search.why_not_found()

    def _proven(self, random: Random, *where: Any) -> Iterator[BoggleResult]:
        from wordquery._boggle.proof.search import Proof, Where, check_goal

        check_goal(self._goal)
        _ = self.scale
        if puzzle := Proof(self._game, self._goal, random, self._run).find(Where(*where)):
            yield puzzle
        elif self.deadline.has_passed():
            self._reason = phrase("found no board in time (allow more with {seconds})")
        else:
            self._reason = "every board has a word that is marked offensive"

    def check_count(self, count: int) -> None:
        if count * self._goal.rows * self._goal.columns > MAX_CALENDAR_CELLS:
            raise LimitError(
                f"a calendar's boards can have at most {MAX_CALENDAR_CELLS:,} cells in all\n"
                + phrase("  give a smaller {count} or {size}")
            )

    def why_none(self, with_advice: bool = False) -> str:
        is_silent = with_advice and not hasattr(self._reason, "options")
        return self._reason + "; ask for a larger board, or for less on it" * is_silent

    def why_too_few(self, found: int, count: int, is_first: bool) -> str:
        if not found:
            return self._reason
        return f"the search found only {found:,} of {count:,}; then it " + self._reason

    def no_puzzle(self, reason: str) -> BoggleResult:
        return BoggleResult(
            _spelling=Spelling(), board=None, score=0, count=0, longest=[], words=[], reason=reason
        )

    def identity(self, puzzle: Stored) -> Hashable:
        """A board has the same words when it is turned or mirrored."""
        board, forms = tuple(map(tuple, puzzle["board"])), []
        for _ in range(4):
            board = tuple(zip(*board[::-1], strict=False))
            forms += [board, board[::-1]]
        return min(forms)

    def sample(self) -> Iterator[BoggleResult]:
        """If time is short, the sample is smaller."""
        rows, columns = (min(n, LARGEST_SAMPLE_SIDE) for n in (self._goal.rows, self._goal.columns))
        dice, deadline = Dice(self._game, Random(SAMPLE_SEED)), self.deadline.share(1 / 2)
        with suppress(OutOfTimeError):
            for _ in range(min(SAMPLE_SIZE, SAMPLE_CELLS // (rows * columns))):
                deadline.check()
                yield self._game.solve(in_rows(dice.roll(rows, columns), columns), deadline)

    def effort(self, puzzle: BoggleResult) -> float:
        """Return the share of the words that a player misses.

        Each cell counts as one more missed word, so that a board with little to find is not easy.
        """
        stride = -(-puzzle.count // MOST_WORDS_MEASURED) or 1
        spotted = stride * fsum(map(self._chance_to_spot, puzzle.words[::stride]))
        return 1 - spotted / (puzzle.count + sum(map(len, puzzle["board"])))

    def _chance_to_spot(self, found: BoggleWord) -> float:
        chance = self.familiarity(self.lexicon.rank(found.word))
        (last_row, last_column), down, across = found.path[0], 0, 0
        for row, column in found.path[1:]:
            is_sharp = down * (row - last_row) + across * (column - last_column) < 0
            chance *= KEPT_PER_SHARP_STEP if is_sharp else KEPT_PER_STEP
            down, across, last_row, last_column = row - last_row, column - last_column, row, column
        return chance

    def review(self, stored: Stored) -> tuple[str | None, BoggleResult | None]:
        try:
            board = self._game.read(stored["board"])
        except InputError as error:
            return first_line(error), None
        now = self._game.solve(board, self.deadline)
        if reason := self._why_unfit(now):
            return reason, None
        before, after = ({found["word"] for found in side["words"]} for side in (stored, now))
        changes = [
            f"{verb} {_listed(words)}"
            for verb, words in (("gains", after - before), ("loses", before - after))
            if words
        ]
        if changes:
            return f"it {' and '.join(changes)}", now
        is_right = all(stored[key] == now[key] for key in self.KEYS if key != "words")
        is_right &= [(w["word"], w["score"], w["path"]) for w in stored["words"]] == [
            (w.word, w.score, w.path) for w in now.words
        ]
        return None if is_right else "its solution is not that of its board", now

    def _why_unfit(self, puzzle: BoggleResult) -> str | None:
        goal, board = self._goal, puzzle["board"]
        if (len(board), len(board[0])) != (goal.rows, goal.columns):
            return f"its board is not {self.terms['size']}"
        path = next((found.path for found in puzzle.words if found.word == goal.word), [])
        if goal.word and not path:
            return f"it lacks the word {quoted(goal.word)}"
        tiles, planted = [t for row in board for t in row], [r * goal.columns + c for r, c in path]
        if unwanted := unwanted_words(self._game, self._solver, goal, tiles, planted):
            word = min(unwanted, key=self.lexicon.alphabet.encode)
            why = "to be avoided" if word in self.avoided else "marked offensive"
            return f"it holds {quoted(word)}, which is {why}"
        if puzzle.score < goal.min_score:
            return f"it scores {puzzle.score:,}, and the minimum is {goal.min_score:,}"
        if goal.max_score is not None and puzzle.score > goal.max_score:
            return f"it scores {puzzle.score:,}, and the maximum is {goal.max_score:,}"
        if not any(self.lexicon.rank(found.word) < self.rank_limit for found in puzzle.words):
            return "it has no everyday word"
        return None


def _listed(words: set[str]) -> str:
    more = f" and {len(words) - WORDS_NAMED:,} more" if len(words) > WORDS_NAMED else ""
    return ", ".join(map(quoted, sorted(words)[:WORDS_NAMED])) + more
