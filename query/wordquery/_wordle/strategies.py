"""The ways to choose a guess."""

from __future__ import annotations

from wordquery._base.deadline import Deadline

from ._kernel import AIM, GUESS, Ranking, WordCodes, numbers
from .position import Numbers, Opening, Position
from .ranking import best_guesses
from .results import RankedGuess
from .sure import SureSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game
    from .planning import Best
    from .sure import Verdict

FEW_CANDIDATES = 24  # up to here, a deeper search breaks minimax's ties
TIES_SEARCHED = 12
MOST_TOLD_APART = 100  # past this many candidates, one of them seldom tells all apart


class Strategy:
    """One that is exact can `search` for a whole plan. The others look one guess ahead."""

    name = "entropy"
    is_exact = False
    by_entropy = True

    def __init__(self, threads: int) -> None:
        self.threads = threads

    def rank(self, position: Position, guesses: Numbers, top: int, deadline: Deadline) -> list[int]:
        """Return the best guesses first, or if the deadline passes the best that it has reached."""
        ranked = best_guesses(position, guesses, self.by_entropy, top, self.threads, deadline)
        return [entry[GUESS] for entry in ranked]

    def last_guesses(self, position: Position, top: int, deadline: Deadline) -> list[int]:
        """Return the likeliest candidates first. Only those can win with one guess left."""
        weights, ranks = position.weights_on(), position.lists.ranks
        if not (weights or ranks):
            return self.rank(position, position.candidates, top, deadline)
        alike: dict[tuple[float, int], list[int]] = {}
        for word in position.candidates:
            key = -weights[word] if weights else 0, ranks[word] if ranks else 0
            alike.setdefault(key, []).append(word)
        ranked: list[int] = []
        for key in sorted(alike):
            if len(ranked) < top:
                ranked += self.rank(position, numbers(alike[key]), top - len(ranked), deadline)
        return ranked

    def verdict(self, position: Position, ranked: list[int], deadline: Deadline) -> Verdict:
        """Return the best guess that is sure to win on one board, if any is shown to be."""
        lists = position.lists
        if position.is_plain_opening and (
            stored := lists.opening_verdict(self.name, position.mode, position.suggests)
        ):
            return stored
        return sure_search(position, deadline).best(
            ranked, lambda guesses, top: self.rank(position, guesses, top, deadline)
        )

    def choose(self, position: Position, deadline: Deadline) -> int:
        """Return the guess that a hint gives, on one board."""
        if position.left == 1:
            return self.last_guesses(position, 1, deadline)[0]
        guess = usual = self._first(position, deadline)
        if len(position.candidates) > 2 and position.left:
            sure, _ = self.verdict(position, [usual], deadline)
            guess = usual if sure is None else sure
        deadline.check()
        return guess

    def _first(self, position: Position, deadline: Deadline) -> int:
        """Return the guess that `rank` puts first."""
        candidates, lists = position.candidates, position.lists
        likeliest, weights = candidates, position.weights_on()
        if weights and self.by_entropy:
            most = max(map(weights.__getitem__, candidates))
            likeliest = numbers([word for word in candidates if weights[word] == most])
        if len(candidates) <= 2:  # either splits them, and might win
            return min(likeliest, key=lists.ranks.__getitem__ if lists.ranks else int)
        if len(candidates) <= MOST_TOLD_APART:
            ranking = Ranking(lists.words, [candidates], False, lists.ranks)
            [best] = ranking.best(likeliest, 1, deadline)
            if best[AIM] == 1:  # no guess beats a likeliest one that leaves only single words
                deadline.check()
                return best[GUESS]
        return self._first_of_all(position, deadline)

    def _first_of_all(self, position: Position, deadline: Deadline) -> int:
        [guess] = self.rank(position, position.guesses(), 1, deadline)
        deadline.check()
        return guess

    def merit(self, guess: RankedGuess, best: RankedGuess) -> float:
        """Return how good a guess is, as a fraction of the best one."""
        return guess.entropy / best.entropy if best.entropy else 1

    def search(
        self, game: Game, position: Position, opening: Opening, deadline: Deadline
    ) -> Best | None:
        return None


class Entropy(Strategy):
    """The guess that gives the most information."""


