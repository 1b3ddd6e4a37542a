"""The file in which a job saves its work.

A kill may come at any time, so the file only grows, a line at a time. Its first line identifies the
problem. Each of the others ends with " .", so that a half-written one is known, and ignored.
"""

import os
from typing import Self

from wordquery._base.errors import InputError, check_path, phrase, printable

from . import Problem

END = " ."


class Checkpoint:
    """With no path it saves nothing. Given a folder, it keeps a file there for each problem.

    `kind` names the job in the file, and `noun` in messages. `saved` has the lines of earlier runs.
    """

    def __init__(
        self, path: str | os.PathLike[str] | None, problem: Problem, kind: str, noun: str
    ) -> None:
        self._file = None
        self.saved: list[str] = []
        self.path = None if path is None else check_path(path)
        if self.path is None:
            return
        fingerprint = problem.fingerprint()
        if os.path.isdir(self.path):
            self.path = os.path.join(self.path, f"{kind}-{fingerprint}.txt")
        heading = f"wordquery {kind} 1 {fingerprint}\n"
        try:
            self._file = open(self.path, "a+b", buffering=0)  # noqa: SIM115 (closed on exit)
            self._file.seek(0)
            text = self._file.read().decode("utf-8", "replace").replace("\r\n", "\n")
        except OSError as error:
            raise self._unwritable(error) from None
        if not (text.startswith(heading) or heading.startswith(text)):
            self._file.close()
            raise InputError(
                f"{printable(self.path)} is not a checkpoint of this {noun}: its words or options "
                + phrase("differ\n  name another file with {checkpoint}")
            )
        self._write(heading[len(text) :] or ("" if text.endswith("\n") else "\n"))
        self.saved = [line.removesuffix(END) for line in text.split("\n") if line.endswith(END)]

    def save(self, line: str) -> None:
        self._write(f"{line}{END}\n")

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
