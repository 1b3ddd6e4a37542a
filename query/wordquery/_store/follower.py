"""Keeps to the newest sound version of one dictionary.

Publishing replaces the manifest, so one `stat` of it shows whether anything has changed. There is
no lock, which `fork` could leave held: a stamp is taken before the version that goes with it is
read, and the two are stored together, so a thread that stores a stale pair is corrected next time.
"""

from __future__ import annotations

import os

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import ArtifactError, UnknownDictionaryError, quoted
from wordquery._core import file_stamp

from . import manifest
from .snapshot import Snapshot


class Follower:
    def __init__(self, first: Snapshot) -> None:
        self._folder, self._name, self._path = first.folder, first.name, first.path
        self._manifest = os.fsencode(os.path.join(first.path, manifest.FILE_NAME))
        self._refused: tuple[object, str] = None, ""  # the files as they were then, and why
        stamp = file_stamp(self._manifest)
        self._held: tuple[object, Snapshot | None] = stamp if _is_published(first) else (), first

    def newest(self, deadline: Deadline = NO_DEADLINE) -> Snapshot:
        stamp, snapshot = self._held
        if file_stamp(self._manifest) == stamp and snapshot is not None:
            return snapshot
        return self._change(deadline)

    def _change(self, deadline: Deadline) -> Snapshot:
        while (stamp := file_stamp(self._manifest)) is not None:
            # A repair replaces a store, so a refused version is tried again if any file changes.
            files, old = self._stamps(), self._held[1]
            if old is not None and files == self._refused[0]:
                return old
            try:
                new = self._load(deadline)
            except ArtifactError as error:
                if file_stamp(self._manifest) != stamp:
                    continue
                if old is None:
                    raise
                self._refuse(files, error.message)
                return old
            self._held, self._refused = (stamp, new), (None, "")
            return new
        self._held = None, None
        raise UnknownDictionaryError(
            f"the dictionary {quoted(self._name)} has been removed from {self._folder}\n"
            "  build or unpack it again"
        )

    def _load(self, deadline: Deadline) -> Snapshot:
        """Queries find damage only where they read, which is too late to keep the old version."""
        snapshot = Snapshot(self._folder, self._name)
        snapshot.check(deadline)
        return snapshot

    def _stamps(self) -> dict[str, object]:
        try:
            names = [name for name in os.listdir(self._path) if not name.startswith(".")]
        except OSError:
            names = [manifest.FILE_NAME]
        return {name: file_stamp(os.fsencode(os.path.join(self._path, name))) for name in names}

    def _refuse(self, files: object, why: str) -> None:
        import logging

        is_news, self._refused = why != self._refused[1], (files, why)
        if is_news:
            logging.getLogger("wordquery").warning(
                "keeping the old version of the dictionary %s: %s", quoted(self._name), why
            )


def _is_published(snapshot: Snapshot) -> bool:
    try:
        return manifest.read(snapshot.path) == snapshot.manifest
    except ArtifactError:
        return False
