"""What every other package uses. Here are the limits that docs/limits.md states, and stand-ins for
`dataclasses` and `functools`, which take too long to import: the base of results, and `cached`.
"""

from __future__ import annotations

VERSION = "0.3.0"

MAX_WORD_LENGTH = 100
MAX_TYPED = 20_000
MAX_ALPHABET = 250
MAX_WORDS = 20_000_000
MAX_LIST_BYTES = 512 << 20
MAX_BUNDLE_BYTES = 8 << 30
MAX_LISTED_LADDERS = 1_000_000
MAX_BOARD_SIDE = 500
MAX_PUZZLES = 100_000
MAX_CALENDAR_CELLS = 200_000
MAX_CALENDAR_BYTES = 128 << 20
MIN_WORDLE_LENGTH = 2
MAX_WORDLE_LENGTH = 15
MAX_WORDLE_BOARDS = 32
MAX_GUESSES = 40
MAX_CLUES = 2000
MAX_MOVES = 10_000
MATRIX_BUDGET = 128_000_000
MAX_MATRIX_BYTES = 4_000_000_000
MAX_THREADS = 256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from functools import cached_property
    from typing import Any, dataclass_transform

    cached = cached_property
else:
    from _collections_abc import Mapping  # `os` has imported this, but not `collections`

    def dataclass_transform(**_):
        return lambda cls: cls

    class cached:
        def __init__(self, method):
            self._method = method

        def __get__(self, instance, owner):
            if instance is None:
                return self
            return instance.__dict__.setdefault(self._method.__name__, self._method(instance))


ITEMS_SHOWN = 3
CHARACTERS_SHOWN = 40


@dataclass_transform(kw_only_default=True)
class Result:
    """An answer whose attributes are the keys of the command's JSON.

    A field with a default in the class is in the JSON only when a query sets it, and one in
    `__slots__` never is.
    """

    def __init__(self, **fields: Any) -> None:
        for name in vars(type(self)).get("__slots__", ()):
            setattr(self, name, fields.pop(name))
        self.__dict__ = fields

    @property
    def answered(self) -> bool:
        """False for a fair question with no answer, which is the command's exit code 1."""
        return True

    def as_dict(self) -> dict[str, Any]:
        """Return the JSON document as plain dicts and lists."""
        document = dict(vars(self))
        waiting: list[Any] = [document]  # not recursion, since a strategy can be very deep
        for parent in waiting:
            for key, value in parent.items() if type(parent) is dict else enumerate(parent):
                if isinstance(value, _CONTAINERS):
                    inner = vars(value) if isinstance(value, Result) else value
                    parent[key] = dict(inner) if isinstance(inner, dict) else list(inner)
                    waiting.append(parent[key])
                elif type(value) is not str and isinstance(value, str):
                    parent[key] = str(value)  # a message that mentions options
        return document

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{key}={_short(value)}" for key, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Record(Result, Mapping[str, "Any"]):
    """A result that comes in lists. It is a mapping, so pandas makes a column of each field."""

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))


_CONTAINERS = (Result, dict, list, tuple)


def _short(value: Any) -> str:
    if isinstance(value, Result):
        return f"{type(value).__name__}(...)"
    if isinstance(value, list) and not (value and isinstance(value[0], _CONTAINERS)):
        more = [f"... {len(value):,} in all"] * (len(value) > ITEMS_SHOWN)
        return f"[{', '.join([*map(_short, value[:ITEMS_SHOWN]), *more])}]"
    if isinstance(value, list | dict):
        return f"<{len(value):,} {'item' if len(value) == 1 else 'items'}>"
    text = repr(value)
    return text if len(text) <= CHARACTERS_SHOWN else text[: CHARACTERS_SHOWN - 3] + "..."
