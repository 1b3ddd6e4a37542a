"""The Typer application: help, completion, usage errors, and what the launcher cannot parse."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer
import typer.core

from wordquery import InputError, Parameter, __version__

from .text import printable
from .usage import GROUPS, Usage, every_usage, flags_of

if TYPE_CHECKING:
    from .usage import Invocation

HELP = """Compile a word list once, then solve word ladders, Boggle and Wordle at once.

\b
Examples:
  wq ladder ruby gold
  wq boggle pers/latg/sine/ters
  wq wordle crane=bbybg
  wq build my-words.txt --name mine
"""
TOPICS = ("Games", "Words", "Dictionaries", "Other programs")
LABELS = {"--dict": "NAME", "--name": "NAME", "--artifacts": "DIR", "--cors": "ORIGIN"}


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


class _ByTopic(typer.core.TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        topics = {usage.command.name.split()[0]: usage.command.topic for usage in every_usage()}
        width = max(map(len, topics))
        for topic in TOPICS:
            names = sorted((name for name in topics if topics[name] == topic), key="puzzle".__eq__)
            with formatter.section(topic):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(80))
                        for name in names
                    ]
                )


@cache
def _application(with_help: bool) -> Any:
    settings = {
        "help_option_names": ["--help", "-h"] if with_help else [],
        "max_content_width": 100,
    }
    app = typer.Typer(cls=_ByTopic, help=HELP, rich_markup_mode=None, context_settings=settings)
    app.callback()(_root)
    groups, usages = {"": app}, every_usage()
    for name, text in GROUPS.items():
        members = [usage.command for usage in usages if usage.command.name.startswith(f"{name} ")]
        examples = [command.examples[0] for command in members]
        groups[name] = typer.Typer(help=text + _examples(examples), rich_markup_mode=None)
        app.add_typer(groups[name], name=name)
    for usage in usages:
        group, _, last = usage.command.name.rpartition(" ")
        text = usage.command.description + _examples(usage.command.examples)
        groups[group].command(last, help=text)(_callback(usage))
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


def _callback(usage: Usage) -> Callable[..., "Invocation"]:
    """Return a function with the command's signature, which returns the values that were typed."""

    def callback(**values: Any) -> "Invocation":
        return usage, {k: v for k, v in values.items() if v is not None and v is not False}

    parameters = [_for_typer(parameter) for parameter in usage.arguments + usage.options]
    vars(callback)["__signature__"] = inspect.Signature(parameters)
    callback.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return callback


def _for_typer(parameter: Parameter) -> inspect.Parameter:
    kind: Any = list[str] if parameter.type is list else parameter.type
    text = parameter.help + (f" Default: {parameter.default}." if parameter.default else "")
    if parameter.flag:
        label = LABELS.get(parameter.flag, parameter.label) or None
        details = typer.Option(*flags_of(parameter), help=text, metavar=label, show_default=False)
    else:
        details = typer.Argument(help=text, show_default=False)
    default: Any = inspect.Parameter.empty
    if not parameter.is_required:
        kind, default = (kind, False) if kind is bool else (kind | None, None)
    return inspect.Parameter(
        parameter.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=default,
        annotation=Annotated[kind, details],
    )


def _examples(lines: list[str]) -> str:
    return "\n\n\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)
