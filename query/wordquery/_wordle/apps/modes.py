"""Says which rule of hard, strict or answers-only mode a guess breaks."""

from wordquery._base.errors import InputError, quoted
from wordquery._wordle.position import Position
from wordquery._wordle.results import Clue


def check_allowed(position: Position, guess: str, advice: str) -> None:
    """The guess need not be in the dictionary."""
    if broken := _broken_rule(position, guess):
        raise InputError(
            f"{position.mode} mode does not allow {quoted(guess)}: {broken}\n  {advice}"
        )


def _broken_rule(position: Position, guess: str) -> str | None:
    lists = position.lists
    if position.mode == "answers-only":
        is_candidate = lists.table.find(guess) in position.candidates
        return None if is_candidate else "it is not one of the remaining candidates"
    for clue in position.clues if position.mode != "normal" else ():
        if broken := _dropped_letter(position, clue, guess):
            return f"after {clue}, {broken}"
        if position.mode == "strict" and lists.colours(clue.guess, guess) != clue.feedback[0]:
            return f"it does not fit {clue}"
    return None


def _dropped_letter(position: Position, clue: Clue, guess: str) -> str | None:
    spelling, shown = position.lists.snapshot.lexicon.spelling, clue.feedback[0]
    before, now = position.lists.encode(clue.guess), position.lists.encode(guess)
    tiles = list(map(spelling.capitalised, spelling.split(spelling.plain(clue.guess))))
    for place, colour in enumerate(shown):
        if colour == "g" and now[place] != before[place]:
            return f"letter {place + 1} must be {tiles[place]}"
    revealed = [code for code, colour in zip(before, shown, strict=True) if colour != "b"]
    for code in revealed:
        if now.count(code) < (copies := revealed.count(code)):
            times = "" if copies == 1 else " twice" if copies == 2 else f" {copies} times"
            return f"it must hold {tiles[before.index(code)]}{times}"
    return None
