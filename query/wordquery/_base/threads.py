"""Runs kernels that release the GIL on several cores.

Work is given a deadline that also passes when the caller fails, is interrupted or stops reading.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from .deadline import Cancel, Deadline
from .errors import LimitError, OutOfTimeError, phrase

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

SECONDS_BETWEEN_REPORTS = 0.1


def in_order(
    work: Callable[[Task, Deadline], Outcome],
    tasks: Iterable[Task],
    threads: int,
    deadline: Deadline,
) -> Iterator[Outcome]:
    """Like `map`, but on threads. It reads only a few tasks ahead, so memory stays constant."""
    if threads == 1:
        yield from (work(task, deadline) for task in tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool, ended = ThreadPoolExecutor(threads), Cancel()
    running: deque[Future[Outcome]] = deque()
    try:
        for task in tasks:
            with _starting(threads):
                running.append(pool.submit(work, task, deadline.or_when(ended)))
            while running and (len(running) > 2 * threads or running[0].done()):
                yield _outcome(running.popleft())
        while running:
            yield _outcome(running.popleft())
    finally:
        ended.set()
        pool.shutdown(cancel_futures=True)


def _outcome(future: "Future[Outcome]") -> Outcome:
    """On some systems, Ctrl-C is handled only between waits."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(SECONDS_BETWEEN_REPORTS)
    return future.result()


def together(
    work: Callable[[Deadline], None], threads: int, deadline: Deadline, report: Callable[[], None]
) -> None:
    """Run `work` on each thread until it returns or runs out of time, and report meanwhile."""
    ended, failures = Cancel(), []

    def guarded(done: threading.Event) -> None:
        try:
            work(deadline.or_when(ended))
        except OutOfTimeError:
            pass
        except BaseException as error:
            failures.append(error)
            ended.set()
        finally:
            done.set()

    # Events, because a Thread.join that Ctrl-C interrupts can mark a running thread as ended.
    running: list[threading.Event] = []
    try:
        for _ in range(threads):
            done = threading.Event()
            with _starting(threads):
                threading.Thread(target=guarded, args=[done], daemon=True).start()
            running.append(done)
        for done in running:
            while not done.wait(SECONDS_BETWEEN_REPORTS):
                report()
    finally:
        ended.set()
        for done in running:
            done.wait()
    if failures:
        raise failures[0]


def slices(items: memoryview, count: int) -> list[memoryview]:
    """Return the items in at most `count` runs of nearly equal length."""
    size = max(-(-len(items) // count), 1)
    return [items[start : start + size] for start in range(0, len(items), size)]


@contextmanager
def _starting(threads: int) -> Iterator[None]:
    try:
        yield
    except RuntimeError:
        raise LimitError(
            f"the system will not start {threads} threads\n" + phrase("  use fewer with {threads}")
        ) from None
