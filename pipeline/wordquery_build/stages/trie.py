"""Builds the trie store."""

from wordquery._base.deadline import NO_DEADLINE
from wordquery._store import trie as layout
from wordquery._store.store import META

from ._trie import dawg_units, letter_counts, trie_nodes
from .stage import Arrays, Job, Stage, packed


def build(job: Job) -> Arrays:
    masks = layout.masks_for(len(job.content.alphabet))
    codes = job.content.all_codes()
    nodes = trie_nodes(codes, masks)
    yield layout.NODES, nodes
    if units := dawg_units(nodes, masks, NO_DEADLINE):
        yield layout.DAWG, units
    counts = letter_counts(codes, len(job.content.alphabet))
    yield META, packed({"masks": masks, "letter_counts": counts, "has_dawg": bool(units)})


STAGE = Stage("trie", 2, lambda content: {"words": content.words_digest}, build)
