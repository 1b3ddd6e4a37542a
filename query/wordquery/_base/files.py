"""Writes a file that a user asked for."""

import os
from collections.abc import Iterable

from .errors import InputError, printable


def write_lines(path: str | os.PathLike[str], lines: Iterable[str]) -> None:
    try:
        with open(path, "w", encoding="utf-8") as file:
            file.writelines(line + "\n" for line in lines)
    except OSError as error:
        raise InputError(f"cannot write {printable(os.fspath(path))}: {error.strerror}") from None
