"""Scores boards for a dictionary in which some words have the same tiles."""

from wordquery._base.deadline import Deadline

from ._solver import Solver


class TwinSolver:
    """A `Solver` that adds the twins' scores, which _store/trie.py keeps in tries of their own."""

    def __init__(self, first: Solver, weighted: list[tuple[int, Solver]]) -> None:
        self._first, self._weighted, self.words = first, weighted, first.words

    def allow_vectors(self) -> None:
        self._first.allow_vectors()
        for _, solver in self._weighted:
            solver.allow_vectors()

    def score(self, tiles: bytes, columns: int, deadline: Deadline) -> tuple[int, int]:
        score, count = self._first.score(tiles, columns, deadline)
        for weight, solver in self._weighted:
            points, words = solver.score(tiles, columns, deadline)
            score, count = score + weight * points, count + weight * words
        return score, count

    def score_lines(self, text: bytes, tile_of: bytes, deadline: Deadline) -> list[int]:
        totals = self._first.score_lines(text, tile_of, deadline)
        for weight, solver in self._weighted:
            pairs = zip(totals, solver.score_lines(text, tile_of, deadline), strict=True)
            totals = [-1 if total < 0 or n < 0 else total + weight * n for total, n in pairs]
        return totals
