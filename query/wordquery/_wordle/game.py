"""A query's options, and the position that they and its clues lead to."""

from __future__ import annotations

from wordquery._base.errors import InputError, check_choice, check_range, check_seconds, quoted
from wordquery._base.limits import MAX_GUESSES, thread_count
from wordquery._base.progress import Progress
from wordquery._base.spelling import split_words
from wordquery._store.snapshot import Snapshot

from .position import Lists, Position
from .rules import DEFAULT_GUESSES, STRATEGIES, Clue, mode_of, read_clues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypedDict

    class Options(TypedDict, total=False):
        length: int | None
        strategy: str
        hard: bool
        strict: bool
        answers_only: bool
        avoid: str | Iterable[str]
        opener: str | None
        max_guesses: int
        seconds: float | None
        threads: int | None


DEFAULT_LENGTH = 5


class Game:
    def __init__(
        self,
        snapshot: Snapshot,
        known_lists: dict[int, Lists],
        progress: Progress,
        *,
        length: int | None = None,
        strategy: str = "minimax",
        hard: bool = False,
        strict: bool = False,
        answers_only: bool = False,
        avoid: str | Iterable[str] = (),
        opener: str | None = None,
        max_guesses: int = DEFAULT_GUESSES,
        seconds: float | None = None,
        threads: int | None = None,
    ) -> None:
        check_choice("the strategy", strategy, STRATEGIES)
        check_range("max guesses", max_guesses, 1, MAX_GUESSES)
        check_seconds(seconds)
        if length is not None:
            check_range("length", length, 0)
        self.snapshot, self.progress, self._known_lists = snapshot, progress, known_lists
        self.spell = snapshot.lexicon.normalise
        self.strategy, self.mode = strategy, mode_of(hard, strict, answers_only)
        self.max_guesses, self.seconds, self.threads = max_guesses, seconds, thread_count(threads)
        self.avoided = {self.spell(word) for word in split_words(avoid)}
        self.length, self.first_word = length, None if opener is None else self.spell(opener)

    def start(self, example: str | None = None, boards: int = 1) -> Position:
        """Return the opening position for words as long as the example, if there is one."""
        example = example or self.first_word
        length = self.length if self.length is not None else len(example or "") or DEFAULT_LENGTH
        if example and len(example) != length:
            raise InputError(
                f"{quoted(example)} has {len(example)} letters, but the length is {length}"
            )
        if boards > 1 and (self.mode in ("hard", "strict") or self.strategy == "optimal"):
            raise InputError(
                "several boards cannot be played with --hard, --strict or --strategy optimal"
            )
        if length not in self._known_lists:
            self._known_lists[length] = Lists(self.snapshot, length)
        lists = self._known_lists[length]
        avoid = {n for word in self.avoided if (n := lists.table.find(word)) is not None}
        return Position.opening(lists, self.mode, avoid, boards)

    def read(self, clues: str | Iterable[str]) -> list[Clue]:
        return read_clues(clues, self.spell)

    def position(self, clues: list[Clue]) -> Position:
        position = self.start(clues[0][0], len(clues[0][1])) if clues else self.start()
        for clue in clues:
            position = position.after(clue)
        return position

    def opener(self, position: Position) -> int | None:
        """Return the guess that must come next, which only a game with no clues yet can have."""
        if self.first_word is None or position.clues:
            return None
        return self.playable(position, self.first_word)

    def playable(self, position: Position, typed: str) -> int:
        """Return the number of a word that is to be an opener or a secret."""
        if self.spell(typed) in self.avoided:
            raise InputError(f"{quoted(typed)} cannot be both played and avoided")
        return position.lists.number(typed)

    def guesses_left(self, position: Position) -> int:
        return max(self.max_guesses - len(position.clues), 0)
