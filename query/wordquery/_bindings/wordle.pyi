from collections.abc import Collection, Sequence

from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

from .stores import Array

SHORTLIST: int

def numbers(values: Collection[int]) -> memoryview: ...

class WordCodes:
    """A wq_wordle. `picks` are some of its words' numbers."""

    length: int
    width: int
    count: int
    everything: memoryview
    def __init__(
        self, codes: Buffer, length: int, ranks: Buffer | None = None, everyday: int = 0
    ) -> None: ...
    def codes_of(self, number: int) -> bytes: ...
    def fitting(
        self, picks: Buffer, guess: bytes, pattern: int, hard_mode: bool = False
    ) -> memoryview:
        """Return the picks that would give this pattern, or that hard mode allows after it."""
    def ranked_below(self, picks: Buffer, limit: int) -> memoryview: ...
    def split(self, picks: Buffer, guess: bytes) -> dict[int, memoryview]:
        """Return the picks grouped by the pattern that each gives as the secret."""
    def measure(
        self, picks: Buffer, guess: bytes, weights: Buffer | None = None
    ) -> tuple[int, float, float]:
        """Return the size of the largest group, the expected size, and the entropy in bits."""
    def fill_matrix(self, picks: Buffer, matrix: Buffer, deadline: Deadline) -> None:
        """Write a row for each pick as the secret, with a pattern for each word as the guess."""
    def scores(self, picks: Buffer, guessed: Buffer, deadline: Deadline) -> bytes:
        """Return a wq_score for each guess, with the picks as the secrets."""

class Chooser:
    """A wq_position. Each board is its candidates, and an f64 for each word if they have weights.

    If the deadline passes, `rank` and `hint` give the best of the guesses that they have reached.
    """

    def __init__(
        self,
        words: WordCodes,
        boards: Sequence[tuple[Buffer, Buffer | None]],
        allowed: Buffer,
        strategy: str,
        left: int = 0,
        mode: str = "normal",
        vocabulary: str = "any",
        has_several_boards: bool = False,
        steps: int = 0,
    ) -> None: ...
    def reuse(
        self,
        answers: Buffer,
        opening: Buffer | None,
        matrix: Array | None = None,
        most_rows: int = 0,
        verdict: tuple[int | None, bool | None] | None = None,
    ) -> None:
        """Take what a build has stored."""
    def preferred(self) -> memoryview: ...
    def rank(self, picks: Buffer, top: int, deadline: Deadline) -> list[int]: ...
    def hint(
        self, top: int, deadline: Deadline, shortlist: Buffer = b""
    ) -> tuple[list[int], bool | None]:
        """Return the best guesses, and whether the first is sure to win."""
    def is_sure(self, opening: Sequence[int], deadline: Deadline) -> bool | None: ...
    def everyday(self, must_be_sure: bool, deadline: Deadline) -> int | None: ...
