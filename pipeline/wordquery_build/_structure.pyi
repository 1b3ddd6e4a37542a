from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

Rows = tuple[Buffer, Buffer]  # offsets and targets, as in the ladder store

def trie_letter_counts(
    nodes: Buffer, masks: int, words: list[Buffer], deadline: Deadline
) -> list[int] | None:
    """Return how often each code occurs, or None unless the trie spells exactly these words.

    `words` has the table of each length, from 0.
    """

def mirror_each_other(one: Rows, other: Rows, deadline: Deadline) -> bool:
    """Return whether row a of one lists b just where row b of the other lists a, all ascending."""

def are_one_letter_apart(
    rows: Rows, words: Buffer, length: int, targets: Buffer, target_length: int, deadline: Deadline
) -> bool:
    """Return whether each row's targets are its word with one letter changed, or dropped."""

def are_groups(rows: Rows, groups: Buffer, sizes: Buffer, deadline: Deadline) -> bool:
    """Return whether no step leaves its word's group, and the groups have these sizes."""

def counting(end: int) -> bytearray:
    """Return the u32 numbers from 0 up to, but not including, `end`."""
