"""The words on one board."""

from __future__ import annotations

from wordquery._base.result import Result
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import NODES

from ._solver import Solver
from .rules import Board, Rules, read_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Written

END_OF_TILE = b"\xff"


class BoggleWord(Result):
    word: str
    score: int
    path: list[list[int]]

    def __init__(self, word: str, score: int, path: list[list[int]]) -> None:
        """A board has a thousand of these, and keyword arguments would take twice as long."""
        self.word, self.score, self.path = word, score, path


class BoggleResult(Result):
    """Every word on a board. For a puzzle that was not found, `board` is None, with a `reason`."""

    board: Board | None
    score: int
    count: int
    longest: list[str]
    words: list[BoggleWord]
    seed: int | None = None
    reason: str | None = None


class Boggle:
    """A dictionary and a set of rules."""

    def __init__(self, snapshot: Snapshot, rules: Rules) -> None:
        self.snapshot, self.lexicon, self.rules = snapshot, snapshot.lexicon, rules
        self._store = snapshot.stores["trie"]
        self.meta = self._store.unpacked()

    def solver(self) -> Solver:
        letters, rules = self.lexicon.alphabet.letters, self.rules
        return Solver(
            self._store.array(NODES), self.meta["masks"], letters, rules.min_length, rules.points
        )

    def read(self, written: Written) -> Board:
        return read_board(written, self.rules, self.lexicon.normalise)

    def encode_tile(self, tile: str) -> bytes:
        """A tile with a letter that no word has is as good as a hole."""
        return (self.lexicon.alphabet.encode(tile) or b"") + END_OF_TILE

    def encode(self, board: Board) -> bytes:
        return b"".join([self.encode_tile(tile) for row in board for tile in row])

    def solve(self, board: Board) -> BoggleResult:
        found = self.solver().words(self.encode(board), len(board[0]))
        longest = max(map(len, found), default=0)
        points = [self.rules.score(length) for length in range(longest + 1)]
        words = [BoggleWord(word, points[len(word)], found[word]) for word in sorted(found)]
        return BoggleResult(
            board=board,
            score=sum([word.score for word in words]),
            count=len(words),
            longest=[word.word for word in words if len(word.word) == longest],
            words=words,
        )
