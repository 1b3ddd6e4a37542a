"""A fault is a `wq_fault`, and a move is its codes. query/core/wordquery.h has the rules."""

from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

from .boggle import BoggleSolver
from .ladder import WordGraph
from .stores import WordTable

def judge_ladder(
    graph: WordGraph,
    words: tuple[bytes, ...],
    end: int,
    everyday: int,
    unfit: Buffer,
    deadline: Deadline,
) -> tuple[int, int, int | None, int | None, int | None]:
    """Return the fault, the number of words before it, the par, the steps left and the hint."""

def judge_boggle(
    solver: BoggleSolver,
    tiles: bytes,
    rows: int,
    columns: int,
    rank_limit: int,
    words: tuple[bytes, ...],
    twins: bytes,
    deadline: Deadline,
) -> list[tuple[int, int, list[int]]]:
    """Return each word's fault, score and cells."""

def judge_wordle(
    secret: bytes,
    words: WordTable | None,
    plays_as: bytes | None,
    mode: str,
    max_guesses: int,
    guesses: tuple[bytes, ...],
    deadline: Deadline,
) -> tuple[int, list[int], bool, tuple[int, int, int]]:
    """Return the fault, the patterns before it, whether they end the game, and the broken rule."""