class Minimax(Strategy):
    """The guess whose largest group is smallest."""

    name, by_entropy = "minimax", False

    def rank(self, position: Position, guesses: Numbers, top: int, deadline: Deadline) -> list[int]:
        board, *others = position.open_boards()
        if others or not 2 < len(board.candidates) <= FEW_CANDIDATES:
            return super().rank(position, guesses, top, deadline)
        wanted = max(top, TIES_SEARCHED)
        ranked = best_guesses(position, guesses, False, wanted, self.threads, deadline)
        tied = [entry[GUESS] for entry in ranked[:TIES_SEARCHED] if entry[AIM] == ranked[0][AIM]]
        lookahead = _Lookahead(position.lists.words, deadline)
        tied.sort(key=lambda guess: lookahead.total(board.candidates, guess))
        return [*tied, *(entry[GUESS] for entry in ranked[len(tied) :])][:top]

    def merit(self, guess: RankedGuess, best: RankedGuess) -> float:
        return best.worst_case / guess.worst_case


class Optimal(Entropy):
    """The least total of guesses. Entropy ranks the other guesses, and finds unlisted secrets."""

    is_exact = True

    def search(self, game: Game, position: Position, opening: Opening, deadline: Deadline) -> Best:
        from .planning import optimise

        return optimise(game, position, opening, deadline)


class Hurried(Entropy):
    """Entropy until a given time. After that, the best of a few candidates if it is good enough."""

    TRIED = 16
    MOST_CANDIDATES = 500  # for all the guesses to be ranked when time is short

    def __init__(self, threads: int, careful_until: Deadline) -> None:
        super().__init__(threads)
        self._careful_until = careful_until

    def choose(self, position: Position, deadline: Deadline) -> int:
        return self._first(position, deadline)

    def _first_of_all(self, position: Position, deadline: Deadline) -> int:
        candidates, lists = position.candidates, position.lists
        if position.has_every_answer and lists.opening_scores():
            return super()._first_of_all(position, deadline)
        tried = list(candidates[:: max(len(candidates) // self.TRIED, 1)])
        if is_careful := not self._careful_until.has_passed():
            tried += self.rank(position, position.guesses(), 1, self._careful_until.share(1 / 2))
        ranking = Ranking(lists.words, [candidates], True, lists.ranks)
        guess = ranking.best(numbers(tried), 1, deadline)[0][GUESS]
        deadline.check()
        # Words such as ?ight need a guess from outside, or the game takes too many turns.
        largest = lists.words.measure(candidates, lists.words.codes_of(guess))[0]
        turns_after = position.left - 1
        is_risky = largest > min(max(len(candidates) // 2, 2), max(4**turns_after // 8, 1))
        if is_risky and not is_careful and len(candidates) <= self.MOST_CANDIDATES:
            return super()._first_of_all(position, deadline)
        return guess


STRATEGIES: dict[str, type[Strategy]] = {"minimax": Minimax, "entropy": Entropy, "optimal": Optimal}


def sure_search(position: Position, deadline: Deadline) -> SureSearch:
    game = position.lists.words, position.mode, position.candidates, position.vocabulary()
    return SureSearch(*game, position.left, deadline)


class _Lookahead:
    """Estimates a guess's total, if each later guess is one of the two best candidates."""

    def __init__(self, words: WordCodes, deadline: Deadline) -> None:
        self._words, self._deadline = words, deadline
        self._known: dict[bytes, int] = {}

    def total(self, candidates: Numbers, guess: int) -> int:
        total = len(candidates)
        for group in self._words.split(candidates, self._words.codes_of(guess)).values():
            if len(group) <= 2:
                total += 0 if group[0] == guess else 2 * len(group) - 1
            elif len(group) == len(candidates):  # the guess is of no use
                total += len(group) ** 2
            else:
                total += self._least_total(group)
        return total

    def _least_total(self, group: Numbers) -> int:
        if (key := group.tobytes()) not in self._known:
            ranked = Ranking(self._words, [group], by_entropy=True).best(group, 2, self._deadline)
            self._known[key] = min(self.total(group, entry[GUESS]) for entry in ranked)
        return self._known[key]
