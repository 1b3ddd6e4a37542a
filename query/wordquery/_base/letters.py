"""A dictionary's letter rules at work. docs/format.md describes the rules as they are stored."""

from __future__ import annotations

import unicodedata

from .spelling import APOSTROPHES, MIDDLE_DOTS, Spelling, is_letters, stream_safe, unaccented

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NotRequired, TypedDict

    class Rules(TypedDict):
        language: str
        lower: dict[str, str]  # capitals whose small letter is not the usual one
        replace: dict[str, str]
        keep: str  # from folding
        tiles: list[str]
        finals: dict[str, str]  # how a letter is shown at the end of a word
        clusters: bool
        jamo: bool
        played: NotRequired[dict[str, str]]  # letters that are printed, but are others in games


VIRAMA = "\u094d"
FIRST_SYLLABLE = 0xAC00
INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
# Unicode's jamo for building syllables, as the ones that a keyboard types.
_TYPED_JAMO = {
    first + place: jamo
    for first, run in ((0x1100, INITIALS), (0x1161, VOWELS), (0x11A8, FINALS))
    for place, jamo in enumerate(run)
}


class RuledSpelling(Spelling):
    def __init__(self, keep_case: bool, fold_accents: bool, rules: Rules) -> None:
        super().__init__(keep_case, fold_accents)
        self.rules, self.language = rules, rules["language"] or None
        replace, tiles = rules["replace"], rules["tiles"]
        self.has_long_tiles = bool(tiles) or rules["clusters"]
        self.ascii_is_simple = not (self.has_long_tiles or any(map(str.isascii, replace)))
        self._lower = str.maketrans(rules["lower"])
        self._capitals = {small: capital for capital, small in rules["lower"].items()}
        self._replace_one = str.maketrans({k: v for k, v in replace.items() if len(k) == 1})
        self._replace_runs = _Runs([key for key in replace if len(key) > 1])
        self.has_runs = bool(self._replace_runs.sizes)
        self._tiles, self._fold = _Runs(tiles), _Folding(rules["keep"])
        self._played = str.maketrans(rules.get("played", {}))
        self.tiles_lose_spelling = bool(self._played)
        self._finals = {} if self._played else rules["finals"]  # those that plain forms lack
        self._ordinary = {final: letter for letter, final in self._finals.items()}
        self.signed_tiles = tuple(tile for tile in tiles if signs_in(tile))
        self.signs = signs_in("".join([*self.signed_tiles, *replace.values()]))

    def plain(self, text: str) -> str:
        text = unicodedata.normalize("NFC", stream_safe(text))
        if not self.keep_case:
            text = text.translate(self._lower).replace("İ", "i").lower()
        text = self._replaced(unicodedata.normalize("NFC", text))
        if self.fold_accents and not text.isascii():
            text = self._replaced(text.translate(self._fold))  # ǣ has just become æ
        text = unicodedata.normalize("NFC", stream_safe(text))
        return _jamo_of(text) if self.rules["jamo"] else text

    def _replaced(self, text: str) -> str:
        if not self.has_runs:
            return text.translate(self._replace_one)
        replace = self.rules["replace"]
        return "".join([replace.get(run, run) for run in self._replace_runs.split(text)])

    def is_letters(self, plain: str) -> bool:
        if is_letters(plain):
            return True
        tiles = self.split(plain) if self.signed_tiles else ()
        return bool(tiles) and all(tile in self.signed_tiles or is_letters(tile) for tile in tiles)

    def shown(self, plain: str) -> str:
        plain = _ended(plain, self._finals)
        return _syllables_of(plain) if self.rules["jamo"] else plain

    def usual(self, tiles: str) -> str:
        return _ended(tiles, self.rules["finals"]) if self._played else tiles

    def split(self, plain: str) -> Sequence[str]:
        tiles = self._tiles.split(plain.translate(self._played) if self._played else plain)
        return _clusters(tiles) if self.rules["clusters"] else tiles

    def tiles(self, word: str) -> Sequence[str]:
        if word[-1:] in self._ordinary:
            word = word[:-1] + self._ordinary[word[-1]]
        return self.split(_jamo_of(word) if self.rules["jamo"] else word)

    def capitalised(self, tile: str) -> str:
        capital = self._capitals.get(tile[:1])
        return capital + tile[1:] if capital else super().capitalised(tile)


def signs_in(text: str) -> str:
    return "".join([sign for sign in APOSTROPHES + MIDDLE_DOTS if sign in text])


def _ended(word: str, finals: dict[str, str]) -> str:
    return word[:-1] + finals[word[-1]] if len(word) > 1 and word[-1] in finals else word


class _Runs:
    """Cuts text into these runs of characters, the longest first, and single characters."""

    def __init__(self, runs: list[str]) -> None:
        self._runs, self._starts = set(runs), {run[:1] for run in runs}
        self.sizes = sorted({len(run) for run in runs if run}, reverse=True)

    def split(self, text: str) -> Sequence[str]:
        if self._starts.isdisjoint(text):
            return text
        pieces, at = [], 0
        while at < len(text):
            piece = text[at]
            if piece in self._starts:
                longer = (text[at : at + size] for size in self.sizes)
                piece = next((run for run in longer if run in self._runs), piece)
            pieces.append(piece)
            at += len(piece)
        return pieces


class _Folding(dict[int, str]):
    """A table for `str.translate`, which fills itself as characters are met."""

    def __init__(self, kept: str = "") -> None:
        super().__init__({ord(letter): letter for letter in kept})

    def __missing__(self, code: int) -> str:
        folded = unaccented(chr(code))
        if len(self) < 10_000:  # what is typed must not grow it without end
            self[code] = folded
        return folded


def _clusters(tiles: Sequence[str]) -> list[str]:
    """Join marks to their letter, and Devanagari consonants across a virama, as Unicode does."""
    clusters: list[list[str]] = []
    after_letter = is_linked = False
    for tile in tiles:
        kind = unicodedata.category(tile[0])[0]
        is_consonant = "\u0915" <= tile[0] <= "\u0939" or "\u0978" <= tile[0] <= "\u097f"
        if after_letter and (kind == "M" or (is_consonant and is_linked)):
            clusters[-1].append(tile)
        else:
            clusters.append([tile])
            after_letter = kind in "LM"
        is_linked = tile == VIRAMA or (is_linked and unicodedata.category(tile[0]) == "Mn")
    return ["".join(cluster) for cluster in clusters]


def _jamo_of(text: str) -> str:
    apart = unicodedata.normalize("NFD", text).translate(_TYPED_JAMO)
    return unicodedata.normalize("NFC", apart)


def _syllables_of(jamo: str) -> str:
    """A consonant before a vowel starts a syllable, and any other ends the one before it."""
    out, at, padded = [], 0, jamo + "   "
    while at < len(jamo):
        initial, vowel = INITIALS.find(padded[at]), VOWELS.find(padded[at + 1])
        if initial < 0 or vowel < 0:
            out.append(jamo[at])
            at += 1
            continue
        starts_next = padded[at + 2] in INITIALS and padded[at + 3] in VOWELS
        final = 0 if starts_next else FINALS.find(padded[at + 2]) + 1
        out.append(
            chr(FIRST_SYLLABLE + (initial * len(VOWELS) + vowel) * (len(FINALS) + 1) + final)
        )
        at += 3 if final else 2
    return "".join(out)
