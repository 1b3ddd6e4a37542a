"""What every kind of puzzle has: terms to meet, a difficulty, and a way to be checked again."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from wordquery._base import cached
from wordquery._base.deadline import SILENT
from wordquery._base.errors import check_choice, quoted
from wordquery._base.options import RunOptions, begin
from wordquery._base.random import Random
from wordquery._base.spelling import split_words
from wordquery._store.lexicon import OFFENSIVE, Lexicon
from wordquery._store.snapshot import Snapshot

from .results import Puzzle

P = TypeVar("P", bound=Puzzle)
Stored = Mapping[str, Any]  # a puzzle's JSON

EASY, MEDIUM, HARD = GRADES = "easy", "medium", "hard"
SAMPLE_SIZE = 90
SAMPLE_SEED = 0
RARE_FAMILIARITY = 0.05


def first_line(error: Exception) -> str:
    """Return what an error says was wrong, without its remedy."""
    return str(error).splitlines()[0]


class Setter(ABC, Generic[P]):
    """Sets puzzles that meet some terms. A calendar stores the terms, to replace a puzzle later.

    `TERMS` and `KEYS` are the shapes (see stored.py) of the terms and of a puzzle.
    """

    KIND: ClassVar[str]
    TERMS: ClassVar[dict[str, Any]] = {
        "difficulty": (str, None),
        "avoid": [str],
        "common": bool,
        "clean": bool,
    }
    KEYS: ClassVar[dict[str, Any]]

    def __init__(self, snapshot: Snapshot, terms: Mapping[str, Any], run: RunOptions) -> None:
        self.snapshot, self.lexicon, self.deadline = snapshot, snapshot.lexicon, begin(run)
        self.progress = run.get("progress") or SILENT
        self.difficulty: str | None = terms.get("difficulty")
        if self.difficulty is not None:
            check_choice("the difficulty", self.difficulty, GRADES)
        if terms.get("common"):
            snapshot.require_commonness()
        if terms.get("clean"):
            snapshot.require_marks()
        # With grace, so that a search reports its own lack of time unless the list is very long.
        avoided = self.deadline.with_grace().over(split_words(terms.get("avoid") or ()))
        self.avoided = set(map(self.lexicon.normalise, avoided))
        self.rank_limit = self.lexicon.everyday if self.lexicon.has_commonness else OFFENSIVE
        self.terms: dict[str, Any] = {
            "difficulty": self.difficulty,
            "avoid": sorted(self.avoided),
            "common": bool(terms.get("common")),
            "clean": bool(terms.get("clean")),
        }

    @abstractmethod
    def puzzles(
        self, random: Random, is_wanted: Callable[[P], bool], others: Collection[Any] | None
    ) -> Iterator[P]:
        """Yield the wanted puzzles in a random order. All meet the terms but for difficulty.

        `others` holds the identities of a calendar's puzzles so far, and is None for one puzzle.
        """

    @abstractmethod
    def why_none(self, with_advice: bool = False) -> str:
        """Return why `puzzles` yielded nothing."""

    @abstractmethod
    def no_puzzle(self, reason: str) -> P:
        """Return the result for a puzzle that could not be set."""

    @abstractmethod
    def identity(self, puzzle: Stored) -> Hashable:
        """Return what is equal for two puzzles that a player would call the same."""

    @abstractmethod
    def effort(self, puzzle: P) -> float:
        """Return a number that is higher for a harder puzzle of the same size."""

    @abstractmethod
    def sample(self) -> Iterator[P]:
        """Yield typical puzzles of this size, the same ones whatever the seed."""

    @abstractmethod
    def review(self, stored: Stored) -> tuple[str | None, P | None]:
        """Return what is wrong with a stored puzzle, and its new solution if it meets the terms."""

    def why_too_few(self, found: int, count: int, is_first: bool) -> str:
        advice = (
            "ask for fewer, or loosen the terms" if found else "start a calendar on other terms"
        )
        fit = f"{'' if is_first else ' more'} that {'meets' if found == 1 else 'meet'} these terms"
        return f"the dictionary has {f'only {found:,}' if found else 'no'}{fit}; {advice}"

    def check_count(self, count: int) -> None:
        """Refuse a calendar that would be too large."""

    def count_if_short(self, count: int) -> int | None:
        """Return how many puzzles there are, if that is quickly known to be less than `count`."""
        return None

    def one(self, random: Random) -> P:
        """Return a puzzle that stands alone, and so may show its seed."""
        if (puzzle := next(self.puzzles(random, self.has_difficulty, None), None)) is None:
            puzzle = self.no_puzzle(self.why_none())
            puzzle.difficulty = None
        else:
            puzzle.seed, puzzle.difficulty = random.seed, puzzle.difficulty or self.grade(puzzle)
        return puzzle

    def new_puzzles(self, random: Random, taken: set[Hashable]) -> Iterator[P]:
        """Yield graded puzzles that meet all the terms and are not yet taken, and take them."""

        def is_wanted(puzzle: P) -> bool:
            return self.identity(puzzle) not in taken and self.has_difficulty(puzzle)

        for puzzle in self.puzzles(random, is_wanted, taken):
            taken.add(self.identity(puzzle))
            puzzle.difficulty = puzzle.difficulty or self.grade(puzzle)
            yield puzzle

    def has_difficulty(self, puzzle: P) -> bool:
        """Grade a puzzle if the terms name a difficulty, and return whether it has that one."""
        if self.difficulty is not None:
            puzzle.difficulty = self.grade(puzzle)
        return self.difficulty in (None, puzzle.difficulty)

    def grade(self, puzzle: P) -> str:
        """Return in which third of the sample the puzzle's effort lies."""
        scale, effort = self.scale, self.effort(puzzle)
        if scale and effort < scale[len(scale) // 3]:
            return EASY
        return HARD if scale and effort > scale[(2 * len(scale) - 1) // 3] else MEDIUM

    @cached
    def scale(self) -> list[float]:
        """The efforts of the sample, in order."""
        return sorted(map(self.effort, self.sample()))

    def familiarity(self, rank: int) -> float:
        """Return how readily a word comes to mind: from 1 down to 1/4 for an everyday one."""
        if rank >= self.rank_limit:
            return RARE_FAMILIARITY
        return 1 / (1 + 3 * rank / self.rank_limit) if self.lexicon.has_commonness else 1

    def why_unfit(self, word: str, lexicon: Lexicon) -> str | None:
        """Return why a word cannot be a secret, or in a ladder."""
        length = lexicon.length(word)
        if (number := lexicon.table(length).find(word)) is None:
            return f"{quoted(word)} is not in the dictionary"
        for mark in ("offensive", "unfit"):
            if lexicon.is_marked(mark, length, number):
                return f"{quoted(word)} is marked {mark}"
        if lexicon.rank(word) >= self.rank_limit:
            return f"{quoted(word)} is not an everyday word"
        return f"{quoted(word)} is to be avoided" if word in self.avoided else None
