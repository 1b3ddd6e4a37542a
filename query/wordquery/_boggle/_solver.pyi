from collections.abc import Iterator, Sequence

from wordquery._base.deadline import Deadline
from wordquery._store._mapped import Array

QUICK_CHARACTERS: int

class Found:
    """A board's words, alphabetically. Each becomes a Python object only when it is read."""

    count: int
    def __iter__(self) -> Iterator[str]: ...
    def items(self) -> Iterator[tuple[str, list[list[int]]]]:
        """Yield each word with its first path, or else an empty one."""

class Solver:
    """Holds scratch space, so each thread needs its own. `points` is by length.

    `alike` is empty, or two codes: a tile of the first may stand for the second too.
    """

    def __init__(
        self,
        array: Array,
        masks: int,
        letters: str,
        min_length: int,
        points: Sequence[int],
        alike: bytes,
    ) -> None: ...
    def allow_vectors(self) -> None:
        """Check the whole trie now, so that the vector kernels may be used, which do not."""
    def words(self, tiles: bytes, columns: int, with_paths: bool, deadline: Deadline) -> Found: ...
    def score(self, tiles: bytes, columns: int, deadline: Deadline) -> tuple[int, int]:
        """Return the score and the number of words."""
    def score_lines(self, text: bytes, tile_of: bytes, deadline: Deadline) -> list[int]:
        """Return score, count, score, count...; both -1 for a line that needs the full parser."""
