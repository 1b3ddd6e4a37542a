"""The build record: which lists a manifest was built from, and what was skipped in them.

It lets a build with nothing to do stop before it parses a list. Queries never need it, and bundles
leave it out, so that the same words pack to the same bytes whichever lists they came in.
"""

import os
from typing import Any, TypedDict

from wordquery._base.errors import DamagedError, with_repair
from wordquery._core import fits, open_to_read, unpack

from .manifest import is_sealed

FILE_NAME = "build.msgpack"


class Account(TypedDict):
    """What reading the lists found. A record with an outdated `key` may lack the last three."""

    skipped: dict[str, int]
    examples: dict[str, list[str]]
    notes: list[str]
    read: list[dict[str, Any]]
    changes: list[dict[str, Any]]
    note_parts: list[list[str]]  # each note as a `Message` holds it


class Record(Account):
    manifest: bytes  # the checksum of the manifest that this describes
    key: str  # a digest of the lists, the options and the code's versions
    sources: list[dict[str, str]]


_FILE_SHAPE = {
    **dict.fromkeys(("file", "role", "layout"), str),
    **dict.fromkeys(("encoding", "column", "commonness"), lambda v: isinstance(v, str | None)),
    **dict.fromkeys(("kept", "skipped"), int),
    "unused": [str],
    "sample": [str],
    "unmatched?": [str],
}
_CHANGE_SHAPE = {
    **dict.fromkeys(("file", "text", "action", "effect"), str),
    **dict.fromkeys(("sheet", "word"), lambda v: isinstance(v, str | None)),
    "row": int,
    "changed": bool,
}
_SHAPE = {
    "manifest": bytes,
    "key": str,
    "sources": [{str: str, "role": str, "file": str, "sha256": str}],
    "skipped": {str: int},
    "examples": {str: [str]},
    "notes": [str],
    "note_parts?": [[str]],
    "read?": [_FILE_SHAPE],
    "changes?": [_CHANGE_SHAPE],
}


def read(folder: str, manifest_checksum: bytes, strict: bool = False) -> Record | None:
    """Return the record if it describes this manifest. Damage is an error only if `strict`."""
    path = os.path.join(folder, FILE_NAME)
    try:
        with open(path, "rb", opener=open_to_read) as file:
            data = file.read()
    except OSError:
        return None
    record = _parse(data)
    if record is None:
        if strict:
            raise DamagedError(with_repair(f"the build record {path} is damaged"))
        return None
    return record if record["manifest"] == manifest_checksum else None


def _parse(data: bytes) -> Record | None:
    try:
        record: Record = unpack(data)
    except ValueError:
        return None
    is_sound = is_sealed(data) and fits(record, _SHAPE)
    return record if is_sound and record["skipped"].keys() <= record["examples"].keys() else None
