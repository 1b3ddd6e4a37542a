"""How text becomes a word. Lists and all that is typed go through the same `Spelling`.

A word has a plain form, in which one letter is always written one way, and a shown form, which is
what queries return. They differ only under letter rules with final forms or Korean syllables.
Games see its tiles, which may say less than either: the tile of a Hebrew ם is מ.
"""

from __future__ import annotations

from . import MAX_TYPED
from .errors import InputError, LimitError, check_choice, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

CASES = ("fold", "keep", "skip")
SIGMA, FINAL_SIGMA, CAPITAL_SIGMA = "σ", "ς", "Σ"
APOSTROPHES, MIDDLE_DOTS = "'’ʼ׳‘`´", "·‧∙⋅•"  # the signs that a tile may hold, as people type them
_LONGEST_DECOMPOSED_WORD = 400  # characters: 100 letters, each with three marks
_MARKS_IN_A_RUN, _JOINER = 30, "\u034f"

# The combining accents of Latin, Greek and Cyrillic, and letters whose stroke Unicode does not
# separate. The marks of other scripts are vowels, so folding leaves them.
_UNACCENTED: dict[int, int | None] = {
    **dict.fromkeys(range(0x300, 0x370)),
    **str.maketrans("łŁøØđĐ", "lLoOdD"),
}


class Spelling:
    """A dictionary with no letter rules, in which a tile is a character. See also letters.py."""

    language: str | None = None
    has_long_tiles = False
    has_runs = False  # of several characters that a rule replaces
    ascii_is_simple = True  # an ASCII letter is one tile, whatever its neighbours
    tiles_lose_spelling = False  # so a dictionary stores how its words are spelt
    signs = ""  # the apostrophe and the middle dot, if its words may hold them
    signed_tiles: tuple[str, ...] = ()

    def __init__(self, keep_case: bool = False, fold_accents: bool = False) -> None:
        self.keep_case, self.fold_accents = keep_case, fold_accents

    def plain(self, text: str) -> str:
        """Return typed text in its plain form: "ÉCLAT" is "éclat"."""
        if text.isascii():
            return text if self.keep_case else text.lower()
        import unicodedata

        text = unicodedata.normalize("NFC", stream_safe(text))
        if not self.keep_case:
            text = text.replace("İ", "i").lower()
        return unaccented(text) if self.fold_accents else unicodedata.normalize("NFC", text)

    def is_letters(self, plain: str) -> bool:
        """Return whether text in its plain form is one or more letters, or tiles with `signs`."""
        return is_letters(plain)

    def shown(self, plain: str) -> str:
        return plain

    def usual(self, tiles: str) -> str:
        """Return the plain form of the word with these tiles, unless a list spelt it otherwise."""
        return tiles

    def split(self, plain: str) -> Sequence[str]:
        """Return the tiles of text in its plain form."""
        return plain

    def tiles(self, word: str) -> Sequence[str]:
        """Return the tiles of a word in either form."""
        return word

    def capitalised(self, tile: str) -> str:
        """Return a tile as a game shows it: with a capital, unless that would turn ß into Ss."""
        capital = tile[:1].upper()
        return (capital if len(capital) == 1 else tile[:1]) + tile[1:]


def check_typed(text: str) -> str:
    """Refuse a word, a pattern or some letters, if reading them could overrun a deadline."""
    if len(text) > MAX_TYPED:
        raise LimitError(f"{quoted(text)} is longer than the limit of {MAX_TYPED:,} characters")
    return text


def stream_safe(text: str) -> str:
    """Return text that takes linear time to normalise, though Python sorts marks by insertion.

    In text too long to be a word, long runs of marks are broken by a joiner, much as in Unicode's
    annex 15. Call it again after removing characters, which may join two runs.
    """
    if len(text) <= _LONGEST_DECOMPOSED_WORD or text.isascii():
        return text
    if text.replace("\n", "").isalpha():  # as most of a list is, and this is much quicker to tell
        return text
    import re
    from unicodedata import category

    def broken(found: re.Match[str]) -> str:
        run = found[0]
        pieces = (run[at : at + _MARKS_IN_A_RUN] for at in range(0, len(run), _MARKS_IN_A_RUN))
        return "".join(p + _JOINER * (category(p[-1])[0] == "M") for p in pieces)

    maybe_mark = r"[^\w\0-\u02ff]"
    return re.sub(f"(?<!{maybe_mark}){maybe_mark}{{{_MARKS_IN_A_RUN + 1},}}", broken, text)


def unaccented(text: str) -> str:
    import unicodedata

    bare = unicodedata.normalize("NFD", text).translate(_UNACCENTED)
    return unicodedata.normalize("NFC", stream_safe(bare))


def is_letters(text: str) -> bool:
    """Return whether the text is one or more characters of the Unicode categories L and M."""
    if text.isalpha():
        return True
    if text.isascii():
        return False
    import unicodedata

    return all(unicodedata.category(c)[0] in "LM" for c in text)


def texts_of(given: str | Iterable[str]) -> list[str]:
    """Return a collection of texts, or one text, as a list."""
    is_one = isinstance(given, str) or not hasattr(given, "__iter__")
    texts: list[Any] = [given] if is_one else list(given)
    for text in texts:
        if not isinstance(text, str):
            raise InputError(f"{quoted(text)} must be text, not {type(text).__name__}")
    return texts


def split_words(words: str | Iterable[str]) -> list[str]:
    """Return the words of "a,b c", or of any collection of such texts."""
    return " ".join(texts_of(words)).replace(",", " ").split()


def read_choices(
    name: str, typed: str | Iterable[str], choices: tuple[str, ...]
) -> tuple[str, ...]:
    """Return the one or more choices that "b,a" names, each once and in their own order."""
    named = split_words(typed) or [""]
    for word in named:
        check_choice(name, word, choices)
    return tuple(choice for choice in choices if choice in named)
