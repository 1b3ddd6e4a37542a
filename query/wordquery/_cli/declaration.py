"""Reads a command's arguments and options from its function, for both Typer and the launcher.

A command is `def name(context, arguments..., *, options...) -> Reply`. Annotations are read as
text, since `typing` and `inspect` take longer to import than a query takes to answer. In the
docstring, `name: text` is a parameter's help, and a line that starts with `wq` is an example.
"""

from __future__ import annotations

from .commands import COMMANDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

REQUIRED = ...
TYPES: dict[str, type] = {"str": str, "int": int, "float": float, "bool": bool, "list[str]": list}
SHORT_FLAGS = {"--dict": "-d", "--output": "-o"}


def common_options(
    *, dict_: str | None = None, artifacts: str | None = None, json: bool = False
) -> None:
    """
    dict_: Which dictionary. Default: WQ_DICT, else english.
    artifacts: Where dictionaries live. Default: WQ_ARTIFACTS, ./artifacts, or your data folder.
    json: Print one JSON document.
    """


class Parameter:
    def __init__(self, owner: Callable[..., Any], name: str, default: Any, is_option: bool) -> None:
        self.owner, self.name, self.default = owner, name, default
        self.type = TYPES[owner.__annotations__[name].removesuffix(" | None")]
        flag = "--" + name.rstrip("_").replace("_", "-")
        self.flags = [flag, *SHORT_FLAGS.get(flag, "").split()] if is_option else []


class Command:
    def __init__(self, name: str) -> None:
        module, function = COMMANDS[name].split(".")
        self.function = getattr(
            __import__(f"commands.{module}", globals(), None, ["_"], 1), function
        )
        code, defaults = self.function.__code__, self.function.__defaults__ or ()
        names = code.co_varnames[1 : code.co_argcount]
        defaults = (REQUIRED,) * (len(names) - len(defaults)) + defaults
        self.arguments = [
            Parameter(self.function, *pair, False) for pair in zip(names, defaults, strict=True)
        ]
        shared = getattr(self.function, "shared_options", [])
        self.options = [*_options(self.function), *shared, *_options(common_options)]


def shares(group: Callable[..., Any], without: str = "") -> Callable[[Function], Function]:
    """Give a command the options of another function, which it receives as `**options`."""

    def decorate(function: Function) -> Function:
        options = [option for option in _options(group) if option.name not in without.split()]
        vars(function)["shared_options"] = options
        return function

    return decorate


def _options(function: Callable[..., Any]) -> list[Parameter]:
    code, defaults = function.__code__, function.__kwdefaults__ or {}
    names = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    return [Parameter(function, name, defaults.get(name, REQUIRED), True) for name in names]
