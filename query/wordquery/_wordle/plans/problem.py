"""A position for the core's optimal search, and what its costs mean."""

from wordquery._base.deadline import Deadline, Progress
from wordquery._base.threads import together
from wordquery._core import IMPOSSIBLE, Chooser, OptimalSearch, WordCodes
from wordquery._wordle import colours_of

from .plan import Plan

TUNING = dict.fromkeys(["memory", "most_rows", "many", "few", "first_width", "turns"], 0)
NO_GUESS = 2**32 - 1


class Problem:
    """It is given plain bytes, so that it can be hashed or sent to another process.

    wordquery.h says what a cost is.
    """

    def __init__(
        self,
        codes: bytes,
        length: int,
        mode: str,
        guesses: bytes,
        candidates: bytes,
        left: int,
        weights: bytes = b"",
        opening: tuple[int, ...] = (),
    ) -> None:
        self._rules = codes, length, mode, guesses, candidates, left, weights
        self._length, self._left, self._opening = length, left, opening
        boards = [(candidates, weights or None)]
        chooser = Chooser(WordCodes(codes, length), boards, guesses, "minimax", left, mode)
        self._search = search = OptimalSearch(chooser, opening, TUNING)
        self.so_far = search.so_far
        prices, self._heaviest_first, self._unit, self._weight, self.ideal = search.prices()
        self._prices, self.is_weighted = memoryview(prices).cast("q"), bool(weights)

    def __reduce__(self) -> tuple[object, ...]:
        return Problem, (*self._rules, self._opening)

    def outcome(self, opener: int, ceiling: int, deadline: Deadline) -> int:
        """Return an opener's cost or, if that is not below the ceiling, a bound on it."""
        return self._search.cost_with(opener, ceiling, deadline)

    def solve(self, threads: int, progress: Progress, deadline: Deadline) -> bool:
        """Search, and return whether all is proven. Another call goes on from this one."""
        if not self.so_far()["is_proven"]:
            together(self._search.work, threads, deadline, lambda: self._report(progress))
        return self.so_far()["is_proven"]

    def _report(self, progress: Progress) -> None:
        state, detail = self.so_far(), ""
        if state["at_least"] < IMPOSSIBLE:
            best = f"best {self.shown(state['cost'])}, " if state["cost"] < IMPOSSIBLE else ""
            detail = f"{best}at least {self.shown(state['at_least'])}"
        if state["trials"]:
            progress.update("guesses", state["trials_begun"], state["trials"], detail)
        else:
            progress.update("groups", state["groups_proven"], state["groups"], detail)

    def plan(self, deadline: Deadline) -> Plan:
        """Return the best strategy. If a group has none yet, it is too deep to be played."""
        waiting: dict[int, list[tuple[str, Plan]]] = {}  # by turn, the last first
        backwards = reversed(self._search.plan(deadline))
        for guess, secrets, pattern, turn in deadline.over(zip(*[backwards] * 4, strict=True)):
            plan = Plan(guess, secrets, dict(reversed(waiting.pop(turn + 1, []))))
            if guess == NO_GUESS:
                plan.depth = self._left + 1
            waiting.setdefault(turn, []).append((colours_of(pattern, self._length), plan))
        return plan

    def cheaper(self, first: Plan, second: Plan, turn: int = 0) -> Plan:
        """Return a plan that plays each group of the opening as the cheaper of two does."""
        if turn == len(self._opening):
            return min(first, second, key=lambda plan: self._cost(plan, turn))
        branches = {
            colours: self.cheaper(branch, second.branches.get(colours, branch), turn + 1)
            for colours, branch in first.branches.items()
        }
        return Plan(first.guess, first.secrets, branches)

    def _cost(self, plan: Plan, turn: int) -> int:
        """Return what a plan costs, if it is played after so many turns."""
        if turn + plan.depth > self._left:
            return IMPOSSIBLE
        if not self.is_weighted:
            return plan.total
        return sum(guesses * self._prices[word] for word, guesses in plan.turns())

    def figures(self, cost: int) -> tuple[int, float | None]:
        """Return the total of guesses and, with weights, their weighted mean."""
        return cost % self._unit, self.bound(cost) if self.is_weighted else None

    def bound(self, cost: int) -> float:
        """Return what a bound on the cost says of the total or, with weights, of the mean."""
        return round(cost // self._unit / self._weight, 12) if self.is_weighted else cost

    def shown(self, cost: int) -> str:
        return f"{self.bound(cost):.4f}" if self.is_weighted else f"{cost:,}"

    def fingerprint(self) -> str:
        """Checkpoints hold this, so the text that is hashed must never change."""
        from hashlib import sha256

        codes, length, mode, guesses, _, left, _ = self._rules
        text = (
            f"{{'codes': {codes!r}, 'length': {length}, 'mode': '{mode}', "
            f"'left': {left}, 'guesses': {guesses!r}, 'candidates': {self._heaviest_first!r}}}"
        )
        return sha256(text.encode() + self._prices).hexdigest()[:32]
