"""The file in which a ranking of openers saves its work.

A kill may come at any time, so the file only grows, a line at a time, and a half-written line is
ignored. Its first line identifies the problem. The others are like `salet = 7920 .` or
`fuzzy >= 7931 .`
"""

import os
import re
from typing import NamedTuple, Self

from wordquery._base.errors import InputError, check_path, phrase, printable
from wordquery._core import IMPOSSIBLE, WordTable

from .problem import Problem

_LINE = re.compile(r"(?m)^(\S+) (>?=) (\d{1,19}) \.$")
NO_STRATEGY = 2**31 - 1  # how a plain ranking writes IMPOSSIBLE


class Saved(NamedTuple):
    """An opener's total or, if that is not exact, a lower bound on it."""

    total: int = 0
    is_exact: bool = False


class Checkpoint:
    """With no path it saves nothing. Given a folder, it keeps a file there for each problem."""

    def __init__(
        self, path: str | os.PathLike[str] | None, problem: Problem, table: WordTable
    ) -> None:
        self._table, self._file = table, None
        self._no_strategy = IMPOSSIBLE if problem.is_weighted else NO_STRATEGY
        self.saved: dict[int, Saved] = {}
        self.path = None if path is None else check_path(path)
        if self.path is None:
            return
        fingerprint = problem.fingerprint()
        if os.path.isdir(self.path):
            self.path = os.path.join(self.path, f"openers-{fingerprint}.txt")
        heading = f"wordquery openers 1 {fingerprint}\n"
        try:
            self._file = open(self.path, "a+b", buffering=0)  # noqa: SIM115 (closed on exit)
            self._file.seek(0)
            text = self._file.read().decode("utf-8", "replace")
        except OSError as error:
            raise self._unwritable(error) from None
        if not (text.startswith(heading) or heading.startswith(text)):
            self._file.close()
            raise InputError(
                f"{printable(self.path)} is not a checkpoint of this ranking: its words or options "
                + phrase("differ\n  name another file with {checkpoint}")
            )
        self._write(heading[len(text) :] or ("" if text.endswith("\n") else "\n"))
        for word, relation, digits in _LINE.findall(text):
            if (opener := table.find(word)) is not None:
                total = int(digits) if int(digits) < self._no_strategy else IMPOSSIBLE
                found = Saved(total, is_exact=relation == "=")
                self.saved[opener] = max(found, self.saved.get(opener, found))

    def save(self, opener: int, total: int, exact: bool) -> None:
        total = min(total, self._no_strategy)
        self._write(f"{self._table.word(opener)} {'=' if exact else '>='} {total} .\n")

    def _write(self, text: str) -> None:
        try:
            if self._file:
                self._file.write(text.encode())
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(
            f"cannot write the checkpoint {printable(self.path or '')}: {error.strerror}"
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            self._file.close()
