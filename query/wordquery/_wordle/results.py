"""What the Wordle queries return."""

from __future__ import annotations

from wordquery._base.result import Result


class RankedGuess(Result):
    guess: str
    worst_case: int
    entropy: float
    expected_remaining: float


class BoardState(Result):
    remaining: int
    candidates: list[str]
    solved: bool


class WordleResult(Result):
    """The best next guess; or, with `guess` None, the `reason` that there is none."""

    guess: str | None
    worst_case: int | None
    remaining: int
    candidates: list[str]
    fallback: bool
    solved: bool
    top: list[RankedGuess]
    others: list[str] | None = None
    boards: list[BoardState] | None = None
    total: int | None = None
    proven: bool | None = None
    reason: str | None = None


class Turn(Result):
    guess: str
    feedback: str
    remaining: int


class GameResult(Result):
    """One game, played to the end."""

    secret: str
    guesses: list[Turn]
    fallback: bool
    reason: str | None = None


class BenchResult(Result):
    """Many games, each played to the end. `histogram` counts them by their number of guesses."""

    games: int
    total: int | None
    mean: float | None
    max: int | None
    histogram: dict[str, int]
    failed: list[str]
    proven: bool | None = None
    reason: str | None = None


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
    reason: str | None = None


class Opener(Result):
    guess: str
    total: int | None
    proven: bool


class OpenersResult(Result):
    """First guesses, best first. `finished` is false if some were never looked at."""

    openers: list[Opener]
    games: int
    finished: bool


class ReviewedTurn(Result):
    guess: str
    feedback: str
    remaining: int
    best: str
    skill: int
    luck: int


class ReviewResult(Result):
    secret: str
    turns: list[ReviewedTurn]
