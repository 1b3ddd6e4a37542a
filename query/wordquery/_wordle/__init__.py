"""Wordle. Here are its rules: feedback, and clues as people type them. Its modules give hints."""

from __future__ import annotations

from wordquery._base import (
    MAX_CLUES,
    MAX_WORDLE_BOARDS,
    MAX_WORDLE_LENGTH,
    MIN_WORDLE_LENGTH,
)
from wordquery._base.errors import InputError, LimitError, quoted
from wordquery._base.spelling import FINAL_SIGMA, SIGMA, Spelling, check_typed

from .results import Clue, ScoreResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from wordquery._base.options import Clues
    from wordquery._store.lexicon import Lexicon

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
_SUTOM = {"🟥": "g", "🟡": "y", "🟦": "b"}  # the French game's squares


def score(guess: str, secret: str, spelling: Spelling) -> ScoreResult:
    one, other = (
        spelling.split(check_word(spelling.plain(check_typed(check_text(w))), spelling))
        for w in (guess, secret)
    )
    if len(one) != len(other):
        raise unequal_lengths(spelling.plain(guess), spelling.plain(secret), spelling)
    shown = colours(*([SIGMA if t == FINAL_SIGMA else t for t in tiles] for tiles in (one, other)))
    return ScoreResult(feedback=shown, tiles=list(map(spelling.capitalised, one)))


def colours(guess: Sequence[object], secret: Sequence[object]) -> Colours:
    """Greens come first. Then, left to right, a letter is yellow while the secret has a spare."""
    spare = dict.fromkeys([*guess, *secret], 0)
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


def read_clues(given: Clues, lexicon: Lexicon) -> list[Clue]:
    texts = given.split() if isinstance(given, str) and "(" not in given else _written(given)
    if len(texts) > MAX_CLUES:
        raise LimitError(f"there are more clues than the limit of {MAX_CLUES:,}")
    clues = [read_clue(text, lexicon) for text in texts]
    for clue in clues:
        guess, boards, first = clue.guess, clue.feedback, clues[0]
        if len(boards[0]) != len(first.feedback[0]):
            raise unequal_lengths(first.guess, guess, lexicon.spelling)
        if len(boards) != len(first.feedback):
            raise InputError(
                f"the clue {quoted(guess)} has colours for {len(boards)} boards, and the first has "
                f"{len(first.feedback)}\n  give every board each time; a solved one stays all green"
            )
    return clues


def _written(given: Any) -> list[str]:
    """Return the text of each clue: of one, of a collection, or of a mapping from guesses."""
    if isinstance(given, str | Clue) or _is_pair(given) or not hasattr(given, "__iter__"):
        return [written_clue(given)]
    return list(map(written_clue, given.items() if hasattr(given, "items") else given))


def _is_pair(given: Any) -> bool:
    is_two = isinstance(given, tuple | list) and len(given) == 2
    return is_two and isinstance(given[0], str) and not any("=" in str(each) for each in given)


def written_clue(clue: Any) -> str:
    """Return crane=00102 for ("crane", (0, 0, 1, 0, 2))."""
    if isinstance(clue, str | Clue):
        return str(clue)
    if not _is_pair(clue) or not hasattr(clue[1], "__iter__"):
        raise InputError(
            f"cannot read the clue {quoted(clue)}\n"
            '  give it as "crane=bbybg", or as a guess and its colours: ("crane", (0, 0, 1, 0, 2))'
        )
    guess, shown = clue[0], list(clue[1])
    is_several = any(len(each) > 1 for each in shown if hasattr(each, "__len__"))
    boards = ("".join(map(str, each)) if hasattr(each, "__len__") else str(each) for each in shown)
    return f"{guess}={(',' if is_several else '').join(boards)}"


def read_clue(text: str, lexicon: Lexicon) -> Clue:
    """Return crane=bbybg for "CRANE=00102"."""
    guess, equals, typed = check_typed(text).partition("=")
    guess = lexicon.normalise(guess.strip())
    if not equals:
        raise _bad_clue(text, 'it has no "="')
    if not lexicon.spelling.is_letters(guess):
        raise _bad_clue(text, "its guess must be letters only")
    check_length(length := lexicon.length(guess))
    typed = typed.lower().strip()
    if typed[:1] == "(" and typed[-1:] == ")":  # as Python prints what `feedback` returns
        typed = typed[1:-1].replace(",", "")
    meaning = _TYPED | _SUTOM if "🟥" in typed or "🟡" in typed else _TYPED
    for character in dict.fromkeys(typed.replace(",", "")):
        if character not in meaning:
            raise _bad_clue(text, f"{quoted(character)} is not a colour")
    boards = ["".join(meaning[c] for c in board) for board in typed.split(",")]
    for shown in boards:
        if len(shown) != length:
            raise _bad_clue(text, f"it has {length} letters but {len(shown)} colours")
    if len(boards) > MAX_WORDLE_BOARDS:
        raise LimitError(f"{quoted(text)} has more boards than the limit of {MAX_WORDLE_BOARDS}")
    return Clue(guess, boards)


def mode_of(hard: object, strict: object, answers_only: object) -> str:
    """Each mode allows only some of what the one before does, so the strictest stands for all."""
    return "answers-only" if answers_only else "strict" if strict else "hard" if hard else "normal"


def check_text(word: str) -> str:
    return word if isinstance(word, str) else check_word(word)


def check_word(word: str, spelling: Spelling | None = None) -> str:
    if not isinstance(word, str) or not (spelling or Spelling()).is_letters(word):
        raise InputError(f"{quoted(word)} is not a word: use letters only")
    return word


def check_length(length: int) -> None:
    if not MIN_WORDLE_LENGTH <= length <= MAX_WORDLE_LENGTH:
        raise LimitError(
            f"Wordle words have {MIN_WORDLE_LENGTH} to {MAX_WORDLE_LENGTH} letters, not {length}"
        )


def unequal_lengths(one: str, other: str, spelling: Spelling) -> InputError:
    lengths = " and ".join(str(len(spelling.tiles(word))) for word in (one, other))
    return InputError(f"{quoted(one)} and {quoted(other)} differ in length: {lengths} letters")


def _bad_clue(text: str, problem: str) -> InputError:
    return InputError(
        f"cannot read the clue {quoted(text)}: {problem}\n"
        "  write it like crane=bbybg, with g for green, y for yellow and b for grey"
    )
