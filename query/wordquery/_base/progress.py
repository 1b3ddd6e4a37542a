"""How long jobs report to whoever runs them."""

from __future__ import annotations


class Progress:
    """Subclass this and pass it as `progress=` to follow a long job. As it is, it is silent."""

    def update(self, task: str, done: int, total: int, detail: str = "") -> None:
        """Called often, with how much of the current task is done."""

    def note(self, message: str) -> None:
        """Called with a remark for the user, such as that a build is waiting for another."""


SILENT = Progress()
