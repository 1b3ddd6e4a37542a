"""What a proof has shown so far.

Of equal boards, the one that it started from is the best, and then the one of the earliest part. So
the result does not depend on the order in which parts are finished.

A checkpoint's lines are like `17 < 546` for a part with no board of that score, `18 = 3,0,11,4` for
the tiles of a part's best, and `start 0 = 3,0,9,4` for the board that a seed gave to start from.
"""

import re
import threading
from collections.abc import Callable, Iterator

from wordquery._base.deadline import Deadline
from wordquery._base.jobs import Task
from wordquery._base.jobs.checkpoint import Checkpoint
from wordquery._core import BoggleProof

from .problem import Found

START = -1  # in place of a part
_NONE_LINE = re.compile(r"(\d{1,9}) < (\d{1,19})")
_BOARD_LINE = re.compile(r"(?:start (\d+)|(\d{1,9})) = (\d{1,3}(?:,\d{1,3})*)")


class Ledger:
    def __init__(self, parts: BoggleProof, checkpoint: Checkpoint, seed: int) -> None:
        self._parts, self._checkpoint, self._seed = parts, checkpoint, seed
        self.done, self.count = 0, len(parts)
        self.best: Found | None = None
        self.has_start = False
        self._holder = START
        self._is_done = bytearray(self.count)
        self._next = 0  # the first part that nobody has been given
        self._lock = threading.RLock()

    @property
    def at_most(self) -> int:
        """No board scores more. The parts' own bounds descend, so the first open one has it."""
        with self._lock:
            first = self._is_done.find(0)
            bound = self._parts.at_most(first) if first >= 0 else 0
            return max(bound, self.best.score if self.best else 0)

    def read_boards(self, scored: Callable[[list[int]], Found | None], deadline: Deadline) -> None:
        """Take the checkpoint's boards. Each is scored again, and dropped if that gives None."""
        for seed, part, tiles in self._saved(_BOARD_LINE, deadline):
            is_wanted = seed == str(self._seed) if seed else int(part) < self.count
            if is_wanted and (found := scored(list(map(int, tiles.split(","))))):
                self._enter(START if seed else int(part), found)

    def read_bounds(self, deadline: Deadline) -> None:
        """Take the checkpoint's other parts, where their bar was no higher than it is now."""
        for part, bar in self._saved(_NONE_LINE, deadline):
            if int(part) < self.count and int(bar) <= self._bar(int(part)):
                self._enter(int(part), None)

    def start_from(self, found: Found, is_final: bool) -> None:
        """A search that was stopped gives a board that another run would not."""
        if is_final:
            self._checkpoint.save(f"start {self._seed} = {_written(found)}")
        self._enter(START, found)

    def unsettled(self) -> Iterator[Task]:
        while task := self._take():
            yield task

    def record(self, task: Task, found: Found | None) -> None:
        part, bar = task
        self._checkpoint.save(f"{part} = {_written(found)}" if found else f"{part} < {bar}")
        self._enter(part, found)

    def _saved(self, form: re.Pattern[str], deadline: Deadline) -> Iterator[tuple[str, ...]]:
        matches = map(form.fullmatch, deadline.over(self._checkpoint.saved))
        return (match.groups() for match in matches if match)

    def _bar(self, part: int) -> int:
        return self.best.score + (self._holder < part) if self.best else 0

    def _take(self) -> Task | None:
        with self._lock:
            if (part := self._is_done.find(0, self._next)) < 0:
                return None
            self._next = part + 1
            if self._parts.at_most(part) >= (bar := self._bar(part)):
                return part, bar
            # Later parts have no higher bound, and no lower bar.
            self.done += self._is_done.count(0, part)
            self._is_done[part:] = b"\1" * (self.count - part)
            return None

    def _enter(self, part: int, found: Found | None) -> None:
        with self._lock:
            if found and found.score >= self._bar(part):
                self.best, self._holder = found, part
            if part == START:
                self.has_start = True
            elif not self._is_done[part]:
                self._is_done[part], self.done = True, self.done + 1


def _written(found: Found) -> str:
    return ",".join(map(str, found.tiles))
