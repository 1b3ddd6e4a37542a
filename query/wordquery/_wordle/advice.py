"""The best next guess."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._base.errors import OutOfTimeError, check_range, phrase

from . import is_solved, pattern_of
from .game import OUT_OF_TIME, Game
from .lists import Numbers
from .position import Board, Position
from .results import BoardState, Clue, RankedGuess, WordleResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FEW_ANSWERS = 10  # up to here, the other words that fit are listed too
WORDS_AT_ONCE = 4096
MOST_RANKED_LATE = 100_000  # with more candidates, even one guess takes longer than the grace
CUT_SHORT = "the ranking stopped early: these are the best of the guesses that it reached"


def advise(game: Game, clues: list[Clue], top: int) -> WordleResult:
    check_range("top", top, 1)
    try:
        return _advice(game, game.position(clues), top)
    except OutOfTimeError:  # among the clues, before any guess was ranked
        result = WordleResult(
            guess=None,
            worst_case=None,
            remaining=0,
            candidates=[],
            fallback=False,
            solved=False,
            sure=None,
            top=[],
            clues=clues,
            reason=OUT_OF_TIME,
        )
        if game.strategy.is_exact:
            result.total, result.proven = None, False
            game.set_expected_and_bound(result)
        return result


def _advice(game: Game, position: Position, top: int) -> WordleResult:
    table, boards = position.lists.table, position.open_boards() or position.boards
    candidates, room = position.open_candidates(), game.deadline.room()
    grace = game.deadline.with_grace()

    def spelled(words: Numbers) -> list[str]:
        found: list[str] = []
        for start in range(0, len(words), WORDS_AT_ONCE):
            if found:
                (grace if start < MOST_RANKED_LATE else game.deadline).check()
            room.take(part := table.words(words[start : start + WORDS_AT_ONCE]))
            found += part
        return found

    result = WordleResult(
        guess=None,
        worst_case=None,
        remaining=sum(len(board.candidates) for board in boards),
        candidates=spelled(candidates),
        fallback=any(board.fallback and len(board.candidates) > 0 for board in boards),
        solved=not position.open_boards(),
        sure=None,
        top=[],
        clues=position.clues,
    )
    if len(position.boards) > 1:
        result.boards = [
            BoardState(
                remaining=len(b.candidates), candidates=spelled(b.candidates), solved=b.solved
            )
            for b in position.boards
        ]
    elif 0 < result.remaining <= FEW_ANSWERS and not result.fallback:
        others = [n for n in position.fitting(grace) if n not in candidates]
        inoffensive = table.words([n for n in others if not position.lists.is_offensive(n)])
        result.others = [word for word in inoffensive if game.snapshot.lexicon.has(word)]
    if game.strategy.is_exact:
        result.total, result.proven = None, False
        game.set_expected_and_bound(result)
    if weights := position.weights:
        states: Sequence[BoardState | WordleResult] = result.boards or (result,)
        for state, board in zip(states, position.boards, strict=True):
            state.probabilities = dict(zip(state.candidates, weights.chances(board), strict=True))
            room.take(state.probabilities)
    if reason := why_nothing_fits(game, position):
        result.reason, result.solved, result.sure = reason, False, False
    elif guesses := _best_guesses(game, position, min(top, len(table)), result):
        for guess in guesses:
            if result.top and grace.has_passed():
                result.reason = result.reason or CUT_SHORT
                break
            result.top.append(position.describe(guess))
            room.take(result.top[-1])
        result.guess, result.worst_case = guesses[0], result.top[0].worst_case
        is_free = not result.solved and not game.opening(position)
        if is_free and (everyday := everyday_guess(game, position, guesses[0], result.sure)):
            result.everyday = everyday
    return result


def everyday_guess(
    game: Game, position: Position, best: str, is_sure: bool | None
) -> RankedGuess | None:
    """If the best guess is a rare word, return the best everyday one that does as much."""
    lists = position.lists
    if (number := lists.table.find(best)) is None or not lists.is_rare(number):
        return None
    try:
        game.deadline.check()
        number = position.chooser(game.strategy.name).everyday(bool(is_sure), game.deadline)
    except OutOfTimeError:
        return None
    return None if number is None else position.describe(lists.table.word(number))


def _best_guesses(game: Game, position: Position, top: int, result: WordleResult) -> list[str]:
    strategy, opening = game.strategy, game.opening(position)
    if result.solved:
        result.sure = True
        if strategy.is_exact:
            result.total, result.proven = 0, True
            game.set_expected_and_bound(result, 0, 0)
        return [position.clues[-1].guess]
    deadline = game.deadline.share(1 / 3) if strategy.is_exact else game.deadline
    first: int | None = next(iter(opening), None)
    if opening or strategy.is_exact:
        ranked = strategy.rank(position, top, deadline)
    else:
        ranked, result.sure = strategy.hint(position, top, deadline)
    if opening and not strategy.is_exact and len(position.boards) == 1:
        try:
            result.sure = position.chooser(strategy.name).is_sure(opening, deadline)
        except OutOfTimeError:
            result.sure = None
    if deadline.has_passed():
        result.reason = CUT_SHORT
    if strategy.is_exact:
        from .plans.planning import optimise

        best = optimise(game, position, opening, game.deadline)
        result.total, result.proven = best.total, best.proven
        result.sure = True if best.total else False if best.proven else None
        game.set_expected_and_bound(result, best.expected, best.at_least)
        if best.reason:
            result.reason = best.reason
        if best.proven and best.guess is None:
            return []
        first = first if best.guess is None else best.guess
    ranked = ranked if first is None else [first, *ranked]
    return position.lists.table.words(list(dict.fromkeys(ranked))[:top])


def why_nothing_fits(game: Game, position: Position) -> str | None:
    """Return None if something does. Otherwise name the clue that left a board with no word."""
    if _dead_board(position) is None:
        return None
    clues, deadline = position.clues, game.deadline.with_grace()
    step = game.position(clues[:1]) if clues else position
    if not step.pool:
        return "every word of this length is avoided"
    if not step.before_clues():
        return phrase("no word fits what {known}, {has} and {lacks} say")
    while (board := _dead_board(step)) is None:
        deadline.check()
        step = step.after(clues[len(step.clues)], deadline)
    where = f" on board {board + 1}" if len(step.boards) > 1 else ""
    suspects = " or ".join(map(str, _contradicted(step, board, deadline)))
    hint = f", and those of clue {suspects}, which it contradicts" if suspects else ""
    hint += phrase(", and what {known}, {has} and {lacks} say") if step.known else ""
    return f"no word fits{where} after the clue {step.clues[-1]}: check its colours" + hint


def _contradicted(position: Position, board: int, deadline: Deadline) -> list[int]:
    """Return the number of each earlier clue without which some word would fit all the others."""
    lists, (*earlier, last) = position.lists, position.clues

    def keep(words: Numbers, clue: Clue) -> Numbers:
        deadline.check()
        return lists.words.fitting(
            words, lists.encode(clue.guess), pattern_of(clue.feedback[board])
        )

    fit_later = [
        keep(position.before_clues(), last)
    ]  # the words that fit the last 1, 2, 3... clues
    for clue in reversed(earlier[1:]):
        fit_later.append(keep(fit_later[-1], clue))
    fit_earlier, suspects = fit_later[0], []
    for number, clue in enumerate(earlier, 1):
        if not set(fit_later[-number]).isdisjoint(fit_earlier):
            suspects.append(number)
        fit_earlier = keep(fit_earlier, clue)
    return suspects


def _dead_board(position: Position) -> int | None:
    def is_dead(index: int, board: Board) -> bool:
        if board.candidates:
            return False
        if board.solved and len(position.boards) > 1:  # the game may know words that we do not
            word = next(clue.guess for clue in position.clues if is_solved(clue.feedback[index]))
            return position.lists.table.find(word) is not None
        return True

    return next((i for i, board in enumerate(position.boards) if is_dead(i, board)), None)
