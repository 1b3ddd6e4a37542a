"""Progress on standard error: notes always, and a bar on a terminal."""

from __future__ import annotations

import sys
import time

from wordquery import Progress

from .text import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SECONDS_BETWEEN_DRAWS = 0.1


class TerminalProgress(Progress):
    def __init__(self, is_silent: bool = False) -> None:
        self._is_silent, self._on_terminal = is_silent, not is_silent and sys.stderr.isatty()
        self._bar: Any = None
        self._task = ""
        self._next_draw = time.monotonic() + 0.5  # a short job needs no bar, nor tqdm's import

    def show_at_once(self) -> None:
        self._next_draw = 0

    def update(self, task: str, done: int, total: int, detail: str = "") -> None:
        changed = self._bar is not None and task != self._task
        if not self._on_terminal or (time.monotonic() < self._next_draw and not changed):
            return
        if self._bar is None or changed:
            from tqdm import tqdm

            self.close()
            layout = "{desc} {percentage:3.0f}%|{bar}| {n}/{total} [{elapsed}{postfix}]"
            self._task, self._bar = (
                task,
                tqdm(desc=task, total=total, leave=False, bar_format=layout),
            )
        self._bar.n, self._bar.total = min(done, total), total
        self._bar.set_postfix_str(detail)
        self._next_draw = time.monotonic() + SECONDS_BETWEEN_DRAWS

    def note(self, message: str) -> None:
        self.close()
        if not self._is_silent:
            tell(message)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
