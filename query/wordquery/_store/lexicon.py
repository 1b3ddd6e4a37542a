"""The lexicon store: the words, and how common each is.

The other stores refer to a word by its length and its number among the words of that length, so a
word of one length never renumbers those of another.

    meta        {alphabet, counts (by length), keep_case, fold_accents, has_ranks, has_commonness}
    words/L     u8[count][L]   letter codes, alphabetical
    ranks/L     u32[count]     how many words of the dictionary are commoner; only if has_ranks
"""

from __future__ import annotations

from wordquery._base.errors import InputError
from wordquery._base.spelling import normalise

from ._mapped import Alphabet, Array, WordTable, checksums
from .store import Store

WORDS = "words/{}"
RANKS = "ranks/{}"

EVERYDAY = 40_000  # a word is an everyday one if its rank is below this
UNRANKED = 1 << 30  # the rank of a word whose list does not say, where other lists do
OFFENSIVE = (1 << 32) - 1


class Lexicon:
    def __init__(self, store: Store) -> None:
        meta = store.unpacked()
        self._store = store
        self._tables: dict[int, WordTable] = {}
        self.alphabet = Alphabet(meta["alphabet"])
        self.counts: list[int] = meta["counts"]
        self.case = "keep" if meta["keep_case"] else "fold"
        self.fold_accents: bool = meta["fold_accents"]
        self.has_ranks: bool = meta["has_ranks"]
        self.has_commonness: bool = meta["has_commonness"]

    def normalise(self, text: str) -> str:
        if type(text) is str and text.isascii() and text.islower():
            return text
        if not isinstance(text, str):
            raise InputError(f"a word must be text, not {type(text).__name__}")
        return normalise(text, self.case, self.fold_accents)

    def count(self, length: int) -> int:
        return self.counts[length] if 0 <= length < len(self.counts) else 0

    def lengths(self) -> list[int]:
        return [length for length, count in enumerate(self.counts) if count]

    def table(self, length: int) -> WordTable:
        if (table := self._tables.get(length)) is not None:
            return table
        if not self.count(length):
            return WordTable(self.alphabet, Array(b"", checksums(b""), ""), 1)
        table = WordTable(self.alphabet, self._store.array(WORDS.format(length)), length)
        self._tables[length] = table
        return table

    def words(self, length: int) -> list[str]:
        return self.table(length).words(range(self.count(length)))

    def ranks(self, length: int) -> Array | None:
        if self.has_ranks and self.count(length):
            return self._store.array(RANKS.format(length))
        return None

    def rank(self, word: str) -> int:
        """Return the rank of a word of the dictionary; 0 where the list does not say."""
        ranks, number = self.ranks(len(word)), self.table(len(word)).find(word)
        return 0 if ranks is None or number is None else ranks.number(number)
