"""What every other package uses. Here are the version, and the limits that docs/limits.md states.

Each module that a query loads adds to its time, so the smallest parts have none of their own.
"""

VERSION = "0.2.0"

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
MATRIX_BUDGET = 128_000_000
MAX_MATRIX_BYTES = 4_000_000_000
MAX_THREADS = 256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from functools import cached_property

    cached = cached_property
else:

    class cached:
        """`functools.cached_property`, without the time that it takes to import."""

        def __init__(self, method):
            self._method = method

        def __get__(self, instance, owner):
            if instance is None:
                return self
            return instance.__dict__.setdefault(self._method.__name__, self._method(instance))
