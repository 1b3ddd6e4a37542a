"""The words on one board."""

from __future__ import annotations

from wordquery._base import MAX_WORDS, cached
from wordquery._base.deadline import Deadline
from wordquery._base.options import BoggleOptions, begin
from wordquery._core import BoggleSolver, BoggleWords, Trie
from wordquery._store.lexicon import NO_CODE
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import NODES, TWINS, read_meta

from . import Rules, read_board
from .results import Board, BoggleResult, BoggleWord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordquery._base.options import Rows
    from wordquery._store.lexicon import Lexicon

Grid = tuple[bytes, int, int]  # a board as a solver takes it: its codes, rows and columns

END_OF_TILE = b"\xff"
LEAST_BYTES_A_WORD = len('{"word": "a", "score": 0, "path": []}')
MOST_TILES_KEPT = 10_000


class _Codes(dict[str, bytes]):
    """Each tile as a solver takes it, found on first use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def __missing__(self, tile: str) -> bytes:
        """A tile with a letter that no word has is a hole. One of several letters is exact."""
        if len(codes := self._lexicon.alphabet.encode(tile)) == 1:
            codes = self._lexicon.as_played(tile)
        codes = (b"" if NO_CODE in codes else codes) + END_OF_TILE
        if len(tile) <= 2 and len(self) < MOST_TILES_KEPT:
            self[tile] = codes
        return codes


class Boggle:
    """A dictionary, and one query's rules and deadline."""

    def __init__(self, snapshot: Snapshot, options: BoggleOptions, with_paths: bool = True) -> None:
        self.deadline = begin(options, BoggleOptions)
        self.snapshot, self._with_paths = snapshot, with_paths
        self.lexicon = lexicon = snapshot.lexicon
        self.rules = Rules(options, lexicon, self.deadline)
        self._store = snapshot.stores["trie"]
        self.meta = read_meta(self._store, self.lexicon)
        self.rank_limit = snapshot.rank_limit(options)
        max_bytes = options.get("max_bytes")  # so many words are sure to be refused
        self._too_many = min(max_bytes // LEAST_BYTES_A_WORD + 1, MAX_WORDS) if max_bytes else 0
        self.encode_tile = _Codes(lexicon).__getitem__

    def solver(self, with_ranks: bool = False) -> BoggleSolver:
        """Return a new one. Unless it is asked for, it has ranks only if the query has a limit."""
        lexicon, rules, array = self.lexicon, self.rules, self._store.array
        twins = {weight: array(TWINS.format(weight)) for weight in self.meta.get("twins", ())}
        ranked = lexicon.lengths() if with_ranks or self.rank_limit else []
        tables = [(lexicon.table(length), lexicon.ranks(length)) for length in ranked]
        trie = Trie(lexicon.alphabet, array(NODES), None, tables, lexicon.plays_as)
        return BoggleSolver(trie, twins, rules.min_length, rules.points)

    @cached
    def _solver(self) -> BoggleSolver:
        return self.solver()

    def read(self, written: Rows | None) -> Board:
        return read_board(written, self.rules)

    def encode(self, tiles: list[str]) -> bytes:
        return b"".join(map(self.encode_tile, tiles))

    def grid(self, board: Board, deadline: Deadline) -> Grid:
        return b"".join(map(self.encode, deadline.over(board))), len(board), len(board[0])

    def score(self, solver: BoggleSolver, grid: Grid, rank_limit: int) -> tuple[int, int]:
        """Return the points and the number of the words."""
        return solver.score(*grid, rank_limit, self.deadline)

    def words(self, solver: BoggleSolver, grid: Grid, rank_limit: int) -> set[str]:
        """Return the words, and of twins the first."""
        found = solver.words(*grid, rank_limit, False, self.deadline)
        return {each[0] for each in self.deadline.over(found)}

    def solve(self, board: Board, deadline: Deadline) -> BoggleResult:
        grid = self.grid(board, deadline)
        found = self._solver.words(
            *grid, self.rank_limit, self._with_paths, deadline, self._too_many
        )
        deadline.room().take_bytes(len(found) * LEAST_BYTES_A_WORD)
        words = deadline.gather(self._shown(found))
        lengths = [word.length or len(word.word) for word in words]
        longest = max(lengths, default=0)
        return BoggleResult(
            _spelling=self.lexicon.spelling,
            board=board,
            score=sum([word.score for word in words]),
            count=len(words),
            longest=[word.word for word, n in zip(words, lengths, strict=True) if n == longest],
            words=words,
        )

    def _shown(self, found: BoggleWords) -> Iterator[BoggleWord]:
        if not self.lexicon.has_rules:
            for text, score, path, _ in found:
                yield BoggleWord(text, score, path)
            return
        for first, score, path, length in found:
            for text in self.lexicon.with_twins([first]):
                word = BoggleWord(text, score, path)
                if len(text) != length:
                    word.length = length
                yield word
