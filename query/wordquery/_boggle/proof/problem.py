"""The boards of one size, for the core to search a part at a time."""

from typing import NamedTuple

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import LimitError
from wordquery._core import (
    MOST_PROOF_WORDS,
    Alphabet,
    Array,
    BoggleProof,
    BoggleProver,
    BoggleSolver,
    Trie,
    WordTable,
    checksums,
)

PARTS_IN_FINGERPRINT = 64


class Found(NamedTuple):
    score: int
    tiles: bytes  # row by row, each one's place in the terms' tiles


class Terms(NamedTuple):
    """All that a proof depends on, as plain data that can be hashed or sent to another process."""

    rows: int
    columns: int
    tiles: tuple[bytes, ...]  # the codes of each
    min_length: int
    points: tuple[int, ...]
    rank_limit: int
    letters: int
    plays_as: bytes | None
    nodes: bytes
    twins: dict[int, bytes]
    tables: dict[int, tuple[bytes, bytes]]  # by length, codes and ranks; only with a rank limit

    def solver(self) -> BoggleSolver:
        alphabet = Alphabet("".join(map(chr, range(1, self.letters + 1))))  # it spells no word
        tables = [
            (WordTable(alphabet, _array(codes), length), _array(ranks))
            for length, (codes, ranks) in self.tables.items()
        ]
        trie = Trie(alphabet, _array(self.nodes), None, tables, self.plays_as)
        twins = {weight: _array(nodes) for weight, nodes in self.twins.items()}
        return BoggleSolver(trie, twins, self.min_length, self.points)


def _array(data: bytes) -> Array:
    return Array(data, checksums(data), "the dictionary's trie is damaged")


class Problem:
    """`most_terms` lowers the limit on a thread's memory, and changes no outcome."""

    def __init__(self, terms: Terms, most_terms: int = 0, deadline: Deadline = NO_DEADLINE) -> None:
        self._terms, self._most_terms = terms, most_terms
        size = terms.rows, terms.columns
        try:
            self.parts = BoggleProof(
                terms.solver(), terms.rank_limit, *size, terms.tiles, most_terms, deadline
            )
        except OverflowError:
            raise LimitError(
                f"a proof takes at most {MOST_PROOF_WORDS:,} words that fit on the board\n"
                "  choose a smaller board, or a smaller dictionary"
            ) from None
        self._idle: list[BoggleProver] = []  # new memory for each part would take a fifth longer

    def __reduce__(self) -> tuple[object, ...]:
        return Problem, (self._terms, self._most_terms)

    def outcome(self, part: int, bar: int, deadline: Deadline) -> Found | None:
        """Return the best board of a part, if it reaches the bar."""
        try:
            prover = self._idle.pop()
        except IndexError:
            prover = BoggleProver(self.parts)
        found = prover.search(part, bar, deadline)
        self._idle.append(prover)
        return None if found is None else Found(*found)

    def fingerprint(self) -> str:
        """Checkpoints name parts by number, so this also has a sample of what those mean."""
        from hashlib import sha256

        terms, count = self._terms, len(self.parts)
        arrays = [terms.nodes, *terms.twins.values(), *sum(terms.tables.values(), ())]
        sample = range(0, count, -(-count // PARTS_IN_FINGERPRINT))
        described = (
            terms[: Terms._fields.index("nodes")],
            list(terms.twins),
            [sha256(array).hexdigest() for array in arrays],
            count,
            [self.parts.tiles_by_cell(part) for part in sample],
        )
        return sha256(repr(described).encode()).hexdigest()[:32]
