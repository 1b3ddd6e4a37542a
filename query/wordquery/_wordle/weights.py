"""How likely each word is as the secret."""

from __future__ import annotations

from array import array

from wordquery._base.errors import InputError, phrase, quoted
from wordquery._core import numbers
from wordquery._store import wordle as layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .lists import Lists
    from .position import Board

# Without a list of weights, the word at this share of the dictionary, from the commonest, is half
# as likely as the commonest. A word that is no listed answer has at most the weight UNLISTED.
HALF_AS_LIKELY_AT = 0.3
STEEPNESS = 4
UNLISTED = 0.02


class Weights:
    """The weights of the words of one length. `likely` is the words whose weight is above 0."""

    def __init__(self, lists: Lists) -> None:
        snapshot, count = lists.snapshot, lists.words.count
        store = snapshot.stores["wordle"]
        stored = layout.read_meta(store).get("weights")
        if stored and lists.length not in stored:
            raise InputError(
                f"no {lists.length}-letter word of {quoted(snapshot.name)} has a weight above 0\n"
                + phrase("  leave out {weighted}, or choose another length with {length}")
            )
        if stored:
            self._by_word = layout.read_weights(store, lists.length, count)
        else:
            snapshot.require_commonness("{weighted}", "{build.weights}, ")
            self._by_word = _from_commonness(lists)
        self.likely = numbers([word for word, weight in enumerate(self._by_word) if weight])
        self._equal = _floats([1] * count)

    def on(self, board: Board) -> memoryview[float]:
        """Return each word's weight. On a board that has fallen back, they are all alike."""
        return self._equal if board.fallback else self._by_word

    def chances(self, board: Board) -> list[float]:
        weights = list(map(self.on(board).__getitem__, board.candidates))
        whole = sum(weights)
        return [weight / whole for weight in weights]

    def mean(self, board: Board, turns: Iterable[tuple[int, int]]) -> float | None:
        """Return the weighted mean of some secrets' guesses, unless none has a weight."""
        weights = self.on(board)
        weighed = [(weights[word], turn) for word, turn in turns]
        whole = sum(weight for weight, _ in weighed)
        return round(sum(weight / whole * turn for weight, turn in weighed), 12) if whole else None

    def pick(self, board: Board, fraction: float) -> int:
        """Return the candidate at this fraction of the way through their chances."""
        for word, chance in zip(board.candidates, self.chances(board), strict=True):
            if (fraction := fraction - chance) < 0:
                return word
        return board.candidates[-1]


def _from_commonness(lists: Lists) -> memoryview[float]:
    words, ranks = sum(lists.snapshot.lexicon.counts), lists.ranks or ()
    half = HALF_AS_LIKELY_AT * words
    by_rank = {rank: 1 / (1 + (min(rank, words) / half) ** STEEPNESS) for rank in set(ranks)}
    weights = [min(by_rank[rank], UNLISTED) for rank in ranks]
    for word in lists.answers:
        weights[word] = by_rank[ranks[word]]
    return _floats(weights)


def _floats(values: list[float]) -> memoryview[float]:
    return memoryview(array("d", values).tobytes()).cast("d")
