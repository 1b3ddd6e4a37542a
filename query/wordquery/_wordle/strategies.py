"""The ways to choose a guess. The core chooses; this gives it threads."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._core import SHORTLIST, Chooser, numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game
    from .planning import Best
    from .position import Numbers, Opening, Position

PAIRS_WORTH_THREADS = 20_000_000  # of a guess and a candidate


class Strategy:
    """One that is exact can `search` for a whole plan. The others look one guess ahead."""

    name = "entropy"
    is_exact = False

    def __init__(self, threads: int) -> None:
        self.threads = threads

    def rank(self, position: Position, top: int, deadline: Deadline) -> list[int]:
        """Return the best guesses first, or if the deadline passes the best that it has reached."""
        chooser = position.chooser(self.name)
        if finalists := shortlist(chooser, position.pairs(), top, self.threads, deadline):
            return chooser.rank(finalists, top, deadline.with_grace())
        return chooser.rank(chooser.preferred(), top, deadline)

    def hint(
        self, position: Position, top: int, deadline: Deadline
    ) -> tuple[list[int], bool | None]:
        """As `rank`, with first a guess that is sure to win; and whether it is."""
        chooser = position.chooser(self.name)
        finalists = shortlist(chooser, position.pairs(), top, self.threads, deadline)
        if finalists and deadline.has_passed():
            return chooser.rank(finalists, top, deadline.with_grace()), None
        return chooser.hint(top, deadline, finalists)

    def choose(self, position: Position, deadline: Deadline) -> int:
        [guess], _ = self.hint(position, 1, deadline)
        deadline.check()
        return guess

    def search(
        self, game: Game, position: Position, opening: Opening, deadline: Deadline
    ) -> Best | None:
        return None


class Entropy(Strategy):
    """The guess that gives the most information."""


class Minimax(Strategy):
    """The guess whose largest group is smallest."""

    name = "minimax"


class Hurried(Entropy):
    """Entropy until a given time. After that, the best of a few candidates if it is good enough."""

    TRIED = 16
    MOST_CANDIDATES = 500  # for all the guesses to be ranked when time is short

    def __init__(self, threads: int, careful_until: Deadline) -> None:
        super().__init__(threads)
        self._careful_until = careful_until

    def choose(self, position: Position, deadline: Deadline) -> int:
        candidates, words = position.candidates, position.lists.words
        if not position.pairs():
            return self.rank(position, 1, deadline)[0]
        chooser = Chooser(words, [(candidates, position.weights_on())], b"", self.name)
        tried = list(candidates[:: max(len(candidates) // self.TRIED, 1)])
        if is_careful := len(candidates) > 2 and not self._careful_until.has_passed():
            tried += self.rank(position, 1, self._careful_until.share(1 / 2))
        [guess] = chooser.rank(numbers(tried), 1, deadline)
        deadline.check()
        # Words such as ?ight need a guess from outside, or the game takes too many turns.
        largest = words.measure(candidates, words.codes_of(guess))[0]
        is_risky = largest > min(
            max(len(candidates) // 2, 2), max(4 ** (position.left - 1) // 8, 1)
        )
        if is_risky and not is_careful and len(candidates) <= self.MOST_CANDIDATES:
            [guess] = self.rank(position, 1, deadline)
        return guess


def shortlist(chooser: Chooser, pairs: int, top: int, threads: int, deadline: Deadline) -> Numbers:
    """Return the best guesses of each thread's part, or none if threads would not pay."""
    top = max(top, SHORTLIST)
    guesses = chooser.preferred() if threads > 1 and pairs >= PAIRS_WORTH_THREADS else numbers(())
    if 4 * threads * top > len(guesses):
        return guesses[:0]
    from wordquery._base.threads import in_order, slices

    parts = slices(guesses, threads)
    found = in_order(lambda part, until: chooser.rank(part, top, until), parts, threads, deadline)
    return numbers([guess for part in found for guess in part])
