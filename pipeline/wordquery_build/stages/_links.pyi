from typing import TypeAlias

Rows: TypeAlias = tuple[bytearray, bytearray]  # offsets and targets, as in _store/ladder.py

def changes(words: bytes, length: int) -> Rows: ...
def components(offsets: bytearray, targets: bytearray) -> tuple[bytearray, bytearray]:
    """Return each word's group, and each group's size."""

def anagrams(words: bytes, length: int) -> tuple[bytearray, Rows]:
    """Return each word's row, and the rows."""

def deletions(words: bytes, shorter: bytes, length: int) -> tuple[Rows, Rows]:
    """Return the steps from the words to the shorter ones, and those back."""
