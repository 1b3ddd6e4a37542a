"""The state of a game: which words may be the secret, and which may be guessed."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import InputError, quoted
from wordquery._store import wordle as layout
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot

from ._kernel import WordCodes, numbers, places_in, ranked_below
from .results import Clue
from .rules import DEFAULT_GUESSES, Colours, check_length, colours, is_solved, pattern_of
from .sure import ANY_WORD, Vocabulary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordquery._store._mapped import Array

    from .known import Known
    from .sure import Verdict
    from .weights import Weights

Numbers = memoryview  # of words, ascending
Opening = tuple[int, ...]  # guesses that are played first, whatever their colours

NOT_A_LETTER = b"\xff"  # the code of a letter that no word has
MOST_MATRIX_ROWS = 256  # docs/performance.md has the measurement


class Lists:
    """A dictionary's words and answers of one length, and what the build worked out about them."""

    def __init__(self, snapshot: Snapshot, length: int) -> None:
        check_length(length)
        lexicon, store = snapshot.lexicon.for_wordle(), snapshot.stores["wordle"]
        if not lexicon.count(length):
            raise InputError(
                f"the dictionary {quoted(snapshot.name)} has no {length}-letter words\n"
                "  choose another length with --length"
            )
        meta, ranks = layout.read_meta(store), lexicon.ranks(length)
        self.snapshot, self.length, self.table = snapshot, length, lexicon.table(length)
        self.codes: memoryview | bytes = lexicon.sorted_codes(length)
        self._as_played = _one_sigma(self.codes, length, lexicon.sigmas())
        self.is_as_built = self._as_played is None  # if not, what the build worked out is wrong
        if self._as_played:
            self.codes = bytes(self.codes).translate(self._as_played)
        self.words = WordCodes(self.codes, length)
        self.ranks = None if ranks is None else ranks.read().cast("I")
        answers = layout.read_answers(store, length, self.words.count)
        self.answers: Numbers = self.words.everything if answers is None else answers
        self._store, self._meta = store, meta
        self._weights: Weights | None = None

    def weights(self) -> Weights:
        if self._weights is None:
            from .weights import Weights

            self._weights = Weights(self)
        return self._weights

    def encode(self, word: str) -> bytes:
        lexicon = self.snapshot.lexicon
        codes = lexicon.alphabet.encode(word) or self.codes_of(lexicon.spelling.tiles(word))
        if len(codes) != self.length:  # a typed word was measured, so this is a stored one
            raise self.snapshot.stores["lexicon"].error()
        return codes.translate(self._as_played)

    def codes_of(self, tiles: Iterable[str]) -> bytes:
        encode = self.snapshot.lexicon.alphabet.encode
        return b"".join([encode(tile) or NOT_A_LETTER for tile in tiles]).translate(self._as_played)

    def colours(self, guess: str, secret: str) -> Colours:
        return colours(self.encode(guess), self.encode(secret))

    def number(self, typed: str) -> int:
        """Return the number of a typed word, which must be in the dictionary."""
        word = self.snapshot.lexicon.normalise(typed)
        if (number := self.table.find(word)) is not None:
            return number
        if (length := self.snapshot.lexicon.length(word)) != self.length:
            raise InputError(f"{quoted(word)} has {length} letters, not {self.length}")
        from wordquery._words.search import WordSearch

        raise WordSearch(self.snapshot).unknown(word)

    def written(self, opening: Opening) -> str:
        return "+".join(map(self.table.word, opening))

    def is_rare(self, number: int) -> bool:
        """Return whether a word is known not to be an everyday one."""
        lexicon = self.snapshot.lexicon
        ranks = self.ranks if lexicon.has_commonness else None
        return ranks is not None and ranks[number] >= lexicon.everyday

    def is_offensive(self, number: int) -> bool:
        return self.ranks is not None and self.ranks[number] == OFFENSIVE

    def opening_scores(self) -> memoryview | None:
        if self.length not in self._meta["openings"] or not self.is_as_built:
            return None
        return layout.read_opening(self._store, self.length, self.words.count)

    def opening_verdict(self, strategy: str, mode: str, kind: str) -> Verdict | None:
        """Return what the build's search for a sure opener found, if it made that one."""
        key = layout.SURE.format(self.length, strategy, mode, kind)
        if not self.is_as_built:
            return None
        return layout.read_verdict(self._store, self._meta, key, self.words.count)

    def stored_matrix(self) -> Array | None:
        if self.length not in self._meta["matrices"] or not self.is_as_built:
            return None
        size = len(self.answers) * self.words.count * self.words.width
        return self._store.array(layout.MATRIX.format(self.length), size)

    def matrix_rows(self, secrets: Numbers) -> list[memoryview] | None:
        """Return some answers' stored rows. Many take longer to read than to compute."""
        if len(secrets) > MOST_MATRIX_ROWS or (matrix := self.stored_matrix()) is None:
            return None
        size = self.words.count * self.words.width
        return [matrix.read(row * size, size) for row in places_in(self.answers, secrets)]


