"""Linux and macOS."""

import errno
import fcntl
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from wordquery._core import MappedFile

assert sys.platform != "win32"

END_OF_INPUT = "Ctrl-D"
EVENT_LOOP = "uvloop"  # as uvicorn names it
EVENT_LOOP_PACKAGES: list[str] = ["uvloop>=0.22"]
IF_DENIED = "check its permissions"

_SECONDS_BETWEEN_MEASURES = 0.005
_IS_MACOS = sys.platform == "darwin"


@contextmanager
def locked(folder: str, wait: bool) -> Iterator[None]:
    """Hold a lock that ends with the process. Without `wait`, one in use is a BlockingIOError."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        with suppress(OSError):  # closing would not unlock it while a forked child has a copy
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


def flush(descriptor: int) -> None:
    """Wait until a file is on the disk. On macOS, `fsync` leaves it in the drive's cache."""
    if (to_the_disk := getattr(fcntl, "F_FULLFSYNC", None)) is not None:
        try:
            fcntl.fcntl(descriptor, to_the_disk)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL, errno.ENOTTY):
                raise
    os.fsync(descriptor)


def flush_path(path: str) -> None:
    """The same for a file that is closed, or for a folder's names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        flush(descriptor)
    finally:
        os.close(descriptor)


def replace(source: str, target: str) -> None:
    """Rename a file over one that others may be reading. There is always a file at `target`."""
    os.replace(source, target)


def replace_mapped(source: str, target: str, aside: str) -> None:
    """The same for one that others may have mapped. The old file may be left at `aside`."""
    os.replace(source, target)


def remove(path: str) -> None:
    """Delete a file that others may be reading."""
    os.unlink(path)


def outliving(descriptor: int, size: int) -> MappedFile | bytes:
    """Return a file's bytes, in a way that lets it be deleted while they are in use."""
    return MappedFile(descriptor, size)


def copy_access(old: str, new: str) -> None:
    """Give a file what, beside its mode, decides who may use another."""
    status = os.stat(old)
    os.chown(new, -1, status.st_gid)  # a member may set the group, but only root the owner
    os.chown(new, status.st_uid, -1)


def is_link(path: str) -> bool:
    return os.path.islink(path)


def is_same_file(one: os.stat_result, other: os.stat_result) -> bool:
    return os.path.samestat(one, other)


def is_broken_pipe(error: BaseException) -> bool:
    return isinstance(error, BrokenPipeError)


def problem_with_name(name: str) -> str | None:
    """Return why no folder can have this name, which is of letters, digits, spaces and ".-_"."""
    return None


def host_name() -> str:
    return os.uname().nodename


def cache_folder() -> str:
    named = os.environ.get("XDG_CACHE_HOME", "")
    base = named if os.path.isabs(named) else os.path.expanduser("~/.cache")
    return os.path.join(base, "wordquery")


def quote(word: str) -> str:
    """Return an argument as it must be typed in a shell."""
    import shlex

    return shlex.quote(word)


@contextmanager
def children_without_ctrl_c() -> Iterator[None]:
    """Keep Ctrl-C from processes that `multiprocessing` starts meanwhile, for their whole lives."""
    import signal
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # starting it unblocks the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def limit_memory(most: int, give_up: Callable[[], object]) -> None:
    """Make this process's allocations fail past `most` bytes, or else call `give_up` there."""
    import resource
    import threading

    def watch() -> None:
        unit = 1 if _IS_MACOS else 1024
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit <= most:
            time.sleep(_SECONDS_BETWEEN_MEASURES)
        give_up()

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # a lower limit is already set, or this is macOS
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    if _IS_MACOS:  # which refuses that limit, or in older versions ignores it
        threading.Thread(target=watch, daemon=True).start()
