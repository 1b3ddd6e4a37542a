"""Builds the trie store."""

from wordquery._base.deadline import NO_DEADLINE
from wordquery._store import trie as layout
from wordquery._store.store import META
from wordquery_build.content import END_OF_WORD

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
    meta = {"masks": masks, "letter_counts": counts, "has_dawg": bool(units)}
    if tries := twin_tries(job.content.twins, masks):
        yield from ((layout.TWINS.format(weight), each) for weight, each in tries.items())
        meta["twins"] = list(tries)
    yield META, packed(meta)


def twin_tries(twins: dict[bytes, int], masks: int) -> dict[int, bytes]:
    """Return each weight's trie. `twins` has the number of each word's, by its codes."""
    tries = {}
    for weight in (1 << bit for bit in range(max(twins.values(), default=0).bit_length())):
        if words := sorted(codes for codes, count in twins.items() if count & weight):
            ended = b"".join(codes + bytes([END_OF_WORD]) for codes in words)
            tries[weight] = bytes(trie_nodes(ended, masks))
    return tries


STAGE = Stage("trie", 2, lambda content: {"words": content.words_digest}, build)
