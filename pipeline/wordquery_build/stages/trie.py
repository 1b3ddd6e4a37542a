"""Builds the trie store."""

from wordquery._store import trie as layout
from wordquery._store.store import META

from ._trie import trie_nodes
from .stage import Arrays, Job, Stage, packed


def build(job: Job) -> Arrays:
    masks = layout.masks_for(len(job.content.alphabet))
    codes = job.content.all_codes()
    yield layout.NODES, trie_nodes(codes, masks)
    counts = [codes.count(code) for code in range(len(job.content.alphabet))]
    yield META, packed({"masks": masks, "letter_counts": counts})


STAGE = Stage("trie", 2, lambda content: {"words": content.words_digest}, build)
