"""A dictionary's words as text: from what is typed to codes, and from codes to what is shown.

    typed text --normalise--> word --alphabet.encode--> codes --alphabet.decode--> word

Tiles do not always say how a word is spelt. Two words may even be **twins**, with the same
tiles, as the Hebrew קליף and קליפ are. They have one number, since no game can tell them apart.
The lexicon's `meta` then has {spelt}, the lengths that have this key, and {twins}, the words beyond
its counts.

    spellings/L   msgpack {tiles: [plain forms]}, for all but the lone words spelt as is usual
"""

from __future__ import annotations

from wordquery._base import MAX_ALPHABET, MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.errors import InputError
from wordquery._base.spelling import CAPITAL_SIGMA, FINAL_SIGMA, SIGMA, Spelling, check_typed
from wordquery._core import Alphabet, fits

from . import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import Any

SPELLINGS = "spellings/{}"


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


SPELLING_SHAPE = {
    "alphabet": _is_alphabet,
    "keep_case": bool,
    "fold_accents": bool,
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


class Speller:
    """The part of a `Lexicon` that deals in text. Words are in their shown form.

    `plays_as` gives for each code the one that games count it as, or is None if each is itself.
    Only σ and ς play as one, in a dictionary with no language that makes them one tile.
    """

    def __init__(self, store: Store, meta: Any, first: Collection[str]) -> None:
        """`first` are plain forms to show in place of their twins."""
        self._store, self._first = store, first
        self.tiles: Sequence[str] = meta["alphabet"]
        self.twins: int = meta.get("twins", 0)
        self.has_rules = "rules" in meta
        if self.has_rules:
            from wordquery._base.letters import RuledSpelling

            ruled = RuledSpelling(meta["keep_case"], meta["fold_accents"], meta["rules"])
            self.spelling: Spelling = ruled
            self._forms = _Forms(store, meta, ruled, first)
            self.alphabet = Alphabet(self.tiles, ruled.tiles, self._forms.shown)
            if not ruled.has_long_tiles and len("".join(self.tiles)) != len(self.tiles):
                raise store.error()
        elif isinstance(self.tiles, str):
            self.spelling = Spelling(meta["keep_case"], meta["fold_accents"])
            self.alphabet = Alphabet(self.tiles)
        else:
            raise store.error()
        self.plays_as: bytes | None = None
        if SIGMA in self.tiles and FINAL_SIGMA in self.tiles:
            self.plays_as = bytes.maketrans(*map(self.alphabet.encode, (FINAL_SIGMA, SIGMA)))

    def has(self, word: str) -> bool:
        raise NotImplementedError

    def for_wordle(self) -> Speller:
        raise NotImplementedError

    def plain(self, text: str) -> str:
        if not isinstance(text, str):
            raise InputError(f"a word must be text, not {type(text).__name__}")
        return self.spelling.plain(check_typed(text))

    def normalise(self, text: str) -> str:
        """Return a typed word as the dictionary would show it. Of twins, that is the first."""
        if type(text) is str and text.isascii() and text.islower() and not self.has_rules:
            return text
        word = self.spelling.shown(self.plain(text))
        if self.spelling.tiles_lose_spelling and self.for_wordle().has(word):
            return self.alphabet.decode(self.alphabet.encode(word))
        if text.endswith(CAPITAL_SIGMA) and word.endswith(FINAL_SIGMA) and not self.has(word):
            return word[:-1] + SIGMA if self.has(word[:-1] + SIGMA) else word
        return word

    def as_listed(self, typed: str) -> str:
        """Return what `normalise` does, unless the text is spelt as one of its twins."""
        word = self.normalise(typed)
        if self.spelling.tiles_lose_spelling and self.plain(typed) in self.plain_forms(word):
            return self.spelling.shown(self.plain(typed))
        return word

    def length(self, word: str) -> int:
        """Return the number of a word's tiles."""
        return len(self.spelling.tiles(word) if self.has_rules else word)

    def as_played(self, tile: str) -> bytes:
        """Return the codes that a game counts a tile as. Either of σ and ς serves for the other."""
        if tile in (SIGMA, FINAL_SIGMA):
            tile = SIGMA if SIGMA in self.tiles else FINAL_SIGMA
        return self.alphabet.encode(tile).translate(self.plays_as)

    def with_twins(self, words: list[str]) -> list[str]:
        """Return some of its words, each in all the ways that the lists spelt it."""
        if not self.spelling.tiles_lose_spelling:
            return words
        return [self.spelling.shown(form) for word in words for form in self.plain_forms(word)]

    def plain_forms(self, word: str) -> list[str]:
        """Return the plain form of one of its words, and of any twins."""
        tiles = self.spelling.tiles(word)
        if not self.has_rules:
            return [self.spelling.usual("".join(tiles))]
        return self._forms.of("".join(tiles), len(tiles))

    def spellings(self, length: int) -> dict[str, list[str]]:
        """Return how the lists spelt the words whose tiles do not say. It is read on first use."""
        return self._forms.spellings(length) if self.has_rules else {}


class _Forms:
    """How words are spelt under letter rules.

    The alphabet holds this. If it held the `Speller`, the circle would keep a store mapped until
    the next collection, and on some systems a mapped store cannot be deleted.
    """

    def __init__(self, store: Store, meta: Any, spelling: Spelling, first: Collection[str]) -> None:
        self._store, self._spelling, self._first = store, spelling, first
        self._spelt = meta.get("spelt", ())
        self._tile_of = [*meta["alphabet"], *"\0" * (256 - len(meta["alphabet"]))]

    def spellings(self, length: int) -> dict[str, list[str]]:
        if length not in self._spelt or not self._spelling.tiles_lose_spelling:
            return {}
        return self._store.unpacked(_are_spellings, SPELLINGS.format(length))  # type: ignore[no-any-return]

    def of(self, tiles: str, length: int) -> list[str]:
        forms = self.spellings(length).get(tiles) or [self._spelling.usual(tiles)]
        return sorted(forms, key=lambda form: form not in self._first) if self._first else forms

    def shown(self, codes: bytes) -> str:
        plain = codes.decode("latin-1").translate(self._tile_of)
        if self._spelling.tiles_lose_spelling:
            plain = self.of(plain, len(codes))[0]
        return self._spelling.shown(plain)
