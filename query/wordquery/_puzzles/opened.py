"""A calendar's file together with its dictionary, to be checked, mended or extended."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

from wordquery._base.errors import (
    ArtifactError,
    InputError,
    UnknownDictionaryError,
    check_path,
    phrase,
    printable,
    quoted,
)
from wordquery._base.options import RunOptions, begin
from wordquery._base.random import Random
from wordquery._store import locate, manifest
from wordquery._store.snapshot import Snapshot

from . import stored
from .boggle import BoggleSetter
from .ladder import LadderSetter
from .results import words_of
from .seeds import KeyedRandom, new_seed
from .setter import Setter, Stored, first_line
from .wordle import WordleSetter

KINDS: dict[str, type[Setter[Any]]] = {
    kind.KIND: kind for kind in (LadderSetter, BoggleSetter, WordleSetter)
}
FEW = 10  # so many puzzles or words may go in any update, whatever the calendar's length
FEW_IF_UNNAMED = 3  # a few words may go even where nothing shows that the dictionary is the file's

Chooser = Callable[[Stored], Snapshot]  # gives the dictionary to use with a calendar


class OpenCalendar:
    def __init__(
        self, file: str | os.PathLike[str], choose: Chooser, run: RunOptions, rewrites: bool
    ) -> None:
        self.path, deadline = check_path(file), begin(run)
        if rewrites and os.path.exists(self.path) and not os.path.isfile(self.path):
            raise InputError(f"{printable(self.path)} is not a file that can be rewritten")
        self.data = stored.load(self.path)
        self.fields = stored.parse(self.path, self.data, KINDS)
        self.puzzles: list[Stored] = self.fields["puzzles"]
        deadline.check()
        self.snapshot, terms = choose(self.fields), self.fields["terms"]
        terms = terms | {"clean": terms["clean"] and self.snapshot.lexicon.has_marks}
        try:
            Random(self.fields["seed"])
            self.setter = KINDS[self.fields["kind"]](self.snapshot, terms, run)
        except InputError as error:
            stored.refuse(self.path, first_line(error))
        self.loses_clean: bool = self.fields["terms"]["clean"] and not terms["clean"]

    def taken(self) -> set[Hashable]:
        return set(map(self.setter.identity, self.setter.deadline.over(self.puzzles)))

    def random(self) -> Random:
        """The numbers depend on the puzzles too, so those that were deleted do not come first."""
        seed = None if has_open_seed(self.fields) else self.fields["seed"]
        held = [
            [puzzle.get(key) for key in ("start", "end", "board", "secret", "date")]
            for puzzle in self.puzzles
        ]
        return KeyedRandom(seed, json.dumps(held))

    def require_its_language(self) -> None:
        """Any board can be solved again in any language, so it is the words that are compared."""
        lexicon = self.snapshot.lexicon.for_wordle()
        words = words_of(self.setter.KIND, self.puzzles)
        unknown = sum(not lexicon.has(word) for word in self.setter.deadline.over(words))
        is_its_own = self.fields.get("name") == self.snapshot.name
        if unknown > max(FEW if is_its_own else FEW_IF_UNNAMED, len(words) / 2):
            self.refuse_dictionary(f"lacks {unknown:,} of the {len(words):,} words")

    def refuse_dictionary(self, effect: str) -> None:
        raise InputError(
            f"the dictionary {quoted(self.snapshot.name)} {effect} in {printable(self.path)}, "
            "which has not been changed\n  if that is the wrong dictionary, name the calendar's "
            + phrase("with {dict}; otherwise add {force!}")
        )

    def save(self, puzzles: list[Stored], has_new: bool) -> None:
        """Rewrite the file with these puzzles, unless nothing in it would differ."""
        fields: dict[str, Any] = {**self.fields, "puzzles": puzzles}
        fields["dictionary"] = self.snapshot.manifest["id"]
        if fields == self.fields:
            return
        if not self._has_owners_name():
            fields["name"] = self.snapshot.name
        if has_open_seed(self.fields) and not has_open_seed(fields):
            fields["seed"] = new_seed()  # nothing else would show that the old one may be known
        if has_new and self.loses_clean:
            fields["terms"] = fields["terms"] | {"clean": False}
            self.setter.progress.note(
                f"note: the dictionary {quoted(self.snapshot.name)} marks no word as offensive, "
                "so read the new puzzles before you publish them"
            )
        stored.rewrite(self.path, fields, self.data)

    def _has_owners_name(self) -> bool:
        name = self.fields.get("name")
        is_ours = not has_open_seed(self.fields) or _is_in(self.snapshot.folder, name)
        return "name" in self.fields and not is_ours


def has_open_seed(calendar: Stored) -> bool:
    """Release 0.2.0 put the seed in every puzzle. It wrote no `name`, but an owner may have."""
    return "name" not in calendar or any("seed" in puzzle for puzzle in calendar["puzzles"])


def own_dictionary(calendar: Stored, artifacts: locate.Path | None) -> str | None:
    """Return the name of the built dictionary that has a calendar's name or id, if there is one."""
    folder, name = locate.artifacts_folder(artifacts), calendar.get("name")
    if _is_in(folder, name):
        return name
    for each in locate.names(folder):
        with suppress(ArtifactError):
            if manifest.read(locate.path_of(folder, each))["id"] == calendar["dictionary"]:
                return each
    return None


def dictionary_of(calendar: Stored, artifacts: locate.Path | None) -> str | None:
    """Return the name of a calendar's dictionary, or None for the usual default."""
    if (own := own_dictionary(calendar, artifacts)) is not None:
        return own
    folder, name = locate.artifacts_folder(artifacts), calendar.get("name")
    present = locate.names(folder)
    if name == locate.BUNDLED or (locate.is_name(name) and not has_open_seed(calendar)):
        return name  # opening it builds the bundled one, or says that it is missing
    if len(present) > 1 and locate.wanted_name(None) is None:
        raise UnknownDictionaryError(
            f"none of the dictionaries in {folder} has the calendar's name or id\n"
            + phrase("  choose its own with {dict}: {}", ", ".join(present))
        )
    return locate.wanted_name(None) or next(iter(present), None)


def words_in(path: str, data: bytes) -> list[str]:
    """Return the words of the puzzles in a calendar's file."""
    calendar = stored.parse(path, data, KINDS)
    return words_of(calendar["kind"], calendar["puzzles"])


def _is_in(folder: str, name: Any) -> bool:
    return locate.is_name(name) and locate.holds(folder, locate.stored_name(folder, name))
