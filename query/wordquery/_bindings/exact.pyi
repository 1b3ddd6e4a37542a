from collections.abc import Sequence
from typing import TypedDict

from wordquery._base.deadline import Deadline

from .wordle import Chooser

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
    """A wq_optimal, for the chooser's position."""

    def __init__(
        self, chooser: Chooser, opening: Sequence[int], tuning: dict[str, int]
    ) -> None: ...
    def work(self, deadline: Deadline) -> None: ...
    def so_far(self) -> _State: ...
    def plan(self, deadline: Deadline) -> memoryview:
        """Return the turn, pattern, secrets and guess of each move."""
    def cost_with(self, guess: int, ceiling: int, deadline: Deadline) -> int: ...
    def prices(self) -> tuple[bytes, bytes, int, int, int]:
        """Return the fields of wq_prices."""
