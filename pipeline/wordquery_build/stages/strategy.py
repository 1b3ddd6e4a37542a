"""Builds the strategy store, for a dictionary whose configuration names an opener."""

from wordquery._base.deadline import NO_DEADLINE
from wordquery._base.errors import InputError, quoted
from wordquery._core import IMPOSSIBLE, WordCodes
from wordquery._store import META
from wordquery._store import wordle as layout
from wordquery._wordle import DEFAULT_GUESSES, check_length
from wordquery_build.content import Content, digest

from .stage import Arrays, Job, Stage, packed


def inputs(content: Content) -> dict[str, str]:
    if content.opener is None:
        return {}
    check_length(len(content.opener))
    group = content.wordle_groups[len(content.opener)]
    return {
        "words": group.digest,
        "answers": digest(group.answers),
        "opener": digest(content.shown(content.opener)[0], content.opener_modes),
    }


def build(job: Job) -> Arrays:
    from wordquery._wordle.plans.problem import Problem

    opener, modes = job.content.opener or "", job.content.opener_modes
    group, shown = job.content.wordle_groups[len(opener)], job.content.shown(opener)[0]
    words = WordCodes(group.codes, len(opener))
    answers = memoryview(group.answers) if group.answers else words.everything
    for mode in modes:
        rules = group.codes, len(opener), mode, bytes(words.everything), bytes(answers)
        problem = Problem(*rules, DEFAULT_GUESSES, opening=(group.words.index(opener),))
        problem.solve(job.threads, job.progress, NO_DEADLINE)
        if problem.so_far()["cost"] == IMPOSSIBLE:
            raise InputError(
                f"opener: no {mode} strategy from {quoted(shown)} finds every answer within "
                f"{DEFAULT_GUESSES} guesses\n  choose another opener, or fewer answers"
            )
        yield layout.TREE.format(mode), packed(problem.plan(NO_DEADLINE).as_stored())
    yield META, packed({"opener": shown, "max_guesses": DEFAULT_GUESSES, "modes": modes})


STAGE = Stage("strategy", 2, inputs, build)
