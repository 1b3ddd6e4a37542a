"""The Typer application: help, completion, usage errors, and whatever the launcher doubts."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordquery import __version__
from wordquery._base.errors import InputError, printable

from .commands import COMMANDS, GROUPS
from .declaration import REQUIRED, Command, Parameter

if TYPE_CHECKING:
    from .launcher import Invocation

HELP = """Compile a word list once, then solve word ladders, Boggle and Wordle at once.

\b
Examples:
  wq ladder ruby gold
  wq boggle pers/latg/sine/ters
  wq wordle crane=bbybg
  wq build my-words.txt --name mine
"""
METAVARS = {
    "DIR": "artifacts",
    "NAME": "dict_ name encoding",
    "FILE": "config answers exclude offensive output export svg batch secrets checkpoint",
    "WORD": "via show with_ opener secret",
    "WORDS": "avoid",
    "SIZE": "random size",
    "ADDRESS": "scheduler",
}


class UsageError(InputError):
    kind = "usage"


def parse(words: list[str], with_help: bool = True) -> "Invocation | None":
    """Return the command and its values, or None after printing help or a completion."""
    application = _application(with_help)
    try:
        parsed = application.main(words or ["--help"], prog_name="wq", standalone_mode=False)
    except typer.TyperException as error:
        path = getattr(getattr(error, "ctx", None), "command_path", "wq")
        message = printable(" ".join(error.format_message().split()))
        raise UsageError(f"{message}\n  see `{path} --help`") from None
    return parsed if isinstance(parsed, tuple) else None


@cache
def _application(with_help: bool) -> Any:
    settings = {
        "help_option_names": ["--help", "-h"] if with_help else [],
        "max_content_width": 100,
    }
    app = typer.Typer(help=HELP, rich_markup_mode=None, context_settings=settings)
    app.callback()(_root)
    groups = {"": app}
    for name, text in GROUPS.items():
        groups[name] = typer.Typer(help=_group_help(name, text), rich_markup_mode=None)
        app.add_typer(groups[name], name=name)
    for name in COMMANDS:
        group, _, last = name.rpartition(" ")
        command = Command(name)
        groups[group].command(last, help=_help(command))(_callback(command))
    return typer.main.get_command(app)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"wq {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


def _callback(command: Command) -> Callable[..., "Invocation"]:
    """Return a function with the command's signature, which returns what it is called with."""

    def callback(**values: Any) -> "Invocation":
        return command, values

    parameters = [_for_typer(parameter) for parameter in command.arguments + command.options]
    vars(callback)["__signature__"] = inspect.Signature(parameters)
    callback.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return callback


def _for_typer(parameter: Parameter) -> inspect.Parameter:
    kind: Any = list[str] if parameter.type is list else parameter.type
    text = _docstring(parameter.owner)[1].get(parameter.name)
    if parameter.flags:
        metavar = next(
            (m for m, names in METAVARS.items() if parameter.name in names.split()), None
        )
        details = typer.Option(
            *parameter.flags, help=text, metavar=metavar, show_default=bool(parameter.default)
        )
    else:
        details = typer.Argument(help=text, show_default=False)
    return inspect.Parameter(
        parameter.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if parameter.default is REQUIRED else parameter.default,
        annotation=Annotated[kind | None if parameter.default is None else kind, details],
    )


def _help(command: Command) -> str:
    description, _, examples = _docstring(command.function)
    return description + _examples(examples)


def _group_help(group: str, text: str) -> str:
    functions = [Command(name).function for name in COMMANDS if name.startswith(f"{group} ")]
    return text + _examples([line for f in functions for line in _docstring(f)[2][:1]])


def _examples(lines: list[str]) -> str:
    return "\n\n\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


@cache
def _docstring(function: Callable[..., Any]) -> tuple[str, dict[str, str], list[str]]:
    """Return the description, each parameter's help, and the examples."""
    description, helps, examples = [], {}, []
    for line in (inspect.getdoc(function) or "").splitlines():
        name, _, text = line.partition(": ")
        if name in function.__annotations__:
            helps[name] = text
        elif line.startswith("wq "):
            examples.append(line)
        else:
            description.append(line)
    return "\n".join(description).strip(), helps, examples
