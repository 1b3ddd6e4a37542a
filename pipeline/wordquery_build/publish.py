"""Changes to an artifacts folder, made so that a kill at any point leaves a whole dictionary.

A file is written under a temporary name, synced and renamed. Stores are named by their content, so
new ones never disturb the old, and the manifest is replaced last. Writers take turns on a lock that
the system releases when a process dies; readers take none.

The lock does not reach other hosts, and some disks have none. So a temporary name says which host
and writer made it, and is removed only when that writer must have ended.
"""

import errno
import fcntl
import os
import re
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import msgpack

from wordquery._base.deadline import Progress
from wordquery._base.errors import ArtifactError, WordQueryError, phrase
from wordquery._base.files import UNSUPPORTED, set_mode, sync
from wordquery._store import locate, manifest, record

TEMPORARY = ".tmp-"
_OURS = re.compile(rf"{re.escape(TEMPORARY)}[\w.-]+|\w+-[0-9a-f]{{16}}\.lmdb")
SECONDS_UNTIL_ABANDONED = 24 * 60 * 60

_ELSEWHERE = phrase("name another folder with {artifacts}")
_REMEDIES = {
    errno.EACCES: "check its permissions",
    errno.EPERM: "check its permissions",
    errno.EROFS: "mount it for writing",
    errno.ENOSPC: "free some disk space",
    errno.EDQUOT: "free some of your disk quota",
    errno.EFBIG: "raise the limit on a file's size (ulimit -f)",
    errno.EMFILE: "raise the limit on open files (ulimit -n)",
    errno.ENOMEM: "raise the limit on memory (ulimit -v)",
    errno.EIO: "check the disk",
}


class DictionaryFolder:
    """One dictionary's folder, during one writer's turn."""

    def __init__(self, folder: str, name: str, is_locked: bool = False) -> None:
        name = locate.stored_name(folder, name)
        self.folder, self.name, self.path = folder, name, f"{folder}/{name}"
        host = f"{TEMPORARY}{zlib.crc32(os.fsencode(os.uname().nodename)):08x}-"
        self._prefix = f"{host}{os.urandom(6).hex()}-"
        self._removable_prefix = host if is_locked else self._prefix
        self._has_changed = False

    def temporary(self, label: str) -> str:
        """Return a path that nothing is at, and that will be cleared if it is never installed."""
        return f"{self.path}/{self._prefix}{label}"

    def install(self, temporary: str, name: str) -> None:
        sync_path(temporary)
        set_mode(temporary, 0o644)
        os.replace(temporary, f"{self.path}/{name}")
        self._has_changed |= name != record.FILE_NAME

    def publish(self, name: str, data: bytes) -> None:
        """Replace the manifest or the build record, after all that was installed is on disk."""
        with suppress(OSError), open(f"{self.path}/{name}", "rb") as existing:
            # After a repair the bytes are the same, but followers must still see a new file.
            if existing.read() == data and not self._has_changed:
                return
        temporary = self.temporary(name)
        with open(temporary, "xb") as file:
            file.write(data)
        sync_path(self.path)
        self.install(temporary, name)
        sync_path(self.path)

    def publish_manifest(self, data: bytes) -> None:
        stores = manifest.parse(data, "the new manifest")["stores"].values()
        if not all(os.path.exists(f"{self.path}/{entry['file']}") for entry in stores):
            raise ArtifactError(
                f"another writer changed {self.path} meanwhile\n  try again when it has finished"
            )
        self.publish(manifest.FILE_NAME, data)

    def withdraw(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(f"{self.path}/{manifest.FILE_NAME}")
        self.forget_record()

    def forget_record(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(f"{self.path}/{record.FILE_NAME}")

    def tidy(self) -> None:
        """Remove our files that the manifest does not name. A reader's mappings stay valid."""
        names = os.listdir(self.path)
        try:
            stores = manifest.read(self.path)["stores"] if manifest.FILE_NAME in names else {}
            used = {entry["file"] for entry in stores.values()}
        except WordQueryError:
            used = {name for name in names if not name.startswith(TEMPORARY)}
        for name in names:
            if _OURS.fullmatch(name) and name not in used and not self._is_in_progress(name):
                os.unlink(f"{self.path}/{name}")
        if not os.listdir(self.path):
            os.rmdir(self.path)

    def _is_in_progress(self, name: str) -> bool:
        return (
            name.startswith(TEMPORARY)
            and not name.startswith(self._removable_prefix)
            and time.time() - os.lstat(f"{self.path}/{name}").st_mtime < SECONDS_UNTIL_ABANDONED
        )


@contextmanager
def writing(folder: str, name: str, progress: Progress) -> Iterator[DictionaryFolder]:
    locate.check_name(name)
    try:
        _make_folder(folder, 0o700 if folder == locate.user_folder() else 0o755)
        with _locked(folder, progress) as is_locked:
            target = DictionaryFolder(folder, name, is_locked)
            if os.path.islink(target.path):
                raise ArtifactError(
                    f"{target.path} is a link, and wq writes only inside the artifacts folder\n"
                    "  remove the link, or choose another name"
                )
            _make_folder(target.path, 0o755)
            try:
                yield target
            finally:
                with suppress(OSError):
                    target.tidy()
    except OSError as error:
        remedy = f"{_REMEDIES[error.errno]}, or " if error.errno in _REMEDIES else ""
        raise ArtifactError(
            f"cannot write to the artifacts folder {folder}: {error.strerror or error}\n"
            f"  {remedy}" + _ELSEWHERE
        ) from None


def sealed(fields: Mapping[str, object]) -> bytes:
    """Return a msgpack map whose last field is the checksum of all the bytes before it."""
    blank = bytes(manifest.CHECKSUM_SIZE)
    others = {key: value for key, value in fields.items() if key != "checksum"}
    body: bytes = msgpack.packb({**others, "checksum": blank})[: -len(blank)]
    return body + manifest.checksum(body)


@contextmanager
def _locked(folder: str, progress: Progress) -> Iterator[bool]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield _lock(descriptor, folder, progress)
    finally:
        with suppress(OSError):  # closing would not unlock it while a forked child has a copy
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


def _lock(descriptor: int, folder: str, progress: Progress) -> bool:
    """Wait for the lock. Return False if the disk has none."""
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        progress.note(f"waiting for another build in {folder}")
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    except OSError as error:
        if error.errno not in (*UNSUPPORTED, errno.ENOLCK, errno.EBADF):
            raise
        progress.note(
            f"warning: cannot lock {folder}: {error.strerror}; run only one build in it at a time"
        )
        return False
    return True


def _make_folder(path: str, mode: int) -> None:
    """Make it and its missing parents, with at least this mode whatever the umask."""
    if os.path.exists(path):
        return
    _make_folder(os.path.dirname(os.path.abspath(path)), mode)
    with suppress(FileExistsError):
        os.mkdir(path, 0o777 if mode & 0o077 else mode)
        set_mode(path, os.stat(path).st_mode | mode)


def sync_path(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)
