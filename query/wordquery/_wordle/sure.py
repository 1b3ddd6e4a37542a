"""Finds the best guess from which a win is certain, with a fixed amount of work.

The work is counted in the exact search's steps, on one thread, so every machine gives one answer.
"""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._store.lexicon import OFFENSIVE

from ._kernel import WordCodes, numbers, ranked_below

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordquery._core import Prover

    Numbers = memoryview
    # Returns the best few of some guesses, best first.
    Rank = Callable[[Numbers, int], list[int]]
    # A guess, or None for the strategy's usual one; and whether a win is certain, or None if that
    # was not settled.
    Verdict = tuple[int | None, bool | None]

# Which words may be suggested. A candidate counts as an everyday word.
ANY_WORD, EVERYDAY_FIRST, ONLY_EVERYDAY = "any", "everyday first", "everyday"

# The most steps for one guess. A step takes about 4 ns. Normal mode is seldom close to being lost.
STEPS_IN_NORMAL_MODE, STEPS_IN_OTHER_MODES = 10_000_000, 100_000_000
# Larger games are seldom settled in any time that a hint can take, so they get less.
MANY_CANDIDATES, STEPS_FOR_MANY = 4096, 2_000_000
FIRST_TRIED = 16


class Vocabulary:
    """The words that may be played in a position, and those of them that a hint prefers."""

    def __init__(
        self,
        kind: str,
        allowed: Numbers,
        candidates: Numbers,
        ranks: Numbers | None,
        everyday: int,
    ) -> None:
        self._kind, self._allowed, self._candidates = kind, allowed, candidates
        self._ranks, self._everyday = ranks, everyday
        self.preferred = allowed if kind == ANY_WORD else self._below(everyday, candidates)

    def _below(self, rank: int, kept: Numbers | bytes = b"") -> Numbers:
        if self._ranks is None:
            return self._allowed
        return ranked_below(self._allowed, self._ranks, rank, kept)

    def tiers(self) -> list[Numbers]:
        """Return ever wider sets of guesses, each for when the one before has no sure guess."""
        if self._kind != EVERYDAY_FIRST:
            return [self.preferred]
        return [self.preferred, self._below(OFFENSIVE, self._candidates), self._allowed]

    def for_later_turns(self) -> tuple[Numbers, bool]:
        """Return the guesses that later hints are sure to have, and whether all candidates are.

        A rare word that has stopped being a candidate is no longer an everyday word.
        """
        if self._kind != ONLY_EVERYDAY:
            return self._allowed, True
        everyday = self._below(self._everyday)
        return everyday, len(everyday) == len(self.preferred)


class SureSearch:
    """One board, with `left` guesses to find any of its candidates."""

    def __init__(
        self,
        words: WordCodes,
        mode: str,
        candidates: Numbers,
        vocabulary: Vocabulary,
        left: int,
        deadline: Deadline,
    ) -> None:
        self._words, self._mode, self._candidates = words, mode, candidates
        self._vocabulary, self._left, self._deadline = vocabulary, left, deadline
        self._steps = STEPS_IN_NORMAL_MODE if mode == "normal" else STEPS_IN_OTHER_MODES
        if len(candidates) > MANY_CANDIDATES:
            self._steps = STEPS_FOR_MANY
        self._prover: Prover | None = None
        self._steps_left = 2 * self._steps
        self._tried: set[int] = set()

    def best(self, ranked: list[int], rank: Rank) -> Verdict:
        """Return the first sure guess in the order of `rank`, which starts with those `ranked`.

        The best few are tried first. Then one search shows whether any guess is sure, since to
        refute them all in turn is slow. Its guess is the answer if no better one is found.
        """
        if self._left < 2:
            return None, self._left == len(self._candidates)
        if self.is_sure(ranked[0]):
            return ranked[0], True
        if len(ranked) < FIRST_TRIED:
            ranked = rank(self._vocabulary.preferred, FIRST_TRIED)
        if (guess := self.first_of(ranked[:FIRST_TRIED])) is not None:
            return guess, True
        left, some = self._proving().any_fitting(self._candidates, 2 * self._steps, self._deadline)
        if left is None or some is None:
            return None, None if left is None else False
        self._steps_left = self._steps
        for tier in self._vocabulary.tiers():
            if (guess := self.first_of(rank(tier, len(tier)))) is not None:
                return guess, True
        return some, True

    def is_sure(self, guess: int) -> bool | None:
        """Return whether a win is certain after this guess, or None if the steps ran out."""
        if self._left < 2:
            return self._left == 1 and self._candidates.tolist() == [guess]
        worst_case = self._words.measure(self._candidates, self._words.codes_of(guess))[0]
        if worst_case < self._left:  # what it leaves can be guessed one by one
            return True
        self._tried.add(guess)
        is_settled, place = self._try([guess])
        return place == 0 if is_settled else None

    def first_of(self, ranked: list[int]) -> int | None:
        """Return the first that is shown to be sure. One that takes too long is passed over."""
        if self._left < 2:
            return next(filter(self.is_sure, ranked), None)
        waiting = [guess for guess in ranked if guess not in self._tried]
        self._tried.update(waiting)
        while waiting and self._steps_left > 0:
            is_settled, place = self._try(waiting)
            if is_settled:
                return waiting[place] if place < len(waiting) else None
            waiting = waiting[max(place, 1) :]  # only the first had all the steps to itself
        return None

    def _try(self, guesses: list[int]) -> tuple[bool, int]:
        steps = min(self._steps, self._steps_left)
        left, place = self._proving().first_fitting(
            self._candidates, numbers(guesses), steps, self._deadline
        )
        self._steps_left -= steps - (left or 0)
        return left is not None, place

    def _proving(self) -> Prover:
        if self._prover is None:
            from wordquery._core import Prover

            pool, has_candidates = self._vocabulary.for_later_turns()
            rules = self._words.codes, self._words.length, self._mode, pool, b"", self._left
            self._prover = Prover(*rules, has_candidates=has_candidates)
        return self._prover
