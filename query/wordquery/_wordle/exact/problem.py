"""A position in plain bytes, so that it can be hashed or sent to another process."""

from ._exact import MOST_ROWS, Prover

MEMORY = 256 << 20  # for remembered bounds
MANY = 100  # from this many candidates, dropping useless guesses saves more time than it takes


class Problem:
    def __init__(
        self, codes: bytes, length: int, mode: str, guesses: bytes, candidates: bytes, left: int
    ) -> None:
        self.codes, self.length, self.mode, self.left = codes, length, mode, left
        self.guesses, self.candidates = guesses, candidates

    def prover(self) -> Prover:
        return Prover(
            self.codes, self.length, self.mode, self.guesses, self.left, MEMORY, MOST_ROWS, MANY
        )

    def fingerprint(self) -> str:
        """Checkpoints hold this, so the text that is hashed must never change."""
        from hashlib import sha256

        text = (
            f"{{'codes': {self.codes!r}, 'length': {self.length}, 'mode': '{self.mode}', "
            f"'left': {self.left}, 'guesses': {self.guesses!r}, 'candidates': {self.candidates!r}}}"
        )
        return sha256(text.encode()).hexdigest()[:32]
