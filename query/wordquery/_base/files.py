"""Writes a file that a user asked for, so that it replaces the old one whole or not at all."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from .errors import InputError, check_path, printable

UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


def write_lines(path: str | os.PathLike[str], lines: Iterable[str]) -> None:
    with replacing(path) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


@contextmanager
def replacing(path: str | os.PathLike[str], mode: int | None = None) -> Iterator[IO[bytes]]:
    """Yield a file that takes the path once it is whole, with this mode or else the old file's."""
    path = check_path(path)
    try:
        with _in_place(path) or _beside(os.path.realpath(path), mode) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {printable(path)}: {error.strerror}") from None


def _in_place(path: str) -> IO[bytes] | None:
    """Open what a rename cannot replace: our own output, a pipe, a device or a nameless file."""
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return None
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(status, os.fstat(descriptor)):
                return open(os.dup(descriptor), "wb")
    return None if stat.S_ISREG(status.st_mode) and status.st_nlink else open(path, "wb")


@contextmanager
def _beside(path: str, mode: int | None) -> Iterator[IO[bytes]]:
    if os.path.exists(path):
        os.close(os.open(path, os.O_WRONLY))  # a rename would replace a read-only file too
        mode = mode or stat.S_IMODE(os.stat(path).st_mode)
    temporary = os.path.join(os.path.dirname(path), f".wq-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if mode is not None:
                set_mode(temporary, mode)
            yield file
            file.flush()
            sync(file.fileno())
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def sync(descriptor: int) -> None:
    """Some disks cannot sync a folder. Only a power cut can then lose what we wrote."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise


def set_mode(path: str, mode: int) -> None:
    """FAT and some network disks have no modes to set, and their files are usable all the same."""
    with suppress(OSError):
        os.chmod(path, mode)
