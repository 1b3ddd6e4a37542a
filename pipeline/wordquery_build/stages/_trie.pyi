from wordquery._base.deadline import Deadline

def trie_nodes(words: bytes, masks: int) -> bytearray:
    """Return the nodes for distinct words in alphabetical order, each followed by the byte 255."""

def dawg_units(nodes: bytearray | memoryview, masks: int, deadline: Deadline) -> bytes | None:
    """Return the dawg of a sound trie, or None if a unit has too few bits for it."""

def letter_counts(words: bytes, letters: int) -> list[int]: ...
