"""The trie store. _native/trie.h gives the layout of a node.

meta        {masks, letter_counts (by code, over all the words)}
nodes       u32[count][1 + masks]
"""

NODES = "nodes"


def masks_for(letters: int) -> int:
    return (letters + 31) // 32
