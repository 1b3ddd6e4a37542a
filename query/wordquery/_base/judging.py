"""What judging has in common across the games: the faults, their words, and the limit on moves."""

from __future__ import annotations

from . import MAX_MOVES, Result
from .errors import LimitError, quoted
from .spelling import split_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .options import Words

# By wq_fault: its public name, and what it says of a move. The game fills in the details.
_FAULTS = (
    ("", ""),
    ("game_over", "the game was over before {word}"),
    ("wrong_length", "{word} has {letters}, not {length}"),
    ("too_short", "{word} is too short: a word needs {length} letters"),
    ("not_a_word", "{word} is not in the dictionary"),
    ("not_a_word", "{word} is {rare}"),
    ("not_on_board", "{word} is not on the board"),
    ("repeated", "{word} has been played already"),
    ("not_a_step", "{word} is not one step from {earlier}: {moves}"),
    ("breaks_hard_mode", "{mode} mode does not allow {word}: letter {place} must be {tile}"),
    ("breaks_hard_mode", "{mode} mode does not allow {word}: it must hold {tile}{times}"),
    ("breaks_hard_mode", "{mode} mode does not allow {word}: it does not fit {earlier}"),
)


class Judgement(Result):
    """Whether every move is `legal`. If not, the first that is not has a `fault` and a `reason`."""

    legal: bool
    fault: str | None = None
    at: int | None = None
    reason: str | None = None

    @property
    def answered(self) -> bool:
        return self.legal


def read_moves(typed: Words) -> list[str]:
    if len(words := split_words(typed)) > MAX_MOVES:
        raise LimitError(
            f"there are {len(words):,} moves, and the limit is {MAX_MOVES:,}\n  judge fewer at once"
        )
    return words


def described(fault: int, word: str, tiles: int, **details: object) -> tuple[str, str]:
    """Return a fault's name, and the reason that a word of so many tiles has it."""
    name, template = _FAULTS[fault]
    letters = f"{tiles:,} letter{'s' * (tiles != 1)}"
    return name, template.format(word=quoted(word), letters=letters, **details)
