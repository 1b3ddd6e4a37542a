"""How text becomes a word. Lists and typed words go through the same function."""

from __future__ import annotations

from .errors import check_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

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


def split_words(words: str | Iterable[str]) -> list[str]:
    """Return the words of "a,b c", or of any collection of such texts."""
    texts = [words] if isinstance(words, str) else words
    return [word for text in texts for word in text.replace(",", " ").split()]


def read_choices(
    name: str, typed: str | Iterable[str], choices: tuple[str, ...]
) -> tuple[str, ...]:
    """Return the one or more choices that "b,a" names, each once and in their own order."""
    named = split_words(typed) or [""]
    for word in named:
        check_choice(name, word, choices)
    return tuple(choice for choice in choices if choice in named)
