"""What is known of the secret without a guess."""

from __future__ import annotations

from wordquery._base import MAX_WORD_LENGTH
from wordquery._base.errors import InputError, phrase, quoted
from wordquery._base.options import PositionOptions
from wordquery._store.lexicon import NO_CODE, Lexicon

from . import pattern_of
from .lists import Lists, Numbers

BLANKS = (".", "?", "_")


class Known:
    """Each fact is tested as a clue whose other places hold a letter that no word has."""

    def __init__(self, lexicon: Lexicon, options: PositionOptions) -> None:
        self.places = _tiles(lexicon, "known", options.get("known"), BLANKS)
        self._has = _tiles(lexicon, "has", options.get("has"))
        self._lacks = _tiles(lexicon, "lacks", options.get("lacks"))
        if both := sorted({*self.places, *self._has}.intersection(self._lacks)):
            raise InputError(
                f"the secret cannot both hold and lack {quoted(both[0])}\n"
                + phrase(
                    "  a grey copy of a letter that is also green or yellow does not go in {lacks}"
                )
            )

    def fitting(self, lists: Lists, words: Numbers, hard_mode: bool = False) -> Numbers:
        """Return the words that fit the facts, or those that hard mode allows after them."""
        length, keep = lists.length, lists.words.fitting
        if self.places:
            shown = "".join("b" if tile in BLANKS else "g" for tile in self.places)
            words = keep(words, b"".join(map(lists.codes_of, self.places)), pattern_of(shown))
        if len(self._has) > length:
            return words[:0]
        if self._has:
            guess = b"".join(map(lists.codes_of, self._has)).ljust(length, bytes([NO_CODE]))
            words = keep(words, guess, pattern_of("y" * len(self._has)), True)
        for tile in () if hard_mode else set(self._lacks):
            words = keep(words, lists.codes_of(tile) * length, 0)
        return words


def _tiles(
    lexicon: Lexicon, name: str, typed: str | None, blanks: tuple[str, ...] = ()
) -> list[str]:
    runs = lexicon.plain("" if typed is None else typed).replace(",", " ").split()
    if sum(map(len, runs)) > 10 * MAX_WORD_LENGTH:
        raise InputError(f"{name} is too long: {quoted(typed)}")
    tiles = [tile for run in runs for tile in lexicon.spelling.split(run)]
    for tile in tiles:
        if tile not in blanks and not lexicon.spelling.is_letters(tile):
            example = "as in ..a.e, with a dot for each unknown place" if blanks else "as in rs"
            raise InputError(f"{name}: {quoted(tile)} is not a letter\n  write it {example}")
    return tiles
