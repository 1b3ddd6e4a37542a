"""Gathers a site's dictionaries and calendars, checks them, and writes the site."""

from __future__ import annotations

import gzip
import os
import tempfile
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, LimitError, check_path, phrase, printable, quoted
from wordquery._puzzles.opened import OpenCalendar, dictionary_of, own_dictionary
from wordquery._puzzles.setter import Stored, first_line
from wordquery._store import locate
from wordquery._store.info import describe
from wordquery._store.snapshot import Snapshot
from wordquery_build.bundle import write_bundle

from . import wasm
from .days import daily_games, last_day, require_sound
from .folder import check_folder, replace_site
from .layout import site_files
from .results import SiteResult

LONGEST_TITLE = 200


def export(
    folder: object, shelf: Shelf, title: str, files: object, until: object, progress: Progress
) -> SiteResult:
    given = check_path(folder)
    place, paths = Path(os.path.realpath(given)), [check_path(file) for file in _listed(files)]
    _check_title(title)
    _check_calendars(paths, until, place)
    last = last_day(until) if paths else ""
    check_folder(place)
    run: Any = {"progress": progress}
    calendars = [OpenCalendar(path, shelf.for_calendar, run, rewrites=False) for path in paths]
    for calendar in calendars:
        require_sound(calendar)
    games = daily_games(calendars, last, progress)
    snapshots, engine = shelf.all(), wasm.engine_files()
    site = site_files(title, engine, [(describe(s), _slim_bundle(s)) for s in snapshots], games)
    replace_site(place, site)
    return SiteResult(
        path=os.path.abspath(given),
        files=len(site),
        bytes=sum(map(len, site.values())),
        dictionaries=[snapshot.name for snapshot in snapshots],
        daily=[game.result() for game in games],
    )


class Shelf:
    """The dictionaries to publish: those named, or else the calendars', or else the default.

    Each is opened once, so a calendar is checked against the version that is published.
    """

    def __init__(
        self, names: object, artifacts: locate.Path | None, find: Callable[[str | None], Snapshot]
    ) -> None:
        self._artifacts, self._find = artifacts, find
        self._opened = {each.name: each for each in map(find, _listed(names))}
        self._were_named = bool(self._opened)

    def all(self) -> list[Snapshot]:
        return list(self._opened.values()) or [self._find(None)]

    def for_calendar(self, calendar: Stored) -> Snapshot:
        if not self._were_named:
            found = self._find(dictionary_of(calendar, self._artifacts))
            return self._opened.setdefault(found.name, found)
        own = own_dictionary(calendar, self._artifacts)
        if own is not None and (name := self._find(own).name) in self._opened:
            return self._opened[name]
        for snapshot in self._opened.values():
            is_only_choice = own is None and len(self._opened) == 1
            if is_only_choice or snapshot.manifest["id"] == calendar["dictionary"]:
                return snapshot
        if own is None:
            raise InputError(
                f"no dictionary of the site has the {calendar['kind']} calendar's name or id\n"
                + phrase(
                    "  name its own in {puzzle check(FILE).mend!}, with {dict}, which records it"
                )
            )
        raise InputError(
            f"the {calendar['kind']} calendar is of the dictionary {quoted(own)}, which is not "
            + phrase("among the site's\n  publish that too, with {dict=}", own)
        )


def _listed(given: object) -> list[Any]:
    return list(given) if isinstance(given, list | tuple) else [] if given is None else [given]


def _check_title(title: object) -> None:
    if (
        not isinstance(title, str)
        or not 0 < len(title.strip()) <= len(title) <= LONGEST_TITLE
        or any(unicodedata.category(each) in ("Cc", "Cs") for each in title)
    ):
        raise InputError(
            f"the title must be one line of 1 to {LONGEST_TITLE} characters, not {quoted(title)}"
        )


def _check_calendars(paths: list[str], until: object, place: Path) -> None:
    if paths and until is None:
        raise InputError(
            "a calendar needs the last day to publish, since anyone can read what is published\n"
            + phrase("  add {until=+2} for two days from today, or {until=2031-01-31}")
        )
    if until is not None and not paths:
        raise InputError(phrase("{until} is for a calendar\n  add {calendar FILE}"))
    for path in paths:
        file = Path(path)
        if any(each.resolve().is_relative_to(place) for each in (file, file.parent)):
            raise InputError(
                f"{printable(path)} is in the site's folder, where anyone could read every puzzle\n"
                "  move it out of that folder"
            )


def _slim_bundle(snapshot: Snapshot) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "bundle.wq")
        try:
            write_bundle(snapshot, file, slim=True)
        except InputError as error:
            raise type(error)(
                f"cannot put {quoted(snapshot.name)} in a site: {first_line(error)}\n"
                + phrase("  build it again, and if it is too large, with {build.lengths}")
            ) from None
        bundle = file.read_bytes()
    letters = sum(length * snapshot.lexicon.count(length) for length in snapshot.lexicon.lengths())
    if max(letters, len(gzip.decompress(bundle))) > wasm.MAX_SLIM_BYTES:
        raise LimitError(
            f"{quoted(snapshot.name)} is past a site's limit of {wasm.MAX_SLIM_BYTES >> 20} MB\n"
            + phrase("  build a smaller one, as with {build.lengths}")
        )
    return bundle
