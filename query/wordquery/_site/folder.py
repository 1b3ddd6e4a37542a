"""Replaces a site's files in its folder, all of them or none, and touches no other file.

The folder itself stays, since it may be a checkout, a mount or the working directory. A record in
it has the hash of each file that we wrote. Only a file that still has its hash is replaced or
deleted.
"""

import hashlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from wordquery import _system
from wordquery._base.errors import InputError, printable
from wordquery._base.files import turn_in

RECORD = ".wq-site.json"
OUR_PREFIX = ".wq-"  # also of the file that locks a folder on Windows
SCRATCH = ".wq-site-scratch-"
OUR_NAMES = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*", re.ASCII)

Hashes = dict[str, list[str]]  # by name. An export that was killed leaves two for some files.


def check_folder(folder: Path) -> None:
    """Refuse a folder that is not ours, before any slow work."""
    with _errors_explained(folder):
        _read_record(folder)


def replace_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """The files take their places in the order given, so the one that names the rest is last."""
    with _errors_explained(folder), _made(folder), turn_in(str(folder)):
        old, new = _read_record(folder), {name: [_hash(data)] for name, data in files.items()}
        present = _present(folder, {n: old.get(n, []) + new.get(n, []) for n in old | new})
        changed = {name: data for name, data in files.items() if [present.get(name)] != new[name]}
        unwanted = present.keys() - new.keys()
        # Until the end the record owns the old files too, so a killed export can be run again.
        either = {n: [*new.get(n, ()), *([present[n]] if n in present else ())] for n in old | new}
        for leftover in folder.glob(f"{SCRATCH}*"):
            shutil.rmtree(leftover)
        with _Change(folder) as change:
            change.stage(RECORD, _record(either))
            for name, data in changed.items():
                change.stage(name, data)
            for name in unwanted:
                change.stage(name, None)
            change.stage(RECORD, _record(new))
            change.apply()


class _Change:
    """Writes everything aside, then renames it into place. On any error it puts the old back."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._steps: list[tuple[Path, Path | None, Path | None]] = []  # a path, its new and old
        self._begun = 0

    def __enter__(self) -> "_Change":
        self._scratch = Path(tempfile.mkdtemp(prefix=SCRATCH, dir=self._folder))
        return self

    def stage(self, name: str, data: bytes | None) -> None:
        """None deletes the file."""
        path, number = self._folder / name, len(self._steps)
        new = old = None
        if data is not None:
            (new := self._scratch / f"{number}.new").write_bytes(data)
        if path.exists():
            old = Path(shutil.copy2(path, self._scratch / f"{number}.old"))
        self._steps.append((path, new, old))

    def apply(self) -> None:
        for path, new, _ in self._steps:
            self._begun += 1
            _put(new, path)

    def __exit__(self, error: object, *_: object) -> None:
        for path, _new, old in reversed(self._steps[: self._begun] if error else []):
            with suppress(OSError):
                _put(old, path)
        shutil.rmtree(self._scratch, ignore_errors=True)
        parents = {parent for path, *_ in self._steps for parent in path.parents}
        for parent in sorted(parents - {self._folder, *self._folder.parents}, reverse=True):
            with suppress(OSError):
                parent.rmdir()  # only if it is now empty


def _put(file: Path | None, path: Path) -> None:
    if file is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        _system.replace(str(file), str(path))


def _read_record(folder: Path) -> Hashes:
    names = set(os.listdir(folder)) if folder.exists() else set()
    if RECORD not in names:
        if others := sorted(name for name in names if not name.startswith(OUR_PREFIX)):
            raise InputError(
                f"{printable(str(folder))} holds {printable(others[0])}, and no site that "
                "wordquery wrote, so it has not been changed\n"
                "  name a new or empty folder; files that you add to it afterwards are kept"
            )
        return {}
    with suppress(ValueError, RecursionError):
        match json.loads((folder / RECORD).read_bytes()):
            case {"files": dict(hashes)} if all(
                OUR_NAMES.fullmatch(name) and isinstance(each, list)
                for name, each in hashes.items()
            ):
                return hashes
    raise InputError(
        f"{printable(str(folder / RECORD))}, which lists the site's files, is damaged\n"
        "  restore it, or name a new folder; the site has not been changed"
    )


def _record(hashes: Hashes) -> bytes:
    return json.dumps({"files": hashes}, indent=0, sort_keys=True).encode() + b"\n"


def _present(folder: Path, ours: Mapping[str, Collection[str]]) -> dict[str, str]:
    """Return the hashes of those files that exist, and refuse any that is someone else's."""
    present = {}
    for name, hashes in ours.items():
        path = folder / name
        for step in (path, *path.parents[: name.count("/")]):
            is_right_kind = step.is_file() if step is path else step.is_dir()
            if _system.is_link(str(step)) or (step.exists() and not is_right_kind):
                raise _in_the_way(step)
        if path.exists():
            present[name] = _hash(path.read_bytes())
            if present[name] not in hashes:
                raise _in_the_way(path)
    return present


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{printable(str(path))} was added or edited by someone else, and would be lost\n"
        "  move it away, or delete it; the site has not been changed"
    )


def _hash(data: bytes) -> str:
    """Git may have changed the line ends, which is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for each in missing:
                each.rmdir()
        raise


@contextmanager
def _errors_explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot write a site to {printable(str(folder))}: {error.strerror or error}"
        ) from None
