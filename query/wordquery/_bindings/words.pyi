from collections.abc import Callable, Iterable

from wordquery._base.deadline import Deadline

from .stores import Alphabet, Array, WordTable

class Trie:
    """core/words/public.h explains the calls. Words are given to `take`, a few at a time."""

    def __init__(
        self,
        alphabet: Alphabet,
        nodes: Array,
        dawg: Array | None = None,
        tables: Iterable[tuple[WordTable, Array | None]] = (),
        plays_as: bytes | None = None,
        encode_typed: Callable[[str], bytes] | None = None,
        ascii_codes: bytes | None = None,
    ) -> None:
        """`tables` come with their ranks. Only `in` and `look_up` can do without them.

        Those two need `encode_typed`. `ascii_codes` is what it gives for the 128 ASCII characters,
        if no neighbour can change that.
        """
    def look_up(self, text: str) -> str:
        """Return "word", "prefix" or "none"."""
    def search(
        self,
        take: Callable[[list[str]], None],
        deadline: Deadline,
        *,
        pattern: bytes | None = None,
        fits: bytes | None = None,
        rack: bytes | None = None,
        is_partial: bool = False,
        only: bytes | None = None,
        contains: bytes | None = None,
        shortest: int = 0,
        longest: int = 0,
        rank_limit: int = 0,
        order: int = 0,
        limit: int = 0,
    ) -> None: ...
    def suggest(self, typed: bytes, take: Callable[[list[str]], None]) -> None: ...
    def checked_letter_counts(self, deadline: Deadline) -> list[int]:
        """Raise DamagedError unless the trie has just the words of the tables."""

def build_trie(listed: bytes, letters: int) -> tuple[memoryview, list[int]]:
    """Return the nodes and the letters' counts, for sorted words that each end with NO_CODE."""

def build_dawg(nodes: memoryview, letters: int, deadline: Deadline) -> memoryview | None:
    """Return the dawg of a trie, or None if a unit has too few bits for it."""
