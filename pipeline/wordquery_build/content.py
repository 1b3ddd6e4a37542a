"""A dictionary's logical content: all that the stores are made from, whichever lists it came in."""

import hashlib
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from wordquery._base import MAX_ALPHABET
from wordquery._base.errors import LimitError, phrase
from wordquery._base.letters import RuledSpelling
from wordquery._base.spelling import Spelling
from wordquery._core import Alphabet
from wordquery._store.lexicon import EVERYDAY, OFFENSIVE, UNRANKED

from .entries import Entries, by_tiles
from .lists.cleaning import Commonness

FIRST_STAND_IN = 0xF0000  # a private-use character, which is never a letter


def digest(*parts: object) -> str:
    """Return a short hash of buffers, and of plain values by their text."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part.tobytes() if isinstance(part, array) else part
        data = data if isinstance(data, bytes) else str(part).encode()
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


class StandIns:
    """Writes words with one character for each tile, which is the form that ids are hashes of.

    If every tile is one character, it stands for itself. Otherwise each has a stand-in, in the same
    order, so that such words sort as their tiles do.
    """

    def __init__(self, spelling: Spelling, tiles: Sequence[str]) -> None:
        self.letters, self._alphabet = "".join(tiles), Alphabet(tiles, spelling.tiles)
        if spelling.has_long_tiles:
            self.letters = "".join(chr(FIRST_STAND_IN + code) for code in range(len(tiles)))
        self._letter_of = self.letters.ljust(256, "\0")
        self._tile_of = dict(zip(map(ord, self.letters), tiles, strict=True))

    def letters_of(self, word: str) -> str:
        return self._alphabet.encode(word).decode("latin-1").translate(self._letter_of)

    def plain_of(self, letters: str) -> str:
        """Return the tiles, joined."""
        return letters.translate(self._tile_of)


@dataclass
class Group:
    """The words of one length."""

    words: list[str]
    digest: str
    codes: bytes
    ranks: "array[int] | None" = None
    answers: "array[int] | None" = None  # None if every word is one
    weights: "array[float] | None" = None
    marked: "dict[str, array[int]]" = field(default_factory=dict)  # not offensive, which is a rank


class Content:
    """Its words have one character for each tile: the letter itself, or else a stand-in.

    `with_guesses` has a second, larger group for each length with words that only Wordle accepts.
    `wordle_groups` is what Wordle plays at every length, and only those groups have answers
    and weights. `spellings` has, by length, the words that their tiles alone would misspell.
    `twins` has, by a word's codes, how many others have its tiles.
    """

    def __init__(self, entries: Entries) -> None:
        entries, unusual = by_tiles(entries)
        self._spelling = spelling = entries.spelling
        self.spellings: dict[int, dict[str, list[str]]] = {}
        for tiles, forms in unusual.items():
            self.spellings.setdefault(entries.length(tiles), {})[tiles] = forms
        twins = {k: len(f) - 1 for k, f in unusual.items() if len(f) > 1 and k in entries.words}
        self.size = len(entries.words) + sum(twins.values())
        self.wordle_lengths, self.opener_modes = entries.wordle_lengths, entries.opener_modes
        words, guesses = entries.words, entries.guesses
        self.tiles = _tiles([*words, *guesses] if guesses else words, spelling)
        self._stand_ins = StandIns(spelling, self.tiles)
        self.alphabet, letters_of = self._stand_ins.letters, self._stand_ins.letters_of
        self._encode = Alphabet(self.alphabet).encode
        self.twins = {self._encode(letters_of(word)): count for word, count in twins.items()}
        self.opener = entries.opener and letters_of(entries.opener)
        answers, weights = entries.answers, entries.weights
        marks = {mark: set(filter(entries.has, each)) for mark, each in entries.marks.items()}
        if spelling.has_long_tiles:
            words, guesses = ({letters_of(w): n for w, n in d.items()} for d in (words, guesses))
            answers = set(map(letters_of, answers))
            marks = {mark: set(map(letters_of, each)) for mark, each in marks.items()}
            weights = {letters_of(word): weight for word, weight in weights.items()}
        self.words = sorted(words)
        self.groups = self._grouped(self.words)
        lengths = set(map(len, guesses))
        alike = (self.groups[length].words for length in lengths & self.groups.keys())
        self.with_guesses = self._grouped(sorted(chain(guesses, *alike)))
        self.wordle_groups = dict(sorted((self.groups | self.with_guesses).items()))

        rank_of, offensive = entries.ranks(), marks.pop("offensive")
        self._set_marks(marks)
        self.has_commonness, self.has_ranks = bool(rank_of), bool(rank_of or offensive or guesses)
        self.everyday = entries.everyday if rank_of else EVERYDAY
        if self.has_ranks:
            self._set_ranks(rank_of, words, guesses, offensive)
        self._set_answers(answers, entries.listed_lengths, barred=offensive.union(guesses))
        for length in set(map(len, weights)):
            group = self.wordle_groups[length]
            group.weights = array("d", (weights.get(word, 0) for word in group.words))

    def _set_marks(self, marks: dict[str, set[str]]) -> None:
        for mark, words in marks.items():
            for word in sorted(words):
                for groups in (self.groups, self.with_guesses):
                    listed = groups[len(word)].words if len(word) in groups else []
                    number = bisect_left(listed, word)
                    if word in listed[number : number + 1]:
                        groups[len(word)].marked.setdefault(mark, array("I")).append(number)

    def _set_ranks(
        self,
        rank_of: dict[float | None, int],
        words: Commonness,
        guesses: Commonness,
        offensive: set[str],
    ) -> None:
        special = {word: rank_of.get(value, UNRANKED) for word, value in guesses.items()}
        special |= dict.fromkeys(offensive, OFFENSIVE)
        for group in (*self.groups.values(), *self.with_guesses.values()):
            ranks = (special[w] if w in special else rank_of.get(words[w], 0) for w in group.words)
            group.ranks = array("I", ranks)

    def _set_answers(self, answers: set[str], listed_lengths: set[int], barred: set[str]) -> None:
        for length, group in self.wordle_groups.items():
            if length not in listed_lengths and not barred:
                continue
            numbers = [
                number
                for number, word in enumerate(group.words)
                if word not in barred and (length not in listed_lengths or word in answers)
            ]
            if len(numbers) < len(group.words):
                group.answers = array("I", numbers)

    def _grouped(self, in_order: Iterable[str]) -> dict[int, Group]:
        by_length: dict[int, list[str]] = {}
        for word in in_order:
            by_length.setdefault(len(word), []).append(word)
        return {
            length: Group(words, digest("\n".join(words)), self._encode("".join(words)))
            for length, words in sorted(by_length.items())
        }

    def shown(self, word: str) -> list[str]:
        """Return a word as queries do, and then any twins."""
        tiles = self._stand_ins.plain_of(word)
        forms = self.spellings.get(len(word), {}).get(tiles) or [self._spelling.usual(tiles)]
        return list(map(self._spelling.shown, forms))

    @cached_property
    def words_digest(self) -> str:
        # With long tiles, or letters that only guesses have, the codes depend on the tiles too.
        has_unused = self.with_guesses and not set(self.alphabet) <= set("".join(self.words))
        tiles = self.tiles if self._spelling.has_long_tiles or has_unused else []
        groups = (group.digest for group in self.groups.values())
        return digest(*groups, *tiles, *self.spellings.items())

    @cached_property
    def ranks_digest(self) -> str:
        limit = [self.everyday] if self.everyday != EVERYDAY else []
        return digest(self.has_commonness, *(group.ranks for group in self.groups.values()), *limit)

    @cached_property
    def guesses_digests(self) -> list[str]:
        return [digest(group.digest, group.ranks) for group in self.with_guesses.values()]

    @cached_property
    def marks_digests(self) -> list[str]:
        return [
            digest(mark, length, numbers)
            for length, group in self.wordle_groups.items()
            for mark, numbers in group.marked.items()
        ]

    @cached_property
    def weights_digests(self) -> list[str]:
        return [
            digest(n, group.weights) for n, group in self.wordle_groups.items() if group.weights
        ]

    @cached_property
    def spelling(self) -> dict[str, object]:
        """How a query must normalise what is typed."""
        spelling = self._spelling
        rules = {"rules": spelling.rules} if isinstance(spelling, RuledSpelling) else {}
        return {"keep_case": spelling.keep_case, "fold_accents": spelling.fold_accents, **rules}

    @property
    def id(self) -> str:
        answers = digest(*(group.answers for group in self.wordle_groups.values()))
        parts = self.words_digest, self.ranks_digest, answers, self.spelling, self.opener
        return digest(*parts, *self.guesses_digests, *self.weights_digests, *self.marks_digests)

    def all_codes(self) -> bytes:
        """Return every word in alphabetical order, each followed by NO_CODE."""
        return self._encode("\n".join(self.words) + "\n")  # no alphabet has a line end


def _tiles(words: Collection[str], spelling: Spelling) -> list[str]:
    if spelling.has_long_tiles:
        tiles = sorted(set(chain.from_iterable(map(spelling.split, words))))
    elif (text := "".join(words)).isascii():
        tiles = [letter for letter in map(chr, range(128)) if letter in text]
    else:
        tiles = sorted(set(text))
    if len(tiles) <= MAX_ALPHABET:
        return tiles
    counts = Counter(chain.from_iterable(map(spelling.split, islice(words, 1_000_000))))
    rarest = " ".join(tile for tile, _ in counts.most_common()[-8:])
    advice = phrase(
        "leave out words in other scripts (the rarest: {}), or try {fold_accents!}", rarest
    )
    if sum("가" <= tile <= "힣" for tile in tiles) > len(tiles) / 2:
        advice = phrase("use {language=ko}, which makes each jamo a letter")
    elif sum(len(tile) > 1 for tile in tiles) >= len(tiles) - MAX_ALPHABET:
        advice = "build it with no tiles of several characters, or from fewer words"
        if spelling.language:
            advice += phrase("; without {language=}, each character is a letter", spelling.language)
    raise LimitError(
        f"the words use {len(tiles):,} different letters, over the alphabet's limit of "
        f"{MAX_ALPHABET}\n  " + advice
    )
