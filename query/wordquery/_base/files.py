"""Writes a file that a user asked for, so that it replaces the old one whole or not at all."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from wordquery import _system

from . import MAX_CALENDAR_BYTES
from .errors import InputError, check_path, printable

UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)
LOCK_TRIES, LOCK_PAUSE = 500, 0.01  # seconds
FIRST_BYTES = 4096


def write_lines(path: str | os.PathLike[str], lines: Iterable[str]) -> None:
    with replacing(path) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


def is_calendar(data: bytes) -> bool:
    """It may have been reformatted, saved as UTF-16, or cut short."""
    if not _starts_object(data[:FIRST_BYTES]):
        return False
    text = data.replace(b"\0", b"")
    return all(key in text for key in (b'"puzzles"', b'"kind"', b'"dictionary"'))


def _starts_object(start: bytes) -> bool:
    return start.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")


def spare_calendars(path: str) -> None:
    """All else that we write can be made again, but a calendar's days may have been published."""
    if not would_replace(path):
        return
    with open(path, "rb") as file:
        start = file.read(FIRST_BYTES)
        if _starts_object(start) and is_calendar(start + file.read(MAX_CALENDAR_BYTES)):
            raise InputError(
                f"{printable(path)} is a calendar of puzzles, and has not been changed\n"
                "  name another file"
            )


def would_replace(path: str) -> bool:
    """Return whether writing to the path would lose what a file holds."""
    with suppress(OSError):
        status = os.stat(path)
        return _is_named_file(status) and status.st_size > 0 and not _own_output(status)
    return False


@contextmanager
def replacing(
    path: str | os.PathLike[str],
    mode: int | None = None,
    guard: Callable[[str], None] = spare_calendars,
) -> Iterator[IO[bytes]]:
    """Yield a file that takes the path once it is whole, with this mode or else the old file's.

    `guard` raises if what is at the path must stay. It is asked first, and before the rename.
    """
    path = check_path(path)
    try:
        guard(path)
        with _in_place(path) or _beside(path, mode, guard) as file:
            yield file
    except OSError as error:
        if _system.is_broken_pipe(error):
            raise
        remedy = f"\n  {_system.IF_DENIED}" if isinstance(error, PermissionError) else ""
        raise InputError(f"cannot write {printable(path)}: {error.strerror}{remedy}") from None


def _in_place(path: str) -> IO[bytes] | None:
    """Open what a rename cannot replace: our own output, a pipe, a device or a nameless file."""
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return None
    if descriptor := _own_output(status):
        return open(os.dup(descriptor), "wb")
    return None if _is_named_file(status) else open(path, "wb")


def _own_output(status: os.stat_result) -> int | None:
    for descriptor in (1, 2):
        with suppress(OSError):
            if _system.is_same_file(status, os.fstat(descriptor)):
                return descriptor
    return None


def _is_named_file(status: os.stat_result) -> bool:
    return stat.S_ISREG(status.st_mode) and status.st_nlink > 0


@contextmanager
def _beside(given: str, mode: int | None, guard: Callable[[str], None]) -> Iterator[IO[bytes]]:
    path = os.path.realpath(given)
    if old := os.stat(path) if os.path.exists(path) else None:
        os.close(os.open(path, os.O_WRONLY))  # a rename would replace a read-only file too
        mode = mode or stat.S_IMODE(old.st_mode)
    folder = os.path.dirname(path)
    temporary = os.path.join(folder, f".wq-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if old:
                with suppress(OSError):
                    _system.copy_access(path, temporary)
            if mode is not None:
                set_mode(temporary, mode)
            yield file
            file.flush()
            sync(file.fileno())
        with turn_in(folder):
            guard(given)
            _system.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


@contextmanager
def turn_in(folder: str) -> Iterator[None]:
    """Keep our other writers out for a moment, if the folder can be locked.

    They hold it only briefly. A longer lock may be our caller's, so we do not wait for ever.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            for _ in range(LOCK_TRIES):
                with suppress(BlockingIOError):
                    stack.enter_context(_system.locked(folder, wait=False))
                    break
                time.sleep(LOCK_PAUSE)
        yield


def sync(descriptor: int) -> None:
    """The file must be open for writing."""
    with _if_supported():
        _system.flush(descriptor)


def sync_path(path: str) -> None:
    with _if_supported():
        _system.flush_path(path)


@contextmanager
def _if_supported() -> Iterator[None]:
    """Some disks cannot sync a folder. Only a power cut can then lose what we wrote."""
    try:
        yield
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise


def set_mode(path: str, mode: int) -> None:
    """FAT and some network disks have no modes to set, and their files are usable all the same."""
    with suppress(OSError):
        os.chmod(path, mode)
