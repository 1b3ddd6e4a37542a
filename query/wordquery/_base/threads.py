"""Runs kernels that release the GIL on several cores."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


def in_order(
    work: Callable[[Task], Outcome], tasks: Iterable[Task], threads: int
) -> Iterator[Outcome]:
    """Like `map`, but on threads. It reads only a few tasks ahead, so memory stays constant."""
    if threads == 1:
        yield from map(work, tasks)
        return
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[Outcome]] = deque()
    try:
        for task in tasks:
            running.append(pool.submit(work, task))
            while running and (len(running) > 2 * threads or running[0].done()):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def slices(items: memoryview, count: int) -> list[memoryview]:
    """Return the items in at most `count` runs of nearly equal length."""
    size = max(-(-len(items) // count), 1)
    return [items[start : start + size] for start in range(0, len(items), size)]
