"""What the ladder queries return."""

from __future__ import annotations

from wordquery._base.result import Result


class LadderResult(Result):
    """A shortest ladder and how many there are; or, with `path` None, the `reason` for none."""

    start: str | None
    end: str | None
    steps: int | None
    path: list[str] | None
    count: int
    paths: list[list[str]] | None = None
    reason: str | None = None
    seed: int | None = None

    def __init__(
        self,
        start: str | None,
        end: str | None,
        path: list[str] | None,
        count: int,
        reason: str | None = None,
    ) -> None:
        self.start, self.end = start, end
        self.steps = len(path) - 1 if path else None
        self.path, self.count = path, count
        if reason:
            self.reason = reason


class ReachResult(Result):
    """All that ladders reach from one word."""

    word: str
    reachable: int
    max_steps: int
    farthest: list[str]
    path: list[str]
    by_steps: list[int]


class GraphResult(Result):
    """The words of one length, joined where one letter changes."""

    length: int
    words: int
    edges: int
    components: int
    largest: int
    isolated: int
    diameter: int
    path: list[str] | None
