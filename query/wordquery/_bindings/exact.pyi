from typing import TypedDict

from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

IMPOSSIBLE: int

class _State(TypedDict):
    cost: int
    at_least: int
    guess: int
    is_proven: bool
    groups: int
    groups_proven: int
    trials: int
    trials_begun: int

class OptimalSearch:
    """A wq_optimal. Lists of words are u32 numbers. `weights` is empty, or has an f64 for each."""

    def __init__(
        self,
        codes: bytes,
        length: int,
        mode: str,
        guesses: bytes,
        candidates: bytes,
        left: int,
        weights: bytes,
        opening: bytes,
        tuning: dict[str, int],
    ) -> None: ...
    def work(self, deadline: Deadline) -> None: ...
    def so_far(self) -> _State: ...
    def plan(self, deadline: Deadline) -> memoryview:
        """Return the turn, pattern, secrets and guess of each move."""
    def cost_with(self, guess: int, ceiling: int, deadline: Deadline) -> int: ...
    def prices(self) -> tuple[bytes, bytes, int, int, int]:
        """Return the fields of wq_prices."""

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
