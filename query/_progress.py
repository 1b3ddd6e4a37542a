"""How long jobs report to whoever runs them. The base class is silent; the command's draws bars."""

from __future__ import annotations


class Progress:
    def update(self, task: str, done: int, total: int, detail: str = "") -> None:
        pass

    def note(self, message: str) -> None:
        pass

    def close(self) -> None:
        pass
