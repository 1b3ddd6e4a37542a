"""The options that say what goes into a dictionary. Each is also a key in the TOML file.

An option's annotation says how its value is read, and `Recipe` holds what it is read as.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordquery._base.options import TypedDict

if TYPE_CHECKING:
    from wordquery._base.options import Choices, Lengths, Pairs, Path, Paths, Tiles, Word


class BuildOptions(TypedDict, total=False):
    """
    base: Start from this dictionary or bundle, with all that it knows. english is the bundled one.
    answers: Wordle's possible secrets. They join the dictionary.
    guesses: Words that only Wordle accepts.
    exclude: Words to leave out.
    offensive: Words that stay valid, but are never an answer, a suggestion or in a puzzle.
    unfit: Words that stay valid and keep their rank, but are never a puzzle's secret or step.
    changes: A table of words, each with add, remove, answer, offensive or unfit. Applied last.
    lengths: Keep only words of these lengths, such as 4,5.
    frequencies: Take commonness from this list, or from wordfreq:CODE. It adds no words.
    weights: How likely each word is as a Wordle secret, for --weighted. It adds no words.
    everyday: How many of the commonest words are everyday words. Default: 40000.
    case: fold (the default) lower-cases all; keep leaves case; skip drops capitalised entries.
    fold_accents: Read éclat as eclat.
    language: Use a language's letter rules, by its code, such as es.
    map: Replace letters after lower-casing, as in ä=ae,ß=ss.
    keep_letters: Letters that --fold-accents leaves alone, such as ñç.
    tiles: Runs of characters that count as one letter, such as ij,ch.
    join: Read ice cream, x-ray and don't as icecream, xray and dont.
    inflect: Add every form that a Hunspell dictionary's affixes give.
    encoding: The lists' encoding. Detected by default.
    column: The column, array or sheet that holds the words: a name, number, all, line or quoted.
    wordle_lengths: Lengths that get a stored matrix, such as 5,6, or none. Default: 5.
    opener: Store the optimal Wordle strategy that starts with this word.
    opener_modes: Store it for these of normal, hard, strict and answers-only. Default: normal.
    """

    base: Path | None
    answers: Paths | None
    guesses: Paths | None
    exclude: Paths | None
    offensive: Paths | None
    unfit: Paths | None
    changes: Paths | None
    lengths: Lengths | None
    frequencies: Paths | None
    weights: Paths | None
    everyday: int | None
    case: str | None
    fold_accents: bool
    language: str | None
    map: Pairs | None
    keep_letters: str | None
    tiles: Tiles | None
    join: bool
    inflect: bool
    encoding: str | None
    column: str | int | None
    wordle_lengths: Lengths | None
    opener: Word | None
    opener_modes: Choices | None
