from typing_extensions import Buffer

from wordquery._base.deadline import Deadline

def trie_letter_counts(
    nodes: Buffer, masks: int, words: list[Buffer], deadline: Deadline
) -> list[int] | None:
    """Return how often each code occurs, or None unless the trie spells exactly these words.

    `words` has the table of each length, from 0.
    """
