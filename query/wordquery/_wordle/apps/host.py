"""The other side of the game: holds a secret, and colours the player's guesses."""

from typing import Unpack

from wordquery._base import MAX_GUESSES
from wordquery._base.errors import InputError
from wordquery._base.options import RunOptions
from wordquery._base.random import Random
from wordquery._core import numbers
from wordquery._store.lexicon import MARKS
from wordquery._wordle import colours_of, is_solved
from wordquery._wordle.advice import advise
from wordquery._wordle.game import Game
from wordquery._wordle.position import Board, Position
from wordquery._wordle.results import Clue

from .referee import allowed_clues

STEPS = 1 << 32  # in a random fraction


class WordleHost:
    """A game to play, with words of some `length`. `max_guesses` is None if there is no limit.

    An adversary holds no secret. It gives whichever colours keep the most answers alive.
    """

    def __init__(self, game: Game, adversary: bool, seed: int | None) -> None:
        self._game, self._position = game, game.start()
        answers = self._position.candidates
        if not answers:
            raise InputError("every word of this length is avoided")
        self._secret = None if adversary else _drawn(self._position, Random(seed))
        self.length: int = self._position.lists.length
        is_endless = adversary and "max_guesses" not in game.options
        self.max_guesses: int | None = None if is_endless else game.max_guesses
        if is_endless:
            self._game = game.with_options(max_guesses=MAX_GUESSES)

    @property
    def clues(self) -> list[Clue]:
        """The guesses so far, with their colours."""
        return list(self._position.clues)

    @property
    def solved(self) -> bool:
        return any(is_solved(clue.feedback[0]) for clue in self.clues[-1:])

    @property
    def is_over(self) -> bool:
        return self.solved or len(self.clues) == self.max_guesses

    @property
    def secret(self) -> str:
        """The secret or, for an adversary, one that fits every clue so far."""
        number = self._position.candidates[0] if self._secret is None else self._secret
        return self._position.lists.table.word(number)

    def hint(self, **options: Unpack[RunOptions]) -> str | None:
        """Return the best next guess."""
        return advise(self._game.with_options(**options), self.clues, top=1).guess

    def guess(self, word: str) -> Clue:
        """Play a word and return its clue, or raise InputError if the rules do not allow it."""
        if self.is_over:
            raise InputError("the game is over")
        position, lists = self._position, self._position.lists
        number = self._game.playable(position, word)
        guess = lists.table.word(number)
        [shown] = allowed_clues(position, [guess], self.secret, "play another word")[0].feedback
        if self._secret is None:
            groups = lists.words.split(position.candidates, lists.encode(guess))
            sizes = {
                colours_of(pattern, lists.length): len(group) for pattern, group in groups.items()
            }
            shown = min(sizes, key=lambda c: (-sizes[c], c.count("g"), c.count("y"), c))
        self._position = position.after(Clue(guess, [shown]))
        return self.clues[-1]


def _drawn(position: Position, random: Random) -> int:
    """Return a secret that is fit for a puzzle, if any is."""
    lexicon, board = position.lists.snapshot.lexicon.for_wordle(), position.boards[0]
    marked = {word for mark in MARKS for word in lexicon.marked(mark, position.lists.length)}
    fit = numbers([word for word in board.candidates if word not in marked]) or board.candidates
    if position.weights:
        return position.weights.pick(Board(fit, board.fallback), random.below(STEPS) / STEPS)
    return fit[random.below(len(fit))]
