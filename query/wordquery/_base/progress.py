"""How long jobs report to whoever runs them. The base class is silent; the command's draws bars."""

from __future__ import annotations


class Progress:
    def update(self, task: str, done: int, total: int, detail: str = "") -> None:
        pass

    def note(self, message: str) -> None:
        pass

    def interrupted(self) -> None:
        """Called when Ctrl-C has stopped a search. If this returns, the search gives its best."""
        raise KeyboardInterrupt

    def close(self) -> None:
        pass
