"""How text becomes a word. Lists and typed words go through the same function."""

from __future__ import annotations

from .errors import InputError, check_choice, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

CASES = ("fold", "keep", "skip")

# The combining accents of Latin, Greek and Cyrillic, and letters whose stroke Unicode does not
# separate. The marks of other scripts are vowels, so folding leaves them.
_UNACCENTED: dict[int, int | None] = {
    **dict.fromkeys(range(0x300, 0x370)),
    **str.maketrans("łŁøØđĐ", "lLoOdD"),
}


def normalise(text: str, case: str = "fold", fold_accents: bool = False) -> str:
    """Return the text as a dictionary with these options spells it: "ÉCLAT" is "éclat"."""
    if text.isascii():
        return text if case == "keep" else text.lower()
    import unicodedata

    text = unicodedata.normalize("NFC", text)
    if case != "keep":
        text = text.replace("İ", "i").lower()
    if fold_accents:
        text = unicodedata.normalize("NFD", text).translate(_UNACCENTED)
    return unicodedata.normalize("NFC", text)


def is_letters(text: str) -> bool:
    """Return whether the text is one or more characters of the Unicode categories L and M."""
    if text.isalpha():
        return True
    if text.isascii():
        return False
    import unicodedata

    return all(unicodedata.category(c)[0] in "LM" for c in text)


def capitalised(tile: str) -> str:
    """Return a tile as a game shows it: with a capital, unless that would turn ß into Ss."""
    capital = tile[0].upper()
    return (capital if len(capital) == 1 else tile[0]) + tile[1:]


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
    return [word for text in texts_of(words) for word in text.replace(",", " ").split()]


def read_choices(
    name: str, typed: str | Iterable[str], choices: tuple[str, ...]
) -> tuple[str, ...]:
    """Return the one or more choices that "b,a" names, each once and in their own order."""
    named = split_words(typed) or [""]
    for word in named:
        check_choice(name, word, choices)
    return tuple(choice for choice in choices if choice in named)
