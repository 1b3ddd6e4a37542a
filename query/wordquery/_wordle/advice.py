"""The best next guess."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._base.errors import OutOfTimeError, check_range

from ._kernel import ranked_below
from .game import OUT_OF_TIME, Game
from .position import Numbers, Opening, Position, Secret
from .ranking import describe
from .results import BoardState, Clue, RankedGuess, WordleResult
from .rules import colours_of, is_solved, pattern_of
from .strategies import sure_search
from .sure import FIRST_TRIED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FEW_ANSWERS = 10  # up to here, the other words that fit are listed too
WORDS_AT_ONCE = 4096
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
                grace.check()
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
            result.top.append(describe(position, guess))
            room.take(result.top[-1])
        result.guess, result.worst_case = guesses[0], result.top[0].worst_case
        is_free = not result.solved and not game.opening(position)
        if is_free and (everyday := everyday_guess(game, position, guesses[0], result.sure)):
            result.everyday = everyday
    return result


def everyday_guess(
    game: Game, position: Position, best: str, is_sure: bool | None
) -> RankedGuess | None:
    """If the best guess is a rare word, return the best everyday one that does as much.

    It tells something, it keeps a win that is sure, and as the last guess it may be the secret.
    """
    lists, deadline = position.lists, game.deadline
    number = lists.table.find(best)
    if number is None or lists.ranks is None or not lists.is_rare(number) or deadline.has_passed():
        return None
    is_last = position.left == 1 and len(position.boards) == 1
    words = position.candidates if is_last else position.allowed()
    if not (everyday := ranked_below(words, lists.ranks, game.snapshot.lexicon.everyday)):
        return None
    ranked = game.strategy.rank(position, everyday, FIRST_TRIED if is_sure else 1, deadline)
    try:
        number = sure_search(position, deadline).first_of(ranked) if is_sure else ranked[0]
    except OutOfTimeError:
        return None
    guess = None if number is None else describe(position, lists.table.word(number))
    return guess if guess and guess.entropy > 0 and not deadline.has_passed() else None


def _best_guesses(game: Game, position: Position, top: int, result: WordleResult) -> list[str]:
    strategy, opening = game.strategy, game.opening(position)
    if result.solved:
        result.sure = True
        if strategy.is_exact:
            result.total, result.proven = 0, True
            game.set_expected_and_bound(result, 0, 0)
        return [position.clues[-1].guess]
    deadline = game.deadline.share(1 / 3) if strategy.is_exact else game.deadline
    ranked = strategy.rank(position, position.guesses(), max(top, FIRST_TRIED), deadline)
    first: int | None = next(iter(opening), None)
    if len(position.boards) > 1:
        first = first if opening else position.certain_word()
    elif not strategy.is_exact:
        if position.left == 1:
            ranked = strategy.last_guesses(position, top, deadline) + ranked
        try:
            if opening:
                result.sure = _is_sure(position, opening, deadline)
            else:
                first, result.sure = strategy.verdict(position, ranked, deadline)
        except OutOfTimeError:
            pass
    if deadline.has_passed():
        result.reason = CUT_SHORT
    if best := strategy.search(game, position, opening, game.deadline):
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


def _is_sure(position: Position, opening: Opening, deadline: Deadline) -> bool | None:
    """Return whether a win is certain with these guesses next, or None if that is not settled."""
    guess, *later = opening
    if not later or position.left < 2:
        return sure_search(position, deadline).is_sure(guess)
    words, word = position.lists.words, position.lists.table.word(guess)
    for pattern, group in words.split(position.candidates, words.codes_of(guess)).items():
        after = position.narrowed(Clue(word, [colours_of(pattern, words.length)]), group)
        if group[0] != guess and not (is_sure := _is_sure(after, tuple(later), deadline)):
            return is_sure
    return True


def why_nothing_fits(game: Game, position: Position) -> str | None:
    """Return None if something does. Otherwise name the clue that left a board with no word."""
    if _dead_board(position) is None:
        return None
    clues, deadline = position.clues, game.deadline.with_grace()
    step = game.position(clues[:1]) if clues else position
    if not step.pool:
        return "every word of this length is avoided"
    if not step.before_clues():
        return "no word fits what --known, --has and --lacks say"
    while (board := _dead_board(step)) is None:
        deadline.check()
        step = step.after(clues[len(step.clues)], deadline)
    where = f" on board {board + 1}" if len(step.boards) > 1 else ""
    suspects = " or ".join(map(str, _contradicted(step, board, deadline)))
    hint = f", and those of clue {suspects}, which it contradicts" if suspects else ""
    hint += ", and what --known, --has and --lacks say" if step.known else ""
    return f"no word fits{where} after the clue {step.clues[-1]}: check its colours{hint}"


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
    def is_dead(index: int, board: Secret) -> bool:
        if board.candidates:
            return False
        if board.solved and len(position.boards) > 1:  # the game may know words that we do not
            word = next(clue.guess for clue in position.clues if is_solved(clue.feedback[index]))
            return position.lists.table.find(word) is not None
        return True

    return next((i for i, board in enumerate(position.boards) if is_dead(i, board)), None)
