"""Ranks guesses by how they split the candidates."""

from __future__ import annotations

from wordquery._base.deadline import Deadline

from ._kernel import GUESS, Ranking, WordCodes
from .position import Numbers, Position
from .results import RankedGuess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._kernel import Ranked

PAIRS_WORTH_THREADS = 20_000_000


def best_guesses(
    position: Position,
    guesses: Numbers,
    by_entropy: bool,
    top: int,
    threads: int,
    deadline: Deadline,
) -> list[Ranked]:
    """Return the best guesses or, if the deadline passes, the best of those that were reached."""
    lists, boards = position.lists, position.open_boards()
    candidates = [board.candidates for board in boards]
    weights = [position.weights.on(b) for b in boards] if position.weights and by_entropy else None

    def ranked(
        rows: list[list[memoryview] | None] | None, known: memoryview | None
    ) -> list[Ranked]:
        ranking = Ranking(lists.words, candidates, by_entropy, lists.ranks, rows, known, weights)
        pairs = 0 if known else len(guesses) * sum(map(len, candidates))
        return best(ranking, guesses, top, threads if pairs >= PAIRS_WORTH_THREADS else 1, deadline)

    known = lists.opening_scores() if position.has_every_answer else None
    can_read = by_entropy and not (known or position.weights)  # minimax skips most of a row
    rows = [
        lists.matrix_rows(b.candidates) if can_read and not b.fallback else None for b in boards
    ]
    found = ranked(rows, known)
    # Nonsense in a store could favour a guess that tells nothing, and then a game would never end.
    is_stored = found and (known or any(rows)) and not deadline.has_passed()
    if is_stored and not any(_splits(lists.words, found[0][GUESS], each) for each in candidates):
        return ranked(None, None)
    return found


def _splits(words: WordCodes, guess: int, candidates: Numbers) -> bool:
    worst = words.measure(candidates, words.codes_of(guess))[0]
    return worst < len(candidates) or (len(candidates) == 1 and candidates[0] == guess)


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
