from collections.abc import Callable, Iterable

from wordquery._base.deadline import Deadline
from wordquery._store._mapped import Array

class Sieve:
    ranks: list[int]
    shortest: int
    rank_limit: int
    room: int
    def __init__(
        self,
        shortest: int,
        longest: int,
        only: bytes,
        contains: bytes,
        alike: bytes,
        fits: tuple[list[bytes], set[int]] | None,
        tables: dict[int, tuple[Array, Array]],
        rank_limit: int,
        room: int,
        take: Callable[[list[str], Sieve], None],
    ) -> None:
        """`fits` is a pattern's places and stars, and `tables` has each length's words and ranks.

        A `rank_limit` of 0 is none. The walk ends once `room` words have passed. It gives them to
        `take` a few at a time, which may narrow the sieve, and returns only the last few.
        """

class Trie:
    def __init__(
        self,
        array: Array,
        dawg: Array | None,
        masks: int,
        letters: str,
        normalise: Callable[[str], str],
        ascii_is_simple: bool,
    ) -> None: ...
    def __contains__(self, text: object) -> bool: ...
    def lookup(self, text: str) -> str:
        """Return "word", "prefix" or "none"."""
    def match(
        self,
        places: list[bytes],
        stars: Iterable[int],
        deadline: Deadline,
        sieve: Sieve | None = None,
    ) -> list[str]:
        """Return the words with one of each place's codes in turn, and any run before a star's."""
    def scan(
        self,
        tables: dict[int, Array],
        places: list[bytes],
        stars: Iterable[int],
        deadline: Deadline,
        sieve: Sieve,
    ) -> list[str]:
        """Do as `match` does, by reading the tables of the words, which are given by length."""
    def anagram(
        self,
        rack: bytes,
        blanks: int,
        shortest: int,
        alike: bytes,
        deadline: Deadline,
        sieve: Sieve | None = None,
    ) -> list[str]:
        """Return the words of at least `shortest` letters that the tiles can spell.

        A tile of any of the codes in `alike` stands for them all.
        """
