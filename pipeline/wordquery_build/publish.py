"""Changes to an artifacts folder, made so that a kill at any point leaves a whole dictionary.

A file is written under a temporary name, synced and renamed. Stores are named by their content, so
new ones never disturb the old, and the manifest is replaced last. Writers take turns on a lock that
the system releases when a process dies; readers take none.

The lock does not reach other hosts, and some disks have none. So a temporary name says which host
and writer made it, and is removed only when that writer must have ended.

Where the system will not delete a store that a reader has mapped, a later writer does.
"""

import errno
import os
import re
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

import msgpack

from wordquery import _system
from wordquery._base.deadline import Progress
from wordquery._base.errors import ArtifactError, InputError, WordQueryError, phrase, quoted
from wordquery._base.files import UNSUPPORTED, set_mode, sync_path
from wordquery._store import locate, manifest, record

TEMPORARY, REMOVED = ".tmp-", "removed-"
_OURS = re.compile(rf"{re.escape(TEMPORARY)}[\w.-]+|\w+-[0-9a-f]{{16}}\.lmdb")
_LEFT_BY_REMOVE = re.compile(rf"{re.escape(TEMPORARY)}\w+-\w+-{REMOVED}[\w-]+\.lmdb")
SECONDS_UNTIL_ABANDONED = 24 * 60 * 60

_ELSEWHERE = phrase("name another folder with {artifacts}")
_REMEDIES = {
    errno.EACCES: _system.IF_DENIED,
    errno.EPERM: _system.IF_DENIED,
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
        self.folder, self.name, self.path = folder, name, locate.path_of(folder, name)
        host = f"{TEMPORARY}{zlib.crc32(os.fsencode(_system.host_name())):08x}-"
        self._prefix = f"{host}{os.urandom(6).hex()}-"
        self._removable_prefix = host if is_locked else self._prefix
        self._has_changed = False

    def file(self, name: str) -> str:
        return os.path.join(self.path, name)

    def temporary(self, label: str) -> str:
        """Return a path that nothing is at, and that will be cleared if it is never installed."""
        return self.file(self._prefix + label)

    def install(self, temporary: str, name: str) -> None:
        """Give a store its name."""
        _finish(temporary)
        _system.replace_mapped(temporary, self.file(name), self.temporary(f"old-{name}"))
        self._has_changed = True

    def publish(self, name: str, data: bytes) -> None:
        """Replace the manifest or the build record, after all that was installed is on disk."""
        with suppress(OSError), open(self.file(name), "rb") as existing:
            # After a repair the bytes are the same, but followers must still see a new file.
            if existing.read() == data and not self._has_changed:
                return
        temporary = self.temporary(name)
        with open(temporary, "xb") as file:
            file.write(data)
        sync_path(self.path)
        _finish(temporary)
        _system.replace(temporary, self.file(name))
        self._has_changed |= name != record.FILE_NAME
        sync_path(self.path)

    def publish_manifest(self, data: bytes) -> None:
        stores = manifest.parse(data, "the new manifest")["stores"].values()
        if not all(os.path.exists(self.file(entry["file"])) for entry in stores):
            raise ArtifactError(
                f"another writer changed {self.path} meanwhile\n  try again when it has finished"
            )
        self.publish(manifest.FILE_NAME, data)

    def withdraw(self) -> None:
        with suppress(FileNotFoundError):
            _system.remove(self.file(manifest.FILE_NAME))
        self.forget_record()

    def forget_record(self) -> None:
        with suppress(FileNotFoundError):
            _system.remove(self.file(record.FILE_NAME))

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
                self._discard(name, is_withdrawn=manifest.FILE_NAME not in names)
        if not os.listdir(self.path):
            os.rmdir(self.path)

    def _discard(self, name: str, is_withdrawn: bool) -> None:
        try:
            os.unlink(self.file(name))
        except PermissionError:
            # This dictionary may never be built again, so mark the file for any other's build.
            if is_withdrawn and not name.startswith(TEMPORARY):
                with suppress(OSError):
                    os.rename(self.file(name), self.temporary(REMOVED + name))

    def _is_in_progress(self, name: str) -> bool:
        return (
            name.startswith(TEMPORARY)
            and not name.startswith(self._removable_prefix)
            and time.time() - os.lstat(self.file(name)).st_mtime < SECONDS_UNTIL_ABANDONED
        )


@contextmanager
def writing(folder: str, name: str, progress: Progress) -> Iterator[DictionaryFolder]:
    locate.check_name(name)
    locate.check_fits_system(name)
    try:
        _make_folder(folder, 0o700 if folder == locate.user_folder() else 0o755)
        with _locked(folder, progress) as is_locked:
            target = DictionaryFolder(folder, name, is_locked)
            _check_is_its_own(target)
            _make_folder(target.path, 0o755)
            try:
                yield target
            finally:
                with suppress(OSError):
                    target.tidy()
                    _finish_removals(folder)
    except OSError as error:
        remedy = f"{_REMEDIES[error.errno]}, or " if error.errno in _REMEDIES else ""
        raise ArtifactError(
            f"cannot write to the artifacts folder {folder}: {error.strerror or error}\n"
            f"  {remedy}" + _ELSEWHERE
        ) from None


def _check_is_its_own(target: DictionaryFolder) -> None:
    if _system.is_link(target.path):
        raise ArtifactError(
            f"{target.path} is a link, and wq writes only inside the artifacts folder\n"
            "  remove the link, or choose another name"
        )
    if other := locate.other_spelling(target.folder, target.name):
        raise InputError(
            f"this disk cannot tell {quoted(target.name)} from {quoted(other)}, "
            f"which is already in {target.folder}\n"
            + phrase("  replace that with {name=}, or choose another name", other)
        )


def _finish_removals(folder: str) -> None:
    """Delete the stores that were still mapped when their dictionaries were removed."""
    for name in set(os.listdir(folder)) - set(locate.names(folder)):
        with suppress(OSError):
            if _system.is_link(path := locate.path_of(folder, name)):
                continue
            if left := list(filter(_LEFT_BY_REMOVE.fullmatch, os.listdir(path))):
                for file in left:
                    os.unlink(os.path.join(path, file))
                os.rmdir(path)


def _finish(temporary: str) -> None:
    sync_path(temporary)
    set_mode(temporary, 0o644)


def sealed(fields: Mapping[str, object]) -> bytes:
    """Return a msgpack map whose last field is the checksum of all the bytes before it."""
    blank = bytes(manifest.CHECKSUM_SIZE)
    others = {key: value for key, value in fields.items() if key != "checksum"}
    body: bytes = msgpack.packb({**others, "checksum": blank})[: -len(blank)]
    return body + manifest.checksum(body)


@contextmanager
def _locked(folder: str, progress: Progress) -> Iterator[bool]:
    with ExitStack() as held:
        yield _lock(held, folder, progress)


def _lock(held: ExitStack, folder: str, progress: Progress) -> bool:
    """Wait for the lock. Return False if the disk has none."""
    try:
        held.enter_context(_system.locked(folder, wait=False))
    except BlockingIOError:
        progress.note(f"waiting for another build in {folder}")
        held.enter_context(_system.locked(folder, wait=True))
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
    if (parent := os.path.dirname(os.path.abspath(path))) != path:  # a drive may not exist
        _make_folder(parent, mode)
    with suppress(FileExistsError):
        os.mkdir(path, 0o777 if mode & 0o077 else mode)
        set_mode(path, os.stat(path).st_mode | mode)
