"""Long searches that are made of many tasks, which run on threads or on a Dask cluster.

A task is a part of the search, and the bar that the part must reach to matter. Its outcome depends
on nothing else, so it may run anywhere, or twice.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

from wordquery._base.deadline import Deadline

Task = tuple[int, int]  # a part and its bar


class Problem(Protocol):
    """It can be pickled, and any number of threads may ask it."""

    def fingerprint(self) -> str:
        """Return text that is the same only for problems whose tasks have the same outcomes."""

    def outcome(self, part: int, bar: int, deadline: Deadline, /) -> Any: ...


class Ledger(Protocol):
    """What is known so far. The search is over when `done` reaches `count`."""

    done: int
    count: int

    def unsettled(self) -> Iterator[Task]:
        """Yield the tasks that nobody has taken. Each thread has its own iterator."""

    def record(self, task: Task, outcome: Any, /) -> None: ...


class Job(NamedTuple):
    problem: Problem
    ledger: Ledger
    report: Callable[[], None]  # is called often, on the caller's thread
    note: Callable[[str], None]
