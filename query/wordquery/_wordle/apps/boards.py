"""Plays one game against a secret on each of several boards."""

from wordquery._base import MAX_WORDLE_BOARDS
from wordquery._base.errors import InputError, LimitError, OutOfTimeError, quoted
from wordquery._wordle import DEFAULT_GUESSES
from wordquery._wordle.game import OUT_OF_TIME, Game
from wordquery._wordle.position import Position
from wordquery._wordle.results import Clue

from .results import GameResult, Turn


def solve_boards(game: Game, typed: str) -> GameResult:
    if typed.count(",") >= MAX_WORDLE_BOARDS:
        raise LimitError(f"there are more secrets than the limit of {MAX_WORDLE_BOARDS} boards")
    secrets = game.read_words(typed)
    if len(secrets) < 2 or len(secrets) != typed.count(",") + 1:
        raise InputError(f"cannot read the secrets {quoted(typed)}\n  write them like cigar,rebut")
    position = game.start(secrets[0], len(secrets))
    lists = position.lists
    for secret in secrets:
        game.playable(position, secret)
    result = GameResult(secret=",".join(secrets), guesses=[], fallback=False)
    try:
        while position.open_boards():
            guess = lists.table.word(_choose(game, position))
            shown = [
                "g" * lists.length if board.solved else lists.colours(guess, secret)
                for board, secret in zip(position.boards, secrets, strict=True)
            ]
            position = position.after(Clue(guess, shown), game.deadline)
            left = sum(len(board.candidates) for board in position.open_boards())
            result.guesses.append(Turn(guess=guess, feedback=shown, remaining=left))
    except OutOfTimeError:
        result.guesses, result.reason = [], OUT_OF_TIME
    result.fallback = any(board.fallback for board in position.boards)
    allowed = game.options.get("max_guesses", DEFAULT_GUESSES - 1 + len(secrets))
    if len(result.guesses) > allowed:
        result.reason = f"this took more than {allowed} guesses"
    return result


def _choose(game: Game, position: Position) -> int:
    game.deadline.check()
    if opening := game.opening(position):
        return opening[0]
    if position.clues:
        return game.strategy.choose(position, game.deadline)
    # The boards are alike, and one board's scores are stored.
    return game.strategy.rank(game.start(position.lists.table.word(0)), 1, game.deadline)[0]
