"""Whole strategies: the optimal one for a position, and any one played over many secrets."""

from __future__ import annotations

from wordquery._store import wordle as layout

from .game import Game
from .position import Numbers, Position
from .ranking import choose
from .rules import Plan, colours_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .exact.search import Path, Problem


class Best:
    """The outcome of a search. `plan` is a function, since reading one out takes time."""

    def __init__(
        self,
        guess: int | None,
        total: int | None,
        proven: bool,
        plan: Callable[[], Plan | None],
        reason: str | None = None,
    ) -> None:
        self.guess, self.total, self.proven = guess, total, proven
        self.plan, self.reason = plan, reason


def optimise(game: Game, position: Position, opener: int | None) -> Best:
    if stored := _stored_plan(game, position, opener):
        if position.clues or opener is not None:
            return Best(stored[0], stored[1], True, lambda: stored)
        reason = "this is optimal for the dictionary's own opener; others were not searched"
        return Best(stored[0], stored[1], False, lambda: stored, reason)
    from .exact.search import Search

    left = game.guesses_left(position)
    search = Search(problem_of(position, left), game.threads, game.progress)
    if left:
        search.run(opener, game.seconds)
    if search.total is not None:
        return Best(search.guess, search.total, True, search.plan)
    if not search.stopped:
        start = "" if opener is None else f' from "{position.lists.table.word(opener)}"'
        reason = f"no strategy{start} finds every candidate within {game.max_guesses} guesses"
        return Best(None, None, True, lambda: None, reason)

    def improvise(path: Path) -> Plan:
        here = position
        for guess, pattern in path:
            here = _after(here, guess, colours_of(pattern, here.lists.length))
        return Playout("entropy", game.threads).grow(here, here.candidates)

    plan = improvise([]) if search.guess is None else search.plan(improvise)
    if depth(plan) > left:
        reason = f"the search stopped before it found a strategy within {game.max_guesses} guesses"
        return Best(None, None, False, lambda: None, reason)
    return Best(plan[0], plan[1], False, lambda: plan, "the search stopped early: this is its best")


def problem_of(position: Position, left: int) -> Problem:
    from .exact.search import Problem

    lists, guesses, candidates = position.lists, position.guesses(), position.candidates
    return Problem(
        bytes(lists.codes), lists.length, position.mode, bytes(guesses), bytes(candidates), left
    )


def depth(plan: Plan) -> int:
    return 1 + max(map(depth, plan[2].values()), default=0)


class Playout:
    """Plays many games at once, choosing each guess once for all the secrets that reach it."""

    def __init__(
        self, strategy: str, threads: int, report: Callable[[int], None] | None = None
    ) -> None:
        self._strategy, self._threads, self._report = strategy, threads, report
        self.turns: dict[int, int] = {}  # by secret, counting any clues that it started from

    def grow(
        self,
        position: Position,
        secrets: Numbers,
        guide: Plan | None = None,
        opener: int | None = None,
    ) -> Plan:
        """Return the plan that finds these secrets. It follows the guide as far as that goes."""
        words = position.lists.words
        guess = guide[0] if guide else opener
        if guess is None:
            guess = choose(position, self._strategy, self._threads)
        branches = {}
        for pattern, group in words.split(secrets, words.codes_of(guess)).items():
            if group[0] == guess:
                self.turns[guess] = len(position.clues) + 1
                continue
            shown = colours_of(pattern, words.length)
            following = guide[2].get(shown) if guide else None
            branches[shown] = self.grow(_after(position, guess, shown), group, following)
        if self._report and len(secrets) > 2:
            self._report(len(self.turns))
        return guess, len(secrets) + sum(branch[1] for branch in branches.values()), branches


def _after(position: Position, guess: int, shown: str) -> Position:
    return position.after((position.lists.table.word(guess), [shown]))


def _stored_plan(game: Game, position: Position, opener: int | None) -> Plan | None:
    """Return the build's plan for this position, if the game so far has followed it."""
    store, table = game.snapshot.stores.get("strategy"), position.lists.table
    if store is None or len(position.pool) < len(table):
        return None
    meta = store.unpacked()
    first = table.find(meta["opener"])
    if first is None or opener not in (None, first):
        return None
    if game.mode not in meta["modes"] or game.max_guesses != meta["max_guesses"]:
        return None
    plan: Plan | None = store.unpacked(layout.TREE.format(game.mode))
    for guess, [shown] in position.clues:
        if plan is None or table.find(guess) != plan[0]:
            return None
        plan = plan[2].get(shown)
    return plan
