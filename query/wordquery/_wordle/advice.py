"""The best next guess."""

from __future__ import annotations

from wordquery._base.errors import check_range

from .game import Game
from .position import Position, Secret
from .ranking import describe, rank
from .results import BoardState, WordleResult
from .rules import is_solved, written

FEW_ANSWERS = 10  # up to here, the other words that fit are listed too


def advise(game: Game, position: Position, top: int) -> WordleResult:
    check_range("top", top, 1)
    table, boards = position.lists.table, position.open_boards() or position.boards
    candidates = (
        boards[0].candidates
        if len(boards) == 1
        else sorted({n for b in boards for n in b.candidates})
    )
    result = WordleResult(
        guess=None,
        worst_case=None,
        remaining=sum(len(board.candidates) for board in boards),
        candidates=table.words(candidates),
        fallback=any(board.fallback and len(board.candidates) > 0 for board in boards),
        solved=not position.open_boards(),
        top=[],
    )
    if len(position.boards) > 1:
        result.boards = [
            BoardState(
                remaining=len(b.candidates), candidates=table.words(b.candidates), solved=b.solved
            )
            for b in position.boards
        ]
    elif 0 < result.remaining <= FEW_ANSWERS and not result.fallback:
        others = [n for n in position.fitting() if n not in candidates]
        result.others = table.words([n for n in others if not position.lists.is_offensive(n)])
    if game.strategy == "optimal":
        result.total, result.proven = None, False
    if reason := why_nothing_fits(game, position):
        result.reason, result.solved = reason, False
    elif guesses := _best_guesses(game, position, min(top, len(table)), result):
        result.top = [describe(position, guess) for guess in guesses]
        result.guess, result.worst_case = guesses[0], result.top[0].worst_case
    return result


def _best_guesses(game: Game, position: Position, top: int, result: WordleResult) -> list[str]:
    if result.solved:
        if game.strategy == "optimal":
            result.total, result.proven = 0, True
        return [position.clues[-1][0]]
    first = game.opener(position)
    if game.strategy == "optimal":
        from .planning import optimise

        best = optimise(game, position, first)
        first, result.total, result.proven = best.guess, best.total, best.proven
        if best.reason:
            result.reason = best.reason
        if first is None:
            return []
    elif len(position.boards) > 1:
        # A known word must be played some time, and playing it now can only help the other boards.
        first = next(
            (b.candidates[0] for b in position.open_boards() if len(b.candidates) == 1), None
        )
    ranked = rank(position, game.strategy, top, game.threads)
    if first is not None:
        ranked = [first, *(guess for guess in ranked if guess != first)][:top]
    return position.lists.table.words(ranked)


def why_nothing_fits(game: Game, position: Position) -> str | None:
    """Return None if something does. Otherwise name the clue that left a board with no word."""
    if _dead_board(position) is None:
        return None
    clues = position.clues
    step = game.position(clues[:1]) if clues else position
    if not step.pool:
        return "every word of this length is avoided"
    while (board := _dead_board(step)) is None:
        step = step.after(clues[len(step.clues)])
    *earlier, fault = step.clues
    where = f" on board {board + 1}" if len(step.boards) > 1 else ""
    suspects = [
        str(i + 1)
        for i in range(len(earlier))
        if game.position([*earlier[:i], *earlier[i + 1 :], fault]).boards[board].candidates
    ]
    hint = f", and those of clue {' or '.join(suspects)}, which it contradicts" if suspects else ""
    return f"no word fits{where} after the clue {written(fault)}: check its colours{hint}"


def _dead_board(position: Position) -> int | None:
    def is_dead(index: int, board: Secret) -> bool:
        if board.solved and len(position.boards) > 1:  # the game may know words that we do not
            word = next(guess for guess, shown in position.clues if is_solved(shown[index]))
            return not board.candidates and position.lists.table.find(word) is not None
        return not board.candidates

    return next((i for i, board in enumerate(position.boards) if is_dead(i, board)), None)
