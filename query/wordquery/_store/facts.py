"""What a dictionary knows of each word, gathered from the lexicon and the Wordle store."""

from __future__ import annotations

from wordquery._base import MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH

from . import wordle
from .lexicon import MARKS, UNRANKED, holds
from .snapshot import Snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Facts:
    """Its words, and their numbers, include those that only Wordle accepts."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.lexicon, self._store = snapshot.lexicon.for_wordle(), snapshot.stores["wordle"]
        self._everyday = self.lexicon.everyday if self.lexicon.has_commonness else 0
        self._answers: dict[int, Sequence[int]] = {}

    def of(self, word: str) -> dict[str, Any]:
        """Return the facts of a word in its shown form, or none if it is not here."""
        length = self.lexicon.length(word)
        if (number := self.lexicon.table(length).find(word)) is None:
            return {}
        rank = 0 if (ranks := self.lexicon.ranks(length)) is None else ranks.number(number)
        return {
            "rank": rank if self.lexicon.has_commonness and rank < UNRANKED else None,
            "common": rank < self._everyday,
            **{mark: self.lexicon.is_marked(mark, length, number) for mark in MARKS},
            "answer": holds(self.answers(length), number),
        }

    def numbers(self, length: int) -> dict[str, Sequence[int]]:
        """Return for each fact the words of one length of which it is true."""
        stored = self.lexicon.ranks(length)
        ranks = () if stored is None else stored.read().cast("I")
        return {
            "common": [number for number, rank in enumerate(ranks) if rank < self._everyday],
            **{mark: self.lexicon.marked(mark, length) for mark in MARKS},
            "answer": self.answers(length),
        }

    def answers(self, length: int) -> Sequence[int]:
        if not MIN_WORDLE_LENGTH <= length <= MAX_WORDLE_LENGTH:
            return ()
        if length not in self._answers:
            count = self.lexicon.count(length)
            listed = wordle.read_answers(self._store, length, count)
            self._answers[length] = range(count) if listed is None else listed
        return self._answers[length]
