"""Compile a word list once, then solve word ladders, Boggle and Wordle at once.

    with wordquery.open() as words:
        words.ladder("ruby", "gold").path

The names in `__all__` are public, here and in `wordquery.pipeline`. Every other module is private.
"""

from ._base import VERSION as _VERSION
from ._base.errors import (
    ArtifactError,
    DamagedError,
    InputError,
    LimitError,
    NewerFormatError,
    UnknownDictionaryError,
    UnknownWordError,
    WordQueryError,
)
from ._dictionary import Dictionary, open

__version__ = _VERSION

__all__ = [
    "ArtifactError",
    "DamagedError",
    "Dictionary",
    "InputError",
    "LimitError",
    "NewerFormatError",
    "UnknownDictionaryError",
    "UnknownWordError",
    "WordQueryError",
    "feedback",
    "get_best_guess",
    "info",
    "open",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._info import info
    from ._wordle.plain import get_best_guess
    from ._wordle.rules import feedback
else:
    _ON_FIRST_USE = {
        "feedback": "_wordle.rules",
        "get_best_guess": "_wordle.plain",
        "info": "_info",
    }

    def __getattr__(name):
        """Import these only when they are used, since imports are most of a query's time."""
        if name not in (*_ON_FIRST_USE, "pipeline"):
            raise AttributeError(f"module 'wordquery' has no attribute {name!r}")
        from importlib import import_module

        module = import_module(f".{_ON_FIRST_USE.get(name, name)}", __name__)
        globals()[name] = module if name == "pipeline" else getattr(module, name)
        return globals()[name]


del TYPE_CHECKING
