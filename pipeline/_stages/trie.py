"""Builds the trie store."""

from ..._store import trie as layout
from ..._store.store import META
from ._trie import trie_nodes
from .stage import Arrays, Job, Stage, packed


def build(job: Job) -> Arrays:
    masks = layout.masks_for(len(job.content.alphabet))
    yield layout.NODES, trie_nodes(job.content.all_codes(), masks)
    yield META, packed({"masks": masks})


STAGE = Stage("trie", 1, lambda content: {"words": content.words_digest}, build)
