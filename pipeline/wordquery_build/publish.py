"""Changes to an artifacts folder, made so that a kill at any point leaves a whole dictionary.

A file is written under a temporary name, synced and renamed. Stores are named by their content, so
new ones never disturb the old, and the manifest is replaced last. Writers take turns on a lock that
the system releases when a process dies; readers take none.
"""

import fcntl
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import msgpack

from wordquery._base.errors import ArtifactError, WordQueryError
from wordquery._base.progress import Progress
from wordquery._store import manifest, record
from wordquery._store.locate import check_name

TEMPORARY = ".tmp-"
_OURS = re.compile(rf"{re.escape(TEMPORARY)}[\w.-]+|\w+-[0-9a-f]{{16}}\.lmdb")


class DictionaryFolder:
    """One dictionary's folder, while its artifacts folder is locked."""

    def __init__(self, folder: str, name: str) -> None:
        self.folder, self.name, self.path = folder, name, f"{folder}/{name}"

    def temporary(self, label: str) -> str:
        """Return a path that nothing is at, and that will be cleared if it is never installed."""
        path = f"{self.path}/{TEMPORARY}{label}"
        with suppress(FileNotFoundError):
            os.unlink(path)
        return path

    def install(self, temporary: str, name: str) -> None:
        _sync(temporary)
        os.chmod(temporary, 0o644)
        os.replace(temporary, f"{self.path}/{name}")

    def publish(self, name: str, data: bytes) -> None:
        """Replace the manifest or the build record, after all that was installed is on disk."""
        with suppress(OSError), open(f"{self.path}/{name}", "rb") as existing:
            if existing.read() == data:
                return
        temporary = self.temporary(name)
        with open(temporary, "xb") as file:
            file.write(data)
        _sync(self.path)
        self.install(temporary, name)
        _sync(self.path)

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
            if _OURS.fullmatch(name) and name not in used:
                os.unlink(f"{self.path}/{name}")
        if not os.listdir(self.path):
            os.rmdir(self.path)


@contextmanager
def writing(folder: str, name: str, progress: Progress) -> Iterator[DictionaryFolder]:
    check_name(name)
    target = DictionaryFolder(folder, name)
    try:
        _make_folder(folder)
        with _locked(folder, progress):
            if os.path.islink(target.path):
                raise ArtifactError(
                    f"{target.path} is a link, and wq writes only inside the artifacts folder\n"
                    "  remove the link, or choose another name"
                )
            _make_folder(target.path)
            try:
                yield target
            finally:
                with suppress(OSError):
                    target.tidy()
    except OSError as error:
        raise cannot_write(folder, error.strerror) from None


def cannot_write(folder: str, reason: object) -> ArtifactError:
    return ArtifactError(
        f"cannot write to the artifacts folder {folder}: {reason}\n"
        "  check its permissions and the free disk space, or name another with --artifacts"
    )


def sealed(fields: Mapping[str, object]) -> bytes:
    """Return a msgpack map whose last field is the checksum of all the bytes before it."""
    blank = bytes(manifest.CHECKSUM_SIZE)
    others = {key: value for key, value in fields.items() if key != "checksum"}
    body: bytes = msgpack.packb({**others, "checksum": blank})[: -len(blank)]
    return body + manifest.checksum(body)


@contextmanager
def _locked(folder: str, progress: Progress) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            progress.note(f"waiting for another build in {folder}")
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        with suppress(OSError):  # closing would not unlock it while a forked child has a copy
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


def _make_folder(path: str) -> None:
    if not os.path.isdir(path):
        os.makedirs(path, exist_ok=True)
        os.chmod(path, os.stat(path).st_mode | 0o755)


def _sync(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
