"""Checks every byte of a dictionary against its manifest."""

import hashlib
import os

from wordquery._base.errors import DamagedError
from wordquery._store import locate, record
from wordquery._store.snapshot import Snapshot
from wordquery._store.store import REPAIR

from .results import VerifyResult


def verify(
    name: str | None = None, artifacts: str | os.PathLike[str] | None = None
) -> VerifyResult:
    """Check one dictionary, or all in the folder. Raise DamagedError, naming what is damaged."""
    folder = locate.artifacts_folder(artifacts)
    names = locate.names(folder) if name is None else [locate.choose(folder, name)]
    if not names:
        raise locate.no_dictionaries(folder)
    problems = []
    for each in names:
        try:
            snapshot = Snapshot(folder, each, unknown_stores_too=True)
            check_stores(snapshot)
            record.read(f"{folder}/{each}", snapshot.manifest["checksum"], strict=True)
        except DamagedError as error:
            problems.append(str(error).rpartition("\n")[0])
    if problems:
        raise DamagedError("\n  ".join([*problems, REPAIR]))
    return VerifyResult(ok=True, dictionaries=names)


def check_stores(snapshot: Snapshot) -> None:
    problems = [
        f"the store {snapshot.folder}/{snapshot.name}/{entry['file']} is damaged"
        for stage, entry in snapshot.manifest["stores"].items()
        if hashlib.sha256(snapshot.stores[stage].file).hexdigest() != entry["sha256"]
    ]
    if problems:
        raise DamagedError("\n  ".join([*problems, REPAIR]))
