"""Checks every byte of a dictionary against its manifest, and then its structure."""

from __future__ import annotations

from typing import Unpack

from wordquery._base.commands import declare
from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import DamagedError, with_repair
from wordquery._base.options import RunOptions, begin
from wordquery._store import locate, record
from wordquery._store.snapshot import Snapshot

from .results import VerifyResult
from .structure import UNSOUND, unsound_store


@declare("verify", "Dictionaries", without="name")
def verify(
    name: str | None = None, artifacts: locate.Path | None = None, **options: Unpack[RunOptions]
) -> VerifyResult:
    """Check the bytes and structure of every dictionary, or of one with --dict.

    wq verify
    """
    deadline = begin(options)
    folder = locate.artifacts_folder(artifacts)
    names = locate.names(folder) if name is None else [locate.choose(folder, name)]
    if not names:
        raise locate.no_dictionaries(folder)
    problems = []
    for each in names:
        try:
            snapshot = Snapshot(folder, each, unknown_stores_too=True)
            check_stores(snapshot, deadline)
            record.read(f"{folder}/{each}", snapshot.manifest["checksum"], strict=True)
        except DamagedError as error:
            problems.append(str(error).rpartition("\n")[0])
    if problems:
        raise DamagedError(with_repair("\n  ".join(problems)))
    return VerifyResult(ok=True, dictionaries=names)


def check_stores(snapshot: Snapshot, deadline: Deadline = NO_DEADLINE) -> None:
    snapshot.check(deadline)
    if stage := unsound_store(snapshot.manifest, snapshot.stores, deadline):
        path = f"{snapshot.folder}/{snapshot.name}/{snapshot.manifest['stores'][stage]['file']}"
        raise DamagedError(with_repair(f"the store {path} is damaged: {UNSOUND}"))
