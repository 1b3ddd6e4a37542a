"""Grades a played game, guess by guess."""

from collections.abc import Iterable

from wordquery._base.errors import InputError, quoted
from wordquery._base.spelling import split_words

from .game import Game
from .planning import optimise
from .position import Position
from .ranking import choose, describe
from .results import ReviewedTurn, ReviewResult
from .rules import check_word, colours, pattern_of, unequal_lengths


def review(game: Game, guesses: str | Iterable[str], secret: str) -> ReviewResult:
    secret = check_word(game.spell(secret))
    played = [check_word(game.spell(guess)) for guess in split_words(guesses)]
    if not played:
        raise InputError("there are no guesses to review")
    if secret in played[:-1]:
        raise InputError(f"the game ended at {quoted(secret)}, but more guesses follow it")
    for guess in played:
        if len(guess) != len(secret):
            raise unequal_lengths(guess, secret)
    position = game.start(secret)
    game.playable(position, secret)
    turns = []
    for guess in played:
        shown = colours(guess, secret)
        best, skill = _skill(game, position, guess)
        luck = _luck(position, guess, shown)
        position = position.after((guess, [shown]))
        remaining = len(position.candidates)
        turns.append(
            ReviewedTurn(
                guess=guess, feedback=shown, remaining=remaining, best=best, skill=skill, luck=luck
            )
        )
    return ReviewResult(secret=secret, turns=turns)


def _skill(game: Game, position: Position, guess: str) -> tuple[str, int]:
    """Return the best guess, and this one's merit as a percentage of that one's."""
    table = position.lists.table
    number = table.find(guess)
    if len(position.candidates) == 1:
        return table.word(position.candidates[0]), 100 if number == position.candidates[0] else 0
    optimum = (
        optimise(game, position, game.opener(position)) if game.strategy == "optimal" else None
    )
    if optimum and optimum.guess is not None and optimum.total and number is not None:
        total = optimum.total if number == optimum.guess else optimise(game, position, number).total
        return table.word(optimum.guess), _percent(optimum.total / total if total else 0)
    best = table.word(choose(position, game.strategy, game.threads))
    ours, theirs = describe(position, guess), describe(position, best)
    if game.strategy == "minimax":
        return best, _percent(theirs.worst_case / ours.worst_case)
    return best, _percent(ours.entropy / theirs.entropy)


def _luck(position: Position, guess: str, shown: str) -> int:
    """Return the percentage of secrets that would have left more words, counting ties as half."""
    lists = position.lists
    groups = lists.words.split(position.candidates, lists.encode(guess))
    all_green = pattern_of("g" * lists.length)

    def left(pattern: int) -> int:
        return 0 if pattern == all_green else len(groups.get(pattern, position.candidates))

    ours = left(pattern_of(shown))
    worse = sum(
        len(groups[p]) * (left(p) > ours) + len(groups[p]) / 2 * (left(p) == ours) for p in groups
    )
    return round(100 * worse / len(position.candidates))


def _percent(ratio: float) -> int:
    """Round down, so that only a guess as good as the best gets 100."""
    return min(int(100 * ratio + 1e-6), 100)
