"""The lexicon store: the words, and how common each is.

The other stores refer to a word by its length and its number among the words of that length, so a
word of one length never renumbers those of another.

    meta        {alphabet, counts (by length), keep_case, fold_accents, has_ranks, has_commonness}
                and in format 2 any of {rules, everyday, wordle_counts}; with rules, the alphabet is
                a list of tiles; and {marked}, the keys of the MARK arrays, if there are any
    words/L     u8[count][L]   letter codes, alphabetical
    ranks/L     u32[count]     how many words of the dictionary are commoner; only if has_ranks
    MARK/L      u32[]          the numbers of the words that have a mark, ascending; only if any do

Being offensive has no such array. It is a rank, so that one comparison serves --common and --clean.

A length with words that only Wordle accepts has a second set of arrays, which hold those among the
others. `wordle_counts` gives their sizes, and Wordle's stores use their numbers.

    wordle/words/L, wordle/ranks/L, wordle/MARK/L

In format 3, tiles may not say how a word is spelt. Two words may even be **twins**, with the same
tiles, as the Hebrew קליף and קליפ are. They have one number, since no game can tell them apart.
`meta` then has {spelt}, the lengths that have this key, and {twins}, the words beyond its counts.

    spellings/L   msgpack {tiles: [plain forms]}, for all but the lone words spelt as is usual
"""

from __future__ import annotations

from wordquery._base.cached import cached
from wordquery._base.errors import InputError
from wordquery._base.limits import MAX_ALPHABET, MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.spelling import CAPITAL_SIGMA, FINAL_SIGMA, SIGMA, Spelling, check_typed

from ._mapped import Alphabet, Array, WordTable, checksums, fits, numbers_ascend, words_ascend
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Sequence
    from typing import Any

WORDS = "words/{}"
RANKS = "ranks/{}"
SPELLINGS = "spellings/{}"
FOR_WORDLE = "wordle/"

# What a list can say of words that stay valid, and its bit in a slim bundle. Each is also a field
# of BuildOptions, Recipe and Lookup. Stores, bases, bundles, verify and diff follow this table.
MARKS = {"offensive": 2, "unfit": 8}

EVERYDAY = 40_000  # a word is an everyday one if its rank is below this, unless `meta` says
UNRANKED = 1 << 30  # the rank of a word whose list does not say, where other lists do
OFFENSIVE = (1 << 32) - 1
FIRST_STAND_IN = 0xF0000  # a private-use character, which is never a letter


class StandIns:
    """Writes words with one character for each tile, as kernels need, and back again.

    If every tile is one character, it stands for itself. Otherwise each has a stand-in, in the same
    order, so that such words sort as their tiles do.
    """

    def __init__(self, spelling: Spelling, tiles: Sequence[str]) -> None:
        self._spelling, self.letters = spelling, "".join(tiles)
        if spelling.has_long_tiles:
            self.letters = "".join(chr(FIRST_STAND_IN + code) for code in range(len(tiles)))
        self._letter_of = dict(zip(tiles, self.letters, strict=True))
        self._tile_of = dict(zip(map(ord, self.letters), tiles, strict=True))

    def letters_of(self, word: str) -> str:
        """A tile that the alphabet lacks becomes a character that it lacks too."""
        return "".join([self._letter_of.get(tile, "\0") for tile in self._spelling.tiles(word)])

    def plain_of(self, letters: str) -> str:
        """Return the tiles, joined."""
        return letters.translate(self._tile_of)

    def word_of(self, letters: str) -> str:
        return self._spelling.shown(letters.translate(self._tile_of))


class Spellings:
    """How the lists spelt each word, where its tiles do not say. A length is read on first use."""

    def __init__(
        self,
        store: Store,
        lengths: list[int],
        spelling: Spelling,
        stand_ins: StandIns,
        first: Collection[str],
    ) -> None:
        self._store, self._lengths, self._first = store, lengths, first
        self._spelling, self._plain_of = spelling, stand_ins.plain_of

    def stored(self, length: int) -> dict[str, list[str]]:
        if length not in self._lengths:
            return {}
        stored: dict[str, list[str]] = self._store.unpacked(
            _are_spellings, SPELLINGS.format(length)
        )
        return stored

    def plain_forms(self, letters: str) -> list[str]:
        tiles = self._plain_of(letters)
        forms = self.stored(len(letters)).get(tiles) or [self._spelling.usual(tiles)]
        return sorted(forms, key=lambda form: form not in self._first) if self._first else forms

    def word_of(self, letters: str) -> str:
        return self._spelling.shown(self.plain_forms(letters)[0])


def holds(ascending: Sequence[int], number: int) -> bool:
    from _bisect import bisect_left

    place = bisect_left(ascending, number)
    return place < len(ascending) and ascending[place] == number


def _is_alphabet(tiles: object) -> bool:
    return (
        isinstance(tiles, str | list)
        and 0 < len(tiles) <= MAX_ALPHABET
        and (isinstance(tiles, str) or fits(tiles, [str]))
        and len(set(tiles)) == len(tiles)
        and all(tiles)
        and _may_be_letters("".join(tiles))
    )


def _are_spellings(spellings: Any) -> bool:
    return fits(spellings, {str: [str]}) and _may_be_letters(
        "".join(map("".join, spellings.values()))
    )


def _may_be_letters(text: str) -> bool:
    """Telling marks from symbols needs an import, so only ASCII and control codes are judged."""
    return all(c.isalpha() or c > "\xa0" or c == "'" for c in set(text))


