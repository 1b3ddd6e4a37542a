"""What the ladder queries return."""

from __future__ import annotations

from wordquery._base import Record, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.options import Path

__all__ = ["GraphResult", "LadderGraph", "LadderResult", "ReachResult"]

Layer = dict[str, list[str]]  # each word at one step of some shortest ladder, and those that follow


class LadderResult(Record):
    """A shortest ladder and how many there are; or, with `path` None, the `reason` for none."""

    start: str | None
    end: str | None
    steps: int | None
    path: list[str] | None
    count: int
    paths: list[list[str]] | None = None
    layers: list[Layer] | None = None
    reason: str | None = None
    seed: int | None = None
    difficulty: str | None = None
    date: str | None = None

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

    @property
    def answered(self) -> bool:
        return self.path is not None

    def write_svg(self, path: Path) -> None:
        """Draw the `layers`, or without them the one ladder, with `path` picked out."""
        from .picture import write_picture

        write_picture(path, self.layers, self.path, self.count)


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

    @property
    def answered(self) -> bool:
        return self.words > 0


class LadderGraph(Result):
    """The neighbours of `words[i]` are at the places `targets[offsets[i]:offsets[i + 1]]`."""

    words: list[str]
    offsets: memoryview
    targets: memoryview
