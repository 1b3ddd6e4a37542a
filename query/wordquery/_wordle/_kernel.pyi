from collections.abc import Collection, Sequence
from typing import TypeAlias

from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

Ranked: TypeAlias = tuple[int, ...]  # a wq_ranked: the better of two guesses sorts first
AIM: int
GUESS: int

def numbers(values: Collection[int]) -> memoryview: ...
def places_in(ascending: memoryview, picks: memoryview) -> list[int]:
    """Return where each of some of the numbers is among them all. Both are ascending."""

def ranked_below(picks: Buffer, ranks: Buffer, limit: int, kept: Buffer = b"") -> memoryview:
    """Return the picks whose rank is below the limit, or that are in `kept`. Both ascend."""

class WordCodes:
    codes: Buffer
    length: int
    width: int
    count: int
    everything: memoryview
    def __init__(self, codes: Buffer, length: int) -> None: ...
    def codes_of(self, number: int) -> bytes: ...
    def fitting(self, picks: Buffer, guess: bytes, pattern: int) -> memoryview:
        """Return the picks that would give this pattern as the secret."""
    def hard_mode(self, picks: Buffer, guess: bytes, pattern: int) -> memoryview:
        """Return the picks that hard mode allows after this clue."""
    def split(self, picks: Buffer, guess: bytes) -> dict[int, memoryview]:
        """Return the picks grouped by the pattern that each gives as the secret."""
    def measure(
        self, picks: Buffer, guess: bytes, weights: Buffer | None = None
    ) -> tuple[int, float, float]:
        """Return the size of the largest group, the expected size, and the entropy in bits."""
    def fill_matrix(self, picks: Buffer, matrix: Buffer) -> None:
        """Write a row for each pick as the secret, with a pattern for each word as the guess."""

class Ranking:
    """Candidates on one or more boards. `rows` and `known` are stored work that it may reuse.

    `weights` has, for each board, an f64 for each word. They are for ranking by entropy.
    """

    def __init__(
        self,
        words: WordCodes,
        boards: list[memoryview],
        by_entropy: bool = False,
        ranks: Buffer | None = None,
        rows: list[list[memoryview] | None] | None = None,
        known: Buffer | None = None,
        weights: Sequence[Buffer] | None = None,
    ) -> None: ...
    def scores(self, picks: Buffer, deadline: Deadline) -> bytearray:
        """Return a wq_score for each pick."""
    def best(self, picks: Buffer, top: int, deadline: Deadline) -> list[Ranked]:
        """Return the best picks, or if the deadline passes the best of those it has reached."""
