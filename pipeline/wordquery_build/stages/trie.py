"""Builds the trie store."""

from wordquery._base.deadline import NO_DEADLINE
from wordquery._core import build_dawg, build_trie
from wordquery._store import META
from wordquery._store import trie as layout
from wordquery._store.lexicon import NO_CODE

from .stage import Arrays, Job, Stage, packed


def build(job: Job) -> Arrays:
    letters = len(job.content.alphabet)
    nodes, counts = build_trie(job.content.all_codes(), letters)
    yield layout.NODES, nodes
    if units := build_dawg(nodes, letters, NO_DEADLINE):
        yield layout.DAWG, units
    meta = {"masks": layout.masks_for(letters), "letter_counts": counts, "has_dawg": bool(units)}
    if tries := twin_tries(job.content.twins, letters):
        yield from ((layout.TWINS.format(weight), each) for weight, each in tries.items())
        meta["twins"] = list(tries)
    yield META, packed(meta)


def twin_tries(twins: dict[bytes, int], letters: int) -> dict[int, bytes]:
    """Return each weight's trie. `twins` has the number of each word's, by its codes."""
    tries = {}
    for weight in (1 << bit for bit in range(max(twins.values(), default=0).bit_length())):
        if words := sorted(codes for codes, count in twins.items() if count & weight):
            ended = b"".join(codes + bytes([NO_CODE]) for codes in words)
            tries[weight] = bytes(build_trie(ended, letters)[0])
    return tries


STAGE = Stage("trie", 2, lambda content: {"words": content.words_digest}, build)
