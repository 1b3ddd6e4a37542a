"""One version of a dictionary, with all its stores mapped."""

from __future__ import annotations

import os

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import (
    ArtifactError,
    DamagedError,
    InputError,
    phrase,
    quoted,
    with_repair,
)
from wordquery._base.spelling import split_words
from wordquery._core import MappedFile, file_stamp

from . import Store, locate, manifest
from .lexicon import OFFENSIVE, Lexicon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from wordquery._base.options import FitnessOptions

    from . import Load

KNOWN_STORES = (*manifest.REQUIRED_STORES, "strategy")


class Snapshot:
    """A mapping keeps its file's bytes, so no later build or clean-up disturbs a snapshot."""

    def __init__(
        self, folder: str, name: str, unknown_stores_too: bool = False, load: Load = MappedFile
    ) -> None:
        self.folder, self.name, self.path = folder, name, locate.path_of(folder, name)
        mapped = _map_stores(self.path, unknown_stores_too, load)
        self.manifest, self.manifest_bytes, self.stores = mapped
        self.lexicon = Lexicon(self.stores["lexicon"])

    def as_typed(self, typed: Iterable[object]) -> Snapshot:
        """Return a snapshot whose games print the words of these arguments, not their twins."""
        lexicon = self.lexicon
        texts = [t for each in typed for t in (each if isinstance(each, list | tuple) else [each])]
        words = split_words(text.replace("=", " ") for text in texts if isinstance(text, str))
        first = {lexicon.plain(w) for w in words if lexicon.as_listed(w) != lexicon.normalise(w)}
        if not first:
            return self
        from copy import copy

        snapshot = copy(self)
        snapshot.lexicon = Lexicon(self.stores["lexicon"], first=first)
        return snapshot

    def path_of(self, stage: str) -> str:
        return os.path.join(self.path, self.manifest["stores"][stage]["file"])

    def check(self, deadline: Deadline = NO_DEADLINE) -> None:
        """Compare every byte of the mapped stores with the manifest."""
        entries = self.manifest["stores"]
        problems = [
            f"the store {self.path_of(stage)} is damaged"
            for stage, store in self.stores.items()
            if store.sha256(deadline) != entries[stage]["sha256"]
        ]
        if problems:
            raise DamagedError(with_repair("\n  ".join(problems)))

    def rank_limit(self, options: FitnessOptions) -> int:
        """Return the rank from which `common` and `clean` leave words out, or 0 for none."""
        if options.get("clean"):
            self.require_marks()
        if options.get("common"):
            self.require_commonness()
            return self.lexicon.everyday
        return OFFENSIVE if options.get("clean") else 0

    def require_marks(self, otherwise: str = "leave out {clean}", *texts: str) -> None:
        """Refuse to call words clean where none could be told from the rest.

        The arguments are a `phrase`'s, for what else the user can do.
        """
        if not self.lexicon.has_marks:
            raise InputError(
                f"the dictionary {quoted(self.name)} marks no word as offensive, so none can be "
                "left out\n  list such words in a file, and build it again with "
                + phrase("{build.offensive FILE}; or ")
                + phrase(otherwise, *texts)
            )

    def require_commonness(self, option: str = "{common}", otherwise: str = "") -> None:
        """The arguments are templates of a `phrase`."""
        if not self.lexicon.has_commonness:
            raise InputError(
                f"the dictionary {quoted(self.name)} does not say which words are common\n"
                + phrase(
                    "  leave out {}, or build it with {}a frequency column or {build.frequencies}",
                    phrase(option),
                    phrase(otherwise),
                )
            )


def find(
    name: str | None,
    artifacts: locate.Path | None,
    build_bundled: Callable[[str], None],
    unknown_stores_too: bool = False,
) -> Snapshot:
    """Return the dictionary that a query means. `build_bundled` is called on its first use."""
    name, folder = locate.wanted_name(name), locate.artifacts_folder(artifacts)
    if (
        name in (None, locate.BUNDLED)
        and not locate.holds(folder, locate.BUNDLED)
        and folder == locate.user_folder()
        and not locate.named_folder(artifacts)
    ):
        build_bundled(folder)
    return Snapshot(folder, locate.choose(folder, name), unknown_stores_too)


def _map_stores(
    folder: str, unknown_too: bool, load: Load
) -> tuple[manifest.Manifest, bytes, dict[str, Store]]:
    while True:
        version = _version(folder)
        current, data = manifest.read_with_bytes(folder)
        try:
            return (
                current,
                data,
                {
                    stage: Store(os.path.join(folder, entry["file"]), entry["size"], load)
                    for stage, entry in current["stores"].items()
                    if unknown_too or stage in KNOWN_STORES
                },
            )
        except OSError as error:
            # If a build has replaced the manifest meanwhile, the new one names the stores to map.
            if _version(folder) != version:
                continue
            if isinstance(error, FileNotFoundError):
                raise DamagedError(with_repair(f"the store {error.filename} is missing")) from None
            raise ArtifactError(
                f"cannot read {error.filename or folder}: {error.strerror}"
            ) from None


def _version(folder: str) -> object:
    return file_stamp(os.fsencode(os.path.join(folder, manifest.FILE_NAME)))
