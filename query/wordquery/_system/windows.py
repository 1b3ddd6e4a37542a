"""Windows. `posix.py` says what each name is for.

A file cannot be deleted or replaced while any process has it open or mapped, though a mapped one
can be renamed. Readers and virus scanners keep files open only briefly, so we try again.
"""

import ctypes
import errno
import msvcrt
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ctypes import wintypes
from typing import TypeVar

assert sys.platform == "win32"

END_OF_INPUT = "Ctrl-Z and Enter"
EVENT_LOOP = "wordquery._system.windows_loop:new_loop"
EVENT_LOOP_PACKAGES: list[str] = []
IF_DENIED = "close any program that has it open, and check its permissions"

_T = TypeVar("_T")
_SECONDS_OF_PATIENCE, _SECONDS_BETWEEN_TRIES = 3, 0.005
_COARSEST_TIME = 2_000_000_000  # nanoseconds, on FAT
_LOCK_FILE = ".wq-lock"
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?")

# From the Windows headers.
_GENERIC_WRITE, _SHARE_ALL, _OPEN_EXISTING, _OPEN_ALWAYS = 0x40000000, 7, 3, 4
_DELETE_ON_CLOSE, _BACKUP_SEMANTICS = 0x04000000, 0x02000000
_ERROR_SHARING_VIOLATION = 32
_DACL_SECURITY_INFORMATION = 4
_EXTENDED_LIMIT_INFORMATION, _LIMIT_PROCESS_MEMORY, _DIE_ON_UNHANDLED_EXCEPTION = 9, 0x100, 0x400
_THIS_PROCESS = wintypes.HANDLE(-1)

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = _kernel.CreateJobObjectW.restype = ctypes.c_ssize_t


@contextmanager
def locked(folder: str, wait: bool) -> Iterator[None]:
    """A folder cannot be locked. The lock is a file that is not shared, and goes when closed."""
    path = os.path.join(folder, _LOCK_FILE)
    while (descriptor := _patiently(lambda: _open_alone(path))) is None:
        if not wait:
            raise BlockingIOError
        time.sleep(10 * _SECONDS_BETWEEN_TRIES)
    try:
        yield
    finally:
        os.close(descriptor)


def _open_alone(path: str) -> int | None:
    """Return None if it is in use. While it is being deleted, access is denied."""
    try:
        return _open_to_write(path, 0, _OPEN_ALWAYS, _DELETE_ON_CLOSE | stat.FILE_ATTRIBUTE_HIDDEN)
    except PermissionError as error:
        if error.winerror != _ERROR_SHARING_VIOLATION:
            raise
    return None


def _open_to_write(path: str, sharing: int, creation: int, flags: int) -> int:
    handle = _kernel.CreateFileW(path, _GENERIC_WRITE, sharing, None, creation, flags, None)
    if handle == -1:
        raise ctypes.WinError(ctypes.get_last_error())
    return msvcrt.open_osfhandle(handle, os.O_WRONLY)


def _patiently(action: Callable[[], _T]) -> _T:
    end = time.monotonic() + _SECONDS_OF_PATIENCE
    while time.monotonic() < end:
        with suppress(PermissionError):
            return action()
        time.sleep(_SECONDS_BETWEEN_TRIES)
    return action()


def flush(descriptor: int) -> None:
    os.fsync(descriptor)


def flush_path(path: str) -> None:
    """Flushing takes the right to write, and only some disks can flush a folder."""
    if os.path.isdir(path):
        with suppress(OSError):
            _flush_path(path)
    else:
        _patiently(lambda: _flush_path(path))


def _flush_path(path: str) -> None:
    descriptor = _open_to_write(path, _SHARE_ALL, _OPEN_EXISTING, _BACKUP_SEMANTICS)
    try:
        flush(descriptor)
    finally:
        os.close(descriptor)


