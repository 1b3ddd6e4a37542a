"""wordle assist and play, which take turns at the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordquery import InputError
from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, for_us, tell
from wordquery._system import END_OF_INPUT
from wordquery.results import Clue, WordleAssistant, WordleHost, WordleResult

from .wordle import LEGEND, advice_lines, clue_line

ASSIST_HELP = """Type the colours that the game gave (g green, y yellow, b grey), such as bbybg. Or:
  WORD COLOURS   you played another word
  reject [WORD]  the game did not accept it
  undo, list, help, quit"""


def assist(request: Request) -> Reply:
    conversation = _Conversation(request, _start(request, "assist"))
    print(ASSIST_HELP)
    conversation.suggest()
    for line in _typed_lines("> ") if not conversation.advice.solved else []:
        if line.lower() in ("quit", "exit", "q"):
            break
        try:
            conversation.obey(line)
        except InputError as error:
            tell("error: " + error.message)
        if conversation.is_over:
            break
    return Reply(None)


class _Conversation:
    advice: WordleResult

    def __init__(self, request: Request, assistant: WordleAssistant) -> None:
        self._request, self._assistant, self.is_over = request, assistant, False

    def obey(self, line: str) -> None:
        first, *rest = line.replace("=", " ").split() or ["help"]
        suggested = self.advice.guess or ""
        if not rest and first.lower() in ("help", "?"):
            print(ASSIST_HELP)
        elif not rest and first.lower() == "list":
            print(*map(for_us, advice_lines(self.advice, most_listed=sys.maxsize)), sep="\n")
        elif not rest and first.lower() in ("undo", "u"):
            self._assistant.undo()
            self.suggest()
        elif first.lower() == "reject" and "=" not in line and self._is_word(rest):
            self._assistant.reject(rest[0] if rest else suggested)
            self.suggest()
        else:
            has_word = rest and len(first) > 1 and "," not in first
            self._add(f"{first}={''.join(rest)}" if has_word else f"{suggested}={line}")

    def suggest(self) -> None:
        request = self._request
        self.advice = request.until_ctrl_c(lambda cancel: self._assistant.advise(1, cancel=cancel))
        request.progress.close()
        for clue in self.advice.clues:
            print(clue_line(request, clue))
        print(*map(for_us, advice_lines(self.advice)), sep="\n")

    def _add(self, clue: str) -> None:
        self._assistant.add(clue)
        self.is_over = self._assistant.solved
        if self.is_over:
            print(f"solved in {_guesses(len(self._assistant.clues))}")
        else:
            self.suggest()

    def _is_word(self, rest: list[str]) -> bool:
        """Tell "reject crane" from the six-letter guess in "reject bbybgb"."""
        return not rest or rest[0] in self._request.words


def play(request: Request) -> Reply:
    host: WordleHost = _start(request, "play")
    limit = host.max_guesses
    within = f" in {_guesses(limit)}" if limit else ""
    keys = f"Type ? for a hint, or {END_OF_INPUT} to give up."
    print(f"Find the {host.length}-letter word{within}. {keys}")
    print(LEGEND)
    for line in _typed_lines("> "):
        if line == "?":
            print(f"try {request.until_ctrl_c(lambda cancel: host.hint(cancel=cancel))}")
            continue
        if line.lower() == "quit" and host.length != len(request.words.tiles(line)):
            break
        try:
            clue = host.guess(line)
        except InputError as error:
            tell("error: " + error.message)
            continue
        turn = f"{len(host.clues)}/{limit}" if limit else len(host.clues)
        print(f"{clue_line(request, clue)}  {turn}{_absent(request, host.clues)}")
        if host.is_over:
            break
    if host.solved:
        return Reply(None, [f"You found it in {_guesses(len(host.clues))}."])
    return Reply(None, [f"The word was {host.secret}."])


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses")


def _absent(request: Request, clues: list[Clue]) -> str:
    seen = {
        pair
        for clue in clues
        for pair in zip(request.words.tiles(clue.guess), clue.feedback[0], strict=False)
    }
    absent = {letter for letter, _ in seen} - {letter for letter, colour in seen if colour != "b"}
    gap = " " * any(len(letter) > 1 for letter in absent)
    return f"  not in it: {gap.join(sorted(absent))}" if absent else ""


def _start(request: Request, name: str) -> Any:
    if request.json:
        raise InputError(
            f"`wq wordle {name}` is for people, and has no JSON\n  use `wq wordle next --json`"
        )
    return request.run()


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
