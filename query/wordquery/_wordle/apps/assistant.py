"""Follows a game that is played elsewhere, turn by turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from wordquery._base.errors import InputError
from wordquery._base.options import RunOptions
from wordquery._wordle import is_solved, written_clue
from wordquery._wordle.advice import advise, why_nothing_fits
from wordquery._wordle.game import Game
from wordquery._wordle.results import Clue, WordleResult

if TYPE_CHECKING:
    from wordquery._base.options import Clues, OneClue


class WordleAssistant:
    """The clues of a game so far, and the words that the game has rejected."""

    def __init__(self, game: Game, clues: Clues) -> None:
        self._turns: list[Clue | str] = [*game.read(clues)]
        length = game.position(self.clues).lists.length
        self._game = game.with_options(length=length)  # so that a slip cannot change it

    @property
    def clues(self) -> list[Clue]:
        return [turn for turn in self._turns if isinstance(turn, Clue)]

    @property
    def solved(self) -> bool:
        return any(all(map(is_solved, clue.feedback)) for clue in self.clues[-1:])

    def advise(self, top: int = 5, **options: Unpack[RunOptions]) -> WordleResult:
        """Find the best next guess. `seconds` applies to each call."""
        return advise(self._current(options), self.clues, top)

    def add(self, clue: OneClue) -> None:
        """Add a clue. One that leaves no word is taken for a typing slip, and raises InputError."""
        game = self._current({})
        clues = game.read([*map(str, self.clues), written_clue(clue)])
        is_won = all(map(is_solved, clues[-1].feedback))
        if not is_won and (reason := why_nothing_fits(game, game.position(clues))):
            raise InputError(
                reason + "\n  that clue is not kept: type it again, or undo an earlier one"
            )
        self._turns.append(clues[-1])

    def reject(self, word: str) -> None:
        """Leave out a word that the game did not accept."""
        self._turns.append(self._game.spell(word))

    def undo(self) -> None:
        """Take back the last clue or rejection."""
        if not self._turns:
            raise InputError("there is nothing to undo")
        self._turns.pop()

    def _current(self, options: RunOptions) -> Game:
        rejected = {turn for turn in self._turns if isinstance(turn, str)}
        opener = "+".join(w for w in self._game.first_words if w not in rejected) or None
        avoid = self._game.avoided | rejected
        return self._game.with_options(**options, avoid=avoid, opener=opener)
