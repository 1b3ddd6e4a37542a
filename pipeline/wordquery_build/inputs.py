"""Finds and loads all that a dictionary is built from: its lists, and its base."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, UnknownDictionaryError, phrase, printable, quoted
from wordquery._store import locate
from wordquery._store.snapshot import Snapshot

from .account import Applied, listed_sources
from .bundle import open_bundle
from .combine import combine
from .config import BUNDLED_CONFIG, Recipe, read_config
from .content import digest
from .entries import Entries, stored_entries
from .frequencies import WORDFREQ, load_wordfreq
from .lists.files import Source, load


@dataclass(frozen=True)
class Base:
    """`sha256` changes whenever what `read` returns does, and is much quicker to find."""

    name: str
    sha256: str
    read: Callable[[Progress], Entries]


class Inputs:
    """Loading parses no list, so a build with nothing to do is quick."""

    def __init__(self, recipe: Recipe, folder: str, others: Mapping[str, Inputs]) -> None:
        """`others` are the same TOML file's dictionaries that may be its base, by composed name."""
        self.recipe, self.base = recipe, _find_base(recipe, folder, others)
        self.sources = [(role, _load(role, file.path)) for role, file in recipe.lists()]
        self.listed = listed_sources(self.sources)
        if base := self.base:
            self.listed.insert(0, {"role": "base", "file": base.name, "sha256": base.sha256})
        # For the digest of a build's inputs, which must not depend on where its lists are.
        self.options = recipe.without_places()

    def read(self, progress: Progress) -> tuple[Entries, list[Applied]]:
        base = self.base.read(progress) if self.base else None
        return combine(self.recipe, base, self.sources, progress)

    def as_base(self) -> Base:
        sha256 = hashlib.sha256(digest(self.listed, self.options).encode()).hexdigest()
        return Base(self.recipe.name, sha256, lambda progress: self.read(progress)[0])


def _load(role: str, path: str) -> Source:
    is_wordfreq = role == "frequencies" and path.startswith(WORDFREQ)
    return load_wordfreq(path) if is_wordfreq else load(path)


def _find_base(recipe: Recipe, folder: str, others: Mapping[str, Inputs]) -> Base | None:
    if (name := recipe.base) is None:
        return None
    if name == locate.BUNDLED:
        [bundled] = (each for each in read_config(BUNDLED_CONFIG) if each.name == name)
        if bundled.base is not None:
            raise InputError(
                f"{BUNDLED_CONFIG}: the bundled dictionary cannot have a base\n"
                "  give the new dictionary a table of its own"
            )
        return Inputs(bundled, folder, {}).as_base()
    if other := others.get(locate.composed(name)):
        return other.as_base()
    if locate.is_name(name) and locate.holds(folder, stored := locate.stored_name(folder, name)):
        snapshot = Snapshot(folder, stored)
        sha256 = hashlib.sha256(snapshot.manifest["checksum"]).hexdigest()
        return Base(name, sha256, lambda _: stored_entries(snapshot))
    path = os.path.join(recipe.folder, name)
    if os.path.isfile(path):
        return _base_from_bundle(path)
    names = ", ".join(sorted({locate.BUNDLED, *locate.names(folder)} - {recipe.name}))
    raise UnknownDictionaryError(
        f"base: there is no dictionary or bundle {quoted(name)}\n"
        + phrase("  name a file that {pack()} wrote, or one of: {}", names)
    )


def _base_from_bundle(path: str) -> Base:
    def read(_: Progress) -> Entries:
        return stored_entries(open_bundle(path))

    try:
        with open(path, "rb") as file:
            sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"cannot read the bundle {printable(path)}: {error.strerror}") from None
    return Base(printable(os.path.basename(path)), sha256, read)
