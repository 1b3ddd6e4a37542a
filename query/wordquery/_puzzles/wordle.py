"""Wordle puzzles."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar

from wordquery._base.cached import cached
from wordquery._base.errors import check_range, quoted
from wordquery._base.options import RunOptions
from wordquery._base.random import Random
from wordquery._store.snapshot import Snapshot
from wordquery._wordle._kernel import numbers, ranked_below
from wordquery._wordle.position import Lists, Numbers

from .results import SecretResult
from .setter import SAMPLE_SEED, SAMPLE_SIZE, Setter, Stored

PLAYERS = 24
WORDS_THOUGHT_OF = 3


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
            self._secrets = ranked_below(lists.answers, ranks.read().cast("I"), self.rank_limit)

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
        left = list(self._secrets)
        while left:
            self.deadline.check()
            place = random.below(len(left))
            left[place], left[-1] = left[-1], left[place]
            yield SecretResult(secret=self._lists.table.word(left.pop()))

    def count_if_short(self, count: int) -> int | None:
        if self.difficulty:
            return None
        available = len(set(self._secrets).difference(map(self._lists.table.find, self.avoided)))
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
        for turn in self._openings:
            guesses += 1
            while turn.guess != secret:
                turn, guesses = turn.after(alone), guesses + 1
        return guesses / PLAYERS

    @cached
    def _openings(self) -> list[_Turn]:
        return [_Turn(self._lists, self._secrets, p) for p in self.deadline.over(range(PLAYERS))]

    def review(self, stored: Stored) -> tuple[str | None, SecretResult | None]:
        secret, lists = stored["secret"], self._lists
        if self.lexicon.length(secret) != lists.length:
            return f"{quoted(secret)} does not have {lists.length} letters", None
        reason = self.why_unfit(secret, self.lexicon.for_wordle())
        if reason is None and lists.table.find(secret) not in self._secret_set:
            reason = f"{quoted(secret)} is not one of the answers"
        return reason, None

    @cached
    def _secret_set(self) -> set[int]:
        return set(self._secrets)


class _Turn:
    """A player thinks of a few of the words that fit every clue, and plays the commonest."""

    def __init__(self, lists: Lists, fitting: Numbers, player: int) -> None:
        self._lists, self._player = lists, player
        random = Random(fitting[0] * PLAYERS + player)
        thought_of = [fitting[random.below(len(fitting))] for _ in range(WORDS_THOUGHT_OF)]
        self.guess = min(thought_of, key=lists.ranks.__getitem__) if lists.ranks else thought_of[0]
        self._codes = lists.words.codes_of(self.guess)
        self._groups = lists.words.split(fitting, self._codes) if len(fitting) > 1 else {}
        self._following: dict[int, _Turn] = {}

    def after(self, secret: Numbers) -> _Turn:
        """Return the next turn, for a secret that is not this turn's guess."""
        [pattern] = self._lists.words.split(secret, self._codes)
        if pattern not in self._following:
            group = self._groups.get(pattern)
            if not group or self.guess in group:  # the table is out of order, or repeats a word
                raise self._lists.table.array.error()
            self._following[pattern] = _Turn(self._lists, group, self._player)
        return self._following[pattern]
