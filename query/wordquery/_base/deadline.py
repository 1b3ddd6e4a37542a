"""How a long job reports, and is stopped when it has taken too long or its answer is too large.

Every loop that can run long calls `Deadline.check` now and then: Python loops directly or through
`over`, and kernels through core/base/watch.h. Python also handles Ctrl-C in that call. A deadline
never changes, and a `Cancel` is only ever set, so threads cannot undo each other's stop.

Every list of an answer that can grow long is made by `gather`, or in parts that a `Room` measures.
"""

from __future__ import annotations

from time import perf_counter  # `monotonic` may tick only every 16 ms

from .errors import LimitError, OutOfTimeError, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeVar

    T = TypeVar("T")

FOR_EVER = float("inf")
ITEMS_BETWEEN_CHECKS = 16
ITEMS_MEASURED_AT_ONCE = 1024
GRACE_SECONDS = 0.12  # for a stopped search to put its best so far in order


class Cancel:
    """Pass one to a query as `cancel=`. `set()` then stops it, as if its time had run out."""

    def __init__(self) -> None:
        self._set_at = FOR_EVER

    def set(self) -> None:
        """Stop the queries that were given this. Any thread may call it."""
        self._set_at = min(self._set_at, perf_counter())

    def is_set(self) -> bool:
        return self._set_at < FOR_EVER


def too_long(max_bytes: int) -> LimitError:
    return LimitError(f"the answer is longer than the limit of {max_bytes:,} bytes\n  ask for less")


class Room:
    """The bytes of JSON that one list of an answer may still take."""

    def __init__(self, max_bytes: int | None) -> None:
        self._max_bytes, self._taken = max_bytes, 0

    def take(self, part: object) -> None:
        """Count an item, or a list of several, and refuse an answer that they make too long."""
        if self._max_bytes is not None:
            from wordquery._core import to_json

            self.take_bytes(len(to_json(part, self._max_bytes)))

    def take_bytes(self, size: int) -> None:
        self._taken += size
        if self._max_bytes is not None and self._taken > self._max_bytes:
            raise too_long(self._max_bytes)


class Deadline:
    def __init__(
        self,
        end: float = FOR_EVER,
        cancels: tuple[Cancel, ...] = (),
        grace: float = 0,
        max_bytes: int | None = None,
    ) -> None:
        self._end, self._cancels, self._grace, self._max_bytes = end, cancels, grace, max_bytes

    def seconds_left(self) -> float:
        end = self._end
        for cancel in self._cancels:
            end = min(end, cancel._set_at)  # noqa: SLF001
        return end + self._grace - perf_counter()

    def has_passed(self) -> bool:
        return self.seconds_left() <= 0

    def check(self) -> None:
        if self.seconds_left() <= 0:
            raise OutOfTimeError(
                "the query was cancelled"
                if any(cancel.is_set() for cancel in self._cancels)
                else phrase(
                    "time ran out before the query had an answer\n  allow more with {seconds}"
                )
            )

    def over(self, items: Iterable[T]) -> Iterable[T]:
        """Return the items, with a check before every few."""
        return items if self is NO_DEADLINE else self._checked(items)

    def _checked(self, items: Iterable[T]) -> Iterator[T]:
        for count, item in enumerate(items):
            if count % ITEMS_BETWEEN_CHECKS == 0:
                self.check()
            yield item

    def room(self) -> Room:
        return Room(self._max_bytes)

    def gather(self, items: Iterable[T]) -> list[T]:
        """Return a list of small items for an answer, with checks of the time and of its size."""
        if self._max_bytes is None:
            return list(self.over(items))
        found: list[T] = []
        room = self.room()
        for item in self.over(items):
            found.append(item)
            if len(found) % ITEMS_MEASURED_AT_ONCE == 0:
                room.take(found[-ITEMS_MEASURED_AT_ONCE:])
        return found

    def within(self, seconds: float) -> Deadline:
        """Return a deadline that passes in this many seconds, or with this one if that is first."""
        if seconds == FOR_EVER:
            return self
        end = min(self._end, perf_counter() + seconds - self._grace)
        return Deadline(end, self._cancels, self._grace, self._max_bytes)

    def share(self, fraction: float) -> Deadline:
        """Return a deadline for a step that may take this much of the time that is left."""
        return self.within(fraction * self.seconds_left())

    def or_when(self, cancel: Cancel) -> Deadline:
        return Deadline(self._end, (*self._cancels, cancel), self._grace, self._max_bytes)

    def with_grace(self) -> Deadline:
        if self is NO_DEADLINE:
            return self
        return Deadline(self._end, self._cancels, GRACE_SECONDS, self._max_bytes)


NO_DEADLINE = Deadline()


class Progress:
    """Subclass this and pass it as `progress=` to follow a long job. As it is, it is silent."""

    def update(self, task: str, done: int, total: int, detail: str = "") -> None:
        """Called often, with how much of the current task is done."""

    def note(self, message: str) -> None:
        """Called with a remark for the user, such as that a build is waiting for another."""


SILENT = Progress()
