"""Wordle puzzles."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from itertools import accumulate, islice
from typing import Any, ClassVar

from wordquery._base import cached
from wordquery._base.deadline import Deadline
from wordquery._base.errors import check_range, quoted
from wordquery._base.options import RunOptions
from wordquery._base.random import Random
from wordquery._core import WordCodes, numbers
from wordquery._store.lexicon import holds
from wordquery._store.snapshot import Snapshot
from wordquery._wordle.lists import Lists, Numbers

from .results import SecretResult
from .setter import SAMPLE_SEED, SAMPLE_SIZE, Setter, Stored

PLAYERS = 24
WORDS_THOUGHT_OF = 3
WORDS_BETWEEN_CHECKS = 16_384


class WordleSetter(Setter[SecretResult]):
    KIND = "wordle"
    TERMS: ClassVar = {**Setter.TERMS, "length": int}
    KEYS: ClassVar = {"secret": str}

    def __init__(self, snapshot: Snapshot, terms: Mapping[str, Any], run: RunOptions) -> None:
        super().__init__(snapshot, terms, run)
        check_range("length", terms["length"], 0)
        self.terms["length"] = terms["length"]
        self._lists = lists = Lists(snapshot, terms["length"])
        self._secrets = lists.answers
        if (ranks := self.lexicon.for_wordle().puzzle_ranks(lists.length)) is not None:
            self._secrets = WordCodes(lists.codes, lists.length, ranks.read()).ranked_below(
                lists.answers, self.rank_limit
            )

    def puzzles(
        self,
        random: Random,
        is_wanted: Callable[[SecretResult], bool],
        others: Collection[Any] | None,
    ) -> Iterator[SecretResult]:
        for puzzle in self._shuffled(random):
            if puzzle.secret not in self.avoided and is_wanted(puzzle):
                yield puzzle

    def _shuffled(self, random: Random) -> Iterator[SecretResult]:
        left = array("I", bytes(self._secrets))
        while left:
            self.deadline.check()
            place = random.below(len(left))
            left[place], left[-1] = left[-1], left[place]
            yield SecretResult(secret=self._lists.table.word(left.pop()))

    def count_if_short(self, count: int) -> int | None:
        if self.difficulty:
            return None
        avoided = (self._lists.table.find(word) for word in self.deadline.over(self.avoided))
        available = len(self._secrets) - sum(map(self._is_secret, avoided))
        return available if available < count else None

    def why_none(self, with_advice: bool = False) -> str:
        if self._secrets and (self.avoided or self.difficulty):
            reason = "no secret of this length has that difficulty, and is not avoided"
            advice = "allow any difficulty, or avoid fewer words"
        else:
            reason = f"no {self._lists.length}-letter answer is an everyday and inoffensive word"
            advice = "choose another length"
        return f"{reason}; {advice}" if with_advice else reason

    def no_puzzle(self, reason: str) -> SecretResult:
        return SecretResult(secret=None, reason=reason)

    def identity(self, puzzle: Stored) -> Hashable:
        return str(puzzle["secret"])

    def sample(self) -> Iterator[SecretResult]:
        return islice(self._shuffled(Random(SAMPLE_SEED)), SAMPLE_SIZE)

    def effort(self, puzzle: SecretResult) -> float:
        """Return the mean number of guesses that the players take."""
        secret = self._lists.table.find(puzzle["secret"])
        if secret is None:  # the table is out of order
            raise self._lists.table.array.error()
        guesses, alone = 0, numbers([secret])
        for opening in self._openings:
            turn: _Turn | None = opening
            guesses += 1
            while turn and turn.guess != secret:
                turn, guesses = turn.after(alone, self.deadline), guesses + 1
        return guesses / PLAYERS

    @cached
    def _openings(self) -> list[_Turn]:
        return [_Turn(self._lists, self._secrets, p, self.deadline) for p in range(PLAYERS)]

    def review(self, stored: Stored) -> tuple[str | None, SecretResult | None]:
        secret, lists = stored["secret"], self._lists
        if self.lexicon.length(secret) != lists.length:
            return f"{quoted(secret)} does not have {lists.length} letters", None
        reason = self.why_unfit(secret, self.lexicon.for_wordle())
        if reason is None and not self._is_secret(lists.table.find(secret)):
            reason = f"{quoted(secret)} is not one of the answers"
        return reason, None

    def _is_secret(self, number: int | None) -> bool:
        return number is not None and holds(self._secrets, number)


class _Turn:
    """A player thinks of a few of the words that fit every clue, and plays the commonest."""

    __slots__ = ("_following", "_groups", "_lists", "_player", "guess")

    def __init__(self, lists: Lists, fitting: Numbers, player: int, deadline: Deadline) -> None:
        self._lists, self._player = lists, player
        random = Random(fitting[0] * PLAYERS + player)
        thought_of = [fitting[random.below(len(fitting))] for _ in range(WORDS_THOUGHT_OF)]
        self.guess = min(thought_of, key=lists.ranks.__getitem__) if lists.ranks else thought_of[0]
        self._groups = _Groups(lists, fitting, self.guess, deadline)
        self._following: dict[int, _Turn] = {}

    def after(self, secret: Numbers, deadline: Deadline) -> _Turn | None:
        """Return the next turn after a wrong guess, or None if only the secret fits."""
        words = self._lists.words
        [pattern] = words.split(secret, words.codes_of(self.guess))
        if pattern not in self._following:
            group = self._groups.of(pattern)
            if not group or self.guess in group:  # the table is out of order, or repeats a word
                raise self._lists.table.array.error()
            if len(group) == 1:
                return None
            self._following[pattern] = _Turn(self._lists, group, self._player, deadline)
        return self._following[pattern]


class _Groups:
    """Words by the pattern that a guess gets, packed because a long list has many groups."""

    __slots__ = ("_patterns", "_starts", "_words")

    def __init__(self, lists: Lists, words: Numbers, guess: int, deadline: Deadline) -> None:
        groups: dict[int, bytes] = {}
        for start in range(0, len(words), WORDS_BETWEEN_CHECKS):
            deadline.check()
            some = words[start : start + WORDS_BETWEEN_CHECKS]
            for pattern, group in lists.words.split(some, lists.words.codes_of(guess)).items():
                groups[pattern] = groups.get(pattern, b"") + group
        self._patterns = array("I", sorted(groups))
        in_order = [groups[pattern] for pattern in self._patterns]
        self._starts = array("I", accumulate(map(len, in_order), initial=0))
        self._words = b"".join(in_order)

    def of(self, pattern: int) -> Numbers | None:
        place = bisect_left(self._patterns, pattern)
        if pattern not in self._patterns[place : place + 1]:
            return None
        return memoryview(self._words)[self._starts[place] : self._starts[place + 1]].cast("I")
