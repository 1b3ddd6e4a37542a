"""Writes a file that a user asked for, so that it replaces the old one whole or not at all."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from .errors import InputError, check_path, printable


def write_lines(path: str | os.PathLike[str], lines: Iterable[str]) -> None:
    with replacing(path) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


@contextmanager
def replacing(path: str | os.PathLike[str], mode: int | None = None) -> Iterator[IO[bytes]]:
    """Yield a file that takes the path once it is whole, with this mode or else the old file's."""
    path = check_path(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as file:  # a pipe or a device has nothing to lose
                yield file
        else:
            with _beside(os.path.realpath(path), mode) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {printable(path)}: {error.strerror}") from None


@contextmanager
def _beside(path: str, mode: int | None) -> Iterator[IO[bytes]]:
    if os.path.exists(path):
        os.close(os.open(path, os.O_WRONLY))  # a rename would replace a read-only file too
        mode = mode or stat.S_IMODE(os.stat(path).st_mode)
    temporary = os.path.join(os.path.dirname(path), f".wq-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            set_mode(temporary, mode)
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def set_mode(path: str, mode: int) -> None:
    """FAT and some network disks have no modes to set, and their files are usable all the same."""
    with suppress(OSError):
        os.chmod(path, mode)
