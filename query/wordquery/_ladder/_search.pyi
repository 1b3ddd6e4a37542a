from collections.abc import Callable, Iterable

from wordquery._base.deadline import Deadline
from wordquery._store._mapped import Array, WordTable

class Graph:
    size: int
    def __init__(
        self, tables: list[WordTable], ranks: list[Array | None], letters_of: Callable[[str], str]
    ) -> None: ...
    def link(
        self,
        backward: bool,
        source: int,
        target: int,
        offsets: Array,
        targets: Array,
        rows: Array | None,
    ) -> None:
        """Add one move's lists, from one of the tables to another."""
    def node(self, word: str) -> int | None: ...
    def word(self, node: int) -> str: ...

def shortest(
    graph: Graph,
    start: int,
    end: int,
    avoid: Iterable[int],
    rank_limit: int,
    layers: list[dict[str, list[str]]] | None,
    deadline: Deadline,
) -> tuple[int, list[str]] | None:
    """Return the count and the least rare ladder. Add to `layers` what follows each word."""

def reach(
    graph: Graph, start: int, avoid: Iterable[int], rank_limit: int, deadline: Deadline
) -> tuple[list[int], list[str]]:
    """Return how many words are 0, 1, 2... steps away, and the farthest ones."""

SINGLE_SWEEPS: int

def farthest_pair(graph: Graph, deadline: Deadline) -> tuple[int, int] | None:
    """Return the ends of a longest shortest ladder. Every move must be its own reverse."""

def puzzle_ends(
    graph: Graph,
    starts: Iterable[int],
    steps: int,
    unique: bool,
    rank_limit: int,
    deadline: Deadline,
) -> tuple[int, list[int]] | None:
    """Return the first start with a shortest ladder of so many steps and only everyday words,
    and the ends of all such ladders from it."""
