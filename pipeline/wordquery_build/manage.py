"""Comparing dictionaries, and removing one."""

import os
import tempfile

from wordquery._base.errors import InputError, UnknownDictionaryError, quoted
from wordquery._base.progress import Progress
from wordquery._store import locate, manifest
from wordquery._store.locate import Path
from wordquery._store.snapshot import Snapshot, find

from .build import build_bundled
from .bundle import unpack
from .publish import writing
from .results import DiffResult, RemoveResult


def diff(
    old: Path, new: Path, name: str | None = None, artifacts: Path | None = None
) -> DiffResult:
    """Compare two dictionaries, each a name, an artifacts folder or a bundle.

    `name` chooses the dictionary in a folder that holds several.
    """
    before, after = (_resolve(os.fspath(side), name, artifacts).lexicon for side in (old, new))
    added: list[str] = []
    removed: list[str] = []
    for length in {*before.lengths(), *after.lengths()}:
        old_words, new_words = set(before.words(length)), set(after.words(length))
        added += new_words - old_words
        removed += old_words - new_words
    return DiffResult(added=sorted(added), removed=sorted(removed))


def remove(name: str, artifacts: Path | None = None) -> RemoveResult:
    """Delete a dictionary. Programs that have it open keep answering."""
    folder = locate.artifacts_folder(artifacts)
    if locate.is_name(name) and not locate.names(folder):
        raise UnknownDictionaryError(f"there is no dictionary {quoted(name)} in {folder}")
    with writing(folder, locate.choose(folder, name), Progress()) as target:
        target.withdraw()
    return RemoveResult(name=name)


def _resolve(side: str, name: str | None, artifacts: Path | None) -> Snapshot:
    is_name = locate.is_name(side)
    if is_name and locate.holds(locate.artifacts_folder(artifacts), side):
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
