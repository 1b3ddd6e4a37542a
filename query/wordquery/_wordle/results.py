"""What a hint and a score return."""

from __future__ import annotations

from wordquery._base import Record, Result

__all__ = ["BoardState", "Clue", "RankedGuess", "ScoreResult", "WordleResult"]


class Clue(Record):
    """A guess, and its colours on each board, in the letters g, y and b."""

    guess: str
    feedback: list[str]

    def __init__(self, guess: str, feedback: list[str]) -> None:
        self.guess, self.feedback = guess, feedback

    def __str__(self) -> str:
        return f"{self.guess}={','.join(self.feedback)}"


class ScoreResult(Result):
    """A guess's colours, in the letters g, y and b. `tiles` is the guess as a game shows it."""

    __slots__ = ("tiles",)

    feedback: str
    tiles: list[str]


class RankedGuess(Record):
    """A guess, and how it would split the candidates."""

    guess: str
    worst_case: int
    entropy: float
    expected_remaining: float


class BoardState(Record):
    """One of several boards."""

    remaining: int
    candidates: list[str]
    solved: bool
    probabilities: dict[str, float] | None = None


class WordleResult(Result):
    """The best next guess; or, with `guess` None, the `reason` that there is none.

    `clues` is those that were given, as they were read. `sure` says whether a win is certain from
    this guess, and is None if that was not settled. Where the guess is a rare word, `everyday`
    is the best everyday one. `at_least` is a proven bound on `total`. With `weighted`, `expected`
    is the weighted mean of guesses, and `expected_at_least` bounds that instead.
    """

    __slots__ = ("clues",)

    clues: list[Clue]
    guess: str | None
    worst_case: int | None
    remaining: int
    candidates: list[str]
    fallback: bool
    solved: bool
    sure: bool | None
    top: list[RankedGuess]
    everyday: RankedGuess | None = None
    others: list[str] | None = None
    boards: list[BoardState] | None = None
    probabilities: dict[str, float] | None = None
    total: int | None = None
    proven: bool | None = None
    at_least: int | None = None
    expected: float | None = None
    expected_at_least: float | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.guess is not None
