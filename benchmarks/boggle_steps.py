"""What one step of the Boggle search costs on larger boards and alphabets.

A step is a path that spells the start of a word. Only the kernel is timed.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import wordquery
from wordquery._base.deadline import NO_DEADLINE
from wordquery._boggle.game import Boggle
from wordquery._store.snapshot import Snapshot

from .harness import ENABLE, SEED, Row, costs, document, existing, in_turns, timed

CELLS = 30_000  # in each case's boards together
CASES = [
    (5, 26),
    (6, 26),
    (12, 26),
    (100, 26),
    (4, 60),
    (4, 90),
    (4, 250),
]  # a side, and the letters


@cache
def _prefixes() -> set[str]:
    words = existing(ENABLE).read_text().split()
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def _steps(board: list[list[str]]) -> int:
    free = {(r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)}
    prefixes = _prefixes()

    def from_cell(r: int, c: int, before: str) -> int:
        if (r, c) not in free or before + free[r, c] not in prefixes:
            return 0
        tile = free.pop((r, c))
        more = [from_cell(r + i, c + j, before + tile) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        free[r, c] = tile
        return 1 + sum(more)

    return sum(from_cell(r, c, "") for r, c in list(free))


@cache
def _spread_over(letters: int) -> tuple[Boggle, dict[int, str]]:
    """Return ENABLE2K with its 26 letters renamed among others, so that the search is the same."""
    alphabet = [chr(0x4E00 + code) for code in range(letters)]
    renamed = {ord("a") + i: alphabet[i * (letters - 1) // 25] for i in range(26)}
    words = ENABLE.read_text().translate(renamed).split()
    Path(f"spread{letters}.txt").write_text("\n".join(words + alphabet), "utf-8")
    document("build", f"spread{letters}.txt", "--wordle-lengths", "none")
    return Boggle(Snapshot(wordquery.artifacts_folder(), f"spread{letters}"), {}), renamed


@cache
def _boards(side: int) -> tuple[list[list[list[str]]], int]:
    """Return boards with English letter frequencies, and all their steps."""
    generator, text = random.Random(SEED), "".join(existing(ENABLE).read_text().split())
    boards = [
        [generator.choices(text, k=side) for _ in range(side)] for _ in range(CELLS // side**2)
    ]
    return boards, sum(map(_steps, boards))


def _each_step(side: int, letters: int) -> Callable[[], float]:
    boards, steps = _boards(side)
    game, renamed = _spread_over(letters)
    encoded = [
        game.encode([t.translate(renamed) for row in board for t in row]) for board in boards
    ]
    solver = game.solver()

    def score_all() -> None:
        for _ in range(5):
            for codes in encoded:
                solver.score(codes, side, side, 0, NO_DEADLINE)

    score_all()  # from here on, the solver uses vectors
    return timed(score_all, 5 * steps)


def steps() -> Iterator[Row]:
    usual = _each_step(4, 26)
    for side, letters in CASES:
        ours, baseline = in_turns(15, _each_step(side, letters), usual)
        yield costs(
            f"A step on {side}x{side}, {letters} letters", ours, "4x4, 26 letters", baseline
        )
