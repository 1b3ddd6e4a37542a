def trie_nodes(words: bytes, masks: int) -> bytearray:
    """Return the nodes for distinct words in alphabetical order, each followed by the byte 255."""
