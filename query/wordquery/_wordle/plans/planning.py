"""The optimal strategy for a position: stored, searched for, or the best that time allowed."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import OutOfTimeError
from wordquery._core import IMPOSSIBLE, Chooser, numbers
from wordquery._store import wordle as layout
from wordquery._wordle.lists import Opening
from wordquery._wordle.position import Position
from wordquery._wordle.strategies import Strategy

from .plan import Plan
from .playout import Playout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordquery._wordle.game import Game

    from .problem import Problem

FIRST_TRY_SECONDS = 0.5  # most searches end within this, and need no plan to fall back on
LEAST_SECONDS_A_SECRET = 3e-6  # in the quickest plan


class Best:
    """The outcome of a search. `plan` is a function, since reading one out takes time.

    With `total` None, it is `proven` if no strategy fits, and otherwise the search was stopped.
    `at_least` is a proven bound on `total` or, with weights, on `expected`.
    """

    def __init__(self, proven: bool, reason: str | None = None, was_stopped: bool = False) -> None:
        self.proven, self.reason, self.was_stopped = proven, reason, was_stopped
        self.plan: Callable[[], Plan | None] = lambda: None
        self.guess: int | None = None
        self.total: int | None = None
        self.expected: float | None = None
        self.at_least: float | None = None


def optimise(game: Game, position: Position, opening: Opening, deadline: Deadline) -> Best:
    if stored := _stored_plan(game, position, opening):
        proven = bool(position.clues or opening)
        why = "this is optimal for the dictionary's own opener; others were not searched"
        best = Best(proven, None if proven else why)
        best.guess, best.plan = stored.guess, lambda: stored
        best.total = stored.total
        best.at_least = stored.total if proven else 2 * stored.secrets - 1
        return best
    problem, fallback = problem_of(position, opening), None
    if not problem.solve(game.threads, game.progress, first_try(deadline)):
        if deadline is not NO_DEADLINE:
            fallback = quick_plan(game, position, opening, deadline)
        to_write_out = len(position.candidates) * LEAST_SECONDS_A_SECRET
        until = deadline.within(deadline.with_grace().seconds_left() - to_write_out)
        problem.solve(game.threads, game.progress, until)
    state, plan = problem.so_far(), None
    if not state["is_proven"] and (fallback or state["cost"] < IMPOSSIBLE):
        found = problem.plan(NO_DEADLINE)
        plan = problem.cheaper(fallback, found) if fallback else found
    if state["is_proven"] and state["cost"] == IMPOSSIBLE:
        start = f' from "{position.lists.written(opening)}"' if opening else ""
        return Best(
            True, f"no strategy{start} finds every candidate within {game.max_guesses} guesses"
        )
    if state["is_proven"]:
        best = Best(True)
        best.guess = state["guess"]
        best.total, best.expected = problem.figures(state["cost"])
        best.plan = lambda: problem.plan(game.deadline.with_grace())
    elif plan and plan.depth <= position.left:
        best = Best(False, "the search stopped early: this is its best", was_stopped=True)
        best.guess, best.plan = plan.guess, lambda: plan
        best.total, best.expected = plan.total, position.expected(plan.turns())
    else:
        reason = f"the search stopped before it found a strategy within {game.max_guesses} guesses"
        best = Best(False, reason, was_stopped=True)
    best.at_least = problem.bound(state["at_least"])
    return best


def first_try(deadline: Deadline) -> Deadline:
    """Return when a search should pause, to look for strategies that it can fall back on."""
    return deadline.share(1 / 3).within(FIRST_TRY_SECONDS)


def quick_plan(game: Game, position: Position, opening: Opening, deadline: Deadline) -> Plan | None:
    """Return a good plan in about half the time that is left, or None if there is too little."""
    if len(position.candidates) * LEAST_SECONDS_A_SECRET > deadline.with_grace().seconds_left():
        return None
    strategy = Hurried(game.threads, deadline.share(1 / 2))
    try:
        return Playout(strategy, deadline.with_grace()).grow(
            position, position.candidates, None, opening
        )
    except OutOfTimeError:
        return None


class Hurried(Strategy):
    """Entropy until a given time. After that, the best of a few candidates if it is good enough."""

    TRIED = 16
    MOST_CANDIDATES = 500  # for all the guesses to be ranked when time is short

    def __init__(self, threads: int, careful_until: Deadline) -> None:
        super().__init__("entropy", threads)
        self._careful_until = careful_until

    def choose(self, position: Position, deadline: Deadline) -> int:
        candidates, words = position.candidates, position.lists.words
        if not position.pairs():
            return self.rank(position, 1, deadline)[0]
        chooser = Chooser(words, [(candidates, position.weights_on())], b"", self.name)
        tried = list(candidates[:: max(len(candidates) // self.TRIED, 1)])
        if is_careful := len(candidates) > 2 and not self._careful_until.has_passed():
            tried += self.rank(position, 1, self._careful_until.share(1 / 2))
        [guess] = chooser.rank(numbers(tried), 1, deadline)
        deadline.check()
        # Words such as ?ight need a guess from outside, or the game takes too many turns.
        largest = words.measure(candidates, words.codes_of(guess))[0]
        is_risky = largest > min(
            max(len(candidates) // 2, 2), max(4 ** (position.left - 1) // 8, 1)
        )
        if is_risky and not is_careful and len(candidates) <= self.MOST_CANDIDATES:
            [guess] = self.rank(position, 1, deadline)
        return guess


def problem_of(position: Position, opening: Opening = ()) -> Problem:
    from .problem import Problem

    lists, guesses, candidates = position.lists, position.guesses(), position.candidates
    words = bytes(lists.codes), lists.length, position.mode, bytes(guesses), bytes(candidates)
    return Problem(*words, position.left, bytes(position.weights_on() or b""), opening)


def _stored_plan(game: Game, position: Position, opening: Opening) -> Plan | None:
    """Return the build's plan for this position, if the game so far has followed it."""
    store, table = game.snapshot.stores.get("strategy"), position.lists.table
    is_plain_game = len(position.pool) == len(table) and not (position.known or position.weights)
    if store is None or not is_plain_game or not position.lists.is_as_built:
        return None
    meta = layout.read_strategy_meta(store)
    first = table.find(meta["opener"])
    if position.suggests != layout.ANY_WORD or first is None or opening not in ((), (first,)):
        return None
    if game.mode not in meta["modes"] or game.max_guesses != meta["max_guesses"]:
        return None
    stored = layout.read_tree(store, game.mode, len(table))
    for clue in position.clues:
        guess, _, branches = stored
        if table.find(clue.guess) != guess or clue.feedback[0] not in branches:
            return None
        stored = branches[clue.feedback[0]]
    return Plan.from_stored(stored)
