"""A dictionary's words and answers of one length, and what the build worked out about them."""

from __future__ import annotations

from wordquery._base import cached
from wordquery._base.errors import InputError, phrase, quoted
from wordquery._core import Array, WordCodes
from wordquery._store import wordle as layout
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot

from . import Colours, check_length, colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .weights import Weights

Numbers = memoryview  # of words, ascending
Opening = tuple[int, ...]  # guesses that are played first, whatever their colours


class Lists:
    def __init__(self, snapshot: Snapshot, length: int) -> None:
        check_length(length)
        lexicon, store = snapshot.lexicon.for_wordle(), snapshot.stores["wordle"]
        if not lexicon.count(length):
            raise InputError(
                f"the dictionary {quoted(snapshot.name)} has no {length}-letter words\n"
                + phrase("  choose another length with {length}")
            )
        meta, ranks = layout.read_meta(store), lexicon.ranks(length)
        self.snapshot, self.length, self.table = snapshot, length, lexicon.table(length)
        self.codes: memoryview | bytes = lexicon.sorted_codes(length)
        self.plays_as = lexicon.plays_as
        if self.plays_as and _are_different(
            played := bytes(self.codes).translate(self.plays_as), length
        ):
            self.codes = played
        else:  # two words that would play as one keep their letters apart
            self.plays_as = None
        self.is_as_built = self.plays_as is None  # if not, what the build worked out is wrong
        self.ranks = None if ranks is None else ranks.read().cast("I")
        self.words = WordCodes(self.codes, length, self.ranks, lexicon.everyday)
        answers = layout.read_answers(store, length, self.words.count)
        self.answers: Numbers = self.words.everything if answers is None else answers
        self._store, self._meta = store, meta

    @cached
    def weights(self) -> Weights:
        from .weights import Weights

        return Weights(self)

    def encode(self, word: str) -> bytes:
        if len(codes := self.codes_of(word)) != self.length:
            raise self.snapshot.stores["lexicon"].error()  # a typed word was measured already
        return codes

    def codes_of(self, text: str) -> bytes:
        return self.snapshot.lexicon.alphabet.encode(text).translate(self.plays_as)

    def colours(self, guess: str, secret: str) -> Colours:
        return colours(self.encode(guess), self.encode(secret))

    def number(self, typed: str) -> int:
        """Return the number of a typed word, which must be in the dictionary."""
        word = self.snapshot.lexicon.normalise(typed)
        if (number := self.table.find(word)) is not None:
            return number
        if (length := self.snapshot.lexicon.length(word)) != self.length:
            raise InputError(f"{quoted(word)} has {length} letters, not {self.length}")
        from wordquery._words import WordSearch

        raise WordSearch(self.snapshot).unknown(word)

    def written(self, opening: Opening) -> str:
        return "+".join(map(self.table.word, opening))

    def is_rare(self, number: int) -> bool:
        """Return whether a word is known not to be an everyday one."""
        lexicon = self.snapshot.lexicon
        ranks = self.ranks if lexicon.has_commonness else None
        return ranks is not None and ranks[number] >= lexicon.everyday

    def is_offensive(self, number: int) -> bool:
        return self.ranks is not None and self.ranks[number] == OFFENSIVE

    def opening_scores(self) -> memoryview | None:
        if self.length not in self._meta["openings"] or not self.is_as_built:
            return None
        return layout.read_opening(self._store, self.length, self.words.count)

    def opening_verdict(self, strategy: str, mode: str, kind: str) -> layout.Verdict | None:
        """Return what the build's search for a sure opener found, if it made that one."""
        key = layout.SURE.format(self.length, strategy, mode, kind)
        return layout.read_verdict(self._store, key, self.words.count) if self.is_as_built else None

    def stored_matrix(self) -> Array | None:
        if self.length not in self._meta["matrices"] or not self.is_as_built:
            return None
        size = len(self.answers) * self.words.count * self.words.width
        return self._store.array(layout.MATRIX.format(self.length), size)


def _are_different(codes: bytes, length: int) -> bool:
    starts = range(0, len(codes), length)
    return len({codes[at : at + length] for at in starts}) == len(starts)
