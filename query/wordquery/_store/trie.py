"""The trie store. core/base/trie.h gives a node's layout, and core/words/dawg.c the dawg's.

meta        {masks, letter_counts (by code, over all the words), perhaps has_dawg and twins}
nodes       u32[count][1 + masks]
dawg        u32[]   only if has_dawg
twins/W     as nodes, for each power of two W in `twins`

A word with N twins is also in the tries whose W add up to N, so Boggle's kernels can score them.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from . import Store
    from .lexicon import Lexicon

NODES = "nodes"
DAWG = "dawg"
TWINS = "twins/{}"


def masks_for(letters: int) -> int:
    return (letters + 31) // 32


def read_meta(store: Store, lexicon: Lexicon) -> Any:
    letters = len(lexicon.alphabet)
    least = 0 if lexicon.lengths_with_guesses() else 1  # their letters need not be in any word
    masks, counts = masks_for(letters), (range(least, 1 << 32),) * letters
    shape = {"masks": range(masks, masks + 1), "letter_counts": counts}
    meta = store.unpacked(shape | {"has_dawg?": bool, "twins?": [range(1, 1 << 32)]})
    if not any(meta["letter_counts"]):
        raise store.error()
    return meta
