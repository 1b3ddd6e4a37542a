"""A query's options, and the position that they and its clues lead to."""

from __future__ import annotations

from wordquery._base import MAX_GUESSES
from wordquery._base.deadline import SILENT
from wordquery._base.errors import InputError, check_choice, check_range, phrase, quoted
from wordquery._base.options import PositionOptions, WordleOptions, begin, thread_count
from wordquery._base.spelling import split_words
from wordquery._store.snapshot import Snapshot
from wordquery._store.wordle import ANY_WORD, EVERYDAY_FIRST, ONLY_EVERYDAY

from . import DEFAULT_GUESSES, check_text, check_word, mode_of, read_clues, unequal_lengths
from .lists import Lists, Opening
from .position import Position
from .results import Clue
from .strategies import STRATEGIES, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol, Unpack

    from wordquery._base.options import Clues

    from .known import Known

    class Totalled(Protocol):
        """A result that has a total of guesses."""

        at_least: int | None
        expected: float | None
        expected_at_least: float | None


DEFAULT_LENGTH = 5
OUT_OF_TIME = "the search was stopped before it had an answer"


class Game:
    def __init__(
        self,
        snapshot: Snapshot,
        opened_lists: dict[int, Lists],
        options: WordleOptions,
        family: type = WordleOptions,
    ) -> None:
        self.deadline, self.progress = begin(options, family), options.get("progress") or SILENT
        self.snapshot, self._opened_lists = snapshot, opened_lists
        self.spell = snapshot.lexicon.normalise
        self.length = options.get("length")
        self.max_guesses = options.get("max_guesses", DEFAULT_GUESSES)
        self.is_weighted, opener = bool(options.get("weighted")), options.get("opener")
        strategy = options.get("strategy", "entropy" if self.is_weighted else "minimax")
        check_choice("the strategy", strategy, STRATEGIES)
        check_range("max guesses", self.max_guesses, 1, MAX_GUESSES)
        if self.length is not None:
            check_range("length", self.length, 0)
        self.threads = thread_count(options.get("threads"))
        self.strategy = Strategy(strategy, self.threads)
        self.mode = mode_of(options.get("hard"), options.get("strict"), options.get("answers_only"))
        self.avoided = {self.spell(word) for word in split_words(options.get("avoid") or ())}
        self._suggests, self._is_clean = self._suggested(options), bool(options.get("clean"))
        if self._is_clean:
            snapshot.require_marks()
        self.first_words = [] if opener is None else self.read_opening(opener)
        self.options: PositionOptions = {**options, "avoid": self.avoided}  # type: ignore[typeddict-item]
        self._known: Known | None = None
        if any(map(options.get, ("known", "has", "lacks"))):
            from . import known

            self._known = known.Known(snapshot.lexicon, self.options)

    def _suggested(self, options: WordleOptions) -> str:
        if options.get("common"):
            if options.get("rare"):
                raise InputError(
                    phrase("{common} and {rare} cannot go together\n  leave out one of them")
                )
            self.snapshot.require_commonness()
            return ONLY_EVERYDAY
        is_any = options.get("rare") or self.strategy.is_exact
        return EVERYDAY_FIRST if self.snapshot.lexicon.has_commonness and not is_any else ANY_WORD

    def with_options(self, **changes: Unpack[PositionOptions]) -> Game:
        """Return a game like this one, whose clock starts now."""
        return Game(self.snapshot, self._opened_lists, self.options | changes, PositionOptions)

    def start(self, example: str | None = None, boards: int = 1) -> Position:
        """Return the opening position for words as long as the example, if there is one."""
        example = example or next(iter(self.first_words), None)
        letters = self.snapshot.lexicon.length(example or "")
        places = len(self._known.places) if self._known else 0
        length = self.length if self.length is not None else letters or places or DEFAULT_LENGTH
        if places not in (0, length):
            raise InputError(
                phrase("{known}") + f" has {places} places, but the words have {length} letters"
            )
        if example and letters != length:
            raise InputError(f"{quoted(example)} has {letters} letters, but the length is {length}")
        if boards > 1 and (self.mode in ("hard", "strict") or self.strategy.is_exact):
            raise InputError(
                phrase(
                    "several boards cannot be played with {hard}, {strict} or {strategy=optimal}"
                )
            )
        if boards > 1 and self._known:
            raise InputError(phrase("{known}, {has} and {lacks} are for one board"))
        if length not in self._opened_lists:
            self._opened_lists[length] = Lists(self.snapshot, length)
        lists = self._opened_lists[length]
        avoid = {n for word in self.avoided if (n := lists.table.find(word)) is not None}
        weights = lists.weights if self.is_weighted else None
        position = Position.opening(lists, self.mode, avoid, boards, self._is_clean, weights)
        position.suggests, position.max_guesses = self._suggests, self.max_guesses
        return position.knowing(self._known) if self._known else position

    def read(self, clues: Clues) -> list[Clue]:
        return read_clues(clues, self.snapshot.lexicon)

    def word(self, typed: str) -> str:
        """Return typed letters as the dictionary spells them. They need not be one of its words."""
        return check_word(self.spell(typed), self.snapshot.lexicon.spelling)

    def read_words(self, typed: str | Iterable[str]) -> list[str]:
        """Return words as the dictionary would spell them. They must all be of one length."""
        lexicon = self.snapshot.lexicon
        words = [self.word(word) for word in split_words(typed)]
        for word in words:
            if lexicon.length(word) != lexicon.length(words[0]):
                raise unequal_lengths(words[0], word, lexicon.spelling)
        return words

    def position(self, clues: list[Clue]) -> Position:
        position = self.start(clues[0].guess, len(clues[0].feedback)) if clues else self.start()
        deadline = self.deadline.with_grace()
        for clue in deadline.over(clues):
            position = position.after(clue, deadline)
        position.allowed(deadline)  # it is remembered, and after many clues it takes long
        return position

    def read_opening(self, typed: str) -> list[str]:
        """Return the words of "parse+clint"."""
        if "+" not in check_text(typed):
            return [self.spell(typed)]
        check_range("the number of opening words", typed.count("+") + 1, 1, MAX_GUESSES)
        words = [self.spell(word.strip()) for word in typed.split("+")]
        if "" in words or len(set(words)) < len(words):
            raise InputError(
                f"cannot read the opening {quoted(typed)}\n  use different words, like parse+clint"
            )
        if self.mode != "normal":
            raise InputError(
                f"{self.mode} mode may forbid the second word of {quoted(typed)}\n  give one opener"
            )
        return words

    def opening(self, position: Position) -> Opening:
        """Return the guesses that must come next, for as long as the clues have followed them."""
        played = len(position.clues)
        if played and [clue.guess for clue in position.clues] != self.first_words[:played]:
            return ()
        return tuple(self.playable(position, word) for word in self.first_words[played:])

    def playable(self, position: Position, typed: str) -> int:
        """Return the number of a word that is to be an opener or a secret."""
        if self.spell(typed) in self.avoided:
            raise InputError(f"{quoted(typed)} cannot be both played and avoided")
        number = position.lists.number(typed)
        if self._is_clean and position.lists.is_offensive(number):
            raise InputError(
                phrase("{} is marked offensive\n  to play it, leave out {clean}", quoted(typed))
            )
        return number

    def set_expected_and_bound(
        self,
        result: Totalled,
        expected: float | None = None,
        at_least: float | None = None,
    ) -> None:
        """Set the keys that go beside a total, where the options ask for them."""
        if self.is_weighted:
            result.expected = expected
        if self.strategy.is_exact and self.is_weighted:
            # Rounding must not put the bound above the mean, nor keep them apart once it is proven.
            is_met = expected is not None and at_least is not None and at_least > expected - 1e-8
            result.expected_at_least = expected if is_met else at_least
        elif self.strategy.is_exact:
            result.at_least = None if at_least is None else int(at_least)