def replace(source: str, target: str) -> None:
    with suppress(OSError):  # followers tell the two apart by their times
        if os.stat(source).st_mtime_ns <= (old := os.stat(target).st_mtime_ns):
            os.utime(source, ns=(old + _COARSEST_TIME, old + _COARSEST_TIME))
    _patiently(lambda: os.replace(source, target))


def replace_mapped(source: str, target: str, aside: str) -> None:
    """A store is named by its content, so one that differs is damaged, and no loss."""
    from filecmp import clear_cache, cmp

    with suppress(PermissionError):
        return os.replace(source, target)
    if os.path.exists(target):
        clear_cache()
        if cmp(source, target, shallow=False):
            return remove(source)
        replace(target, aside)
    replace(source, target)


def remove(path: str) -> None:
    _patiently(lambda: os.unlink(path))


def outliving(descriptor: int, size: int) -> bytes:
    with open(descriptor, "rb", closefd=False) as file:
        return file.read(size)


def copy_access(old: str, new: str) -> None:
    security, size = ctypes.WinDLL("advapi32"), wintypes.DWORD()
    security.GetFileSecurityW(old, _DACL_SECURITY_INFORMATION, None, 0, ctypes.byref(size))
    rights = ctypes.create_string_buffer(size.value)
    if security.GetFileSecurityW(old, _DACL_SECURITY_INFORMATION, rights, size, ctypes.byref(size)):
        security.SetFileSecurityW(new, _DACL_SECURITY_INFORMATION, rights)


def is_link(path: str) -> bool:
    """A junction is a link too. OneDrive's folders have other tags, and are not."""
    links = stat.IO_REPARSE_TAG_SYMLINK, stat.IO_REPARSE_TAG_MOUNT_POINT
    return os.path.lexists(path) and os.lstat(path).st_reparse_tag in links


def is_same_file(one: os.stat_result, other: os.stat_result) -> bool:
    """Pipes and devices all have the number 0."""
    return one.st_ino != 0 and os.path.samestat(one, other)


def is_broken_pipe(error: BaseException) -> bool:
    """The C library reports a write to a closed pipe as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        isinstance(error, OSError)
        and error.errno == errno.EINVAL
        and not (error.filename or error.winerror)
        and stat.S_ISFIFO(os.fstat(1).st_mode)
    )


def problem_with_name(name: str) -> str | None:
    if device := _DEVICE.fullmatch(name):
        return f"Windows keeps {device[1].upper()} for a device"
    if name.endswith((".", " ")):
        return "Windows drops a dot or a space from the end of a folder's name"
    return None


def host_name() -> str:
    return os.environ.get("COMPUTERNAME", "")


def cache_folder() -> str:
    """No dictionary's name starts with a dot."""
    from wordquery._core import data_folder

    return os.path.join(data_folder(), ".cache")


def quote(word: str) -> str:
    """Double quotes are the only kind that both cmd and PowerShell read."""
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'


@contextmanager
def children_without_ctrl_c() -> Iterator[None]:
    """They inherit that we ignore it, so one that is pressed in this moment is lost."""
    _kernel.SetConsoleCtrlHandler(None, True)
    try:
        yield
    finally:
        _kernel.SetConsoleCtrlHandler(None, False)


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, in a 64-bit process."""

    _fields_ = (
        ("times", ctypes.c_uint64 * 2),
        ("flags", wintypes.DWORD),
        ("other_basic_limits", ctypes.c_uint64 * 5),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory_and_peaks", ctypes.c_size_t * 3),
    )


def limit_memory(most: int, give_up: Callable[[], object]) -> None:
    """The second flag keeps a process that aborts from showing a dialog."""
    limits = _JobLimits(
        flags=_LIMIT_PROCESS_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION, process_memory=most
    )
    job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
    if not (
        _kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        and _kernel.AssignProcessToJobObject(job, _THIS_PROCESS)
    ):
        raise ctypes.WinError(ctypes.get_last_error())
