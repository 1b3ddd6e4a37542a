"""Declares a function or method as a command, and describes it to a front end.

The signature gives each parameter's name, type and default, and `**options: Unpack[Family]` adds
those of a family. In a docstring, `name: text` is a parameter's help, and a line that starts with
`wq` is an example. Annotations are read as text, since `typing` and `inspect` are slow to import.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

DECLARED: dict[str, Command] = {}
_FLAGS: dict[str, str] = {}  # by option, those that are not made from its name

# By annotation: the type that a front end passes, and the value's label in help.
_KINDS: dict[str, tuple[type, str]] = {
    "bool": (bool, ""),
    "int": (int, "N"),
    "float": (float, "T"),
    "str": (str, "TEXT"),
    "Word": (str, "WORD"),
    "Words": (list, "WORDS"),
    "Played": (list, "WORDS"),
    "Texts": (list, "TEXT"),
    "Clues": (list, "TEXT"),
    "Choices": (str, "LIST"),
    "Lengths": (str, "LIST"),
    "Tiles": (list, "LIST"),
    "Pairs": (list, "LIST"),
    "Rows": (list, "ROWS"),
    "Date": (str, "DATE"),
    "Size": (str, "SIZE"),
    "Address": (str, "ADDRESS"),
    "Path": (str, "FILE"),
    "Paths": (list, "FILE"),
}
_SUPPLIED_BY_FRONT_ENDS = ("self", "request", "artifacts", "cancel", "max_bytes", "progress")


class Parameter:
    """An argument or option of a command.

    `type` is `bool`, `int`, `float`, `str`, or `list` for a list of strings. `flag` is None for an
    argument. `is_local` is true if it names a file or an address, which a service must refuse.
    `is_played` is true for a player's moves, which are text even if one starts with @.
    """

    def __init__(self, owner: Any, name: str, default: Any, flag: str | None) -> None:
        self.name, self.flag, self._owner = name, flag, owner
        self.is_required = default is ...
        self.default = None if default is ... else default
        kind = owner.__annotations__[name].partition(" | ")[0]
        self.type, self.label = _KINDS[kind]
        self.is_played = kind == "Played"
        self.is_local = self.label in ("FILE", "ADDRESS")

    @property
    def help(self) -> str:
        start = f"{self.name}: "
        owners = getattr(self._owner, "__mro__", [self._owner])
        lines = (line for owner in owners for line in _lines(owner) if line.startswith(start))
        return next(lines, "").removeprefix(start)

    def __repr__(self) -> str:
        return f"<wordquery.Parameter {self.name}>"


class Command:
    """A command's `name`, such as "wordle solve", and the `function` that answers it.

    `arguments` names the parameters that are typed without a flag, and `without` those that it
    does not offer. A query only reads a dictionary. A search gives its best so far when stopped.
    """

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        topic: str = "",
        arguments: str = "",
        *,
        without: str = "",
        flags: dict[str, str] | None = None,
        is_query: bool = True,
        is_search: bool = False,
    ) -> None:
        self.name, self.function, self.topic = name, function, topic
        self.is_query, self.is_search = is_query, is_search
        self._arguments, self._without = arguments, without
        _FLAGS.update(flags or {})

    def parameters(self) -> list[Parameter]:
        """Return the arguments and options, in the order of the function's signature."""
        arguments, hidden = self._arguments.split(), self._without.split()
        return [
            Parameter(owner, name, default, None if name in arguments else flag_of(name))
            for owner, name, default in self._signature()
            if name not in hidden and name not in _SUPPLIED_BY_FRONT_ENDS
        ]

    def takes(self, name: str) -> bool:
        """Return whether the function has a parameter. One with `self` is `Dictionary`'s."""
        return any(each == name for _, each, _ in self._signature())

    @property
    def description(self) -> str:
        helps = tuple(f"{name}: " for _, name, _ in self._signature())
        lines = [line for line in _lines(self.function) if not line.startswith((*helps, "wq "))]
        return "\n".join(lines).strip()

    @property
    def examples(self) -> list[str]:
        return [line for line in _lines(self.function) if line.startswith("wq ")]

    def _signature(self) -> Iterator[tuple[Any, str, Any]]:
        """Yield where each parameter is declared, its name, and its default or else `...`."""
        function, code = self.function, self.function.__code__
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        last_first = names[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1]
        defaults = dict(zip(*last_first, strict=False)) | (function.__kwdefaults__ or {})
        for name in names:
            yield function, name, defaults.get(name, ...)
        if unpacked := function.__annotations__.get("options"):
            family = function.__globals__[unpacked.removeprefix("Unpack[").removesuffix("]")]
            for name in family.__annotations__:
                yield family, name, None

    def __repr__(self) -> str:
        return f"<wordquery.Command {self.name!r}>"


def declare(
    name: str, topic: str, arguments: str = "", **more: Any
) -> Callable[[Function], Function]:
    """Make a function a command. The arguments are those of `Command`."""

    def register(function: Function) -> Function:
        DECLARED[name] = Command(name, function, topic, arguments, **more)
        return function

    return register


def flag_of(name: str) -> str:
    """Return an option's flag, which is the same in every command that has the option."""
    return _FLAGS.get(name) or "--" + name.replace("_", "-")


def _lines(owner: Any) -> list[str]:
    from wordquery._docstrings import docstring

    return [line.strip() for line in docstring(owner).splitlines()]
