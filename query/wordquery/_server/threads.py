"""Runs queries on threads, so that slow ones cannot crowd out quick ones.

Nothing says beforehand how long a query will take. So each starts in one of a few quick places,
which it may have to wait for. If it is still running after a moment it gives that place up for a
slow one, and if there is none free it is stopped.
"""

import asyncio
import gc
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from wordquery import Cancel, WordQueryError

from .errors import BusyError
from .limits import MAX_QUICK, MAX_SLOW, MAX_WAITING, QUICK_SECONDS, SECONDS_WAITING

Outcome = TypeVar("Outcome")

SELDOM = 10_000  # lesser collections; a server that is never idle still has a full one in time


class Threads:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(MAX_QUICK + MAX_SLOW, "query")
        self._quick, self._slow = asyncio.Semaphore(MAX_QUICK), asyncio.Semaphore(MAX_SLOW)
        self._waiting = self._running = 0
        self._thresholds = gc.get_threshold()

    async def run(
        self,
        work: Callable[[Cancel], Outcome],
        until_disconnect: Callable[[], Coroutine[Any, Any, None]],
    ) -> Outcome:
        """Return the work's result. It is cancelled if `until_disconnect` returns first."""
        cancel, watcher = Cancel(), asyncio.create_task(until_disconnect())
        watcher.add_done_callback(lambda _: cancel.set())
        try:
            with self._without_full_collections():
                return await self._run(work, cancel)
        finally:
            watcher.cancel()

    @contextmanager
    def _without_full_collections(self) -> Iterator[None]:
        """One stops every thread while it goes through all of a large answer's objects."""
        self._running += 1
        gc.set_threshold(*self._thresholds[:2], SELDOM)
        try:
            yield
        finally:
            self._running -= 1
            if not self._running:
                gc.set_threshold(*self._thresholds)

    async def _run(self, work: Callable[[Cancel], Outcome], cancel: Cancel) -> Outcome:
        await self._take_quick_place()
        try:
            running = asyncio.get_running_loop().run_in_executor(self._pool, _tidily, work, cancel)
            await asyncio.wait([running], timeout=QUICK_SECONDS)
            if running.done():
                return running.result()
            if self._slow.locked():
                cancel.set()
                await asyncio.gather(running, return_exceptions=True)
                raise _busy()
        finally:
            self._quick.release()
        async with self._slow:
            return await running

    async def _take_quick_place(self) -> None:
        if self._waiting >= MAX_WAITING:
            raise _busy()
        self._waiting += 1
        try:
            async with asyncio.timeout(SECONDS_WAITING):
                await self._quick.acquire()
        except TimeoutError:
            raise _busy() from None
        finally:
            self._waiting -= 1


def _tidily(work: Callable[[Cancel], Outcome], cancel: Cancel) -> Outcome:
    """A failure's frames hold the half-made answer, and a future keeps them until a collection."""
    try:
        return work(cancel)
    except WordQueryError as error:
        error.__context__ = error.__cause__ = None
        raise error.with_traceback(None) from None


def _busy() -> BusyError:
    return BusyError("the server is busy with other searches\n  try again in a moment")
