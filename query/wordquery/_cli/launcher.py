"""Parses a plainly correct command line without Typer, which takes ten times a query to import.

It hands over anything that it doubts: help, completion, mistakes and unusual spellings.
"""

from __future__ import annotations

from .commands import COMMANDS, DEFAULTS, GROUPS
from .declaration import REQUIRED, Command, Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Invocation = tuple[Command, dict[str, Any]]


class _NeedsTyper(ValueError):
    pass


def with_subcommand_first(words: list[str]) -> list[str]:
    """Turn `wordle --json solve X` into `wordle solve --json X`, and supply a default one."""
    if not words or words[0] not in GROUPS:
        return words
    group, *rest = words
    for index, word in enumerate(rest):
        if f"{group} {word}" in COMMANDS:
            options = Command(f"{group} {word}").options if index else []
            if not any(rest[index - 1] in o.flags and o.type is not bool for o in options):
                return [group, word, *rest[:index], *rest[index + 1 :]]
    if group in DEFAULTS and rest not in (["--help"], ["-h"]):
        return [group, DEFAULTS[group], *rest]
    return words


def parse(words: list[str]) -> Invocation | None:
    size = 2 if words and words[0] in GROUPS else 1
    name = " ".join(words[:size])
    if name not in COMMANDS or name.count(" ") != size - 1:
        return None
    command = Command(name)
    values = {
        parameter.name: parameter.default for parameter in command.arguments + command.options
    }
    try:
        _read_arguments(
            command.arguments, _read_options(command.options, words[size:], values), values
        )
    except ValueError:
        return None
    return None if REQUIRED in values.values() else (command, values)


def _read_options(options: list[Parameter], words: list[str], values: dict[str, Any]) -> list[str]:
    """Fill in the options' values, and return the words that are left."""
    by_flag = {flag: option for option in options for flag in option.flags}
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
            values[option.name] = [*(values[option.name] or []), text]
        else:
            values[option.name] = _converted(option, text)
    return left


def _read_arguments(arguments: list[Parameter], words: list[str], values: dict[str, Any]) -> None:
    for argument in arguments:
        if words and argument.type is list:
            values[argument.name], words = words, []
        elif words:
            values[argument.name], words = _converted(argument, words[0]), words[1:]
    if words:
        raise _NeedsTyper


def _converted(parameter: Parameter, text: str) -> Any:
    if parameter.type is not str and not (text.isascii() and text.replace(".", "").isdigit()):
        raise _NeedsTyper
    return parameter.type(text)


def _is_flag(word: str) -> bool:
    return word.startswith("-") and word != "-"
