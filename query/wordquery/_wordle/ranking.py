"""Ranks guesses by how they split the candidates."""

from __future__ import annotations

from wordquery._base.deadline import Deadline

from ._kernel import GUESS, Ranking
from .position import Numbers, Position
from .results import RankedGuess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._kernel import Ranked

PAIRS_WORTH_THREADS = 20_000_000


def best_guesses(
    position: Position, by_entropy: bool, top: int, threads: int, deadline: Deadline
) -> list[Ranked]:
    """Return the best guesses or, if the deadline passes, the best of those that were reached."""
    lists, boards, guesses = position.lists, position.open_boards(), position.guesses()
    candidates = [board.candidates for board in boards]
    known = lists.opening_scores() if position.has_every_answer else None
    is_listed = len(boards) == 1 and not boards[0].fallback and not position.weights
    weights = [position.weights.on(b) for b in boards] if position.weights and by_entropy else None
    rows = lists.matrix_rows(candidates[0]) if is_listed else None
    ranking = Ranking(
        lists.words, candidates, by_entropy, lists.ranks, [rows] if rows else None, known, weights
    )
    pairs = 0 if known else len(guesses) * sum(map(len, candidates))
    found = best(ranking, guesses, top, threads if pairs >= PAIRS_WORTH_THREADS else 1, deadline)
    if (known or rows) and found and not deadline.has_passed():
        lists.check_stored_choice(found[0][GUESS], candidates[0])
    return found


def best(
    ranking: Ranking, guesses: Numbers, top: int, threads: int, deadline: Deadline
) -> list[Ranked]:
    if threads == 1:
        return ranking.best(guesses, top, deadline)
    from wordquery._base.threads import in_order, slices

    parts = slices(guesses, threads)
    found = in_order(lambda part, until: ranking.best(part, top, until), parts, threads, deadline)
    return sorted([entry for part in found for entry in part])[:top]


def describe(position: Position, guess: str) -> RankedGuess:
    """On several boards the worst case is the largest of theirs, and the others are sums."""
    words, codes = position.lists.words, position.lists.encode(guess)
    boards = position.open_boards() or position.boards
    worst, expected, entropy = zip(
        *[words.measure(b.candidates, codes, position.weights_on(b)) for b in boards], strict=True
    )
    return RankedGuess(
        guess=guess,
        worst_case=max(worst),
        entropy=round(sum(entropy), 9),
        expected_remaining=round(sum(expected), 9),
    )
