"""What a command is given, and what it gives back."""

from __future__ import annotations

import os
import sys

from wordquery._base.errors import InputError
from wordquery._base.progress import Progress
from wordquery._dictionary import Dictionary
from wordquery._dictionary import open as open_dictionary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


class Reply:
    """`lines` is the text for people. Make it a generator, so that `--json` never pays for it."""

    def __init__(self, document: Any, lines: Iterable[str] = (), answered: bool = True) -> None:
        self.document, self.lines, self.answered = document, lines, answered


class Context:
    def __init__(
        self,
        name: str | None,
        artifacts: str | None,
        json: bool,
        progress: Progress,
        batch: dict[tuple[str | None, str | None], Dictionary] | None = None,
    ) -> None:
        """`batch` holds the open dictionaries of `wq batch`, when this is one of its lines."""
        self.name, self.artifacts, self.json, self.progress = name, artifacts, json, progress
        self.in_batch = batch is not None
        self._opened = {} if batch is None else batch

    @property
    def words(self) -> Dictionary:
        key = self.name, self.artifacts
        if key not in self._opened:
            self._opened[key] = open_dictionary(*key)
            self._opened[key]._progress = self.progress
        return self._opened[key]

    @property
    def on_terminal(self) -> bool:
        return sys.stdout.isatty()

    def paint(self, text: str, style: str) -> str:
        """Return the text in an ANSI style, such as "1;32", if colour is wanted."""
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return f"\033[{style}m{text}\033[0m" if wanted and self.on_terminal else text

    def not_in_batch(self, what: str) -> None:
        """Anything that writes, or reads a file or standard input, calls this first."""
        if self.in_batch:
            raise InputError(f"{what} is not allowed in a batch, which runs only read-only queries")
