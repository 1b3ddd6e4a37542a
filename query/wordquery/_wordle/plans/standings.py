"""The state of an exact ranking of openers.

A task is an opener and a ceiling. A checkpoint's lines are like `salet = 7920` or `fuzzy >= 7931`.
"""

import re
import threading
from bisect import insort
from collections.abc import Iterator
from typing import NamedTuple

from wordquery._base.jobs import Task
from wordquery._base.jobs.checkpoint import Checkpoint
from wordquery._core import IMPOSSIBLE, WordTable

_LINE = re.compile(r"(\S+) (>?=) (\d{1,19})")
NO_STRATEGY = 2**31 - 1  # how a plain ranking writes IMPOSSIBLE


class Saved(NamedTuple):
    """An opener's total or, if that is not exact, a lower bound on it."""

    total: int = 0
    is_exact: bool = False


class Standings:
    """The best exact totals so far. Every other opener need only be shown not to beat them."""

    def __init__(
        self,
        openers: list[int],
        top: int,
        checkpoint: Checkpoint,
        table: WordTable,
        is_weighted: bool,
    ) -> None:
        self.best: list[tuple[int, int]] = []
        self.done, self.count = 0, len(openers)
        self._top, self._checkpoint, self._lock = top, checkpoint, threading.Lock()
        self._table, self._no_strategy = table, IMPOSSIBLE if is_weighted else NO_STRATEGY
        self.saved = self._read(checkpoint.saved)
        waiting = []
        for opener in openers:
            saved = self.saved.get(opener, Saved())
            if saved.is_exact:
                self._enter(opener, saved.total, exact=True)
            else:
                waiting.append((opener, saved.total))
        self._waiting = iter(waiting)

    def _read(self, lines: list[str]) -> dict[int, Saved]:
        saved: dict[int, Saved] = {}
        for word, relation, digits in (m.groups() for m in map(_LINE.fullmatch, lines) if m):
            if (opener := self._table.find(word)) is not None:
                total = int(digits) if int(digits) < self._no_strategy else IMPOSSIBLE
                found = Saved(total, is_exact=relation == "=")
                saved[opener] = max(found, saved.get(opener, found))
        return saved

    @property
    def ceiling(self) -> int:
        """One more than the last place's total, so that ties are settled alphabetically."""
        return IMPOSSIBLE if len(self.best) < self._top else min(self.best[-1][0] + 1, IMPOSSIBLE)

    def unsettled(self) -> Iterator[Task]:
        for opener, bound in self._waiting:
            if bound < (ceiling := self.ceiling):
                yield opener, ceiling
            else:
                self._enter(opener, bound, exact=False)

    def record(self, task: Task, total: int) -> None:
        opener, ceiling = task
        exact = total < ceiling or total == IMPOSSIBLE
        word, relation = self._table.word(opener), "=" if exact else ">="
        self._checkpoint.save(f"{word} {relation} {min(total, self._no_strategy)}")
        self._enter(opener, total, exact)

    def _enter(self, opener: int, total: int, exact: bool) -> None:
        with self._lock:
            self.done += 1
            if exact:
                insort(self.best, (total, opener))
                del self.best[self._top :]
