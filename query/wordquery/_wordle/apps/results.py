"""What the other Wordle queries return."""

from __future__ import annotations

from wordquery._base import Record, Result

__all__ = [
    "BenchResult",
    "GameResult",
    "Opener",
    "OpenersResult",
    "ReviewResult",
    "ReviewedTurn",
    "StrategyTree",
    "TreeResult",
    "Turn",
    "WordleMatrix",
]


class Turn(Record):
    """A guess, its colours or a list of each board's, and how many candidates it left."""

    guess: str
    feedback: str | list[str]
    remaining: int


class GameResult(Result):
    """One game, played to the end."""

    secret: str
    guesses: list[Turn]
    fallback: bool
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return bool(self.guesses)


class BenchResult(Result):
    """Many games, each played to the end. `histogram` counts them by their number of guesses."""

    games: int
    total: int | None
    mean: float | None
    max: int | None
    histogram: dict[str, int]
    failed: list[str]
    proven: bool | None = None
    at_least: int | None = None
    expected: float | None = None
    expected_at_least: float | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.total is not None


class StrategyTree(Result):
    """A guess, and what to do after each feedback but all green."""

    guess: str
    next: dict[str, StrategyTree]


class TreeResult(Result):
    """A whole strategy; or, with `tree` None, the `reason` that there is none."""

    total: int | None
    max: int | None
    proven: bool
    games: int
    tree: StrategyTree | None
    at_least: int | None = None
    expected: float | None = None
    expected_at_least: float | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.tree is not None


class Opener(Record):
    """A first guess. `total` is None if no strategy from it fits the guesses allowed."""

    guess: str
    total: int | None
    proven: bool
    at_least: int | None = None
    expected: float | None = None
    expected_at_least: float | None = None


class OpenersResult(Result):
    """First guesses, best first. `finished` is false if some were never looked at."""

    openers: list[Opener]
    games: int
    finished: bool
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return any(opener.total for opener in self.openers)


class ReviewedTurn(Record):
    """A turn, the `best` guess for it, and its grades from 0 to 100.

    Where `best` is a rare word, `everyday` is the best everyday one, with the skill that it shows.
    """

    guess: str
    feedback: str
    remaining: int
    best: str
    skill: int
    luck: int
    everyday: str | None
    everyday_skill: int | None


class ReviewResult(Result):
    """A graded game. If time ran out, it has only the first turns, and a `reason`."""

    secret: str
    turns: list[ReviewedTurn]
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return bool(self.turns)


class WordleMatrix(Result):
    """`patterns[a, g]` is the feedback that `guesses[g]` gets when `answers[a]` is the secret.

    A pattern is a base-3 number whose least digit is the first letter: 0 grey, 1 yellow, 2 green.
    """

    guesses: list[str]
    answers: list[str]
    patterns: memoryview
