from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

IMPOSSIBLE: int
MOST_ROWS: int
MEMORY: int
MANY: int
FEW: int

class Prover:
    """A position's words and rules, and all that searches of it have proved.

    `weights` is empty, or has an i64 for each word. Candidates must then come heaviest first.
    `has_candidates` says that `guesses` holds them all. Any others may be guessed while they fit.
    """

    def __init__(
        self,
        codes: Buffer,
        length: int,
        mode: str,
        guesses: Buffer,
        weights: Buffer,
        most_guesses: int,
        memory: int = ...,
        most_rows: int = ...,
        many: int = ...,
        few: int = ...,
        has_candidates: bool = True,
    ) -> None: ...
    def total_with(self, candidates: Buffer, guess: int, ceiling: int, deadline: Deadline) -> int:
        """Return the least total with this guess first, or a bound at or above the ceiling."""
    def first_fitting(
        self, candidates: Buffer, guesses: Buffer, steps: int, deadline: Deadline
    ) -> tuple[int | None, int]:
        """Return the steps left, and the place of the first guess that begins some strategy.

        That is past the end if none does. If the steps run out, it is None and the place reached.
        """
    def any_fitting(
        self, candidates: Buffer, steps: int, deadline: Deadline
    ) -> tuple[int | None, int | None]:
        """Return the steps left, or None if they ran out; and any guess that begins a strategy."""
    def remembered_guess(
        self, candidates: Buffer, clues: list[tuple[int, int]], width: int, deadline: Deadline
    ) -> int | None:
        """Return the best guess that a search of this width found, if it is still remembered."""

class Choice:
    """Two or more candidates, reached from the prover's position by (guess, pattern) clues.

    Only totals below the ceiling matter. A width other than 0 makes it a narrow search.
    """

    is_finished: bool
    def __init__(
        self,
        prover: Prover,
        candidates: Buffer,
        clues: list[tuple[int, int]],
        ceiling: int,
        width: int,
        deadline: Deadline,
    ) -> None: ...
    def progress(self) -> tuple[int, int]:
        """Return how many guesses have been tried, and how many there are."""
    def best(self) -> tuple[int, int] | None:
        """Return the best guess so far, and its total."""
    def at_least(self) -> int:
        """Return a total that no strategy of this width is below."""
    def work(self, deadline: Deadline) -> None:
        """Try guesses until none is left. Several threads may do so at once."""
