"""Runs the exact search on threads, and reads a strategy out of it."""

import threading
from collections.abc import Callable, Iterator

from wordquery._base.deadline import Deadline
from wordquery._base.progress import Progress
from wordquery._base.threads import together
from wordquery._wordle._kernel import WordCodes
from wordquery._wordle.plan import Plan
from wordquery._wordle.position import Opening
from wordquery._wordle.rules import colours_of

from ._exact import Choice, Prover
from .problem import Problem

Moves = list[tuple[int, int]]  # the guesses and patterns that lead from the problem to a group


class Group:
    """Three or more candidates to be solved. Any number of threads may join in."""

    def __init__(self, candidates: memoryview, moves: Moves) -> None:
        self.candidates, self.moves = candidates, moves
        self.choice: Choice | None = None
        self._opening = threading.Lock()

    @property
    def is_proven(self) -> bool:
        return self.choice is not None and self.choice.is_proven

    def best(self) -> tuple[int, int] | None:
        """Return the best guess so far, and its total."""
        return self.choice.best() if self.choice else None

    def work(self, prover: Prover, deadline: Deadline) -> None:
        with self._opening:
            deadline.check()
            self.choice = self.choice or Choice(prover, self.candidates, self.moves, deadline)
        self.choice.work(deadline)


class Search:
    """The search for the best strategy that starts with an opening, which may be empty."""

    def __init__(
        self, problem: Problem, opening: Opening, threads: int, progress: Progress
    ) -> None:
        self._problem, self._opening = problem, opening
        self._threads, self._progress = threads, progress
        self._prover, self._words = problem.prover(), WordCodes(problem.codes, problem.length)
        self._candidates = memoryview(problem.candidates).cast("I")
        parts, opening_total, turns = [(self._candidates, Moves())], 0, 0
        for guess in opening:
            opening_total += sum(len(part) for part, _ in parts)
            turns += bool(parts)
            parts = [
                (part, [*moves, (guess, pattern)])
                for whole, moves in parts
                for pattern, part in self._split(whole, guess)
            ]
        self._fits = problem.left >= max(turns, 1) and all(
            problem.left - len(moves) >= min(len(part), 2) for part, moves in parts
        )
        self._groups = [Group(part, moves) for part, moves in parts if len(part) > 2 and self._fits]
        self._groups.sort(key=lambda group: -len(group.candidates))
        self._by_moves = {tuple(group.moves): group for group in self._groups}
        self._small_total = sum(2 * len(part) - 1 for part, _ in parts if len(part) <= 2)
        self._small_total += opening_total

    def run(self, deadline: Deadline, meanwhile: Callable[[], object] = tuple) -> bool:
        """Search, and return whether it finished. Another run goes on from what this one proved."""
        unproven = [group for group in self._groups if not group.is_proven]
        for group in unproven:
            group.choice = None
        unclaimed = iter(unproven)

        def work(deadline: Deadline) -> None:
            for groups in (unclaimed, unproven):  # take groups of its own, then help others
                for group in groups:
                    group.work(self._prover, deadline)

        def report() -> None:
            self._report()
            meanwhile()

        if unproven:
            together(work, self._threads, deadline, report)
        return all(group.is_proven for group in unproven)

    def best(self) -> tuple[int, int] | None:
        """Return the first guess and the total of a finished search, unless no strategy fits."""
        found = [best for group in self._groups if (best := group.best())]
        if not self._fits or len(found) < len(self._groups):
            return None
        guess = found[0][0] if found else self._candidates[0]
        total = self._small_total + sum(total for _, total in found)
        return self._opening[0] if self._opening else guess, total

    def plan(self, deadline: Deadline) -> Plan:
        """Return the strategy that `best` describes."""
        best = self.best()
        assert best is not None
        return self._follow(self._candidates, best[0], [], deadline)

    def improve(self, plan: Plan, deadline: Deadline) -> Iterator[Plan]:
        """Yield ever better plans, each with one more group played as the search has found."""
        for group in self._groups:
            path = [colours_of(pattern, self._problem.length) for _, pattern in group.moves]
            old, best = plan.after(path), group.best()
            too_deep = old.depth + len(group.moves) > self._problem.left
            if best and (best[1] < old.total or too_deep):
                new = self._follow(group.candidates, best[0], group.moves, deadline)
                plan = plan.with_branch(path, new)
                yield plan

    def _follow(self, candidates: memoryview, guess: int, moves: Moves, deadline: Deadline) -> Plan:
        deadline.check()
        branches = {}
        for pattern, part in self._split(candidates, guess):
            longer, colours = [*moves, (guess, pattern)], colours_of(pattern, self._problem.length)
            if len(part) == 1 and len(longer) >= len(self._opening):
                branches[colours] = Plan(part[0], 1, {})
            else:
                following = self._guess_for(part, longer, deadline)
                branches[colours] = self._follow(part, following, longer, deadline)
        return Plan(guess, len(candidates), branches)

    def _guess_for(self, candidates: memoryview, moves: Moves, deadline: Deadline) -> int:
        """Below the groups that were run, search again: remembered bounds make that quick."""
        if len(moves) < len(self._opening):
            return self._opening[len(moves)]
        if len(candidates) == 2:
            return candidates[0]
        if (group := self._by_moves.get(tuple(moves))) is None:
            group = Group(candidates, moves)
            group.work(self._prover, deadline)
        best = group.best()
        assert best is not None
        return best[0]

    def _split(self, candidates: memoryview, guess: int) -> list[tuple[int, memoryview]]:
        parts = self._words.split(candidates, self._words.codes_of(guess))
        return [(pattern, part) for pattern, part in parts.items() if part[0] != guess]

    def _report(self) -> None:
        if len(self._groups) == 1 and (choice := self._groups[0].choice):
            best = choice.best()
            detail = f"best total {best[1]:,}" if best else ""
            self._progress.update("guesses", *choice.progress(), detail)
        else:
            done = sum(group.is_proven for group in self._groups)
            self._progress.update("groups", done, len(self._groups))
