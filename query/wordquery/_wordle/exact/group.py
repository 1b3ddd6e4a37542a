"""One set of candidates in the exact search, and what all the runs on it have found."""

import threading

from wordquery._base.deadline import Deadline
from wordquery._core import IMPOSSIBLE, Choice, Prover

Moves = list[tuple[int, int]]  # the guesses and patterns that lead from the problem to a group


class Group:
    """Three or more candidates to be solved. Any number of threads may join in a run.

    Its least cost is from `at_least` to `cost`. A search of the width `found_by` reached that cost
    with `guess`. A width of 0 is the full search, and only that proves anything.
    """

    def __init__(self, prover: Prover, candidates: memoryview, moves: Moves, at_least: int) -> None:
        self.candidates, self.moves, self.at_least = candidates, moves, at_least
        self.guess: int | None = None
        self.cost, self.found_by, self.is_proven = IMPOSSIBLE, 0, False
        self.cost_when_read = IMPOSSIBLE  # its cost when a plan was last read from the search
        self.choice: Choice | None = None
        self._prover, self._width, self._lock = prover, 0, threading.Lock()

    def prepare(self, width: int) -> None:
        self.choice, self._width = None, width

    def estimate(self, deadline: Deadline) -> None:
        choice = Choice(self._prover, self.candidates, self.moves, IMPOSSIBLE, 0, deadline)
        self.at_least = max(self.at_least, min(choice.at_least(), self.cost))

    def work(self, deadline: Deadline) -> None:
        with self._lock:
            deadline.check()
            # The full search finds the best cost again, so that its own order breaks ties.
            ceiling = min(self.cost + (not self._width), IMPOSSIBLE)
            self.choice = self.choice or Choice(
                self._prover, self.candidates, self.moves, ceiling, self._width, deadline
            )
        self.choice.work(deadline)

    def update(self) -> None:
        """Take in what the run has found so far."""
        if (choice := self.choice) is None:
            return
        is_finished = choice.is_finished
        if best := choice.best():
            (self.guess, self.cost), self.found_by = best, self._width
        if not self._width:
            self.at_least, self.is_proven = max(self.at_least, choice.at_least()), is_finished
