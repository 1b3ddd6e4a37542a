"""Builds the lexicon store."""

from wordquery._store import META
from wordquery._store import lexicon as layout
from wordquery._store.speller import SPELLINGS
from wordquery_build.content import Content, Group, digest

from .stage import Arrays, Job, Stage, packed


def inputs(content: Content) -> dict[str, str]:
    guesses = {"guesses": digest(*content.guesses_digests)} if content.with_guesses else {}
    marks = {"marks": digest(*content.marks_digests)} if content.marks_digests else {}
    return {
        "words": content.words_digest,
        "commonness": content.ranks_digest,
        "spelling options": digest(content.spelling),
        **guesses,
        **marks,
    }


def build(job: Job) -> Arrays:
    content = job.content
    marked = []
    for prefix, groups in (("", content.groups), (layout.FOR_WORDLE, content.with_guesses)):
        yield from _tables(groups, prefix)
        for length, group in groups.items():
            marked += [(f"{prefix}{mark}/{length}", each) for mark, each in group.marked.items()]
    yield from marked
    for length, spellings in content.spellings.items():
        yield SPELLINGS.format(length), packed(spellings)
    meta: dict[str, object] = {
        "alphabet": content.tiles if "rules" in content.spelling else content.alphabet,
        "counts": _counts(content.groups),
        **content.spelling,
        "has_ranks": content.has_ranks,
        "has_commonness": content.has_commonness,
    }
    if content.everyday != layout.EVERYDAY:
        meta["everyday"] = content.everyday
    if content.with_guesses:
        meta["wordle_counts"] = _counts(content.with_guesses)
    if marked:
        meta["marked"] = [key for key, _ in marked]
    if content.spellings:
        meta |= {"spelt": sorted(content.spellings), "twins": sum(content.twins.values())}
    yield META, packed(meta)


def _tables(groups: dict[int, Group], prefix: str) -> Arrays:
    for length, group in groups.items():
        yield prefix + layout.WORDS.format(length), group.codes
        if group.ranks is not None:
            yield prefix + layout.RANKS.format(length), group.ranks


def _counts(groups: dict[int, Group]) -> list[int]:
    return [len(groups[n].words) if n in groups else 0 for n in range(max(groups) + 1)]


STAGE = Stage("lexicon", 1, inputs, build)
