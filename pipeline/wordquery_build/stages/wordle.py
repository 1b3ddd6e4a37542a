"""Builds the Wordle store."""

from collections.abc import Callable
from mmap import ACCESS_COPY, mmap
from typing import Any, TypeVar

from wordquery._base import MATRIX_BUDGET, MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH
from wordquery._base.deadline import NO_DEADLINE
from wordquery._base.threads import in_order
from wordquery._core import WordCodes
from wordquery._store import META
from wordquery._store import wordle as layout
from wordquery_build.content import Content, digest

from . import sure_openers
from .stage import Arrays, Job, Stage, packed

T = TypeVar("T")

MOST_OPENING_PAIRS = 50_000_000_000  # about a minute's work
PAIRS_IN_A_SLICE = 4_000_000


def inputs(content: Content) -> dict[str, str]:
    lengths = _stored_lengths(content)
    answers = [part for item in _answers(content).items() for part in item]
    return {
        "words": digest(*(content.wordle_groups[length].digest for length in lengths)),
        "answers": digest(*answers),
        "wordle lengths": digest(lengths),
        "commonness": digest(*(sure_openers.commonness(content, length) for length in lengths)),
    } | ({"weights": digest(*content.weights_digests)} if content.weights_digests else {})


def build(job: Job) -> Arrays:
    listed = _answers(job.content)
    meta: dict[str, Any] = {"answers": list(listed), "matrices": [], "openings": []}
    for length, answers in listed.items():
        yield layout.ANSWERS.format(length), answers
    for length, group in job.content.wordle_groups.items():
        if group.weights:
            meta.setdefault("weights", []).append(length)
            yield layout.WEIGHTS.format(length), group.weights
    room = MATRIX_BUDGET
    for length in _stored_lengths(job.content):
        group = job.content.wordle_groups[length]
        words = WordCodes(group.codes, length, group.ranks, job.content.everyday)
        secrets = memoryview(listed[length]).cast("I") if length in listed else words.everything
        pairs = words.count * len(secrets)
        if 0 < pairs <= MOST_OPENING_PAIRS:
            meta["openings"].append(length)
            yield layout.OPENING.format(length), (scores := _opening(job, words, secrets))
            if verdicts := sure_openers.verdicts(job, words, secrets, scores):
                meta.setdefault("sure", {}).update(verdicts)
        if 0 < pairs * words.width <= room:
            room -= pairs * words.width
            meta["matrices"].append(length)
            yield layout.MATRIX.format(length), _matrix(job, words, secrets)
    yield META, packed(meta)


def _stored_lengths(content: Content) -> list[int]:
    return [length for length in content.wordle_lengths if length in content.wordle_groups]


def _answers(content: Content) -> dict[int, bytes]:
    return {
        length: group.answers.tobytes()
        for length, group in content.wordle_groups.items()
        if group.answers is not None and MIN_WORDLE_LENGTH <= length <= MAX_WORDLE_LENGTH
    }


def _opening(job: Job, words: WordCodes, secrets: memoryview) -> bytes:
    def score(start: int, end: int) -> bytes:
        return words.scores(secrets, words.everything[start:end], NO_DEADLINE)

    return b"".join(_in_slices(job, "wordle opening", score, words.count, len(secrets)))


def _matrix(job: Job, words: WordCodes, secrets: memoryview) -> memoryview:
    row = words.count * words.width
    # Unlike a bytearray, a new mapping is cleared by the threads that fill it.
    matrix = memoryview(mmap(-1, len(secrets) * row, access=ACCESS_COPY))

    def fill(start: int, end: int) -> None:
        words.fill_matrix(secrets[start:end], matrix[start * row : end * row], NO_DEADLINE)

    _in_slices(job, "wordle matrix", fill, len(secrets), words.count)
    return matrix


def _in_slices(
    job: Job, task: str, work: Callable[[int, int], T], rows: int, columns: int
) -> list[T]:
    size = max(PAIRS_IN_A_SLICE // columns, 1)
    starts = range(0, rows, size)
    parts = []
    for part in in_order(
        lambda start, _: work(start, start + size), starts, job.threads, NO_DEADLINE
    ):
        parts.append(part)
        job.progress.update(task, len(parts), len(starts))
    return parts


STAGE = Stage("wordle", 3, inputs, build)
