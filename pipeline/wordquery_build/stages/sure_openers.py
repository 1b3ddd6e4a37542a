"""Searches for the openers that are sure to win, just as a query with no clues would."""

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.threads import in_order
from wordquery._core import Chooser, WordCodes
from wordquery._store import wordle as layout
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.wordle import ANY_WORD, EVERYDAY_FIRST, ONLY_EVERYDAY
from wordquery._wordle import DEFAULT_GUESSES
from wordquery_build.content import Content, digest

from .stage import Job

FEWEST_ANSWERS = 100  # a query settles a smaller game at once


def commonness(content: Content, length: int) -> str:
    """Return a digest of all that the searches take from the ranks of one length."""
    group = content.wordle_groups[length]
    if len(group.words if group.answers is None else group.answers) < FEWEST_ANSWERS:
        return ""
    ranks = group.ranks or ()
    place = {rank: at for at, rank in enumerate(sorted(set(ranks)))}
    classes = [(rank < content.everyday, rank == OFFENSIVE) for rank in place]
    return digest(content.has_commonness, classes, [place[rank] for rank in ranks])


def verdicts(job: Job, words: WordCodes, answers: memoryview, scores: bytes) -> dict[str, object]:
    """Return what each search finds. The slower modes have only the usual vocabulary."""
    content = job.content
    kinds = [EVERYDAY_FIRST, ONLY_EVERYDAY, ANY_WORD] if content.has_commonness else [ANY_WORD]
    games = [("hard", kinds[0]), ("strict", kinds[0]), *(("normal", kind) for kind in kinds)]
    tasks = [(strategy, *game) for game in games for strategy in ("entropy", "minimax")]

    def search(task: tuple[str, str, str], deadline: Deadline) -> tuple[str, object]:
        strategy, mode, kind = task
        chooser = Chooser(
            words, [(answers, None)], words.everything, strategy, DEFAULT_GUESSES, mode, kind
        )
        chooser.reuse(answers, scores)
        [guess], is_sure = chooser.hint(1, deadline)
        return layout.SURE.format(words.length, *task), (guess if is_sure else None, is_sure)

    if len(answers) < FEWEST_ANSWERS:
        return {}
    return dict(in_order(search, tasks, job.threads, NO_DEADLINE))
