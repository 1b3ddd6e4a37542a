"""wordle assist and play, which take turns at the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress

from wordquery._base.errors import InputError
from wordquery._cli.context import Context, Reply
from wordquery._cli.declaration import shares
from wordquery._cli.text import counted
from wordquery._wordle.advice import advise, why_nothing_fits
from wordquery._wordle.game import Game
from wordquery._wordle.host import Host
from wordquery._wordle.results import WordleResult
from wordquery._wordle.rules import Clue, is_solved, read_clue, written

from .wordle import LEGEND, advice_lines, for_api, game_options, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ASSIST_HELP = """Type the colours that the game gave (g green, y yellow, b grey), such as bbybg. Or:
  WORD COLOURS   you played another word
  reject [WORD]  the game did not accept it
  undo, list, help, quit"""


@shares(game_options)
def assist(context: Context, clues: list[str] | None = None, **options: Any) -> Reply:
    """Get help with a game, turn by turn.

    clues: Any turns that are already played.

    wq wordle assist --hard
    """
    game = _start(context, "assist", options)
    assistant = _Assistant(context, game, game.read(clues or ()))
    print(ASSIST_HELP)
    assistant.suggest()
    for line in _typed_lines("> ") if not assistant.advice.solved else []:
        if line.lower() in ("quit", "exit", "q"):
            break
        try:
            assistant.obey(line)
        except InputError as error:
            print(f"error: {error}", file=sys.stderr)
        if assistant.advice.solved:
            break
    return Reply(None)


class _Assistant:
    advice: WordleResult

    def __init__(self, context: Context, game: Game, clues: list[Clue]) -> None:
        self._context, self._game = context, game
        self._turns: list[Clue | str] = [*clues]  # clues, and words that the game rejected
        self._avoided, self._opener = game.avoided, game.first_word
        game.length = game.position(clues).lists.length  # so that a slip cannot change it

    def obey(self, line: str) -> None:
        first, *rest = line.replace("=", " ").split() or ["help"]
        if not rest and first.lower() in ("help", "?"):
            print(ASSIST_HELP)
        elif not rest and first.lower() == "list":
            print(*advice_lines(self.advice, most_listed=sys.maxsize), sep="\n")
        elif not rest and first.lower() in ("undo", "u"):
            if not self._turns:
                raise InputError("there is nothing to undo")
            self._turns.pop()
            self.suggest()
        elif first.lower() == "reject" and "=" not in line and self._is_word(rest):
            self._turns.append(self._game.spell(rest[0]) if rest else self.advice.guess or "")
            self.suggest()
        else:
            has_word = rest and len(first) > 1 and "," not in first
            self._add(
                f"{first}={''.join(rest)}" if has_word else f"{self.advice.guess or ''}={line}"
            )

    def suggest(self) -> None:
        self._game.avoided = self._avoided | {turn for turn in self._turns if isinstance(turn, str)}
        self._game.first_word = None if self._opener in self._turns else self._opener
        self.advice = advise(self._game, self._game.position(self._clues()), top=1)
        self._context.progress.close()
        for guess, boards in self._clues():
            print("  ".join(tiles(self._context, guess, shown) for shown in boards))
        print(*advice_lines(self.advice), sep="\n")

    def _add(self, text: str) -> None:
        """A clue that leaves no word is taken for a typing slip, and is not kept."""
        clue = read_clue(text, self._game.spell)
        clues = self._game.read(map(written, [*self._clues(), clue]))
        if all(map(is_solved, clue[1])):
            print(f"solved in {counted(len(clues), 'guess', 'guesses')}")
            self.advice.solved = True
        elif reason := why_nothing_fits(self._game, self._game.position(clues)):
            raise InputError(
                f"{reason}\n  that clue is not kept: type it again, or undo an earlier one"
            )
        else:
            self._turns.append(clue)
            self.suggest()

    def _clues(self) -> list[Clue]:
        return [turn for turn in self._turns if not isinstance(turn, str)]

    def _is_word(self, rest: list[str]) -> bool:
        """Tell "reject crane" from the six-letter guess in "reject bbybgb"."""
        return not rest or rest[0] in self._context.words


@shares(game_options, without="opener")
def play(
    context: Context, *, adversary: bool = False, seed: int | None = None, **options: Any
) -> Reply:
    """Play Wordle.

    adversary: Play against a secret that dodges, as Absurdle does, with no limit on guesses.
    seed: Play the same secret again.

    wq wordle play
    """
    game = _start(context, "play", options)
    host = Host(game, adversary, seed)
    limit = None if adversary and options["max_guesses"] is None else game.max_guesses
    length, within = (
        host.position.lists.length,
        f" in {counted(limit, 'guess', 'guesses')}" if limit else "",
    )
    print(
        f"Find the {length}-letter word{within}. Type ? for a hint, or Ctrl-D to give up.\n{LEGEND}"
    )
    for line in _typed_lines("> "):
        if line == "?":
            print(f"try {advise(game, host.position, top=1).guess}")
            continue
        if line.lower() == "quit" and length != len(line):
            break
        try:
            shown = host.answer(line)
        except InputError as error:
            print(f"error: {error}", file=sys.stderr)
            continue
        clues = host.position.clues
        turn = f"{len(clues)}/{limit}" if limit else len(clues)
        print(f"{tiles(context, clues[-1][0], shown)}  {turn}{_absent(clues)}")
        if is_solved(shown):
            return Reply(None, [f"You found it in {counted(len(clues), 'guess', 'guesses')}."])
        if len(clues) == limit:
            break
    return Reply(None, [f"The word was {host.secret}."])


def _absent(clues: list[Clue]) -> str:
    seen = {pair for guess, [shown] in clues for pair in zip(guess, shown, strict=True)}
    absent = {letter for letter, _ in seen} - {letter for letter, colour in seen if colour != "b"}
    return f"  not in it: {''.join(sorted(absent))}" if absent else ""


def _start(context: Context, name: str, options: dict[str, Any]) -> Game:
    context.not_in_batch(f"`wordle {name}`")
    if context.json:
        raise InputError(
            f"`wq wordle {name}` is for people, and has no JSON\n  use `wq wordle next --json`"
        )
    return context.words._game(**for_api(context, options))


def _typed_lines(prompt: str) -> Iterator[str]:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` line editing)
    try:
        while True:
            if line := input(prompt).strip():
                yield line
    except EOFError:
        print()
