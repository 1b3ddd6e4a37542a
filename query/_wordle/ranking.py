"""The strategies that look one guess ahead: minimax and entropy."""

from __future__ import annotations

from .._limits import thread_count
from ._kernel import SPREAD_UNIT, Ranking, Words, numbers
from .position import Numbers, Position
from .results import RankedGuess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._kernel import Ranked

AIM, SQUARES, GUESS, WORST, SPREAD = 0, 2, 4, 5, 6  # the fields of a Ranked

FEW_CANDIDATES = 24  # up to here, a deeper search breaks minimax's ties
TIES_SEARCHED = 12
PAIRS_IN_A_SLICE = 200_000_000  # a fraction of a second's work, so that Ctrl-C is felt
PAIRS_WORTH_THREADS = 20_000_000


def rank(position: Position, strategy: str, top: int, threads: int | None) -> list[Ranked]:
    """Return the best guesses, best first."""
    boards = [board.candidates for board in position.open_boards()]
    ranking, guesses = ranking_of(position, strategy), position.guesses()
    pairs = 0 if _is_opening(position) else len(guesses) * sum(map(len, boards))
    if strategy != "minimax" or len(boards) > 1 or not 2 < len(boards[0]) <= FEW_CANDIDATES:
        return best(ranking, guesses, top, pairs, threads)
    ranked = best(ranking, guesses, max(top, TIES_SEARCHED), pairs, threads)
    tied = [entry for entry in ranked[:TIES_SEARCHED] if entry[AIM] == ranked[0][AIM]]
    totals: dict[bytes, int] = {}
    tied.sort(key=lambda entry: _total(position.lists.words, boards[0], entry[GUESS], totals))
    return [*tied, *ranked[len(tied) :]][:top]


def choose(position: Position, strategy: str, threads: int | None) -> int:
    """Return the guess that `rank` puts first, on one board."""
    candidates, ranks = position.candidates, position.lists.ranks
    if len(candidates) <= 2:  # either splits them, and might win
        return min(candidates, key=ranks.__getitem__ if ranks else int)
    return rank(position, strategy, 1, threads)[0][GUESS]


def ranking_of(position: Position, strategy: str) -> Ranking:
    lists, boards = position.lists, position.open_boards()
    known = lists.opening_scores() if _is_opening(position) else None
    rows = lists.matrix_rows(boards[0].candidates) if len(boards) == 1 and not boards[0].fallback else None
    candidates = [board.candidates for board in boards]
    return Ranking(
        lists.words, candidates, strategy != "minimax", lists.ranks, [rows] if rows else None, known
    )


def best(ranking: Ranking, guesses: Numbers, top: int, pairs: int, threads: int | None) -> list[Ranked]:
    if pairs < PAIRS_WORTH_THREADS:
        return ranking.best(guesses, top)
    from .._threads import in_order, slices

    threads = thread_count(threads)
    parts = slices(guesses, max(threads, pairs // PAIRS_IN_A_SLICE))
    found = in_order(lambda part: ranking.best(part, top), parts, threads)
    return sorted([entry for part in found for entry in part])[:top]


def describe(position: Position, entry: Ranked) -> RankedGuess:
    sizes = [len(board.candidates) for board in position.open_boards()]
    if len(sizes) == 1:
        entropy, expected = _entropy(sizes[0], entry[SPREAD]), entry[SQUARES] / sizes[0]
    else:  # the ranking's sums are over all boards, and these are each board's own
        guess, words = numbers([entry[GUESS]]), position.lists.words
        each = [Ranking(words, [b.candidates]).best(guess, 1)[0] for b in position.open_boards()]
        entropy = sum(_entropy(size, e[SPREAD]) for size, e in zip(sizes, each, strict=True))
        expected = sum(e[SQUARES] / size for size, e in zip(sizes, each, strict=True))
    return RankedGuess(
        guess=position.lists.table.word(entry[GUESS]),
        worst_case=entry[WORST],
        entropy=round(entropy, 6),
        expected_remaining=round(expected, 6),
    )


def scored(position: Position, guess: int) -> Ranked:
    return ranking_of(position, "minimax").best(numbers([guess]), 1)[0]


def _entropy(size: int, spread: int) -> float:
    from math import log2

    return max(0.0, log2(size) - spread / SPREAD_UNIT / size)


def _is_opening(position: Position) -> bool:
    return (
        len(position.boards) == 1
        and position.candidates is position.lists.answers
        and position.lists.opening_scores() is not None
    )


def _total(words: Words, candidates: Numbers, guess: int, totals: dict[bytes, int]) -> int:
    """Return the guesses needed over all candidates, if every later guess is the best candidate."""
    total = len(candidates)
    for group in words.split(candidates, words.codes_of(guess)).values():
        if len(group) <= 2:
            total += 0 if group[0] == guess else 2 * len(group) - 1
        elif len(group) == len(candidates):
            total += len(group) ** 2
        else:
            if (key := group.tobytes()) not in totals:
                totals[key] = _least_total(words, group, totals)
            total += totals[key]
    return total


def _least_total(words: Words, group: Numbers, totals: dict[bytes, int]) -> int:
    """Try the few candidates that split the group most evenly."""
    ranked = Ranking(words, [group], by_entropy=True).best(group, 2)
    return min(_total(words, group, entry[GUESS], totals) for entry in ranked)
