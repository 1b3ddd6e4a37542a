"""Wordle's rules: feedback, and clues as people type them."""

from __future__ import annotations

from wordquery._base.errors import InputError, LimitError, quoted
from wordquery._base.limits import MAX_WORDLE_BOARDS, MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH
from wordquery._base.spelling import is_letters, normalise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

Colours = str  # a letter of "byg" for each letter of the guess
Clue = tuple[str, list[Colours]]  # a guess, and its colours on each board
# A guess's number, the total of guesses over its candidates, and the plan for each feedback.
Plan = tuple[int, int, dict[Colours, "Plan"]]

STRATEGIES = ("minimax", "entropy", "optimal")
DEFAULT_GUESSES = 6
MODES = ("normal", "hard", "strict", "answers-only")

_TYPED = {
    **dict.fromkeys("b0.-x⬛⬜", "b"),
    **dict.fromkeys("y1🟨🟦", "y"),
    **dict.fromkeys("g2🟩🟧", "g"),
    **dict.fromkeys("\ufe0f ", ""),
}


def feedback(guess: str, secret: str) -> tuple[int, ...]:
    """Return 2 (green), 1 (yellow) or 0 (grey) for each letter of the guess, ignoring case.

    >>> feedback("paper", "apple")
    (1, 1, 2, 1, 0)
    """
    guess, secret = normalise(check_word(guess)), normalise(check_word(secret))
    if len(guess) != len(secret):
        raise unequal_lengths(guess, secret)
    return tuple(map("byg".index, colours(guess, secret)))


def colours(guess: str, secret: str) -> Colours:
    """Greens come first. Then, left to right, a letter is yellow while the secret has a spare."""
    spare = [s for g, s in zip(guess, secret, strict=True) if g != s]
    shown = ""
    for g, s in zip(guess, secret, strict=True):
        if g != s and g in spare:
            spare.remove(g)
            shown += "y"
        else:
            shown += "g" if g == s else "b"
    return shown


def pattern_of(shown: Colours) -> int:
    return int(shown[::-1].translate({ord("b"): "0", ord("y"): "1", ord("g"): "2"}), 3)


def colours_of(pattern: int, length: int) -> Colours:
    return "".join(["byg"[pattern // 3**i % 3] for i in range(length)])


def is_solved(shown: Colours) -> bool:
    return not shown.strip("g")


def read_clues(texts: str | Iterable[str], spell: Callable[[str], str]) -> list[Clue]:
    texts = texts.split() if isinstance(texts, str) else texts
    clues = [read_clue(text, spell) for text in texts]
    for guess, boards in clues:
        if len(guess) != len(clues[0][0]):
            raise unequal_lengths(clues[0][0], guess)
        if len(boards) != len(clues[0][1]):
            raise InputError(
                f"the clue {quoted(guess)} has colours for {len(boards)} boards, and the first has "
                f"{len(clues[0][1])}\n  give every board each time; a solved one stays all green"
            )
    return clues


def read_clue(text: str, spell: Callable[[str], str]) -> Clue:
    """Return ("crane", ["bbybg"]) for "CRANE=00102"."""
    guess, equals, typed = text.partition("=") if isinstance(text, str) else ("", "", "")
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
    return guess, boards


def written(clue: Clue) -> str:
    return f"{clue[0]}={','.join(clue[1])}"


def mode_of(hard: bool, strict: bool, answers_only: bool) -> str:
    """Each mode allows only some of what the one before does, so the strictest stands for all."""
    return MODES[3 if answers_only else 2 if strict else 1 if hard else 0]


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
