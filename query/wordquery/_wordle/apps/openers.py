"""Ranks first guesses by the total of guesses over all the answers."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from wordquery._base.errors import InputError, OutOfTimeError, check_range, phrase
from wordquery._base.jobs import Job
from wordquery._base.jobs.checkpoint import Checkpoint
from wordquery._base.jobs.running import run
from wordquery._base.spelling import split_words
from wordquery._core import IMPOSSIBLE
from wordquery._wordle.game import Game
from wordquery._wordle.lists import Opening
from wordquery._wordle.plans.plan import Plan
from wordquery._wordle.plans.planning import first_try, optimise, problem_of, quick_plan
from wordquery._wordle.plans.playout import Playout
from wordquery._wordle.plans.standings import Standings
from wordquery._wordle.position import Position
from wordquery._wordle.strategies import Strategy

from .results import Opener, OpenersResult


class Entry(NamedTuple):
    """An opening's figures. With `total` None, no strategy from it fits."""

    opening: Opening
    total: int | None
    expected: float | None = None
    at_least: float | None = None

    def order(self) -> tuple[object, ...]:
        return self.total is None, self.expected or 0, self.total or 0, self.opening


DEFAULT_TOP = 10
SHORTLIST = 30  # the fewest openers that an inexact strategy plays out, when none are named


def rank_openers(
    game: Game,
    words: str | Iterable[str],
    top: int | None,
    checkpoint: str | os.PathLike[str] | None,
    scheduler: str | None,
) -> OpenersResult:
    named = [game.read_opening(typed) for typed in split_words(words)]
    position = game.start(named[0][0] if named else None)
    openers = list(dict.fromkeys(tuple(game.playable(position, w) for w in ws) for ws in named))
    top = (len(openers) or DEFAULT_TOP) if top is None else top
    check_range("top", top, 1)
    if not position.candidates:
        raise InputError("every word of this length is avoided")
    exact = game.strategy.is_exact
    if not exact and (checkpoint or scheduler):
        raise InputError(
            phrase(
                "{checkpoint} and {scheduler} are for the exact ranking\n  use {strategy=optimal}"
            )
        )
    has_long = any(len(opening) > 1 for opening in openers)
    if has_long and (checkpoint or scheduler):
        raise InputError(phrase("{checkpoint} and {scheduler} are for openers of one word"))
    wanted = len(position.pool) if exact else min(max(SHORTLIST, 2 * top), len(position.pool))
    # Good openers go first, so that the bar which the rest must beat is soon high.
    is_complete = True
    if not openers:
        ordering = game.deadline.share(1 / 2)
        ranked = Strategy("entropy", game.threads).rank(position, wanted, ordering)
        openers = [(guess,) for guess in ranked]
        is_complete = not ordering.has_passed()
    if exact and has_long:
        entries, finished = _searched_entries(game, position, openers)
    elif exact:
        guesses = [guess for [guess] in openers]
        entries, finished = _exact_entries(game, position, guesses, top, checkpoint, scheduler)
    else:
        entries, finished = _played_entries(game, position, openers)
    finished = finished and is_complete
    best = []
    for opening, total, expected, at_least in sorted(entries, key=Entry.order)[:top]:
        guess = position.lists.written(opening)
        best.append(Opener(guess=guess, total=total, proven=exact and finished))
        game.set_expected_and_bound(best[-1], expected, at_least)
    result = OpenersResult(openers=best, games=len(position.candidates), finished=finished)
    if not finished:
        had = "these are the best so far" if best else "it had no opener's total yet"
        if not best and not named:
            had += f'; the most informative that it saw was "{position.lists.written(openers[0])}"'
        result.reason = f"stopped early: {had}"
    return result


def _played_entries(
    game: Game, position: Position, openers: list[Opening]
) -> tuple[list[Entry], bool]:
    entries: list[Entry] = []
    with suppress(OutOfTimeError):
        for opener in openers:
            game.progress.update("openers", len(entries), len(openers))
            playout = Playout(game.strategy, game.deadline)
            total = playout.grow(position, position.candidates, None, opener).total
            entries.append(Entry(opener, total, position.expected(playout.turns.items())))
    return entries, len(entries) == len(openers)


def _searched_entries(
    game: Game, position: Position, openers: list[Opening]
) -> tuple[list[Entry], bool]:
    """Search each in turn. Openings of several words are few, since they must be named."""
    entries: list[Entry] = []
    for opening in openers:
        best = optimise(game, position, opening, game.deadline)
        if best.total or best.proven:
            entries.append(Entry(opening, best.total, best.expected, best.at_least))
        if best.was_stopped or game.deadline.has_passed():
            return entries, best.proven and len(entries) == len(openers)
    return entries, True


def _exact_entries(
    game: Game,
    position: Position,
    openers: list[int],
    top: int,
    path: str | os.PathLike[str] | None,
    scheduler: str | None,
) -> tuple[list[Entry], bool]:
    problem, table = problem_of(position), position.lists.table
    with Checkpoint(path, problem, "openers", "ranking") as checkpoint:
        standings = Standings(openers, top, checkpoint, table, problem.is_weighted)
        if standings.saved:
            game.progress.note(
                f"resuming from {checkpoint.path}: {len(standings.saved):,} openers saved"
            )

        pause = first_try(game.deadline)
        quick: list[Plan | None] = []  # the answer if the search is stopped with no total

        def report() -> None:
            if not (standings.best or quick) and pause.has_passed():
                quick.append(quick_plan(game, position, (openers[0],), game.deadline))
            leader = [
                f"{table.word(opener)} {problem.shown(cost)}"
                for cost, opener in standings.best[:1]
                if cost < IMPOSSIBLE
            ]
            game.progress.update("openers", standings.done, standings.count, *leader)

        job = Job(problem, standings, report, game.progress.note)
        run(job, game.threads, scheduler, game.deadline)
    report()
    if not standings.best and quick and (plan := quick[0]) and plan.depth <= game.max_guesses:
        at_least = problem.bound(problem.ideal)
        return [Entry((plan.guess,), plan.total, position.expected(plan.turns()), at_least)], False
    entries = [
        Entry((guess,), *problem.figures(cost), problem.bound(cost))
        if cost < IMPOSSIBLE
        else Entry((guess,), None)
        for cost, guess in standings.best
    ]
    return entries, standings.done == standings.count
