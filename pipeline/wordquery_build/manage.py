"""Comparing dictionaries, and removing one."""

from __future__ import annotations

import os
import tempfile

from wordquery._base.commands import declare
from wordquery._base.errors import InputError, UnknownDictionaryError, check_path, quoted
from wordquery._base.progress import SILENT, Progress
from wordquery._store import locate, manifest
from wordquery._store.locate import Path
from wordquery._store.snapshot import Snapshot, find

from .build import build_bundled
from .bundle import unpack
from .publish import writing
from .results import DiffResult, RemoveResult


@declare("diff", "Dictionaries", "old new", without="name", is_query=False)
def diff(
    old: Path, new: Path, name: str | None = None, artifacts: Path | None = None
) -> DiffResult:
    """List the words added and removed between two dictionaries.

    old: A dictionary's name, an artifacts folder or a bundle.
    new: The same.
    name: Which dictionary, in a folder that holds several.

    wq diff last-release.wq english
    """
    before, after = (_resolve(check_path(side), name, artifacts).lexicon for side in (old, new))
    added: set[str] = set()
    removed: set[str] = set()
    for length in {*before.lengths(), *after.lengths()}:
        old_words, new_words = set(before.words(length)), set(after.words(length))
        added |= new_words - old_words
        removed |= old_words - new_words
    # A word in both has only changed its length, as it does when its tiles change.
    return DiffResult(added=sorted(added - removed), removed=sorted(removed - added))


@declare("remove", "Dictionaries", "name", is_query=False)
def remove(
    name: str, artifacts: Path | None = None, *, progress: Progress = SILENT
) -> RemoveResult:
    """Delete a dictionary. Programs that have it open keep answering.

    name: Which one.

    wq remove mine
    """
    folder = locate.artifacts_folder(artifacts)
    if locate.is_name(name) and not locate.names(folder):
        raise UnknownDictionaryError(f"there is no dictionary {quoted(name)} in {folder}")
    with writing(folder, locate.choose(folder, name), progress) as target:
        target.withdraw()
    return RemoveResult(name=name)


def _resolve(side: str, name: str | None, artifacts: Path | None) -> Snapshot:
    is_name = locate.is_name(side)
    folder = locate.artifacts_folder(artifacts)
    if is_name and locate.holds(folder, locate.stored_name(folder, side)):
        return find(side, artifacts, build_bundled)
    if os.path.exists(os.path.join(side, manifest.FILE_NAME)):
        return Snapshot(*os.path.split(os.path.abspath(side)))
    if os.path.isdir(side):
        return find(name, side, build_bundled)
    if os.path.exists(side):
        with tempfile.TemporaryDirectory() as scratch:
            return Snapshot(scratch, unpack(side, artifacts=scratch).name)
    if is_name and "." not in side:
        return find(side, artifacts, build_bundled)
    raise InputError(f"there is no dictionary, artifacts folder or bundle {quoted(side)}")
