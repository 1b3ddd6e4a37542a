"""Builds the ladder store."""

from wordquery._base.deadline import NO_DEADLINE
from wordquery._base.errors import LimitError
from wordquery._core import Array, build_ladder, checksums
from wordquery._store import META
from wordquery._store import ladder as layout

from .stage import Arrays, Job, Stage, packed

MOST_STEPS = 1_000_000_000  # the core's WQ_MOST_LADDER_STEPS


def build(job: Job) -> Arrays:
    groups, moves = job.content.groups, layout.bits_of(layout.MOVES)
    words = {n: Array(group.codes, checksums(group.codes), "") for n, group in groups.items()}
    edges = [0] * (max(groups) + 1)
    for length in groups:
        job.progress.update("ladder", length, len(edges))
        arrays = build_ladder(length, words[length], words.get(length - 1), moves, NO_DEADLINE)
        if arrays is None:
            raise LimitError(f"one length has more ladder steps than the limit, {MOST_STEPS:,}")
        keys = layout.keys(length, layout.MOVES, length - 1 in words)
        built = {key: memoryview(array) for key, array in zip(keys, arrays, strict=True) if key}
        edges[length] = len(built[layout.TARGETS.format(length)]) // 8  # listed from both ends
        yield from built.items()
    yield META, packed({"edges": edges})


STAGE = Stage("ladder", 1, lambda content: {"words": content.words_digest}, build)
