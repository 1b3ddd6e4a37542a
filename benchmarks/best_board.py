"""Proofs of the best Boggle board, on ENABLE2K."""

import os
import random
import re
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial

import wordquery
from wordquery._base.deadline import NO_DEADLINE
from wordquery._boggle.proof.problem import Problem
from wordquery._boggle.proof.search import terms_of

from .harness import (
    SEED,
    WQ,
    Row,
    agree,
    dictionary,
    document,
    faster,
    from_environment,
    in_turns_on_one_core,
    measured,
    output,
    peak_megabytes,
    timed,
)

BEST = {"3x3": 545, "3x4": 1651, "4x4": 3625}  # as Dan Vanderkam proved them
THEIR_CLASSES = "aeijou bcdfgmpqvwxz hklnrsty, corner:aeiosuy bcdfghjklmnpqrtvwxz"
THEIR_SECONDS_FOR_3X4 = 24_291  # of processor time on an M2, from hybrid-boggle's README
SAMPLED_PARTS = 60


def _query(size: str, threads: int) -> list[object]:
    """Each has a new checkpoint, or it would resume the last one."""
    options = "--threads", threads, "--checkpoint", tempfile.mkdtemp(dir=".")
    return ["puzzle", "boggle", "-d", dictionary("enable"), "--size", size, "--prove", *options]


def _prove(size: str, threads: int) -> None:
    result = document(*_query(size, threads))
    agree(f"the proof of {size}", (result["score"], result["proven"]), (BEST[size], True))


def _hybrid_boggle() -> None:
    """It is told the best score, and lists the boards that reach it."""
    python = os.environ.get("WQ_HYBRID_BOGGLE_PYTHON", sys.executable)
    command = [python, "-m", "boggle.break_all", THEIR_CLASSES, BEST["3x3"], "--size", 33]
    report = output(command, from_environment("WQ_HYBRID_BOGGLE"))
    boards = re.findall(r"\b[a-z]{9}\b", report.partition("breaking failure(s):")[2])
    scores = {document("boggle", board, "-d", "enable")["score"] for board in boards}
    agree("the scores of hybrid-boggle's boards", scores, {BEST["3x3"]})


def three_by_three() -> Iterator[Row]:
    from_environment("WQ_HYBRID_BOGGLE")
    dictionary("enable")
    ours, theirs = in_turns_on_one_core(3, timed(partial(_prove, "3x3", 1)), timed(_hybrid_boggle))
    yield faster(
        "Finding and proving the best 3x3 board, one thread", ours, "hybrid-boggle", theirs
    )
    yield measured("Its peak memory", peak_megabytes([WQ, *_query("3x3", 1)]), "MB")


def three_by_four() -> Iterator[Row]:
    dictionary("enable")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    seconds = timed(partial(_prove, "3x4", 2))()
    used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    yield Row(
        "Finding and proving the best 3x4 board, two threads",
        f"{seconds:,.0f} s, and {used:,.0f} s of processor time",
        f"hybrid-boggle's README, {THEIR_SECONDS_FOR_3X4:,} s of processor time on another machine",
        f"{THEIR_SECONDS_FOR_3X4 / used:.1f} times less",
    )


def four_by_four() -> Iterator[Row]:
    """Search a random sample of the parts, as a proof would once it had the best board."""
    game = wordquery.open(dictionary("enable"))._open().boggle({})  # noqa: SLF001
    problem, times = Problem(terms_of(game, 4, 4)), []
    count = len(problem.parts)
    for part in random.Random(SEED).sample(range(count), SAMPLED_PARTS):
        started = time.process_time()
        found = problem.outcome(part, BEST["4x4"] + 1, NO_DEADLINE)
        times.append(time.process_time() - started)
        agree("a 4x4 board that beats the best", found, None)
    hours = count / 3600
    mean, error = statistics.mean(times), statistics.stdev(times) / len(times) ** 0.5
    yield Row(
        f"An estimate for 4x4, from {SAMPLED_PARTS} random parts of {count:,}",
        f"{mean * hours:,.0f} hours of processor time, with a standard error of "
        f"{error * hours:,.0f}; the longest part took {max(times):.0f} s of the {sum(times):.0f}",
    )
