from collections.abc import Callable, Iterable, Sequence
from typing import Any

from typing_extensions import Buffer

class Array:
    def __init__(self, data: Buffer, sums: Buffer, damage_message: str) -> None: ...
    def __len__(self) -> int: ...
    def read(self, offset: int = 0, size: int | None = None) -> memoryview:
        """Return a checked range of bytes, by default all of them, without copying."""
    def number(self, index: int) -> int:
        """Return one element of an array of u32."""
    def error(self) -> Exception:
        """Return the error for a kernel that has found impossible values in this array."""

def checksums(data: Buffer) -> bytes:
    """Return the checksum of each block, end to end."""

class BTree:
    """Both methods raise ValueError where the file is not as LMDB writes it."""

    def __init__(self, file: Buffer) -> None: ...
    def get(self, key: bytes) -> memoryview:
        """Return a key's value, without copying it. A missing key is a ValueError too."""

def unpack(data: bytes) -> Any:
    """Return the one value that the bytes encode, or raise ValueError.

    Only a later release could write an extension type, which is read as None, or a pair whose key
    is not text, which is left out.
    """

def fits(value: object, shape: object) -> bool:
    """Return whether an unpacked value has a shape.

    str, bool...    a value of just that type
    range(1, 9)     a whole number in that range
    [shape]         a list of any length
    (shape, shape)  a list of that length
    {"key": shape}  a map with at least these keys; "key?" may be absent, and `str` is every key
    a function      a value for which it returns true
    """

def numbers_ascend(numbers: Buffer, end: int) -> bool:
    """Return whether each u32 is above the one before, and below `end`."""

def words_ascend(codes: Buffer, length: int, letters: int) -> bool:
    """Return whether each word is after the one before, and has only codes below `letters`."""

class Alphabet:
    """The one way from text to codes, and back. A tile's code is its place among the tiles."""

    def __init__(
        self,
        tiles: Sequence[str],
        split: Callable[[str], Sequence[str]] | None = None,
        join: Callable[[bytes], str] | None = None,
    ) -> None:
        """With letter rules, `split` gives the tiles of a text, and `join` does `decode`."""
    def __len__(self) -> int: ...
    def encode(self, text: str) -> bytes:
        """Return the codes of text in its plain or shown form. A tile that is not here is 255."""
    def decode(self, codes: bytes) -> str:
        """Return a word in its shown form. Of twins, that is the first."""

class WordTable:
    """A word's number is its place in the table, which is alphabetical."""

    array: Array
    length: int
    def __init__(self, alphabet: Alphabet, array: Array, length: int) -> None: ...
    def __len__(self) -> int: ...
    def word(self, number: int) -> str: ...
    def words(self, numbers: Iterable[int]) -> list[str]: ...
    def find(self, word: str) -> int | None: ...

class Container:
    _members: object
    def __contains__(self, word: object) -> bool: ...

def to_json(document: object, max_bytes: int | None = None) -> str:
    """Return one line of ASCII JSON, in which a result is its attributes."""
