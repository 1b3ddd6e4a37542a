from collections.abc import Iterator, Sequence

from wordquery._base.deadline import Deadline

from .stores import Array
from .words import Trie

class BoggleWords:
    """A board's words, alphabetically. Each becomes Python objects only when it is read."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[tuple[str, int, list[list[int]], int]]:
        """Yield a word, its score, path and length. The paths share their [row, column] lists."""

class BoggleSolver:
    """Holds scratch space, so each thread needs its own. A too repetitive board is a LimitError."""

    def __init__(
        self, trie: Trie, twins: dict[int, Array], min_length: int, points: Sequence[int]
    ) -> None:
        """`twins` is by weight, and `points` by length. A rank limit needs the trie's tables."""
    def words(
        self,
        tiles: bytes,
        rows: int,
        columns: int,
        rank_limit: int,
        with_paths: bool,
        deadline: Deadline,
        most: int = 0,
    ) -> BoggleWords: ...
    def score(
        self, tiles: bytes, rows: int, columns: int, rank_limit: int, deadline: Deadline
    ) -> tuple[int, int]:
        """Return the score and the number of words."""
    def score_lines(
        self, text: bytes, tile_of: bytes, rank_limit: int, deadline: Deadline
    ) -> list[int]:
        """Return score, count, score, count...; both -1 for a line that needs the full parser."""

MOST_PROOF_CELLS: int
MOST_PROOF_WORDS: int

class BoggleProof:
    """All boards of a size, in parts. A tile is known by its place in `tiles`."""

    def __init__(
        self,
        solver: BoggleSolver,
        rank_limit: int,
        rows: int,
        columns: int,
        tiles: tuple[bytes, ...],
        most_terms: int,
        deadline: Deadline,
    ) -> None:
        """It takes the solver's words and rules. OverflowError means too many cells or words."""
    def __len__(self) -> int: ...
    def at_most(self, part: int) -> int:
        """Return a bound on the boards of this part and of all the later ones."""
    def tiles_by_cell(self, part: int) -> list[bytes]: ...

class BoggleProver:
    """Holds the memory of a search, so each thread needs its own."""

    def __init__(self, proof: BoggleProof) -> None: ...
    def search(self, part: int, bar: int, deadline: Deadline) -> tuple[int, bytes] | None:
        """Return a part's best score and board, if that reaches the bar."""
