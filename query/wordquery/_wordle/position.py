"""The state of a game: which words may be the secret, and which may be guessed."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._core import Chooser, numbers
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.wordle import ANY_WORD

from . import DEFAULT_GUESSES, Colours, is_solved, pattern_of
from .lists import Lists, Numbers
from .results import Clue, RankedGuess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .known import Known
    from .weights import Weights

MOST_MATRIX_ROWS = 64  # docs/performance.md has the measurement
SURE_STEPS = 0  # the core's own amount of work for a sure win


class Board:
    """One secret's candidates: the listed answers that fit or, failing those, the other words."""

    def __init__(self, candidates: Numbers, fallback: bool = False, solved: bool = False) -> None:
        self.candidates, self.fallback, self.solved = candidates, fallback, solved


class Position:
    """Immutable: `after` returns the next one."""

    def __init__(
        self,
        lists: Lists,
        mode: str,
        pool: Numbers,
        boards: list[Board],
        clues: list[Clue],
        weights: Weights | None,
    ) -> None:
        self.lists, self.mode, self.boards, self.clues = lists, mode, boards, clues
        self.pool = pool  # every word that is not avoided
        self.weights, self.suggests, self.max_guesses = weights, ANY_WORD, DEFAULT_GUESSES
        self.known: Known | None = None
        self._allowed: Numbers | None = None

    @classmethod
    def opening(
        cls,
        lists: Lists,
        mode: str,
        avoid: set[int],
        boards: int = 1,
        is_clean: bool = False,
        weights: Weights | None = None,
    ) -> Position:
        pool, answers = lists.words.everything, weights.likely if weights else lists.answers
        if is_clean:
            pool, answers = (lists.words.ranked_below(ns, OFFENSIVE) for ns in (pool, answers))
        if avoid:
            pool, answers = (numbers([n for n in ns if n not in avoid]) for ns in (pool, answers))
        board = Board(answers) if answers else Board(pool, fallback=True)
        return cls(lists, mode, pool, [board] * boards, [], weights)

    def knowing(self, known: Known) -> Position:
        """Return this opening position on one board, with the facts applied."""
        board = Board(known.fitting(self.lists, self.candidates), self.boards[0].fallback)
        if not board.candidates:
            board = Board(known.fitting(self.lists, self.pool), fallback=True)
        position = self._with([board], [])
        position.known = known
        return position

    @property
    def candidates(self) -> Numbers:
        return self.boards[0].candidates

    @property
    def has_every_answer(self) -> bool:
        """Whether this is one board whose candidates are those that the build scored."""
        is_listed = len(self.boards) == 1 and not self.boards[0].fallback and not self.weights
        return is_listed and len(self.candidates) == len(self.lists.answers)

    @property
    def left(self) -> int:
        """The guesses that may still be played."""
        return max(self.max_guesses - len(self.clues), 0)

    def weights_on(self, board: Board | None = None) -> memoryview[float] | None:
        """Return each word's weight as the secret, in a weighted game."""
        return self.weights.on(board or self.boards[0]) if self.weights else None

    def expected(self, turns: Iterable[tuple[int, int]]) -> float | None:
        """Return the weighted mean of the guesses that secrets take, in a weighted game."""
        return self.weights.mean(self.boards[0], turns) if self.weights else None

    def open_boards(self) -> list[Board]:
        return [board for board in self.boards if not board.solved]

    def after(self, clue: Clue, deadline: Deadline = NO_DEADLINE) -> Position:
        position = self._with([], [*self.clues, clue])
        guess = self.lists.encode(clue.guess)
        # Boards with the same clues are one object, so the work is that of one board at most.
        following: dict[tuple[Board, Colours], Board] = {}
        for index, (board, shown) in enumerate(zip(self.boards, clue.feedback, strict=True)):
            if (board, shown) not in following and not (board.solved and is_solved(shown)):
                deadline.check()
                fitting = self.lists.words.fitting(board.candidates, guess, pattern_of(shown))
                is_listed = bool(fitting) and not board.fallback
                if not (fitting or board.fallback):
                    fitting = position.fitting(deadline, index)
                following[board, shown] = Board(fitting, not is_listed, is_solved(shown))
            position.boards.append(following.get((board, shown), board))
        return position

    def narrowed(self, clue: Clue, candidates: Numbers) -> Position:
        """Return `after(clue)` on one board, for a caller that knows which candidates it leaves."""
        return self._with([Board(candidates, self.boards[0].fallback)], [*self.clues, clue])

    def _with(self, boards: list[Board], clues: list[Clue]) -> Position:
        position = Position(self.lists, self.mode, self.pool, boards, clues, self.weights)
        position.suggests, position.known = self.suggests, self.known
        position.max_guesses = self.max_guesses
        return position

    def before_clues(self, hard_mode: bool = False) -> Numbers:
        """Return the words that fit whatever was known without a guess."""
        return self.known.fitting(self.lists, self.pool, hard_mode) if self.known else self.pool

    def fitting(self, deadline: Deadline, board: int = 0, hard_mode: bool = False) -> Numbers:
        """Return all the words that fit a board's clues, whether or not they are answers."""
        words = self.before_clues(hard_mode)
        for clue in self.clues:
            deadline.check()
            guess, pattern = self.lists.encode(clue.guess), pattern_of(clue.feedback[board])
            words = self.lists.words.fitting(words, guess, pattern, hard_mode)
            if is_solved(clue.feedback[board]):
                break
        return words

    def chooser(self, strategy: str) -> Chooser:
        """Return this position as the core takes it, with the build's work that applies."""
        lists, is_opening = self.lists, self.has_every_answer
        boards = [(board.candidates, self.weights_on(board)) for board in self.open_boards()]
        rules = strategy, self.left, self.mode, self.suggests, len(self.boards) > 1, SURE_STEPS
        chooser = Chooser(lists.words, boards, self.allowed(), *rules)
        is_plain = is_opening and len(self.pool) == len(lists.table) and not self.known
        is_stored = is_plain and not self.clues and self.left == DEFAULT_GUESSES
        chooser.reuse(
            lists.answers,
            lists.opening_scores() if is_opening else None,
            lists.stored_matrix() if strategy == "entropy" and not is_opening else None,
            MOST_MATRIX_ROWS,
            lists.opening_verdict(strategy, self.mode, self.suggests) if is_stored else None,
        )
        return chooser

    def pairs(self) -> int:
        """Return the most pairs of a guess and a candidate that a ranking must score."""
        if self.has_every_answer and self.lists.opening_scores():
            return 0
        return len(self.allowed()) * sum(len(board.candidates) for board in self.open_boards())

    def guesses(self) -> Numbers:
        """Return the words that a hint is chosen from, unless only another is sure to win."""
        return self.allowed() if self.suggests == ANY_WORD else self.chooser("minimax").preferred()

    def describe(self, guess: str) -> RankedGuess:
        """On several boards the worst case is the largest of theirs, and the others are sums."""
        measure, codes = self.lists.words.measure, self.lists.encode(guess)
        boards = self.open_boards() or self.boards
        found = [measure(board.candidates, codes, self.weights_on(board)) for board in boards]
        worst, expected, entropy = zip(*found, strict=True)
        return RankedGuess(
            guess=guess,
            worst_case=max(worst),
            entropy=round(sum(entropy), 9),
            expected_remaining=round(sum(expected), 9),
        )

    def open_candidates(self) -> Numbers:
        """Return the candidates of the boards that are not solved or, if none is left, of all."""
        if len(boards := set(self.open_boards() or self.boards)) == 1:
            return boards.pop().candidates
        return numbers(sorted({n for board in boards for n in board.candidates}))

    def allowed(self, deadline: Deadline = NO_DEADLINE) -> Numbers:
        """Return the words that may be played now."""
        if self.mode == "normal":
            return self.pool
        if self.mode == "answers-only":
            return self.open_candidates()
        if self._allowed is None:
            self._allowed = self.fitting(deadline, hard_mode=self.mode == "hard")
        return self._allowed
