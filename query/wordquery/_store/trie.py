"""The trie store. _native/trie.h gives the layout of a node.

meta        {masks, letter_counts (by code, over all the words)}
nodes       u32[count][1 + masks]
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .lexicon import Lexicon
    from .store import Store

NODES = "nodes"


def masks_for(letters: int) -> int:
    return (letters + 31) // 32


def read_meta(store: Store, lexicon: Lexicon) -> Any:
    letters = len(lexicon.alphabet)
    least = 0 if lexicon.lengths_with_guesses() else 1  # their letters need not be in any word
    masks, counts = masks_for(letters), (range(least, 1 << 32),) * letters
    meta = store.unpacked({"masks": range(masks, masks + 1), "letter_counts": counts})
    if not any(meta["letter_counts"]):
        raise store.error()
    return meta
