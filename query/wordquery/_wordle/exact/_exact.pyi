from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

IMPOSSIBLE: int
MOST_ROWS: int

class Prover:
    """A position's words and rules, and all that searches of it have proved."""

    def __init__(
        self,
        codes: Buffer,
        length: int,
        mode: str,
        guesses: Buffer,
        most_guesses: int,
        memory: int,
        most_rows: int,
        many: int,
    ) -> None: ...
    def total_with(self, candidates: Buffer, guess: int, ceiling: int, deadline: Deadline) -> int:
        """Return the least total with this guess first, or a bound at or above the ceiling."""

class Choice:
    """Two or more candidates, reached from the prover's position by (guess, pattern) clues."""

    is_proven: bool
    def __init__(
        self, prover: Prover, candidates: Buffer, clues: list[tuple[int, int]], deadline: Deadline
    ) -> None: ...
    def progress(self) -> tuple[int, int]:
        """Return how many guesses have been tried, and how many there are."""
    def best(self) -> tuple[int, int] | None:
        """Return the best guess so far, and its total."""
    def work(self, deadline: Deadline) -> None:
        """Try guesses until none is left. Several threads may do so at once."""
