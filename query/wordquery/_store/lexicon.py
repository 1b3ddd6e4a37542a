"""The lexicon store: the words, and how common each is.

The other stores refer to a word by its length and its number among the words of that length, so a
word of one length never renumbers those of another.

    meta        {alphabet, counts (by length), keep_case, fold_accents, has_ranks, has_commonness}
                and where used, any of {rules, everyday, wordle_counts}; with rules, the alphabet is
                a list of tiles; and {marked}, the keys of the MARK arrays, if there are any
    words/L     u8[count][L]   letter codes, alphabetical
    ranks/L     u32[count]     how many words of the dictionary are commoner; only if has_ranks
    MARK/L      u32[]          the numbers of the words that have a mark, ascending; only if any do

Being offensive has no such array. It is a rank, so that one comparison serves --common and --clean.

A length with words that only Wordle accepts has a second set of arrays, which hold those among the
others. `wordle_counts` gives their sizes, and Wordle's stores use their numbers.

    wordle/words/L, wordle/ranks/L, wordle/MARK/L

speller.py has the rest of `meta`, and all that is about text.
"""

from __future__ import annotations

from wordquery._base import MAX_WORD_LENGTH, MAX_WORDS, cached
from wordquery._core import Array, WordTable, checksums, fits, numbers_ascend, words_ascend

from . import Store
from .speller import SPELLING_SHAPE, Speller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

WORDS = "words/{}"
RANKS = "ranks/{}"
FOR_WORDLE = "wordle/"

# What a list can say of words that stay valid, and its bit in a slim bundle. Each is also a field
# of BuildOptions, Recipe and Lookup. Stores, bases, bundles, verify and diff follow this table.
MARKS = {"offensive": 2, "unfit": 8}

EVERYDAY = 40_000  # a word is an everyday one if its rank is below this, unless `meta` says
UNRANKED = 1 << 30  # the rank of a word whose list does not say, where other lists do
OFFENSIVE = (1 << 32) - 1
NO_CODE = 255  # of a tile that the alphabet lacks


def holds(ascending: Sequence[int], number: int) -> bool:
    from _bisect import bisect_left

    place = bisect_left(ascending, number)
    return place < len(ascending) and ascending[place] == number


def _are_counts(counts: object) -> bool:
    return (
        isinstance(counts, list)
        and fits(counts, [range(MAX_WORDS + 1)])
        and 1 < len(counts) <= MAX_WORD_LENGTH + 1
        and counts[0] == 0 < counts[-1]
    )


META_SHAPE = {
    **SPELLING_SHAPE,
    "counts": _are_counts,
    "has_ranks": bool,
    "has_commonness": bool,
    "everyday?": range(MAX_WORDS + 1),
    "wordle_counts?": _are_counts,
    "marked?": [str],
}


