"""Judges a player's Wordle guesses."""

from __future__ import annotations

from wordquery._base import Record
from wordquery._base.judging import Judgement, read_moves
from wordquery._store.lexicon import NO_CODE
from wordquery._wordle import is_solved

from .referee import Ruling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.options import Words
    from wordquery._wordle.game import Game


class JudgedTurn(Record):
    """A legal guess, and its colours."""

    guess: str
    feedback: str


class WordleJudgement(Judgement):
    """A player's game, up to any guess that is not legal.

    `remaining` and `hint` are what `wordle` gives for its clues. One that is `over` has no hint.
    """

    turns: list[JudgedTurn]
    solved: bool
    over: bool
    remaining: int
    hint: str | None


def judge(
    game: Game, typed: Words, secret: str, any_secret: bool, with_hint: bool
) -> WordleJudgement:
    guesses = list(map(game.spell, game.deadline.over(read_moves(typed))))
    position = game.start(secret := game.word(secret))
    if not any_secret or NO_CODE in position.lists.encode(secret):
        game.playable(position, secret)
    ruling = Ruling(position, guesses, secret, game.deadline)
    for clue in ruling.clues:
        position = position.after(clue, game.deadline)
    result = WordleJudgement(
        legal=not ruling.fault,
        turns=[JudgedTurn(guess=clue.guess, feedback=clue.feedback[0]) for clue in ruling.clues],
        solved=any(is_solved(clue.feedback[0]) for clue in ruling.clues),
        over=ruling.is_over,
        remaining=len(position.candidates),
        hint=None,
    )
    if with_hint and result.remaining and not result.over:
        position.allowed(game.deadline)
        result.hint = position.lists.table.word(game.strategy.choose(position, game.deadline))
    if ruling.fault:
        result.at, result.fault, result.reason = len(ruling.clues), ruling.fault, ruling.reason
    return result
