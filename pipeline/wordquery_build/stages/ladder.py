"""Builds the ladder store."""

from wordquery._store import ladder as layout
from wordquery._store.store import META

from . import _links
from .stage import Arrays, Job, Stage, packed


def build(job: Job) -> Arrays:
    groups = job.content.groups
    edges = [0] * (max(groups) + 1)
    for length, group in groups.items():
        job.progress.update("ladder", length, len(edges))
        change = _links.changes(group.codes, length)
        edges[length] = len(change[1]) // 8  # each is listed from both ends
        yield from _rows("change", length, change)
        components, sizes = _links.components(*change)
        yield layout.COMPONENTS.format(length), components
        yield layout.SIZES.format(length), sizes
        rows, anagram = _links.anagrams(group.codes, length)
        yield layout.ROWS.format("anagram", length), rows
        yield from _rows("anagram", length, anagram)
        if shorter := groups.get(length - 1):
            delete, insert = _links.deletions(group.codes, shorter.codes, length)
            yield from _rows("delete", length, delete)
            yield from _rows("insert", length - 1, insert)
    yield META, packed({"edges": edges})


def _rows(move: str, length: int, rows: tuple[bytearray, bytearray]) -> Arrays:
    yield layout.OFFSETS.format(move, length), rows[0]
    yield layout.TARGETS.format(move, length), rows[1]


STAGE = Stage("ladder", 1, lambda content: {"words": content.words_digest}, build)