def _one_sigma(codes: memoryview | bytes, length: int, sigmas: bytes) -> bytes | None:
    """Return a table that turns ς into σ, unless there is no need or two words would become one."""
    if not sigmas:
        return None
    table = bytes.maketrans(sigmas[1:], sigmas[:1])
    merged = bytes(codes).translate(table)
    starts = range(0, len(merged), length)
    return table if len({merged[at : at + length] for at in starts}) == len(starts) else None


class Secret:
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
        boards: list[Secret],
        clues: list[Clue],
        weights: Weights | None,
    ) -> None:
        self.lists, self.mode, self.boards, self.clues = lists, mode, boards, clues
        self.pool = pool  # every word that is not avoided
        self.weights, self.suggests, self.max_guesses = weights, ANY_WORD, DEFAULT_GUESSES
        self.known: Known | None = None
        self._allowed: Numbers | None = None
        self._vocabulary: Vocabulary | None = None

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
        if is_clean and lists.ranks is not None:
            pool, answers = (ranked_below(ns, lists.ranks, OFFENSIVE) for ns in (pool, answers))
        if avoid:
            pool, answers = (numbers([n for n in ns if n not in avoid]) for ns in (pool, answers))
        board = Secret(answers) if answers else Secret(pool, fallback=True)
        return cls(lists, mode, pool, [board] * boards, [], weights)

    def knowing(self, known: Known) -> Position:
        """Return this opening position on one board, with the facts applied."""
        board = Secret(known.fitting(self.lists, self.candidates), self.boards[0].fallback)
        if not board.candidates:
            board = Secret(known.fitting(self.lists, self.pool), fallback=True)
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

    @property
    def is_plain_opening(self) -> bool:
        """Whether this is the start of the usual game, with no word left out."""
        is_whole = self.has_every_answer and len(self.pool) == len(self.lists.table)
        return is_whole and not (self.clues or self.known) and self.left == DEFAULT_GUESSES

    def weights_on(self, board: Secret | None = None) -> memoryview[float] | None:
        """Return each word's weight as the secret, in a weighted game."""
        return self.weights.on(board or self.boards[0]) if self.weights else None

    def expected(self, turns: Iterable[tuple[int, int]]) -> float | None:
        """Return the weighted mean of the guesses that secrets take, in a weighted game."""
        return self.weights.mean(self.boards[0], turns) if self.weights else None

    def open_boards(self) -> list[Secret]:
        return [board for board in self.boards if not board.solved]

    def certain_word(self) -> int | None:
        """Return a board's last candidate. It must be played, and now it helps the other boards."""
        return next((b.candidates[0] for b in self.open_boards() if len(b.candidates) == 1), None)

    def after(self, clue: Clue, deadline: Deadline = NO_DEADLINE) -> Position:
        position = self._following(clue, [])
        guess = self.lists.encode(clue.guess)
        # Boards with the same clues are one object, so the work is that of one board at most.
        following: dict[tuple[Secret, Colours], Secret] = {}
        for index, (board, shown) in enumerate(zip(self.boards, clue.feedback, strict=True)):
            if (board, shown) not in following and not (board.solved and is_solved(shown)):
                deadline.check()
                fitting = self.lists.words.fitting(board.candidates, guess, pattern_of(shown))
                is_listed = bool(fitting) and not board.fallback
                if not (fitting or board.fallback):
                    fitting = position.fitting(deadline, index)
                following[board, shown] = Secret(fitting, not is_listed, is_solved(shown))
            position.boards.append(following.get((board, shown), board))
        return position

    def narrowed(self, clue: Clue, candidates: Numbers) -> Position:
        """Return `after(clue)` on one board, for a caller that knows which candidates it leaves."""
        return self._following(clue, [Secret(candidates, self.boards[0].fallback)])

    def _following(self, clue: Clue, boards: list[Secret]) -> Position:
        return self._with(boards, [*self.clues, clue])

    def _with(self, boards: list[Secret], clues: list[Clue]) -> Position:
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
        keep = self.lists.words.hard_mode if hard_mode else self.lists.words.fitting
        for clue in self.clues:
            deadline.check()
            words = keep(words, self.lists.encode(clue.guess), pattern_of(clue.feedback[board]))
            if is_solved(clue.feedback[board]):
                break
        return words

    def vocabulary(self) -> Vocabulary:
        if self._vocabulary is None:
            candidates = self.pool[:0] if self.suggests == ANY_WORD else self.open_candidates()
            ranks, everyday = self.lists.ranks, self.lists.snapshot.lexicon.everyday
            self._vocabulary = Vocabulary(
                self.suggests, self.allowed(), candidates, ranks, everyday
            )
        return self._vocabulary

    def guesses(self) -> Numbers:
        """Return the words that a hint is chosen from, unless only another is sure to win."""
        return self.vocabulary().preferred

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
