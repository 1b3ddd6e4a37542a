"""Which artifacts folder, and which dictionary in it. Each dictionary is a folder of its own."""

from __future__ import annotations

import os

from wordquery._base.errors import ArtifactError, InputError, UnknownDictionaryError, phrase, quoted
from wordquery._base.spelling import Spelling, is_letters
from wordquery._core import data_folder, with_room

from .manifest import FILE_NAME

BUNDLED = "english"
PROJECT_FOLDER = "artifacts"
MAX_NAME_BYTES = 100

Path = str | os.PathLike[str]


def user_folder() -> str:
    return with_room(data_folder())


def project_folder() -> str:
    return with_room(os.path.abspath(PROJECT_FOLDER))


def named_folder(artifacts: Path | None) -> str | None:
    """Return the folder that the caller or the environment names, if either does."""
    if artifacts is not None and not os.fspath(artifacts):
        raise InputError("the artifacts folder's name is empty")
    folder = artifacts or os.environ.get("WQ_ARTIFACTS")
    return with_room(os.path.abspath(os.path.expanduser(folder))) if folder else None


def artifacts_folder(artifacts: Path | None) -> str:
    if named := named_folder(artifacts):
        return named
    return project_folder() if names(PROJECT_FOLDER) else user_folder()


def names(folder: str) -> list[str]:
    """Return the dictionaries in an artifacts folder."""
    try:
        return sorted(name for name in os.listdir(folder) if _has_manifest(folder, name))
    except OSError:
        return []


def path_of(folder: str, name: str) -> str:
    return with_room(os.path.join(folder, name))


def holds(folder: str, name: str) -> bool:
    return _has_manifest(folder, name) and not other_spelling(folder, name)


def _has_manifest(folder: str, name: str) -> bool:
    return os.path.exists(os.path.join(path_of(folder, name), FILE_NAME))


def other_spelling(folder: str, name: str) -> str | None:
    """Return the folder that a disk takes this name to mean, if that is spelt another way.

    Many disks ignore case. A name must not mean one dictionary on them and another elsewhere.
    """
    try:
        if name in (listed := os.listdir(folder)):
            return None
        meant = os.lstat(path_of(folder, name))
        same = (e for e in listed if os.path.samestat(os.lstat(path_of(folder, e)), meant))
        return next((each for each in same if composed(each) != composed(name)), None)
    except OSError:
        return None


def is_name(name: object) -> bool:
    return (
        isinstance(name, str)
        and name[:1].isalnum()
        and all(c.isalnum() or c in "._- " or is_letters(c) for c in name)
        and len(composed(name).encode()) <= MAX_NAME_BYTES
    )


def composed(name: str) -> str:
    """A keyboard gives "ç" as one character, and some disks give it as "c" and a cedilla."""
    return Spelling(keep_case=True).plain(name)


def stored_name(folder: str, name: str) -> str:
    """Return the name as the folder spells it or, for a new dictionary, composed."""
    if name.isascii() or holds(folder, name):
        return name
    wanted = composed(name)
    return next((each for each in names(folder) if composed(each) == wanted), wanted)


def check_name(name: str) -> None:
    if not is_name(name):
        raise InputError(
            f"{quoted(name)} cannot be a dictionary's name\n  use up to {MAX_NAME_BYTES} letters, "
            'digits, spaces, ".", "_" or "-", starting with a letter or digit'
        )


def check_fits_system(name: str) -> None:
    from wordquery._system import problem_with_name

    if problem := problem_with_name(name):
        raise InputError(
            f"{quoted(name)} cannot be a dictionary's name here: {problem}\n"
            + phrase("  give it another with {name}")
        )


def wanted_name(name: str | None) -> str | None:
    return (os.environ.get("WQ_DICT") or None) if name is None else name


def default(folder: str) -> str | None:
    """Return the dictionary that a query uses if it names none, if there is one."""
    if holds(folder, BUNDLED):
        return BUNDLED
    present = names(folder)
    return present[0] if len(present) == 1 and folder != user_folder() else None


def choose(folder: str, name: str | None) -> str:
    """Return the name of the dictionary to use, which exists."""
    if name is not None:
        check_name(name)
        if holds(folder, name := stored_name(folder, name)):
            return name
        check_fits_system(name)
    elif chosen := default(folder):
        return chosen
    if not (present := names(folder)):
        raise no_dictionaries(folder, name)
    raise UnknownDictionaryError(
        f"there is no dictionary {quoted(name or BUNDLED)} in {folder}\n"
        + phrase("  choose one with {dict}: {}", ", ".join(present))
    )


def no_dictionaries(folder: str, name: str | None = None) -> Exception:
    if os.path.isdir(folder) and not os.access(folder, os.R_OK | os.X_OK):
        return ArtifactError(f"cannot read the artifacts folder {folder}: permission denied")
    if name not in (None, BUNDLED) and folder == user_folder():
        return UnknownDictionaryError(
            f"there is no dictionary {quoted(name)} in {folder}\n"
            + phrase("  build it with {build(FILE).name=}", name)
        )
    return ArtifactError(
        f"there are no artifacts in {folder}\n"
        + phrase("  run {build()} or {unpack()}, or name another folder with {artifacts}")
    )
