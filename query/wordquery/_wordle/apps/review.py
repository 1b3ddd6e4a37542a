"""Grades a played game, guess by guess."""

from collections.abc import Iterable
from contextlib import suppress

from wordquery._base import MAX_CLUES
from wordquery._base.errors import InputError, OutOfTimeError, check_range, phrase, quoted
from wordquery._base.spelling import split_words
from wordquery._wordle import pattern_of
from wordquery._wordle.advice import everyday_guess
from wordquery._wordle.game import Game
from wordquery._wordle.plans.planning import optimise
from wordquery._wordle.position import Position
from wordquery._wordle.results import Clue

from .referee import allowed_clues
from .results import ReviewedTurn, ReviewResult

MODE_OPTIONS = {
    "normal": "",
    "hard": "{hard}",
    "strict": "{strict}",
    "answers-only": "{answers_only}",
}


def review(game: Game, guesses: str | Iterable[str], secret: str) -> ReviewResult:
    secret = game.word(secret)
    *played, _ = game.read_words([*split_words(guesses), secret])
    if not played:
        raise InputError("there are no guesses to review")
    check_range("the number of guesses", len(played), 1, MAX_CLUES)
    if secret in played[:-1]:
        raise InputError(f"the game ended at {quoted(secret)}, but more guesses follow it")
    position = game.start(secret)
    game.playable(position, secret)
    result = ReviewResult(secret=secret, turns=[])
    option = MODE_OPTIONS[position.mode]
    advice = "to review it, leave out " + phrase(option)
    with suppress(OutOfTimeError):  # before any guess is graded
        allowed_clues(position, played, secret, advice, game.deadline.with_grace())
    for guess in played:
        shown = position.lists.colours(guess, secret)
        try:
            best, skill, is_estimate = _skill(game, position, guess)
        except OutOfTimeError:
            result.reason = f"the review was stopped after {len(result.turns)} of its guesses"
            break
        if is_estimate:
            result.reason = "a search stopped early, so skill is measured against its best so far"
        luck = _luck(position, guess, shown)
        everyday, everyday_skill = _everyday(game, position, best)
        position = position.after(Clue(guess, [shown]))
        remaining = len(position.candidates)
        result.turns.append(
            ReviewedTurn(
                guess=guess,
                feedback=shown,
                remaining=remaining,
                best=best,
                skill=skill,
                luck=luck,
                everyday=everyday,
                everyday_skill=everyday_skill,
            )
        )
    return result


def _skill(game: Game, position: Position, guess: str) -> tuple[str, int, bool]:
    """Return the best guess, this one's merit as a percentage, and whether a search was stopped.

    The first turn has by far the longest searches, but each leaves time for those that follow.
    """
    table, strategy, deadline = position.lists.table, game.strategy, game.deadline
    number = table.find(guess)
    deadline.with_grace().check()
    if len(position.candidates) == 1 or position.left == 1:
        word = table.word(strategy.choose(position, deadline.with_grace()))
        return word, 100 if number in position.candidates else 0, False
    best = None
    if strategy.is_exact:
        best = optimise(game, position, game.opening(position), deadline.share(0.4))
    if best and best.guess is not None and best.total and number is not None:
        same = number == best.guess
        ours = best if same else optimise(game, position, (number,), deadline.share(0.6))
        if ours.total or ours.proven:
            skill = _percent(
                (best.expected or best.total) / (ours.expected or ours.total) if ours.total else 0
            )
            return table.word(best.guess), skill, not ours.proven or best.was_stopped
    word = table.word(strategy.choose(position, deadline.with_grace()))
    played, hint = position.describe(guess), position.describe(word)
    merit = played.entropy / hint.entropy if hint.entropy else 1
    if strategy.name == "minimax":
        merit = hint.worst_case / played.worst_case
    return word, _percent(merit), bool(best and best.was_stopped)


def _everyday(game: Game, position: Position, best: str) -> tuple[str | None, int | None]:
    """Return the best everyday guess and its skill, if the best of all is a rare word."""
    number = position.lists.table.find(best)
    if number is None or not position.lists.is_rare(number):
        return None, None
    try:
        is_sure = position.chooser(game.strategy.name).is_sure([number], game.deadline)
        if (everyday := everyday_guess(game, position, best, is_sure)) is None:
            return None, None
        return everyday.guess, _skill(game, position, everyday.guess)[1]
    except OutOfTimeError:
        return None, None


def _luck(position: Position, guess: str, shown: str) -> int:
    """Return the percentage of secrets that would have left more words, counting ties as half."""
    lists = position.lists
    groups = lists.words.split(position.candidates, lists.encode(guess))
    all_green = pattern_of("g" * lists.length)

    def left(pattern: int) -> int:
        return 0 if pattern == all_green else len(groups.get(pattern, position.candidates))

    ours = left(pattern_of(shown))
    weights = position.weights_on()
    shares = {p: sum(weights[n] for n in ns) if weights else len(ns) for p, ns in groups.items()}
    worse = sum(
        share * (left(p) > ours) + share / 2 * (left(p) == ours) for p, share in shares.items()
    )
    return round(100 * worse / sum(shares.values()))


def _percent(ratio: float) -> int:
    """Round down, so that only a guess as good as the best gets 100."""
    return min(int(100 * ratio + 1e-6), 100)
