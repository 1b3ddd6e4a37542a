"""The words on one board."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._base.limits import MAX_WORD_LENGTH
from wordquery._base.options import BoggleOptions, begin
from wordquery._store.lexicon import NO_CODE
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import NODES, TWINS, read_meta

from ._solver import Found, Solver
from .results import Board, BoggleResult, BoggleWord
from .rules import Rules, read_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordquery._base.options import Rows
    from wordquery._store.lexicon import Lexicon

END_OF_TILE = b"\xff"
LEAST_BYTES_A_WORD = len('{"word": "a", "score": 0, "path": []}')
MOST_TILES_KEPT = 10_000
TRIE_BYTES_PER_CODE = 10_000  # checking this much takes less time than vectors save on one code


class _Codes(dict[str, bytes]):
    """Each tile as a solver takes it, found on first use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def __missing__(self, tile: str) -> bytes:
        """A tile with a letter that no word has is a hole."""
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
        self.encode_tile = _Codes(lexicon).__getitem__
        self._last: tuple[bytes, int, Found] | None = None

    def rank(self, letters: str) -> int:
        return self.lexicon.rank(self.lexicon.word_of(letters))

    def solver(self) -> Solver:
        if not (weights := self.meta.get("twins")):
            return self._solver(NODES)
        from .twins import TwinSolver

        weighted = [(weight, self._solver(TWINS.format(weight))) for weight in weights]
        return TwinSolver(self._solver(NODES), weighted)  # type: ignore[return-value]

    def _solver(self, key: str) -> Solver:
        letters, rules = self.lexicon.alphabet.letters, self.rules
        return Solver(
            self._store.array(key),
            self.meta["masks"],
            letters,
            rules.min_length,
            rules.points,
            self.lexicon.sigmas(),
        )

    def read(self, written: Rows | None) -> Board:
        return read_board(written, self.rules)

    def encode(self, tiles: list[str]) -> bytes:
        return b"".join(map(self.encode_tile, tiles))

    def all_words(self, solver: Solver, codes: bytes, columns: int, deadline: Deadline) -> Found:
        """It keeps the last board's, since a puzzle's are wanted several times in a row."""
        if (last := self._last) is None or last[:2] != (codes, columns):
            found = solver.words(codes, columns, self._with_paths, deadline)
            self._last = last = codes, columns, found
        return last[2]

    def score(
        self, solver: Solver, codes: bytes, columns: int, deadline: Deadline
    ) -> tuple[int, int]:
        """Return the points and the number of the words that count."""
        if not self.rank_limit:
            return solver.score(codes, columns, deadline)
        every = deadline.over(self.all_words(solver, codes, columns, deadline))
        found = [letters for letters in every if self.rank(letters) < self.rank_limit]
        if self.lexicon.twins:
            found = [letters for letters in found for _ in self.lexicon.words_of(letters)]
        points = [self.rules.score(len(letters)) for letters in found]
        return sum(points), len(points)

    def solve(self, board: Board, deadline: Deadline) -> BoggleResult:
        codes = b"".join(map(self.encode, deadline.over(board)))
        solver = self._solver(NODES)
        if len(codes) * TRIE_BYTES_PER_CODE > len(self._store.array(NODES)):
            solver.allow_vectors()
        found = self.all_words(solver, codes, len(board[0]), deadline)
        if not self.rank_limit:
            deadline.room().take_bytes(found.count * LEAST_BYTES_A_WORD)
        words = deadline.gather(self._scored(found, deadline))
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

    def _scored(self, found: Found, deadline: Deadline) -> Iterator[BoggleWord]:
        """Yield the words that count."""
        each: Iterable[tuple[str, list[list[int]]]] = found.items()
        if self.rank_limit:
            each = (pair for pair in deadline.over(each) if self.rank(pair[0]) < self.rank_limit)
        points = self.rules.points + self.rules.points[-1:] * MAX_WORD_LENGTH
        if not self.lexicon.has_rules:
            for letters, path in each:
                yield BoggleWord(letters, points[len(letters)], path)
            return
        for letters, path in each:
            for shown in self.lexicon.words_of(letters):
                word = BoggleWord(shown, points[len(letters)], path)
                if len(shown) != len(letters):
                    word.length = len(letters)
                yield word