def _is_letter_map(pairs: object) -> bool:
    return (
        isinstance(pairs, dict)
        and fits(pairs, {str: str})
        and all(len(key) == len(value) == 1 for key, value in pairs.items())
    )


def _is_played(pairs: object) -> bool:
    return isinstance(pairs, dict) and fits(pairs, {str: str}) and set(map(len, pairs)) == {1}


def _are_counts(counts: object) -> bool:
    return (
        isinstance(counts, list)
        and fits(counts, [range(MAX_WORDS + 1)])
        and 1 < len(counts) <= MAX_WORD_LENGTH + 1
        and counts[0] == 0 < counts[-1]
    )


META_SHAPE = {
    "alphabet": _is_alphabet,
    "counts": _are_counts,
    "keep_case": bool,
    "fold_accents": bool,
    "has_ranks": bool,
    "has_commonness": bool,
    "everyday?": range(MAX_WORDS + 1),
    "wordle_counts?": _are_counts,
    "marked?": [str],
    "spelt?": [range(1, MAX_WORD_LENGTH + 1)],
    "twins?": range(MAX_WORDS + 1),
    "rules?": {
        "language": str,
        "lower": _is_letter_map,
        "replace": {str: str},
        "keep": str,
        "tiles": [str],
        "finals": _is_letter_map,
        "clusters": bool,
        "jamo": bool,
        "played?": _is_played,
    },
}


class Lexicon:
    """Its words are in their shown form, and their lengths are in tiles."""

    def __init__(
        self, store: Store, is_for_wordle: bool = False, first: Collection[str] = ()
    ) -> None:
        """`first` are plain forms to show in place of their twins."""
        meta = store.unpacked(META_SHAPE)
        self._store, self._first = store, first
        self._tables: dict[int, WordTable] = {}
        self._ranked: dict[int, tuple[WordTable, Array | None]] = {}
        self._marked: dict[str, memoryview] = {}
        self.tiles: Sequence[str] = meta["alphabet"]
        self.has_rules = "rules" in meta
        self.spelling = Spelling(meta["keep_case"], meta["fold_accents"])
        self.length: Callable[[str], int] = len
        self.letters_of: Callable[[str], str] = str  # also the key that sorts words by their tiles
        self.word_of: Callable[[str], str] = str
        self.twins: int = meta.get("twins", 0)
        self.spellings: Spellings | None = None
        if self.has_rules:
            from wordquery._base.letters import RuledSpelling

            spelling = RuledSpelling(meta["keep_case"], meta["fold_accents"], meta["rules"])
            if not spelling.has_long_tiles and len("".join(self.tiles)) != len(self.tiles):
                raise store.error()
            self.spelling, stand_ins = spelling, StandIns(spelling, self.tiles)
            self.letters_of, self.word_of = stand_ins.letters_of, stand_ins.word_of
            if spelling.tiles_lose_spelling:
                self.spellings = Spellings(store, meta.get("spelt", []), spelling, stand_ins, first)
                self.word_of = self.spellings.word_of
            self.length = lambda word: len(spelling.tiles(word))
            self.alphabet = Alphabet(stand_ins.letters, self.letters_of, self.word_of)
        elif isinstance(self.tiles, str):
            self.alphabet = Alphabet(self.tiles)
        else:
            raise store.error()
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

    def normalise(self, text: str) -> str:
        """Return a typed word as the dictionary would show it. Of twins, that is the first."""
        if type(text) is str and text.isascii() and text.islower() and not self.has_rules:
            return text
        word = self.spelling.shown(self.plain(text))
        if self.spellings and self.for_wordle().has(word):
            return self.word_of(self.letters_of(word))
        if text.endswith(CAPITAL_SIGMA) and word.endswith(FINAL_SIGMA) and not self.has(word):
            return word[:-1] + SIGMA if self.has(word[:-1] + SIGMA) else word
        return word

    def plain_forms(self, word: str) -> list[str]:
        """Return the plain form of one of its words, and of any twins."""
        if self.spellings:
            return self.spellings.plain_forms(self.letters_of(word))
        return ["".join(self.spelling.tiles(word))]

    def words_of(self, letters: str) -> list[str]:
        """Return the word that `word_of` does, and any twins."""
        if self.spellings:
            return list(map(self.spelling.shown, self.spellings.plain_forms(letters)))
        return [self.word_of(letters)]

    def as_listed(self, typed: str) -> str:
        """Return what `normalise` does, unless the text is spelt as one of its twins."""
        word = self.normalise(typed)
        if self.spellings and (plain := self.plain(typed)) in self.plain_forms(word):
            return self.spelling.shown(plain)
        return word

    def with_twins(self, words: list[str]) -> list[str]:
        if not self.spellings:
            return words
        return [twin for word in words for twin in self.words_of(self.letters_of(word))]

    def plain(self, text: str) -> str:
        if not isinstance(text, str):
            raise InputError(f"a word must be text, not {type(text).__name__}")
        return self.spelling.plain(check_typed(text))

    def has(self, word: str) -> bool:
        return self.table(self.length(word)).find(word) is not None

    def sigmas(self) -> bytes:
        """Return the codes of σ and ς if they are two letters here, which a game takes as one."""
        both = SIGMA in self.tiles and FINAL_SIGMA in self.tiles
        return bytes(map(self.tiles.index, SIGMA + FINAL_SIGMA)) if both else b""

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
