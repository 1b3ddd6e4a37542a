"""The ways to choose a guess. The core chooses; this gives it threads."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._core import SHORTLIST, Chooser, numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lists import Numbers
    from .position import Position

STRATEGIES = ("minimax", "entropy", "optimal")
PAIRS_WORTH_THREADS = 20_000_000  # of a guess and a candidate


class Strategy:
    """An exact one searches for a whole plan, and uses entropy where it has none."""

    def __init__(self, name: str, threads: int) -> None:
        self.is_exact, self.threads = name == "optimal", threads
        self.name = "entropy" if self.is_exact else name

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
        chooser = position.chooser(self.name)
        finalists = shortlist(chooser, position.pairs(), 1, self.threads, deadline)
        deadline.check()
        [guess], _ = chooser.hint(1, deadline, finalists)
        deadline.check()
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
