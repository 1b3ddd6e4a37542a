"""The strategies that look one guess ahead: minimax and entropy."""

from __future__ import annotations

from wordquery._base.limits import thread_count

from ._kernel import Ranking, WordCodes
from .position import Numbers, Position
from .results import RankedGuess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._kernel import Ranked

AIM, GUESS = 0, 4  # fields of a Ranked

FEW_CANDIDATES = 24  # up to here, a deeper search breaks minimax's ties
TIES_SEARCHED = 12
PAIRS_IN_A_SLICE = 200_000_000  # a fraction of a second's work, so that Ctrl-C is felt
PAIRS_WORTH_THREADS = 20_000_000


def rank(position: Position, strategy: str, top: int, threads: int | None) -> list[int]:
    """Return the best guesses, best first."""
    boards = [board.candidates for board in position.open_boards()]
    ranking, guesses = ranking_of(position, strategy), position.guesses()
    pairs = 0 if _is_opening(position) else len(guesses) * sum(map(len, boards))
    if strategy != "minimax" or len(boards) > 1 or not 2 < len(boards[0]) <= FEW_CANDIDATES:
        return [entry[GUESS] for entry in best(ranking, guesses, top, pairs, threads)]
    ranked = best(ranking, guesses, max(top, TIES_SEARCHED), pairs, threads)
    tied = [entry for entry in ranked[:TIES_SEARCHED] if entry[AIM] == ranked[0][AIM]]
    totals: dict[bytes, int] = {}
    tied.sort(key=lambda entry: _total(position.lists.words, boards[0], entry[GUESS], totals))
    return [entry[GUESS] for entry in [*tied, *ranked[len(tied) :]][:top]]


def choose(position: Position, strategy: str, threads: int | None) -> int:
    """Return the guess that `rank` puts first, on one board."""
    candidates, ranks = position.candidates, position.lists.ranks
    if len(candidates) <= 2:  # either splits them, and might win
        return min(candidates, key=ranks.__getitem__ if ranks else int)
    return rank(position, strategy, 1, threads)[0]


def ranking_of(position: Position, strategy: str) -> Ranking:
    lists, boards = position.lists, position.open_boards()
    known = lists.opening_scores() if _is_opening(position) else None
    rows = (
        lists.matrix_rows(boards[0].candidates)
        if len(boards) == 1 and not boards[0].fallback
        else None
    )
    candidates = [board.candidates for board in boards]
    return Ranking(
        lists.words, candidates, strategy != "minimax", lists.ranks, [rows] if rows else None, known
    )


def best(
    ranking: Ranking, guesses: Numbers, top: int, pairs: int, threads: int | None
) -> list[Ranked]:
    if pairs < PAIRS_WORTH_THREADS:
        return ranking.best(guesses, top)
    from wordquery._base.threads import in_order, slices

    threads = thread_count(threads)
    parts = slices(guesses, max(threads, pairs // PAIRS_IN_A_SLICE))
    found = in_order(lambda part: ranking.best(part, top), parts, threads)
    return sorted([entry for part in found for entry in part])[:top]


def describe(position: Position, guess: str) -> RankedGuess:
    """On several boards the worst case is the largest of theirs, and the others are sums."""
    words, codes = position.lists.words, position.lists.encode(guess)
    boards = position.open_boards() or position.boards
    worst, expected, entropy = zip(
        *[words.measure(b.candidates, codes) for b in boards], strict=True
    )
    return RankedGuess(
        guess=guess,
        worst_case=max(worst),
        entropy=round(sum(entropy), 9),
        expected_remaining=round(sum(expected), 9),
    )


def _is_opening(position: Position) -> bool:
    return (
        len(position.boards) == 1
        and position.candidates is position.lists.answers
        and position.lists.opening_scores() is not None
    )


def _total(words: WordCodes, candidates: Numbers, guess: int, totals: dict[bytes, int]) -> int:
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


def _least_total(words: WordCodes, group: Numbers, totals: dict[bytes, int]) -> int:
    """Try the few candidates that split the group most evenly."""
    ranked = Ranking(words, [group], by_entropy=True).best(group, 2)
    return min(_total(words, group, entry[GUESS], totals) for entry in ranked)
