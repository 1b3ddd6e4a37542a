"""Runs the exact search on threads, and reads a strategy out of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic

from wordquery._base.deadline import Cancel, Deadline
from wordquery._base.errors import OutOfTimeError
from wordquery._base.progress import Progress
from wordquery._base.threads import together
from wordquery._core import IMPOSSIBLE
from wordquery._wordle._kernel import WordCodes
from wordquery._wordle.plan import Plan
from wordquery._wordle.position import Opening
from wordquery._wordle.rules import colours_of

from .group import Group, Moves
from .problem import Problem

WIDTHS = (4, 16, 64, 256, 1024)
# After a narrow search, the full one runs for this many times as long.
SHARE_WHILE_IMPROVING, SHARE_OTHERWISE = 0.25, 16
LEAST_SECONDS_A_RUN = 0.1


def _nothing() -> None:
    pass


class Search:
    """The search for the best strategy that starts with an opening, which may be empty."""

    def __init__(
        self, problem: Problem, opening: Opening, threads: int, progress: Progress
    ) -> None:
        self.problem, self._opening = problem, opening
        self._threads, self._progress = threads, progress
        self._prover, self._words = problem.prover(), WordCodes(problem.codes, problem.length)
        self._candidates = memoryview(problem.candidates).cast("I")
        parts, self._fixed_cost, turns = [(self._candidates, Moves())], 0, 0
        for guess in opening:
            self._fixed_cost += problem.cost((word, 1) for part, _ in parts for word in part)
            turns += bool(parts)
            parts = [
                (part, [*moves, (guess, pattern)])
                for whole, moves in parts
                for pattern, part in self._split(whole, guess)
            ]
        if problem.left < max(turns, 1) or any(
            problem.left - len(moves) < min(len(part), 2) for part, moves in parts
        ):
            parts, self._fixed_cost = [], IMPOSSIBLE
        self._groups = []
        for part, moves in sorted(parts, key=lambda each: len(each[0])):
            ideal = problem.ideal(part)
            if len(part) > 2:
                self._groups.append(Group(self._prover, part, moves, ideal))
            else:
                self._fixed_cost += ideal
        self._by_moves = {tuple(group.moves): group for group in self._groups}

    @property
    def cost(self) -> int:
        """The cost of the best strategy so far; IMPOSSIBLE if there is none."""
        return min(self._fixed_cost + sum(group.cost for group in self._groups), IMPOSSIBLE)

    @property
    def at_least(self) -> int:
        return min(self._fixed_cost + sum(group.at_least for group in self._groups), IMPOSSIBLE)

    @property
    def guess(self) -> int:
        """The first guess of the best strategy so far. Ask only if there is one."""
        if self._opening:
            return self._opening[0]
        guess = self._groups[0].guess if self._groups else self._candidates[0]
        assert guess is not None
        return guess

    def run(
        self, deadline: Deadline, meanwhile: Callable[[], object] = _nothing, width: int = 0
    ) -> bool:
        """Search, and return whether all is proven. Another run goes on from this one."""
        unproven = self._unproven()
        for group in unproven:
            group.prepare(width)
        unclaimed, nothing_fits = iter(unproven), Cancel()

        def work(deadline: Deadline) -> None:
            for groups in (unclaimed, unproven):  # take groups of its own, then help others
                for group in groups:
                    group.work(deadline)
                    if group.choice and group.choice.at_least() == IMPOSSIBLE and not width:
                        nothing_fits.set()

        def report() -> None:
            for group in unproven:
                group.update()
            self._report()
            meanwhile()

        if unproven:
            together(work, self._threads, deadline.or_when(nothing_fits), report)
        for group in unproven:
            group.update()
        return not self._unproven()

    def finish(self, deadline: Deadline, meanwhile: Callable[[], object] = _nothing) -> bool:
        """As `run`, but alternate the full search with narrow ones of growing width.

        Those find good strategies early, which lower the full search's ceiling. Once they stop
        finding better ones, the full search gets most of the time.
        """
        with suppress(OutOfTimeError):
            for group in self._unproven():
                group.estimate(deadline)
        for width in WIDTHS:
            started, before = monotonic(), self.cost
            self.run(deadline, meanwhile, width)
            meanwhile()
            is_improving = self.cost < before or self.cost == IMPOSSIBLE
            share = SHARE_WHILE_IMPROVING if is_improving else SHARE_OTHERWISE
            seconds = max(share * (monotonic() - started), LEAST_SECONDS_A_RUN)
            if self.run(deadline.within(seconds), meanwhile) or deadline.has_passed():
                return not self._unproven()
        return self.run(deadline, meanwhile)

    def _unproven(self) -> list[Group]:
        """Smallest first, so that the lower bound rises early."""
        is_settled = self.at_least == IMPOSSIBLE
        return [] if is_settled else [group for group in self._groups if not group.is_proven]

    def plan(self, deadline: Deadline) -> Plan:
        """Return the strategy of a search that has proven one."""

        def best_guess(candidates: memoryview, moves: Moves) -> int | None:
            if len(moves) < len(self._opening):
                return self._opening[len(moves)]
            group = self._by_moves.get(tuple(moves))
            return group.guess if group else self._search_again(candidates, moves, 0, deadline)

        plan = self._follow(self._candidates, self.guess, [], best_guess, deadline)
        assert plan is not None
        return plan

    def improve(self, plan: Plan, deadline: Deadline) -> Iterator[Plan]:
        """Yield ever better plans, each with one more group played as the search has found."""
        for group in self._groups:
            if group.guess is None or group.cost >= group.cost_when_read:
                continue
            path = [colours_of(pattern, self.problem.length) for _, pattern in group.moves]
            old = plan.after(path)
            is_too_deep = old.depth + len(path) > self.problem.left
            old_cost = IMPOSSIBLE if is_too_deep else self.problem.cost(old.turns())
            new = self._read(group, group.guess, deadline) if group.cost < old_cost else None
            group.cost_when_read = group.cost
            if new and self.problem.cost(new.turns()) < old_cost:
                plan = plan.with_branch(path, new)
                yield plan

    def _read(self, group: Group, guess: int, deadline: Deadline) -> Plan | None:
        """Return a group's plan, or None if a narrow search forgot a part and cannot redo it."""

        def some_guess(candidates: memoryview, moves: Moves) -> int | None:
            width = group.found_by
            known = self._prover.remembered_guess(candidates, moves, width, deadline)
            return (
                self._search_again(candidates, moves, width, deadline) if known is None else known
            )

        return self._follow(group.candidates, guess, group.moves, some_guess, deadline)

    def _follow(
        self,
        candidates: memoryview,
        guess: int,
        moves: Moves,
        guess_for: Callable[[memoryview, Moves], int | None],
        deadline: Deadline,
    ) -> Plan | None:
        deadline.check()
        branches = {}
        for pattern, part in self._split(candidates, guess):
            longer, colours = [*moves, (guess, pattern)], colours_of(pattern, self.problem.length)
            is_free = len(longer) >= len(self._opening)
            if len(part) == 1 and is_free:
                branches[colours] = Plan(part[0], 1, {})
                continue
            following = part[0] if len(part) == 2 and is_free else guess_for(part, longer)
            if following is None:
                return None
            if (branch := self._follow(part, following, longer, guess_for, deadline)) is None:
                return None
            branches[colours] = branch
        return Plan(guess, len(candidates), branches)

    def _search_again(
        self, candidates: memoryview, moves: Moves, width: int, deadline: Deadline
    ) -> int | None:
        """Remembered bounds make this quick."""
        group = Group(self._prover, candidates, moves, 0)
        group.prepare(width)
        group.work(deadline)
        group.update()
        return group.guess

    def _split(self, candidates: memoryview, guess: int) -> list[tuple[int, memoryview]]:
        parts = self._words.split(candidates, self._words.codes_of(guess))
        return [(pattern, part) for pattern, part in parts.items() if part[0] != guess]

    def _report(self) -> None:
        shown, detail = self.problem.shown, ""
        if self.at_least < IMPOSSIBLE:
            best = f"best {shown(self.cost)}, " if self.cost < IMPOSSIBLE else ""
            detail = f"{best}at least {shown(self.at_least)}"
        done = sum(group.is_proven for group in self._groups)
        if len(self._groups) == 1 and (choice := self._groups[0].choice):
            self._progress.update("guesses", *choice.progress(), detail)
        else:
            self._progress.update("groups", done, len(self._groups), detail)
