"""Wordle's rules: feedback, and clues as people type them."""

from __future__ import annotations

from wordquery._base.errors import InputError, LimitError, quoted
from wordquery._base.limits import (
    MAX_CLUES,
    MAX_WORDLE_BOARDS,
    MAX_WORDLE_LENGTH,
    MIN_WORDLE_LENGTH,
)
from wordquery._base.spelling import is_letters, normalise, texts_of

from .results import Clue, ScoreResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

Colours = str  # a letter of "byg" for each letter of the guess

DEFAULT_GUESSES = 6
MODES = ("normal", "hard", "strict", "answers-only")

_TWO_COLOURS = [first + second for second in "byg" for first in "byg"]
_FIVE_COLOURS = [a + b + c for c in "byg" for b in _TWO_COLOURS for a in _TWO_COLOURS]  # by pattern

_TYPED = {
    **dict.fromkeys("b0.-x⬛⬜", "b"),
    **dict.fromkeys("y1🟨🟦", "y"),
    **dict.fromkeys("g2🟩🟧", "g"),
    **dict.fromkeys("\ufe0f ", ""),
}


def score(guess: str, secret: str) -> ScoreResult:
    guess, secret = normalise(check_word(guess)), normalise(check_word(secret))
    if len(guess) != len(secret):
        raise unequal_lengths(guess, secret)
    return ScoreResult(feedback=colours(guess, secret), tiles=list(guess))


def colours(guess: str, secret: str) -> Colours:
    """Greens come first. Then, left to right, a letter is yellow while the secret has a spare."""
    spare = dict.fromkeys(guess + secret, 0)
    for g, s in zip(guess, secret, strict=True):
        spare[s] += g != s
    shown = ""
    for g, s in zip(guess, secret, strict=True):
        if g != s and spare[g]:
            spare[g] -= 1
            shown += "y"
        else:
            shown += "g" if g == s else "b"
    return shown


def pattern_of(shown: Colours) -> int:
    return int(shown[::-1].translate({ord("b"): "0", ord("y"): "1", ord("g"): "2"}), 3)


def colours_of(pattern: int, length: int) -> Colours:
    shown = _FIVE_COLOURS[pattern % 243]
    if length > 5:
        shown += _FIVE_COLOURS[pattern // 243 % 243] + _FIVE_COLOURS[pattern // 243**2]
    return shown[:length]


def is_solved(shown: Colours) -> bool:
    return not shown.strip("g")


def read_clues(texts: str | Iterable[str], spell: Callable[[str], str]) -> list[Clue]:
    texts = texts.split() if isinstance(texts, str) else texts_of(texts)
    if len(texts) > MAX_CLUES:
        raise LimitError(f"there are more clues than the limit of {MAX_CLUES:,}")
    clues = [read_clue(text, spell) for text in texts]
    for clue in clues:
        guess, boards, first = clue.guess, clue.feedback, clues[0]
        if len(guess) != len(first.guess):
            raise unequal_lengths(first.guess, guess)
        if len(boards) != len(first.feedback):
            raise InputError(
                f"the clue {quoted(guess)} has colours for {len(boards)} boards, and the first has "
                f"{len(first.feedback)}\n  give every board each time; a solved one stays all green"
            )
    return clues


def read_clue(text: str, spell: Callable[[str], str]) -> Clue:
    """Return crane=bbybg for "CRANE=00102"."""
    guess, equals, typed = text.partition("=")
    guess = spell(guess.strip())
    if not equals:
        raise _bad_clue(text, 'it has no "="')
    if not is_letters(guess):
        raise _bad_clue(text, "its guess must be letters only")
    check_length(len(guess))
    for character in typed.lower().replace(",", ""):
        if character not in _TYPED:
            raise _bad_clue(text, f"{quoted(character)} is not a colour")
    boards = ["".join(_TYPED[c] for c in board) for board in typed.lower().split(",")]
    for shown in boards:
        if len(shown) != len(guess):
            raise _bad_clue(text, f"it has {len(guess)} letters but {len(shown)} colours")
    if len(boards) > MAX_WORDLE_BOARDS:
        raise LimitError(f"{quoted(text)} has more boards than the limit of {MAX_WORDLE_BOARDS}")
    return Clue(guess, boards)


def mode_of(hard: object, strict: object, answers_only: object) -> str:
    """Each mode allows only some of what the one before does, so the strictest stands for all."""
    return "answers-only" if answers_only else "strict" if strict else "hard" if hard else "normal"


def check_word(word: str) -> str:
    if not isinstance(word, str) or not is_letters(word):
        raise InputError(f"{quoted(word)} is not a word: use letters only")
    return word


def check_length(length: int) -> None:
    if not MIN_WORDLE_LENGTH <= length <= MAX_WORDLE_LENGTH:
        raise LimitError(
            f"Wordle words have {MIN_WORDLE_LENGTH} to {MAX_WORDLE_LENGTH} letters, not {length}"
        )


def unequal_lengths(one: str, other: str) -> InputError:
    return InputError(
        f"{quoted(one)} and {quoted(other)} differ in length: {len(one)} and {len(other)} letters"
    )


def _bad_clue(text: str, problem: str) -> InputError:
    return InputError(
        f"cannot read the clue {quoted(text)}: {problem}\n"
        "  write it like crane=bbybg, with g for green, y for yellow and b for grey"
    )
