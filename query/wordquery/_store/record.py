"""The build record: which lists a manifest was built from, and what was skipped in them.

It lets a build with nothing to do stop before it parses a list. Queries never need it, and bundles
leave it out, so that the same words pack to the same bytes whichever lists they came in.
"""

from typing import Any, TypedDict

from wordquery._base.errors import DamagedError

from ._mapped import unpack
from .manifest import is_sealed
from .store import REPAIR

FILE_NAME = "build.msgpack"


class Account(TypedDict):
    """What reading the lists found. A record with an outdated `key` may lack `read`."""

    skipped: dict[str, int]
    examples: dict[str, list[str]]
    notes: list[str]
    read: list[dict[str, Any]]


class Record(Account):
    manifest: bytes  # the checksum of the manifest that this describes
    key: str  # a digest of the lists, the options and the code's versions
    sources: list[dict[str, str]]


def read(folder: str, manifest_checksum: bytes, strict: bool = False) -> Record | None:
    """Return the record if it describes this manifest. Damage is an error only if `strict`."""
    path = f"{folder}/{FILE_NAME}"
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError:
        return None
    if not is_sealed(data):
        if strict:
            raise DamagedError(f"the build record {path} is damaged\n  {REPAIR}")
        return None
    record: Record = unpack(data)
    return record if record["manifest"] == manifest_checksum else None
