"""The optimal strategy for a position: stored, searched for, or the best that time allowed."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import OutOfTimeError
from wordquery._store import wordle as layout

from .plan import Plan
from .playout import Playout
from .position import ANY_WORD, Opening, Position
from .strategies import Hurried

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .exact.problem import Problem
    from .exact.search import Search
    from .game import Game

FIRST_TRY_SECONDS = 0.5  # most searches end within this, and need no plan to fall back on


class Best:
    """The outcome of a search. `plan` is a function, since reading one out takes time.

    With `total` None, it is `proven` if no strategy fits, and otherwise the search was stopped.
    """

    def __init__(
        self,
        guess: int | None,
        total: int | None,
        proven: bool,
        plan: Callable[[], Plan | None] = lambda: None,
        reason: str | None = None,
        was_stopped: bool = False,
    ) -> None:
        self.guess, self.total, self.proven = guess, total, proven
        self.plan, self.reason, self.was_stopped = plan, reason, was_stopped


def optimise(game: Game, position: Position, opening: Opening, deadline: Deadline) -> Best:
    if stored := _stored_plan(game, position, opening):
        proven = bool(position.clues or opening)
        why = "this is optimal for the dictionary's own opener; others were not searched"
        return Best(stored.guess, stored.total, proven, lambda: stored, None if proven else why)
    from .exact.search import Search

    left = game.guesses_left(position)
    search = Search(problem_of(position, left), opening, game.threads, game.progress)
    if not search.run(first_try(deadline)):
        plan = quick_plan(game, position, opening, deadline)
        if stopped := _search_on(search, plan, deadline, left, game.max_guesses):
            return stopped
    if best := search.best():
        return Best(*best, True, lambda: search.plan(game.deadline.with_grace()))
    start = f' from "{position.lists.written(opening)}"' if opening else ""
    reason = f"no strategy{start} finds every candidate within {game.max_guesses} guesses"
    return Best(None, None, True, reason=reason)


def first_try(deadline: Deadline) -> Deadline:
    """Return when a search should pause to make a plan that it can fall back on."""
    return deadline if deadline is NO_DEADLINE else deadline.share(1 / 3).within(FIRST_TRY_SECONDS)


def quick_plan(game: Game, position: Position, opening: Opening, deadline: Deadline) -> Plan | None:
    """Return a good plan in about half the time that is left, or None if there is too little."""
    strategy = Hurried(game.threads, deadline.share(1 / 2), game.max_guesses)
    try:
        return Playout(strategy, deadline.with_grace()).grow(
            position, position.candidates, None, opening
        )
    except OutOfTimeError:
        return None


def _search_on(
    search: Search, plan: Plan | None, deadline: Deadline, left: int, max_guesses: int
) -> Best | None:
    """Finish the search and return None, or else return the plan as the search has improved it."""

    def improve(until: Deadline = deadline) -> None:
        nonlocal plan
        try:
            for better in search.improve(plan, until) if plan else ():
                plan = better
        except OutOfTimeError:
            pass

    improve()
    if search.run(deadline, improve):
        return None
    improve(deadline.with_grace())
    if plan is None or plan.depth > left:
        reason = f"the search stopped before it found a strategy within {max_guesses} guesses"
        return Best(None, None, False, reason=reason, was_stopped=True)
    reason = "the search stopped early: this is its best"
    return Best(plan.guess, plan.total, False, lambda: plan, reason, was_stopped=True)


def problem_of(position: Position, left: int) -> Problem:
    from .exact.problem import Problem

    lists, guesses, candidates = position.lists, position.guesses(), position.candidates
    return Problem(
        bytes(lists.codes), lists.length, position.mode, bytes(guesses), bytes(candidates), left
    )


def _stored_plan(game: Game, position: Position, opening: Opening) -> Plan | None:
    """Return the build's plan for this position, if the game so far has followed it."""
    store, table = game.snapshot.stores.get("strategy"), position.lists.table
    is_plain_game = len(position.pool) == len(table) and not position.known
    if store is None or not is_plain_game or not position.lists.is_as_built:
        return None
    meta = layout.read_strategy_meta(store)
    first = table.find(meta["opener"])
    if position.suggests != ANY_WORD or first is None or opening not in ((), (first,)):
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
