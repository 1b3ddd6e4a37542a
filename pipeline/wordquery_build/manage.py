"""The commands on dictionaries that are built: verify, pack, unpack, diff and remove."""

from __future__ import annotations

import os
from typing import Unpack

from wordquery._base.commands import declare
from wordquery._base.deadline import NO_DEADLINE, SILENT, Deadline, Progress
from wordquery._base.errors import (
    DamagedError,
    InputError,
    UnknownDictionaryError,
    check_path,
    quoted,
    with_repair,
)
from wordquery._base.options import RunOptions, begin
from wordquery._store import locate, manifest, record
from wordquery._store.facts import Facts
from wordquery._store.locate import Path
from wordquery._store.snapshot import Snapshot, find

from .build import build_bundled
from .bundle import install_bundle, open_bundle, write_bundle
from .publish import writing
from .results import BundleResult, DiffResult, RemoveResult, VerifyResult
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
            _check_stores(snapshot, deadline)
            record.read(snapshot.path, snapshot.manifest["checksum"], strict=True)
        except DamagedError as error:
            problems.append(str(error).rpartition("\n")[0])
    if problems:
        raise DamagedError(with_repair("\n  ".join(problems)))
    return VerifyResult(ok=True, dictionaries=names)


def _check_stores(snapshot: Snapshot, deadline: Deadline = NO_DEADLINE) -> None:
    snapshot.check(deadline)
    if stage := unsound_store(snapshot.manifest, snapshot.stores, deadline):
        path = snapshot.path_of(stage)
        raise DamagedError(with_repair(f"the store {path} is damaged: {UNSOUND}"))


@declare("pack", "Dictionaries", without="name", is_query=False)
def pack(
    output: Path, name: str | None = None, artifacts: Path | None = None, *, slim: bool = False
) -> BundleResult:
    """Write a dictionary as one compressed, reproducible file.

    output: The bundle to write.
    slim: Leave out what `wq unpack` can compile again, which is nearly all of it.

    wq pack -o english.wq
    """
    snapshot = find(name, artifacts, build_bundled, unknown_stores_too=True)
    _check_stores(snapshot)
    return write_bundle(snapshot, output, slim)


@declare("unpack", "Dictionaries", "bundle", is_query=False)
def unpack(
    bundle: Path,
    name: str | None = None,
    artifacts: Path | None = None,
    *,
    progress: Progress = SILENT,
) -> BundleResult:
    """Check a bundle's bytes and structure, then install it.

    bundle: The file that `wq pack` wrote.
    name: Install it under this name, not its own.

    wq unpack english.wq --artifacts deployed
    """
    folder, path = locate.artifacts_folder(artifacts), check_path(bundle)
    return install_bundle(path, name, folder, progress)


@declare("diff", "Dictionaries", "old new", without="name", is_query=False)
def diff(
    old: Path, new: Path, name: str | None = None, artifacts: Path | None = None
) -> DiffResult:
    """List the words added, removed and changed between two dictionaries.

    old: A dictionary's name, an artifacts folder or a bundle.
    new: The same.
    name: Which dictionary, in a folder that holds several.

    wq diff last-release.wq english
    """
    before, after = (_Words(_resolve(check_path(side), name, artifacts)) for side in (old, new))
    changes: dict[str, dict[str, bool]] = {}
    for fact, words in after.having.items():
        for word in words ^ before.having[fact]:
            if word in before and word in after:
                changes.setdefault(word, {})[fact] = word in words
    return DiffResult(
        added=sorted(after.words - before.words),
        removed=sorted(before.words - after.words),
        changed=sorted(changes),
        changes=dict(sorted(changes.items())),
        guesses_added=sorted(after.guesses - before.guesses),
        guesses_removed=sorted(before.guesses - after.guesses),
    )


class _Words:
    """One side of a comparison. `having` is the words of which each fact is true."""

    def __init__(self, snapshot: Snapshot) -> None:
        facts, lexicon = Facts(snapshot), snapshot.lexicon
        with_twins = lexicon.with_twins
        self.words: set[str] = set()
        self.guesses: set[str] = set()
        self.having: dict[str, set[str]] = {}
        for length in facts.lexicon.lengths():
            playable = facts.lexicon.words(length)
            if length in lexicon.lengths_with_guesses():
                self.words.update(with_twins(lexicon.words(length)))
                self.guesses.update(w for w in with_twins(playable) if w not in self.words)
            else:
                self.words.update(with_twins(playable))
            for fact, numbers in facts.numbers(length).items():
                words = with_twins([playable[number] for number in numbers])
                self.having.setdefault(fact, set()).update(words)

    def __contains__(self, word: str) -> bool:
        return word in self.words or word in self.guesses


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
        return open_bundle(side)
    if is_name and "." not in side:
        return find(side, artifacts, build_bundled)
    raise InputError(f"there is no dictionary, artifacts folder or bundle {quoted(side)}")
