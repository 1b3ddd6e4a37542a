"""Writes a stage's arrays as an LMDB file, and checks stores that are already there."""

import hashlib
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from wordquery._base.deadline import NO_DEADLINE
from wordquery._base.files import sync_path
from wordquery._base.threads import in_order
from wordquery._core import MappedFile, checksums
from wordquery._store import CHECKSUMS, manifest

from .content import Content
from .publish import DictionaryFolder, sealed
from .stages.stage import Arrays

if TYPE_CHECKING:
    from wordquery._store.manifest import StoreEntry


def write_store(
    target: DictionaryFolder, stage: str, arrays: Arrays, inputs: dict[str, str], threads: int
) -> "StoreEntry":
    from . import lmdb_file

    values = {}
    for key, array in arrays:
        values[key] = memoryview(array).cast("B")
        values[key + CHECKSUMS] = memoryview(checksums(array))
    temporary = target.temporary(stage)
    lmdb_file.write(temporary, values)
    size, sha256, checksum = _measured(temporary, threads)
    name = manifest.store_file(stage, sha256)
    target.install(temporary, name)
    return {"file": name, "size": size, "sha256": sha256, "checksum": checksum, "inputs": inputs}


def _measured(path: str, threads: int) -> tuple[int, str, bytes]:
    """The file is unmapped afterwards, so that it can be renamed or removed."""
    with _mapped(path) as file:
        return len(file), _hash_while_syncing(file, path, threads), manifest.checksum(file)


def _hash_while_syncing(file: memoryview, path: str, threads: int) -> str:
    """Installing the file must wait for the disk, so that wait starts now."""
    hashed = hashlib.sha256()
    tasks: list[Callable[[], None]] = [lambda: sync_path(path), lambda: hashed.update(file)]
    list(in_order(lambda task, _: task(), tasks, min(threads, len(tasks)), NO_DEADLINE))
    return hashed.hexdigest()


def manifest_of(content: Content, id: str, stores: dict[str, "StoreEntry"]) -> bytes:
    return sealed({"format": manifest.FORMAT, "id": id, "words": content.size, "stores": stores})


def problem_with(target: DictionaryFolder, entry: "StoreEntry") -> str | None:
    """Return "missing" or "damaged" for a store that must be built again.

    This runs on every build, so it uses the checksum, which is several times quicker than SHA-256.
    """
    path = target.file(entry["file"])
    if not os.path.exists(path):
        return "missing"
    whole = os.path.getsize(path) == entry["size"]
    return None if whole and manifest.checksum(_mapped(path)) == entry["checksum"] else "damaged"


def _mapped(path: str) -> memoryview:
    with open(path, "rb") as file:
        return memoryview(MappedFile(file.fileno(), os.fstat(file.fileno()).st_size))
