"""The state of an exact ranking of openers."""

import threading
from bisect import insort
from collections.abc import Iterator

from wordquery._core import IMPOSSIBLE

from .checkpoint import Checkpoint, Saved


class Standings:
    """The best exact totals so far. Every other opener need only be shown not to beat them."""

    def __init__(self, openers: list[int], top: int, checkpoint: Checkpoint) -> None:
        self.best: list[tuple[int, int]] = []
        self.done, self.count = 0, len(openers)
        self._top, self._checkpoint, self._lock = top, checkpoint, threading.Lock()
        waiting = []
        for opener in openers:
            saved = checkpoint.saved.get(opener, Saved())
            if saved.is_exact:
                self._enter(opener, saved.total, exact=True)
            else:
                waiting.append((opener, saved.total))
        self._waiting = iter(waiting)

    @property
    def ceiling(self) -> int:
        """One more than the last place's total, so that ties are settled alphabetically."""
        return IMPOSSIBLE if len(self.best) < self._top else min(self.best[-1][0] + 1, IMPOSSIBLE)

    def unsettled(self) -> Iterator[int]:
        """Yield openers that still need a search. Each thread may have its own iterator."""
        for opener, bound in self._waiting:
            if bound < self.ceiling:
                yield opener
            else:
                self._enter(opener, bound, exact=False)

    def record(self, opener: int, total: int, ceiling: int) -> None:
        exact = total < ceiling or total == IMPOSSIBLE
        self._checkpoint.save(opener, total, exact)
        self._enter(opener, total, exact)

    def _enter(self, opener: int, total: int, exact: bool) -> None:
        with self._lock:
            self.done += 1
            if exact:
                insort(self.best, (total, opener))
                del self.best[self._top :]
