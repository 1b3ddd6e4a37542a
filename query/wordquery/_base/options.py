"""The options that several queries share, and the kinds of value that any option may have.

A family's docstring has a line of help for each option. An option's default is where it is read.
"""

from __future__ import annotations

import os

from wordquery._core import usable_cores

from . import MAX_THREADS
from .deadline import NO_DEADLINE, Cancel, Deadline
from .errors import InputError, check_range, check_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    import datetime
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any, TypeVar
    from typing import TypedDict as TypedDict

    from .deadline import Progress

    Value = TypeVar("Value")
    Word = str
    Words = str | Iterable[str]  # a collection, or one text with commas or spaces between
    Played = Words  # a player's moves
    Texts = str | Iterable[str]
    # "crane=bbybg", a `Clue`, or a guess and its colours
    OneClue = str | Mapping[str, Any] | tuple[str, Iterable[object]]
    Clues = OneClue | Iterable[OneClue]
    Choices = str | Iterable[str]
    Tiles = str | Iterable[str]
    Pairs = str | Iterable[str] | Mapping[str, str]
    Lengths = str | int | Iterable[int]
    Rows = str | Sequence[str] | Sequence[Sequence[str]]
    Size = str | Sequence[int]
    Date = str | datetime.date
    Address = str
    Path = str | os.PathLike[str]
    Paths = Path | Sequence[Path]
else:

    class TypedDict:
        """Stands in for `typing`'s, which takes longer to import than a query takes to answer."""

        def __init_subclass__(cls, total):
            for base in cls.__bases__:
                cls.__annotations__ = cls.__annotations__ | getattr(base, "__annotations__", {})


class RunOptions(TypedDict, total=False):
    """
    seconds: Stop after this long. A search then gives its best so far.
    """

    seconds: float | None
    cancel: Cancel | None
    max_bytes: int | None
    progress: Progress | None


class FitnessOptions(RunOptions, total=False):
    """
    common: Only everyday words.
    clean: No word that is marked offensive.
    """

    common: bool
    clean: bool


class ChoiceOptions(FitnessOptions, total=False):
    """
    min_length: Only words of at least this many letters.
    max_length: Only words of at most this many letters.
    only: Only words that are made of these letters, which may repeat.
    contains: Only words that hold all of these letters.
    fits: Only words that fit this pattern, as in `match`.
    sort: alpha (the default), common for the commonest first, or length for the longest first.
    limit: The most words to give; 0 (the default) for no limit.
    """

    min_length: int | None
    max_length: int | None
    only: str | None
    contains: str | None
    fits: str | None
    sort: str
    limit: int | None


class StepOptions(FitnessOptions, total=False):
    """
    avoid: Words to keep out of ladders: W,W or @FILE.
    moves: The steps allowed, from change (the default), insert, delete and anagram.
    common: Use only everyday words, apart from those that you name.
    """

    avoid: Words
    moves: Choices


class LadderOptions(StepOptions, total=False):
    """
    via: Join two shortest ladders at this word.
    """

    via: Word | None


class BoggleOptions(FitnessOptions, total=False):
    """
    min_length: The shortest word that counts. Default: 3, 4 with big scoring, or less if it scores.
    scoring: classic (the default), big, wordhunt, or points by length as in 3=1,5=2,8=11.
    plain_q: Read q as Q, not as the Qu tile.
    """

    min_length: int | None
    scoring: str
    plain_q: bool


class PuzzleOptions(FitnessOptions, total=False):
    """
    difficulty: easy, medium or hard, among puzzles of the same size.
    avoid: Words that no puzzle may use: W,W or @FILE.
    count: Set a calendar of this many different puzzles.
    start: The date of a calendar's first puzzle, such as 2031-01-31.
    output: Write the calendar to this file, as JSON.
    force: Let --output replace a file, and set a calendar though no word is marked offensive.
    """

    difficulty: str | None
    avoid: Words
    count: int | None
    start: Date | None
    output: Path | None
    force: bool


class BogglePuzzleOptions(BoggleOptions, PuzzleOptions, total=False):
    pass


class JudgeWordleOptions(RunOptions, total=False):
    """
    hard: Keep greens in place, and use every revealed letter.
    strict: Guess only words that fit every clue.
    max_guesses: Guesses in a game. Default: 6.
    """

    hard: bool
    strict: bool
    max_guesses: int


class WordleOptions(FitnessOptions, total=False):
    """
    length: Letters in a word. Default: that of the words given, else 5.
    strategy: minimax, entropy or optimal. Default: minimax, or with --weighted entropy.
    hard: Keep greens in place, and use every revealed letter.
    strict: Guess only words that fit every clue.
    answers_only: Guess only remaining candidates.
    weighted: Take some secrets as likelier than others: by the build's weights, or by commonness.
    avoid: Words that are neither candidates nor suggested: W,W or @FILE.
    opener: The first guess, or several as in parse+clint.
    max_guesses: Guesses in a game. Default: five more than the boards.
    threads: How many threads to use. Default: one for each core.
    common: Suggest only everyday words and remaining candidates, even if only a rare word is sure.
    rare: Let minimax and entropy suggest any allowed word.
    """

    length: int | None
    strategy: str
    hard: bool
    strict: bool
    answers_only: bool
    weighted: bool
    rare: bool
    avoid: Words
    opener: Word | None
    max_guesses: int
    threads: int | None


class PositionOptions(WordleOptions, total=False):
    """
    known: The greens, with . or ? for each other place, as in ..a.e.
    has: Letters that the secret holds. Repeat one that it holds twice.
    lacks: Letters that the secret does not hold.
    """

    known: str | None
    has: str | None
    lacks: str | None


def whole(value: Value) -> Value:
    """Return another library's integer, such as numpy's, as an int, and anything else as it is."""
    if isinstance(value, int) or not hasattr(value, "__index__") or hasattr(value, "__len__"):
        return value
    return value.__index__()  # type: ignore[no-any-return]


def accept(options: Any, family: Any) -> None:
    """Make a call's integers `whole`, and refuse an unknown keyword as Python does."""
    for name, value in options.items():
        if name not in family.__annotations__:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
        if hasattr(value, "__index__"):
            options[name] = whole(value)


def begin(options: RunOptions, family: Any = RunOptions) -> Deadline:
    """Check a query's options against its family, and start its clock."""
    if not options:
        return NO_DEADLINE
    accept(options, family)
    deadline, seconds, cancel = NO_DEADLINE, options.get("seconds"), options.get("cancel")
    if (max_bytes := options.get("max_bytes")) is not None:
        check_range("max_bytes", max_bytes, 1)
        deadline = Deadline(max_bytes=max_bytes)
    if seconds is not None:
        check_seconds(seconds)
        deadline = deadline.within(float(seconds))
    if cancel is not None:
        if not isinstance(cancel, Cancel):
            raise InputError(f"cancel must be a wordquery.Cancel, not {type(cancel).__name__}")
        deadline = deadline.or_when(cancel)
    return deadline


def thread_count(threads: int | None) -> int:
    """Return the number asked for, or one thread for each core that this process may use."""
    if threads is not None:
        check_range("threads", threads, 1, MAX_THREADS)
        return threads
    return min(usable_cores(), MAX_THREADS)
