"""A position in plain bytes, so that it can be hashed or sent to another process."""

from array import array
from collections.abc import Iterable, Sequence
from math import frexp, fsum, ldexp

from wordquery._core import FEW, IMPOSSIBLE, MANY, MEMORY, MOST_ROWS, Prover


class Problem:
    """The search minimises a cost. Without weights, that is the total of guesses.

    With them, a guess costs its secret's weight, as a whole number of `_unit`s, and 1 more. No
    total reaches the unit, so a cost holds both the weighted total and the plain one, and the plain
    one breaks ties.
    """

    def __init__(
        self,
        codes: bytes,
        length: int,
        mode: str,
        guesses: bytes,
        candidates: bytes,
        left: int,
        weights: Sequence[float] | None = None,
    ) -> None:
        self.codes, self.length, self.mode, self.left = codes, length, mode, left
        self.guesses, self.candidates = guesses, candidates
        self._prices, self._unit, self._weight = array("q"), IMPOSSIBLE, 0
        if weights is not None:
            self._weigh(weights)

    def _weigh(self, weights: Sequence[float]) -> None:
        """Scale by a power of two, which leaves whole numbers in exact proportion."""
        words, turns = array("I", self.candidates), max(self.left, 1)
        self._unit = 1 << (len(words) * turns).bit_length()
        bits = (IMPOSSIBLE // 4 // self._unit // turns).bit_length() - 1
        shift = bits - frexp(fsum(weights[word] for word in words))[1]
        self._prices = array("q", bytes(8 * len(weights)))
        for word in words:
            whole = round(ldexp(weights[word], shift))
            self._prices[word], self._weight = whole * self._unit + 1, self._weight + whole
        heaviest_first = sorted(words, key=self._prices.__getitem__, reverse=True)
        self.candidates = array("I", heaviest_first).tobytes()

    @property
    def is_weighted(self) -> bool:
        return bool(self._prices)

    def cost(self, turns: Iterable[tuple[int, int]]) -> int:
        """Return the cost of finding each secret in so many guesses."""
        return sum(turn * (self._prices[word] if self._prices else 1) for word, turn in turns)

    def ideal(self, words: Sequence[int]) -> int:
        """Return the cost if the heaviest word is guessed first, and tells all the others apart."""
        prices = [self.cost([(word, 1)]) for word in words] if self._prices else [1] * len(words)
        return 2 * sum(prices) - max(prices)

    def figures(self, cost: int) -> tuple[int, float | None]:
        """Return the total of guesses and, with weights, their weighted mean."""
        return cost % self._unit, self.bound(cost) if self._prices else None

    def bound(self, cost: int) -> float:
        """Return what a bound on the cost says of the total or, with weights, of the mean."""
        return round(cost // self._unit / self._weight, 12) if self._prices else cost

    def shown(self, cost: int) -> str:
        return f"{self.bound(cost):.4f}" if self._prices else f"{cost:,}"

    def prover(self) -> Prover:
        rules = self.codes, self.length, self.mode, self.guesses, self._prices, self.left
        return Prover(*rules, MEMORY, MOST_ROWS, MANY, FEW)

    def fingerprint(self) -> str:
        """Checkpoints hold this, so the text that is hashed must never change."""
        from hashlib import sha256

        text = (
            f"{{'codes': {self.codes!r}, 'length': {self.length}, 'mode': '{self.mode}', "
            f"'left': {self.left}, 'guesses': {self.guesses!r}, 'candidates': {self.candidates!r}}}"
        )
        return sha256(text.encode() + self._prices.tobytes()).hexdigest()[:32]
