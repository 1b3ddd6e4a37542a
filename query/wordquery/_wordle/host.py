"""The other side of the game: holds a secret, and colours the player's guesses."""

from wordquery._base.errors import InputError, quoted
from wordquery._base.random import Random

from .game import Game
from .rules import Colours, colours, colours_of, written


class Host:
    """An adversary holds no secret. It gives whichever feedback keeps the most answers alive."""

    def __init__(self, game: Game, adversary: bool, seed: int | None) -> None:
        self._game, self.position = game, game.start()
        answers = self.position.candidates
        if not answers:
            raise InputError("every word of this length is avoided")
        self._secret = None if adversary else answers[Random(seed).below(len(answers))]

    @property
    def secret(self) -> str:
        number = self.position.candidates[0] if self._secret is None else self._secret
        return self.position.lists.table.word(number)

    def answer(self, typed: str) -> Colours:
        """Return a guess's colours, or raise InputError if the rules do not allow it."""
        lists = self.position.lists
        number = self._game.playable(self.position, typed)
        guess = lists.table.word(number)
        if number not in self.position.guesses():
            clues = " ".join(map(written, self.position.clues))
            raise InputError(
                f"{self._game.mode} mode does not allow {quoted(guess)} after {clues or 'no clue'}"
            )
        shown = colours(guess, self.secret)
        if self._secret is None:
            groups = lists.words.split(self.position.candidates, lists.encode(guess))
            sizes = {
                colours_of(pattern, lists.length): len(group) for pattern, group in groups.items()
            }
            shown = min(sizes, key=lambda c: (-sizes[c], c.count("g"), c.count("y"), c))
        self.position = self.position.after((guess, [shown]))
        return shown
