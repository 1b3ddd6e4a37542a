"""Compile a word list once, then solve word ladders, Boggle and Wordle at once.

    with wordquery.open() as words:
        words.ladder("ruby", "gold").path

The names in `__all__` are public, with the modules `wordquery.results` and `wordquery.pipeline`.
"""

from ._base import VERSION as _VERSION
from ._base.commands import Command, Parameter
from ._base.deadline import Cancel, Progress
from ._base.errors import (
    ArtifactError,
    DamagedError,
    InputError,
    LimitError,
    NewerFormatError,
    OutOfTimeError,
    UnknownDictionaryError,
    UnknownWordError,
    WordQueryError,
    worded,
)
from ._dictionary import Dictionary
from ._functions import (
    artifacts_folder,
    commands,
    dictionary_names,
    feedback,
    get_best_guess,
    info,
    open,
    puzzle_check,
    puzzle_extend,
    site,
    wordle_score,
)

__version__ = _VERSION

__all__ = [
    "ArtifactError",
    "Cancel",
    "Command",
    "DamagedError",
    "Dictionary",
    "InputError",
    "LimitError",
    "NewerFormatError",
    "OutOfTimeError",
    "Parameter",
    "Progress",
    "UnknownDictionaryError",
    "UnknownWordError",
    "WordQueryError",
    "artifacts_folder",
    "commands",
    "dictionary_names",
    "feedback",
    "get_best_guess",
    "info",
    "open",
    "puzzle_check",
    "puzzle_extend",
    "site",
    "to_json",
    "worded",
    "wordle_score",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import pipeline as pipeline
    from . import results as results
    from ._core import to_json
else:

    def __getattr__(name):
        """Import these only when they are used, since imports take most of a query's time."""
        if name == "to_json":
            from ._core import to_json

            return globals().setdefault(name, to_json)
        if name not in ("pipeline", "results"):
            raise AttributeError(f"module 'wordquery' has no attribute {name!r}")
        __import__(f"wordquery.{name}")
        return globals()[name]


del TYPE_CHECKING
