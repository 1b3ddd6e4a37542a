"""The manifest: the one file that says which stores make up a dictionary now.

A build replaces it last and atomically, so a reader sees the old set of stores or the new one. It
holds nothing about where or when it was built, so equal words give equal bytes. It is a msgpack
map, whose last 16 bytes are a checksum of the others.
"""

from __future__ import annotations

import os

from wordquery._base import MAX_WORDS
from wordquery._base.errors import ArtifactError, DamagedError, NewerFormatError, with_repair
from wordquery._core import checksums, fits, open_to_read, unpack

FORMAT = 3  # the one that is written. The earlier ones are subsets of it, and are read too.
FILE_NAME = "manifest.msgpack"
CHECKSUM_SIZE = 16
MAX_SIZE = 1 << 20
REQUIRED_STORES = ("lexicon", "trie", "ladder", "wordle")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from typing_extensions import Buffer

    class StoreEntry(TypedDict):
        file: str
        size: int
        sha256: str
        checksum: bytes
        inputs: dict[str, str]

    class Manifest(TypedDict):
        format: int
        id: str
        words: int
        stores: dict[str, StoreEntry]
        checksum: bytes


def _is_label(text: object) -> bool:
    """These go into file names and onto terminals."""
    return (
        isinstance(text, str)
        and text.isascii()
        and text.replace("_", "").isalnum()
        and len(text) <= 64
    )


_STORE_SHAPE = {"file": str, "size": int, "sha256": _is_label, "checksum": bytes, "inputs": dict}
_SHAPE = {
    "format": range(1, FORMAT + 1),
    "id": _is_label,
    "words": range(1, MAX_WORDS + 1),
    "stores": {str: _STORE_SHAPE} | dict.fromkeys(REQUIRED_STORES, dict),
    "checksum": bytes,
}


def checksum(data: Buffer) -> bytes:
    """Return 16 bytes for data of any size: checksums of checksums, until one is left."""
    sums = checksums(data)
    while len(sums) > CHECKSUM_SIZE:
        sums = checksums(sums)
    return sums


def is_sealed(data: bytes) -> bool:
    return len(data) > CHECKSUM_SIZE and checksum(data[:-CHECKSUM_SIZE]) == data[-CHECKSUM_SIZE:]


def store_file(stage: str, sha256: str) -> str:
    return f"{stage}-{sha256[:16]}.lmdb"


def read(folder: str) -> Manifest:
    return read_with_bytes(folder)[0]


def read_with_bytes(folder: str) -> tuple[Manifest, bytes]:
    """Only the bytes keep all that a later release wrote."""
    path = os.path.join(folder, FILE_NAME)
    try:
        with open(path, "rb", buffering=0, opener=open_to_read) as file:
            data = file.read(MAX_SIZE)
        return parse(data, f"the manifest {path}"), data
    except FileNotFoundError:
        raise ArtifactError(with_repair(f"the manifest {path} is missing")) from None
    except OSError as error:
        raise ArtifactError(f"cannot read the manifest {path}: {error.strerror}") from None


def parse(data: bytes, what: str) -> Manifest:
    try:
        fields = unpack(data)
    except ValueError:
        fields = None
    # The version comes first, because a later format may compute its checksum differently.
    if fits(fields, {"format": int}):
        check_format(fields["format"], what)
    if not is_sealed(data) or not _well_formed(fields):
        raise DamagedError(with_repair(f"{what} is damaged"))
    manifest: Manifest = fields
    return manifest


def check_format(version: int, what: str) -> None:
    if version > FORMAT:
        raise NewerFormatError(
            f"{what} has format {version}, and this wq reads up to format {FORMAT}\n  upgrade wq"
        )


def _well_formed(fields: Any) -> bool:
    """File names are checked too, so that a manifest cannot point outside its folder."""
    return fits(fields, _SHAPE) and all(
        _is_label(stage) and entry["file"] == store_file(stage, entry["sha256"])
        for stage, entry in fields["stores"].items()
    )
