"""Runs the exact search on threads, and reads a strategy out of it."""

import threading
import time
from collections.abc import Callable

from wordquery._base.progress import Progress
from wordquery._wordle._kernel import WordCodes
from wordquery._wordle.rules import MODES, Plan, colours_of

from ._exact import Choice, Game

Path = list[tuple[int, int]]  # the guesses and patterns that lead from the problem to a group

MEMORY = 256 << 20  # for remembered bounds
SECONDS_BETWEEN_REPORTS = 0.1


class Problem:
    """A position in plain bytes, so that it can be hashed or sent to another process."""

    def __init__(
        self, codes: bytes, length: int, mode: str, guesses: bytes, candidates: bytes, left: int
    ) -> None:
        self.codes, self.length, self.mode, self.left = codes, length, mode, left
        self.guesses, self.candidates = guesses, candidates

    def game(self) -> Game:
        return Game(
            self.codes, self.length, MODES.index(self.mode), self.guesses, self.left, MEMORY
        )


class _Group:
    """Candidates to be solved. Any number of threads may join in."""

    def __init__(self, candidates: memoryview, path: Path) -> None:
        self.candidates, self.path = candidates, path
        self.choice: Choice | None = None
        self.finished = False
        self._opening = threading.Lock()

    def work(self, game: Game) -> None:
        with self._opening:
            self.choice = self.choice or Choice(game, self.candidates, self.path)
        self.choice.work()
        self.finished = not game.stopped


class Search:
    """After `run`, `total` is None if no strategy fits or if the search `stopped` early."""

    def __init__(self, problem: Problem, threads: int, progress: Progress) -> None:
        self._problem, self._threads, self._progress = problem, threads, progress
        self._game, self._words = problem.game(), WordCodes(problem.codes, problem.length)
        self._candidates = memoryview(problem.candidates).cast("I")
        self._groups: list[_Group] = []
        self.guess: int | None = None
        self.total: int | None = None
        self.stopped = False

    def run(self, opener: int | None, seconds: float | None) -> None:
        if opener is None:
            parts = [(self._candidates, Path())]
        else:
            parts = [
                (group, [(opener, pattern)])
                for pattern, group in self._split(self._candidates, opener)
            ]
        if any(self._problem.left - len(path) < min(len(group), 2) for group, path in parts):
            return
        self._groups = [_Group(group, path) for group, path in parts if len(group) > 2]
        self._groups.sort(key=lambda group: -len(group.candidates))
        unclaimed = iter(self._groups)

        def work() -> None:
            for groups in (unclaimed, self._groups):  # take groups of its own, then help others
                for group in groups:
                    if not self._game.stopped:
                        group.work(self._game)

        self.stopped = supervise(
            work, self._threads, self._game, seconds, self._report, self._progress
        )
        self._game.stopped = False
        totals = [group.choice.total if group.choice else None for group in self._groups]
        totals += [2 * len(group) - 1 for group, _ in parts if len(group) <= 2]
        self.guess = self._first_guess(self._candidates, []) if opener is None else opener
        if not self.stopped and all(totals):
            self.total = sum(filter(None, totals)) + (
                0 if opener is None else len(self._candidates)
            )

    def plan(self, improvise: Callable[[Path], Plan] | None = None) -> Plan:
        """Return the strategy. `improvise` supplies it for groups that a stopped search left."""
        assert self.guess is not None
        unsolved = {
            tuple(group.path)
            for group in self._groups
            if not group.choice or group.choice.guess is None
        }

        def follow(candidates: memoryview, guess: int, path: Path) -> Plan:
            branches = {}
            for pattern, group in self._split(candidates, guess):
                longer = [*path, (guess, pattern)]
                if improvise and tuple(longer) in unsolved:
                    branch = improvise(longer)
                else:
                    branch = follow(group, self._first_guess(group, longer) or 0, longer)
                branches[colours_of(pattern, self._problem.length)] = branch
            return guess, len(candidates) + sum(branch[1] for branch in branches.values()), branches

        return follow(self._candidates, self.guess, [])

    def _first_guess(self, candidates: memoryview, path: Path) -> int | None:
        """Below the groups that were run, search again: remembered bounds make that quick."""
        if len(candidates) <= 2:
            return candidates[0]
        for group in self._groups if len(path) < 2 else []:
            if group.path == path:
                return group.choice.guess if group.choice else None
        choice = Choice(self._game, candidates, path)
        choice.work()
        return choice.guess

    def _split(self, candidates: memoryview, guess: int) -> list[tuple[int, memoryview]]:
        groups = self._words.split(candidates, self._words.codes_of(guess))
        return [(pattern, group) for pattern, group in groups.items() if group[0] != guess]

    def _report(self) -> None:
        if len(self._groups) == 1 and (choice := self._groups[0].choice):
            tried, count, best = choice.progress
            self._progress.update("guesses", tried, count, f"best total {best:,}" if best else "")
        else:
            done = sum(group.finished for group in self._groups)
            self._progress.update("groups", done, len(self._groups))


def supervise(
    work: Callable[[], None],
    threads: int,
    game: Game,
    seconds: float | None,
    report: Callable[[], None],
    progress: Progress,
) -> bool:
    """Run `work` on threads while this one minds the clock and Ctrl-C. Return if it was cut."""
    deadline = time.monotonic() + (seconds or float("inf"))
    failures: list[BaseException] = []

    def guarded(done: threading.Event) -> None:
        try:
            work()
        except BaseException as error:
            failures.append(error)
            game.stopped = True
        finally:
            done.set()

    # Events, because a Thread.join that Ctrl-C interrupts can mark a running thread as ended.
    running: list[threading.Event] = []
    try:
        for _ in range(threads):
            done = threading.Event()
            threading.Thread(target=guarded, args=[done], daemon=True).start()
            running.append(done)
        for done in running:
            while not done.wait(
                min(SECONDS_BETWEEN_REPORTS, max(deadline - time.monotonic(), 0.001))
            ):
                report()
                game.stopped |= time.monotonic() >= deadline
    except BaseException as error:
        game.stopped = True
        for done in running:
            done.wait()
        if not isinstance(error, KeyboardInterrupt):
            raise
        progress.interrupted()
    if failures:
        raise failures[0]
    return game.stopped
