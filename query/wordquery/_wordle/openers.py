"""Ranks first guesses by the total of guesses over all the answers."""

import os
import time
from collections.abc import Callable, Iterable

from wordquery._base.errors import InputError, check_range
from wordquery._base.spelling import split_words

from .exact._exact import IMPOSSIBLE
from .exact.checkpoint import Checkpoint
from .exact.search import Problem, supervise
from .exact.standings import Standings
from .game import Game
from .planning import Playout, depth, problem_of
from .position import Position
from .ranking import rank
from .results import Opener, OpenersResult

DEFAULT_TOP = 10
SHORTLIST = 30  # the fewest openers that an inexact strategy plays out, when none are named


def rank_openers(
    game: Game,
    words: str | Iterable[str],
    top: int | None,
    checkpoint: str | os.PathLike[str] | None,
    scheduler: str | None,
) -> OpenersResult:
    named = [game.spell(word) for word in split_words(words)]
    position = game.start(named[0] if named else None)
    openers = list(dict.fromkeys(game.playable(position, word) for word in named))
    top = (len(openers) or DEFAULT_TOP) if top is None else top
    check_range("top", top, 1)
    if not position.candidates:
        raise InputError("every word of this length is avoided")
    exact = game.strategy == "optimal"
    if not exact and (checkpoint or scheduler):
        raise InputError(
            "--checkpoint and --scheduler are for the exact ranking\n  use --strategy optimal"
        )
    wanted = len(position.pool) if exact else min(max(SHORTLIST, 2 * top), len(position.pool))
    # Good openers go first, so that the bar which the rest must beat is soon high.
    openers = openers or rank(position, "entropy", wanted, game.threads)
    if exact:
        totals, finished = _exact_totals(game, position, openers, top, checkpoint, scheduler)
    else:
        totals, finished = _played_totals(game, position, openers)
    best = [
        Opener(
            guess=position.lists.table.word(opener),
            total=None if total == IMPOSSIBLE else total,
            proven=exact and finished,
        )
        for total, opener in sorted(totals)[:top]
    ]
    return OpenersResult(openers=best, games=len(position.candidates), finished=finished)


def _played_totals(
    game: Game, position: Position, openers: list[int]
) -> tuple[list[tuple[int, int]], bool]:
    deadline = time.monotonic() + (game.seconds or float("inf"))
    totals: list[tuple[int, int]] = []
    try:
        for opener in openers:
            game.progress.update("openers", len(totals), len(openers))
            plan = Playout(game.strategy, game.threads).grow(
                position, position.candidates, opener=opener
            )
            totals.append((plan[1], opener))
            if time.monotonic() > deadline:
                break
    except KeyboardInterrupt:
        game.progress.interrupted()
    return totals, len(totals) == len(openers)


def _exact_totals(
    game: Game,
    position: Position,
    openers: list[int],
    top: int,
    path: str | os.PathLike[str] | None,
    scheduler: str | None,
) -> tuple[list[tuple[int, int]], bool]:
    problem, table = problem_of(position, game.max_guesses), position.lists.table
    with Checkpoint(path, problem, table) as checkpoint:
        standings = Standings(openers, top, checkpoint)
        if checkpoint.saved:
            game.progress.note(
                f"resuming from {checkpoint.path}: {len(checkpoint.saved):,} openers saved"
            )

        def report() -> None:
            leader = [f"{table.word(opener)} {total:,}" for total, opener in standings.best[:1]]
            game.progress.update("openers", standings.done, standings.count, *leader)

        if scheduler is None:
            _search_here(game, problem, standings, report)
        else:
            from .exact.cluster import search_on_cluster

            search_on_cluster(scheduler, game, problem, standings, report)
    finished = standings.done == standings.count
    if not standings.best:  # stopped at once: give what a quick strategy achieves
        plan = Playout("entropy", game.threads).grow(
            position, position.candidates, opener=openers[0]
        )
        return [(plan[1], openers[0])] if depth(plan) <= game.max_guesses else [], False
    return standings.best, finished


def _search_here(
    game: Game, problem: Problem, standings: Standings, report: Callable[[], None]
) -> None:
    search = problem.game()

    def work() -> None:
        for opener in standings.unsettled():
            ceiling = standings.ceiling
            total = search.total_with(problem.candidates, opener, ceiling)
            if search.stopped:
                return
            standings.record(opener, total, ceiling)

    supervise(work, game.threads, search, game.seconds, report, game.progress)
