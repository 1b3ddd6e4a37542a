"""Builds the lexicon store."""

from wordquery._store import lexicon as layout
from wordquery._store.store import META
from wordquery_build.content import Content, digest

from .stage import Arrays, Job, Stage, packed


def inputs(content: Content) -> dict[str, str]:
    return {
        "words": content.words_digest,
        "commonness": content.ranks_digest,
        "spelling options": digest(content.spelling),
    }


def build(job: Job) -> Arrays:
    content = job.content
    counts = [0] * (max(content.groups) + 1)
    for length, group in content.groups.items():
        counts[length] = len(group.words)
        yield layout.WORDS.format(length), group.codes
        if group.ranks is not None:
            yield layout.RANKS.format(length), group.ranks
    ranks = {"has_ranks": content.has_ranks, "has_commonness": content.has_commonness}
    alphabet = content.tiles if content.format > 1 else content.alphabet
    yield META, packed({"alphabet": alphabet, "counts": counts} | content.spelling | ranks)


STAGE = Stage("lexicon", 1, inputs, build)
