"""The ruling on some guesses, which judging, playing and reviewing a game all go by."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import InputError, quoted
from wordquery._base.judging import described
from wordquery._core import judge_wordle
from wordquery._wordle import colours_of
from wordquery._wordle.results import Clue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._wordle.position import Position


class Ruling:
    """The `clues` of the guesses that are legal, and the `fault` and `reason` of any next one.

    With `is_loose`, a guess need not be a word, and there may be any number.
    """

    def __init__(
        self,
        position: Position,
        guesses: list[str],
        secret: str,
        deadline: Deadline,
        is_loose: bool = False,
    ) -> None:
        lists, lexicon = position.lists, position.lists.snapshot.lexicon
        guesses = [*(clue.guess for clue in position.clues), *guesses]
        codes = tuple(map(lexicon.alphabet.encode, deadline.over(guesses)))
        table, most = (None, 0) if is_loose else (lists.table, position.max_guesses)
        mode = "normal" if position.mode == "answers-only" else position.mode
        fault, patterns, self.is_over, (earlier, place, copies) = judge_wordle(
            lexicon.alphabet.encode(secret), table, lists.plays_as, mode, most, codes, deadline
        )
        self.clues = [
            Clue(guess, [colours_of(pattern, lists.length)])
            for guess, pattern in zip(guesses, patterns, strict=False)
        ]
        self.fault = self.reason = ""
        if fault:
            tiles = lexicon.spelling.split(lexicon.plain(guesses[earlier]))
            self.fault, self.reason = described(
                fault,
                guesses[len(patterns)],
                len(codes[len(patterns)]),
                length=lists.length,
                mode=mode,
                earlier=f"the colours of {quoted(guesses[earlier])}",
                place=place + 1,
                tile=lexicon.spelling.capitalised("".join(tiles[place : place + 1])),
                times={1: "", 2: " twice"}.get(copies, f" {copies} times"),
            )


def allowed_clues(
    position: Position,
    guesses: list[str],
    secret: str,
    advice: str,
    deadline: Deadline = NO_DEADLINE,
) -> list[Clue]:
    """Return the clues of some more guesses, or refuse one that the position's mode forbids."""
    ruling = Ruling(position, guesses, secret, deadline, is_loose=True)
    clues, reason = ruling.clues[len(position.clues) :], ruling.reason
    for clue in clues if position.mode == "answers-only" else ():
        if (
            clue.guess != secret
            and position.lists.table.find(clue.guess) not in position.candidates
        ):
            reason = f"answers-only mode does not allow {quoted(clue.guess)}: "
            reason += "it is not one of the remaining candidates"
            break
        position = position.after(clue, deadline)
    if reason:
        raise InputError(f"{reason}\n  " + advice)
    return clues
