"""The words on one board."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._base.options import BoggleOptions, begin
from wordquery._base.spelling import FINAL_SIGMA, SIGMA
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import NODES, read_meta

from ._solver import Solver
from .results import Board, BoggleResult, BoggleWord
from .rules import Rules, read_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.options import Rows

END_OF_TILE = b"\xff"


class Boggle:
    """A dictionary, and one query's rules and deadline."""

    def __init__(self, snapshot: Snapshot, options: BoggleOptions) -> None:
        self.deadline = begin(options, BoggleOptions)
        self.snapshot, self.lexicon, self.rules = (
            snapshot,
            snapshot.lexicon,
            Rules(options, snapshot.lexicon),
        )
        self._store = snapshot.stores["trie"]
        self.meta = read_meta(self._store, self.lexicon)

    def solver(self) -> Solver:
        letters, rules = self.lexicon.alphabet.letters, self.rules
        return Solver(
            self._store.array(NODES),
            self.meta["masks"],
            letters,
            rules.min_length,
            rules.points,
            self.lexicon.sigmas(),
        )

    def read(self, written: Rows | None) -> Board:
        return read_board(written, self.rules, self.deadline)

    def encode_tile(self, tile: str) -> bytes:
        """A tile with a letter that no word has is encoded as a hole."""
        codes = self.lexicon.alphabet.encode(tile)
        if tile in (SIGMA, FINAL_SIGMA):  # the solver tries both, where the dictionary has both
            codes = self.lexicon.sigmas()[:1] or codes or self._other_sigma(tile)
        return (codes or b"") + END_OF_TILE

    def _other_sigma(self, tile: str) -> bytes | None:
        return self.lexicon.alphabet.encode(SIGMA if tile == FINAL_SIGMA else FINAL_SIGMA)

    def encode(self, tiles: list[str]) -> bytes:
        codes = {tile: self.encode_tile(tile) for tile in set(tiles)}
        return b"".join(map(codes.__getitem__, tiles))

    def solve(self, board: Board, deadline: Deadline) -> BoggleResult:
        codes = b"".join(map(self.encode, deadline.over(board)))
        found = self.solver().words(codes, len(board[0]), deadline)
        longest = max(map(len, found), default=0)
        points = [self.rules.score(length) for length in range(longest + 1)]
        words = [BoggleWord(w, points[len(w)], found[w]) for w in deadline.over(sorted(found))]
        longest_words = [word for word in words if len(word.word) == longest]
        for word in deadline.over(words if self.lexicon.has_rules else ()):
            length, word.word = len(word.word), self.lexicon.word_of(word.word)
            if length != len(word.word):
                word.length = length
        return BoggleResult(
            _spelling=self.lexicon.spelling,
            board=board,
            score=sum([word.score for word in words]),
            count=len(words),
            longest=[word.word for word in longest_words],
            words=words,
        )
