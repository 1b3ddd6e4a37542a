"""A strategy at work: on one secret, on many, or written out whole."""

from __future__ import annotations

from wordquery._base.errors import InputError

from ._kernel import numbers
from .advice import why_nothing_fits
from .game import Game
from .planning import Best, Playout, depth, optimise
from .position import Numbers, Position
from .results import BenchResult, GameResult, StrategyTree, TreeResult, Turn
from .rules import Clue, Plan, check_word, colours, is_solved, unequal_lengths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordquery._store._mapped import WordTable


def solve(game: Game, secret: str) -> GameResult:
    secret = check_word(game.spell(secret))
    position = game.start(secret)
    plan, _, best = _play(game, position, numbers([game.playable(position, secret)]))
    result = GameResult(secret=secret, guesses=[], fallback=False)
    if best and best.reason:
        result.reason = best.reason
    while plan:
        guess = position.lists.table.word(plan[0])
        shown = colours(guess, secret)
        position, plan = position.after((guess, [shown])), plan[2].get(shown)
        result.guesses.append(Turn(guess=guess, feedback=shown, remaining=len(position.candidates)))
        result.fallback = position.boards[0].fallback
    return result


def bench(game: Game, secrets: Iterable[str] | None) -> BenchResult:
    words = None if secrets is None else _read_secrets(game, secrets)
    position = game.start(words[0] if words else None)
    table = position.lists.table
    words = words or table.words(position.candidates)
    found = {word: None if word in game.avoided else table.find(word) for word in words}
    playable = numbers(sorted(number for number in found.values() if number is not None))
    _, turns, best = _play(game, position, playable) if playable else (None, {}, None)
    played = {word: turns[number] for word, number in found.items() if number in turns}
    counts = [played[word] for word in words if word in played]
    result = BenchResult(
        games=len(words),
        total=sum(counts) if counts else None,
        mean=sum(counts) / len(counts) if counts else None,
        max=max(counts, default=None),
        histogram={str(n): counts.count(n) for n in sorted(set(counts))},
        failed=sorted(w for w in found if w not in played or played[w] > game.max_guesses),
    )
    if best:
        result.proven = best.proven
    if reason := (best and best.reason) or (not playable and "none of the secrets can be played"):
        result.reason = reason
    return result


def tree(game: Game, clues: list[Clue]) -> TreeResult:
    if clues and len(clues[0][1]) > 1:
        raise InputError("a tree is for one board\n  give each clue one set of colours")
    if clues and is_solved(clues[-1][1][0]):
        raise InputError("the last clue is all green, so there is nothing left to plan")
    position = game.position(clues)
    result = TreeResult(
        total=None, max=None, proven=False, games=len(position.candidates), tree=None
    )
    if reason := why_nothing_fits(game, position):
        result.reason = reason
        return result
    if game.strategy == "optimal":
        best = optimise(game, position, game.opener(position))
        plan, result.proven, reason = best.plan(), best.proven, best.reason
    else:
        plan = _play(game, position, position.candidates)[0]
    if plan:
        result.total, result.max, result.tree = (
            plan[1],
            depth(plan),
            _spelled(plan, position.lists.table),
        )
        if result.max > game.guesses_left(position):
            reason = f"this strategy takes more than {game.max_guesses} guesses for some secrets"
    if reason:
        result.reason = reason
    return result


def _play(
    game: Game, position: Position, secrets: Numbers
) -> tuple[Plan | None, dict[int, int], Best | None]:
    """An optimal plan covers only the listed answers. Past its end, entropy finds the others."""
    opener = game.opener(position)
    best = optimise(game, position, opener) if game.strategy == "optimal" else None
    if best and best.guess is None:
        return None, {}, best
    playout = Playout(
        game.strategy, game.threads, lambda done: game.progress.update("games", done, len(secrets))
    )
    return (
        playout.grow(position, secrets, best.plan() if best else None, opener),
        playout.turns,
        best,
    )


def _read_secrets(game: Game, secrets: Iterable[str]) -> list[str]:
    words = [
        check_word(game.spell(w))
        for w in (secrets.split() if isinstance(secrets, str) else secrets)
    ]
    if not words:
        raise InputError("the list of secrets is empty")
    for word in words:
        if len(word) != len(words[0]):
            raise unequal_lengths(words[0], word)
    return words


def _spelled(plan: Plan, table: WordTable) -> StrategyTree:
    branches = {shown: _spelled(plan[2][shown], table) for shown in sorted(plan[2])}
    return StrategyTree(guess=table.word(plan[0]), next=branches)