class Lexicon(Speller):
    """Its words are in their shown form, and their lengths are in tiles."""

    def __init__(
        self, store: Store, is_for_wordle: bool = False, first: Collection[str] = ()
    ) -> None:
        meta = store.unpacked(META_SHAPE)
        super().__init__(store, meta, first)
        self._tables: dict[int, WordTable] = {}
        self._ranked: dict[int, tuple[WordTable, Array | None]] = {}
        self._marked: dict[str, memoryview] = {}
        self.counts: list[int] = meta["counts"]
        self.has_ranks: bool = meta["has_ranks"]
        self.has_commonness: bool = meta["has_commonness"]
        self.everyday: int = meta.get("everyday", EVERYDAY)
        self._wordle_counts: list[int] = meta.get("wordle_counts", [])
        self._marked_keys: list[str] = meta.get("marked", [])
        self._is_for_wordle = is_for_wordle
        self._for_wordle: Lexicon | None = None
        if is_for_wordle:
            self.counts = self.counts + [0] * (len(self._wordle_counts) - len(self.counts))
            for length in self.lengths_with_guesses():
                self.counts[length] = self._wordle_counts[length]

    def for_wordle(self) -> Lexicon:
        """Return the lexicon that also has the words that only Wordle accepts."""
        if not self._wordle_counts or self._is_for_wordle:
            return self
        if self._for_wordle is None:
            self._for_wordle = Lexicon(self._store, True, self._first)
        return self._for_wordle

    def lengths_with_guesses(self) -> list[int]:
        """Return the lengths that have words that only Wordle accepts."""
        return [length for length, count in enumerate(self._wordle_counts) if count]

    def _key(self, layout: str, length: int) -> str:
        is_apart = self._is_for_wordle and length in self.lengths_with_guesses()
        return FOR_WORDLE * is_apart + layout.format(length)

    def has(self, word: str) -> bool:
        return self.table(self.length(word)).find(word) is not None

    def count(self, length: int) -> int:
        return self.counts[length] if 0 <= length < len(self.counts) else 0

    def lengths(self) -> list[int]:
        return [length for length, count in enumerate(self.counts) if count]

    def table(self, length: int) -> WordTable:
        if (table := self._tables.get(length)) is not None:
            return table
        if not self.count(length):
            return WordTable(self.alphabet, Array(b"", checksums(b""), ""), 1)
        codes = self._store.array(self._key(WORDS, length), length * self.count(length))
        table = self._tables[length] = WordTable(self.alphabet, codes, length)
        return table

    def sorted_codes(self, length: int) -> memoryview:
        """Return a whole table, for a reader that relies on its words being different."""
        codes = self.table(length).array.read()
        if not words_ascend(codes, length, len(self.alphabet)):
            raise self._store.error()
        return codes

    def words(self, length: int) -> list[str]:
        return self.table(length).words(range(self.count(length)))

    def ranks(self, length: int) -> Array | None:
        if self.has_ranks and self.count(length):
            return self._store.array(self._key(RANKS, length), 4 * self.count(length))
        return None

    def marked(self, mark: str, length: int) -> Sequence[int]:
        """Return the numbers of the words of one length that have one of `MARKS`, ascending."""
        if mark == "offensive":
            ranks = self.ranks(length)
            # No other rank has 255 as its top byte.
            tops, found = b"" if ranks is None else bytes(ranks.read())[3::4], [-1]
            while (number := tops.find(255, found[-1] + 1)) >= 0:
                found.append(number)
            return found[1:]
        if (key := self._key(mark + "/{}", length)) not in self._marked_keys:
            return ()
        if (numbers := self._marked.get(key)) is None:
            if not numbers_ascend(numbers := self._store.numbers(key), self.count(length)):
                raise self._store.error()
            self._marked[key] = numbers
        return numbers

    def is_marked(self, mark: str, length: int, number: int) -> bool:
        if mark == "offensive":
            return (ranks := self.ranks(length)) is not None and ranks.number(number) == OFFENSIVE
        return holds(self.marked(mark, length), number)

    @cached
    def has_marks(self) -> bool:
        """Whether any word is marked offensive. Such words are short, so one is soon found."""
        lexicon = self.for_wordle()
        return any(lexicon.marked("offensive", length) for length in lexicon.lengths())

    def puzzle_ranks(self, length: int) -> Array | None:
        """Return `ranks` with the unfit words ranked as offensive, so that any limit bars them."""
        ranks, unfit = self.ranks(length), self.marked("unfit", length)
        if not unfit:
            return ranks
        data = bytearray(4 * self.count(length) if ranks is None else ranks.read())
        numbers = memoryview(data).cast("I")
        for number in unfit:
            numbers[number] = OFFENSIVE
        return Array(bytes(data), checksums(data), "")

    def rank(self, word: str) -> int:
        """Return the rank of a word of the dictionary; 0 where the list does not say."""
        if (length := self.length(word)) not in self._ranked:
            self._ranked[length] = self.table(length), self.ranks(length)
        table, ranks = self._ranked[length]
        return 0 if ranks is None or (number := table.find(word)) is None else ranks.number(number)
