"""A strategy at work: on one secret, on many, or written out whole."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import InputError, OutOfTimeError
from wordquery._core import numbers
from wordquery._wordle import check_text, is_solved
from wordquery._wordle.advice import why_nothing_fits
from wordquery._wordle.game import OUT_OF_TIME, Game
from wordquery._wordle.lists import Numbers
from wordquery._wordle.plans.plan import Plan
from wordquery._wordle.plans.planning import optimise
from wordquery._wordle.plans.playout import Playout
from wordquery._wordle.position import Position
from wordquery._wordle.results import Clue

from .results import BenchResult, GameResult, StrategyTree, TreeResult, Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordquery._core import WordTable

SECONDS_A_SECRET = 15e-6  # that a search leaves, for its strategy to be played and written out


class _Played:
    """Games against some secrets. If there is no `plan`, there is a `reason`.

    An optimal plan covers only the listed answers. Past its end, entropy finds the others.
    """

    def __init__(self, game: Game, position: Position, secrets: Numbers) -> None:
        opening, self.deadline = game.opening(position), game.deadline.with_grace()
        left = game.deadline.seconds_left()
        until = game.deadline.within(max(left - SECONDS_A_SECRET * len(secrets), left / 2))
        best = optimise(game, position, opening, until) if game.strategy.is_exact else None
        self.plan: Plan | None = None
        self.turns: dict[int, int] = {}
        self.proven, self.reason = (best.proven, best.reason) if best else (False, None)
        self.at_least = best.at_least if best else None
        if best and best.guess is None:
            return
        if best and best.was_stopped and secrets == position.candidates:
            # It may have taken minutes to find, so it is written out even if that ends late.
            self.plan, self.deadline = best.plan(), NO_DEADLINE
            self.turns = dict(self.plan.turns(len(position.clues) + 1)) if self.plan else {}
            return
        playout = Playout(
            game.strategy,
            self.deadline if best else game.deadline,
            lambda done: game.progress.update("games", done, len(secrets)),
        )
        try:
            self.plan = playout.grow(position, secrets, best.plan() if best else None, opening)
            self.turns = playout.turns
        except OutOfTimeError:
            self.proven, self.reason = False, OUT_OF_TIME


def solve(game: Game, secret: str) -> GameResult:
    if "," in check_text(secret):
        from .boards import solve_boards

        return solve_boards(game, secret)
    secret = game.word(secret)
    position = game.start(secret)
    played = _Played(game, position, numbers([game.playable(position, secret)]))
    result, plan = GameResult(secret=secret, guesses=[], fallback=False), played.plan
    if played.reason:
        result.reason = played.reason
    while plan:
        guess = position.lists.table.word(plan.guess)
        shown = position.lists.colours(guess, secret)
        position, plan = position.after(Clue(guess, [shown])), plan.branches.get(shown)
        result.guesses.append(Turn(guess=guess, feedback=shown, remaining=len(position.candidates)))
        result.fallback = position.boards[0].fallback
    return result


def bench(game: Game, secrets: str | Iterable[str] | None) -> BenchResult:
    words = None if secrets is None else game.read_words(secrets)
    if words == []:
        raise InputError("the list of secrets is empty")
    position = game.start(words[0] if words else None)
    table, chosen = position.lists.table, position.candidates
    if words:
        found = set(map(table.find, words))
        chosen = numbers([number for number in position.pool if number in found])
    played = _Played(game, position, chosen) if chosen else None
    turns = (
        dict(zip(table.words(played.turns), played.turns.values(), strict=True)) if played else {}
    )
    was_stopped, games = played and not played.plan and not played.proven, len(words or chosen)
    words = [] if was_stopped else words or table.words(chosen)
    counts = [turns[word] for word in words if word in turns]
    failed = {w for w in words if w not in turns or turns[w] > game.max_guesses}
    result = BenchResult(
        games=games,
        total=sum(counts) if counts else None,
        mean=sum(counts) / len(counts) if counts else None,
        max=max(counts, default=None),
        histogram={str(n): counts.count(n) for n in sorted(set(counts))},
        failed=sorted(failed),
    )
    if played and game.strategy.is_exact:
        result.proven = played.proven
    numbered = (
        [(table.find(word) or 0, turns[word]) for word in words if word in turns]
        if game.is_weighted
        else []
    )
    at_least = played.at_least if played and secrets is None else None  # it is for all candidates
    game.set_expected_and_bound(result, position.expected(numbered), at_least)
    if reason := played.reason if played else "none of the secrets can be played":
        result.reason = reason
    return result


def tree(game: Game, clues: list[Clue]) -> TreeResult:
    if clues and len(clues[0].feedback) > 1:
        raise InputError("a tree is for one board\n  give each clue one set of colours")
    if clues and is_solved(clues[-1].feedback[0]):
        raise InputError("the last clue is all green, so there is nothing left to plan")
    result = TreeResult(total=None, max=None, proven=False, games=0, tree=None)
    game.set_expected_and_bound(result)
    try:
        position = game.position(clues)
        result.games, reason = len(position.candidates), why_nothing_fits(game, position)
    except OutOfTimeError:
        reason = OUT_OF_TIME
    if reason:
        result.reason = reason
        return result
    played = _Played(game, position, position.candidates)
    result.proven, reason = played.proven, played.reason
    game.set_expected_and_bound(result, None, played.at_least)
    if plan := played.plan:
        try:
            result.tree = _spelled(plan, position.lists.table, played.deadline)
            result.total, result.max = plan.total, plan.depth
            game.set_expected_and_bound(result, position.expected(plan.turns()), played.at_least)
            if plan.depth > position.left:
                reason = (
                    f"this strategy takes more than {game.max_guesses} guesses for some secrets"
                )
        except OutOfTimeError:
            result.proven, reason = False, OUT_OF_TIME
    if reason:
        result.reason = reason
    return result


def _spelled(plan: Plan, table: WordTable, deadline: Deadline) -> StrategyTree:
    branches = {}
    for shown in deadline.over(sorted(plan.branches)):
        branches[shown] = _spelled(plan.branches[shown], table, deadline)
    return StrategyTree(guess=table.word(plan.guess), next=branches)
