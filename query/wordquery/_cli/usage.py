"""A command as it is typed: what the API declares, with the options of its view.

Typer takes ten times a query to import, so a plainly correct command line is parsed here. Typer
gets all the rest: help, completion, mistakes and unusual spellings.
"""

from __future__ import annotations

import wordquery
from wordquery import Command

from .views import VIEWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Invocation = tuple["Usage", dict[str, Any]]  # with the values that were typed

GROUPS = {
    "wordle": "Solve, play and study Wordle.\n\n"
    "`wq wordle CLUE...` is short for `wq wordle next`, whose --help lists the options.",
    "puzzle": "Set a ladder, a Boggle board or a Wordle secret, or a calendar of them.",
    "judge": "Say whether a player's moves are legal.",
}
DEFAULTS = {"wordle": "next"}
# Commands that are only a view, with their topics.
TERMINAL_ONLY = {"batch": "Other programs", "serve": "Other programs"}
SHORT_FLAGS = {"--dict": "-d", "--output": "-o"}


def common_options(
    *, dict_: str | None = None, artifacts_: str | None = None, json: bool = False
) -> None:
    """
    dict_: Which dictionary. Default: WQ_DICT, else english.
    artifacts_: Where dictionaries live. Default: WQ_ARTIFACTS, ./artifacts, or your data folder.
    json: Print one JSON document.
    """


COMMON = Command("", common_options, flags={"dict_": "--dict", "artifacts_": "--artifacts"})


class Usage:
    """An option of the view takes the place of the command's of the same name."""

    def __init__(self, command: Command) -> None:
        self.command, self.view = command, _view(command.name)
        own = Command("", self.view).parameters()
        self.view_options = [option.name for option in own]
        shared = [each for each in command.parameters() if each.name not in self.view_options]
        self.arguments = [each for each in shared if not each.flag]
        common = [each for each in COMMON.parameters() if each.name not in self.view_options]
        self.options = [*(each for each in shared if each.flag), *own, *common]


def find(name: str) -> Usage | None:
    if name in TERMINAL_ONLY:
        return Usage(Command(name, _view(name), TERMINAL_ONLY[name], is_query=False))
    command = wordquery.commands(name).get(name)
    return Usage(command) if command else None


def every_usage() -> list[Usage]:
    return [usage for name in [*wordquery.commands(), *TERMINAL_ONLY] if (usage := find(name))]


def flags_of(option: wordquery.Parameter) -> list[str]:
    return f"{option.flag} {SHORT_FLAGS.get(option.flag or '', '')}".split()


def _view(name: str) -> Callable[..., Any]:
    module, function = VIEWS.get(name, "fields.fields").split(".")
    view: Callable[..., Any] = getattr(
        __import__(f"wordquery._cli.views.{module}", fromlist=["_"]), function
    )
    return view


class _NeedsTyper(ValueError):
    pass


def with_subcommand_first(words: list[str]) -> list[str]:
    """Turn `wordle --json solve X` into `wordle solve --json X`, and supply a default one."""
    if not words or words[0] not in GROUPS:
        return words
    group, *rest = words
    commands = wordquery.commands(f"{group} ")
    if rest and f"{group} {rest[0]}" in commands:
        return words
    if any(f"{group} {word}" in commands for word in rest):
        options = [option for command in commands.values() for option in Usage(command).options]
        take_values = {flag for o in options if o.type is not bool for flag in flags_of(o)}
        index = 0
        while index < len(rest) and rest[index] != "--":
            if f"{group} {rest[index]}" in commands:
                return [group, rest[index], *rest[:index], *rest[index + 1 :]]
            index += 2 if rest[index] in take_values else 1
    if group in DEFAULTS and rest not in (["--help"], ["-h"]):
        return [group, DEFAULTS[group], *rest]
    return words


def parse(words: list[str]) -> Invocation | None:
    size = 2 if words and words[0] in GROUPS else 1
    name = " ".join(words[:size])
    if name.count(" ") != size - 1 or not name[:1].isalpha() or (usage := find(name)) is None:
        return None
    values: dict[str, Any] = {}
    try:
        _read_arguments(usage.arguments, _read_options(usage.options, words[size:], values), values)
    except ValueError:
        return None
    required = (each.name for each in usage.arguments + usage.options if each.is_required)
    return (usage, values) if all(name in values for name in required) else None


def _read_options(
    options: list[wordquery.Parameter], words: list[str], values: dict[str, Any]
) -> list[str]:
    """Fill in the options' values, and return the words that are left."""
    by_flag = {flag: option for option in options for flag in flags_of(option)}
    left, rest = [], iter(words)
    for word in rest:
        if not _is_flag(word):
            left.append(word)
            continue
        flag, equals, text = word.partition("=") if word.startswith("--") else (word, "", "")
        option = by_flag.get(flag)
        if option is None or (option.type is bool and equals):
            raise _NeedsTyper
        if option.type is bool:
            values[option.name] = True
        elif not equals and _is_flag(text := next(rest, "--")):
            raise _NeedsTyper
        elif option.type is list:
            values.setdefault(option.name, []).append(text)
        else:
            values[option.name] = _converted(option, text)
    return left


def _read_arguments(
    arguments: list[wordquery.Parameter], words: list[str], values: dict[str, Any]
) -> None:
    for argument in arguments:
        if words and argument.type is list:
            values[argument.name], words = words, []
        elif words:
            values[argument.name], words = _converted(argument, words[0]), words[1:]
    if words:
        raise _NeedsTyper


def _converted(parameter: wordquery.Parameter, text: str) -> Any:
    if parameter.type is not str and not (text.isascii() and text.replace(".", "").isdigit()):
        raise _NeedsTyper
    return parameter.type(text)


def _is_flag(word: str) -> bool:
    return word.startswith("-") and word != "-"
