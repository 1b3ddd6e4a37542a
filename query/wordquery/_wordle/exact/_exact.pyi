from typing_extensions import Buffer

IMPOSSIBLE: int

class Game:
    """A position's words and rules, and all that searches of it have proved."""

    stopped: bool
    def __init__(
        self, codes: Buffer, length: int, mode: int, guesses: Buffer, most_guesses: int, memory: int
    ) -> None: ...
    def total_with(self, candidates: Buffer, guess: int, ceiling: int) -> int:
        """Return the least total with this guess first, or a bound at or above the ceiling."""

class Choice:
    """Two or more candidates, reached from the game's position by (guess, pattern) clues."""

    guess: int | None
    total: int | None
    def __init__(self, game: Game, candidates: Buffer, clues: list[tuple[int, int]]) -> None: ...
    @property
    def progress(self) -> tuple[int, int, int | None]:
        """Return the guesses tried, the guesses to try, and the best total so far."""
    def work(self) -> None:
        """Try guesses until none is left. The last thread out sets `guess` and `total`."""
