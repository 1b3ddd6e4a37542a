"""A command as it is typed: what the API declares, with the options of its view."""

from __future__ import annotations

import wordquery
from wordquery import Command

from .views import VIEWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

GROUPS = {
    "wordle": "Solve, play and study Wordle.\n\n"
    "`wq wordle CLUE...` is short for `wq wordle next`, whose --help lists the options.",
    "puzzle": "Set a word ladder or a Boggle board.",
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
        self.options = [*(each for each in shared if each.flag), *own, *COMMON.parameters()]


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
