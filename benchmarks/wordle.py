"""Wordle's strategies on the 2021 lists, and on a very large one."""

import os
import random
import re
import statistics
import string
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest import mock

import wordquery
from wordquery._base.deadline import NO_DEADLINE
from wordquery._core import Chooser, WordCodes
from wordquery._store.snapshot import Snapshot
from wordquery._wordle.lists import Lists

from .harness import (
    ANSWERS,
    GUESSES,
    SEED,
    WQ,
    Row,
    agree,
    dictionary,
    document,
    existing,
    faster,
    in_turns,
    measured,
    output,
    peak_megabytes,
    process,
    shown,
    timed,
)
from .optimal import OPENERS, optimal


def threads_and_instructions() -> Iterator[Row]:
    def each(mode: str, threads: int, simd: str = "vector") -> Callable[[], float]:
        runs = [
            process([WQ, *optimal("wordle", opener, mode, threads)], WQ_SIMD=simd)
            for opener in OPENERS[mode]
        ]
        return lambda: sum(run() for run in runs)

    def searches(mode: str, threads: int) -> Callable[[], float]:
        search = partial(words.wordle, strategy="optimal", hard=mode == "hard", threads=threads)
        return timed(lambda: [search(opener=opener) for opener in OPENERS[mode]])

    words = wordquery.open(dictionary("wordle"))
    for mode in OPENERS:
        for how, measure in (("from Python", searches), ("as processes", each)):
            two, one = in_turns(5, measure(mode, 2), measure(mode, 1))
            job = f"Optimal Wordle, {mode}, ten openers {how}, two threads"
            yield faster(job, two, "one thread", one)
    vector, portable = in_turns(1, each("normal", 1), each("normal", 1, "portable"))
    yield faster(
        "Optimal Wordle, normal, ten openers as processes, vector path",
        vector,
        "portable",
        portable,
    )
    yield _matrix_fill()


def _matrix_fill() -> Row:
    words = WordCodes("".join(existing(GUESSES).read_text().split()).encode(), 5)
    secrets = words.everything[:2315]
    matrices = {simd: bytearray(len(secrets) * words.count) for simd in ("vector", "portable")}

    def fill(simd: str) -> None:
        with mock.patch.dict(os.environ, WQ_SIMD=simd):
            words.fill_matrix(secrets, matrices[simd], NO_DEADLINE)

    vector, portable = in_turns(9, *(timed(partial(fill, simd)) for simd in matrices))
    agree("the portable matrix", matrices["vector"], matrices["portable"])
    return faster("Matrix fill, 12,972 by 2,315, vector path", vector, "portable", portable)


def stored_matrix() -> Iterator[Row]:
    """Rank every guess for a group of candidates, with their rows read and with them computed."""

    def opened() -> Lists:
        return Lists(Snapshot(wordquery.artifacts_folder(), dictionary("english")), 5)

    def rank(lists: Lists, group: memoryview, reads: bool) -> None:
        chooser = Chooser(lists.words, [(group, None)], b"", "entropy")
        chooser.reuse(lists.answers, None, lists.stored_matrix() if reads else None, len(group))
        chooser.rank(lists.words.everything, 5, NO_DEADLINE)

    used = opened()
    openers = map(used.encode, "crane fuzzy moist pixel whomp jiffy".split())
    groups = [group for word in openers for group in used.words.split(used.answers, word).values()]
    for size in (8, 32, 128, 256, 1000):
        rounds = []
        for group in sorted(groups, key=lambda each: abs(len(each) - size))[:3] * 15:
            fresh = opened()
            ways = (fresh, True), (fresh, True), (used, False)
            rounds.append([timed(partial(rank, lists, group, reads))() for lists, reads in ways])
        first, again, computed = map(list, zip(*rounds, strict=True))
        job = f"entropy, about {size:,} candidates"
        yield faster(f"Stored rows at their first read, {job}", first, "computed", computed)
        yield faster(f"Stored rows at a later read, {job}", again, "computed", computed)


def against_doddle() -> Iterator[Row]:
    """Doddle carries its own copy of the 2021 lists, and plays on all cores."""
    query = ["wordle", "bench", "-d", dictionary("wordle")]
    total, reports = document(*query)["total"], []
    doddle = existing(Path(sys.executable).with_name("doddle"))
    theirs = timed(lambda: reports.append(output([doddle, "benchmark", "--guess", "raise"])))()
    [ours] = in_turns(5, process([WQ, *query]))
    yield faster("Minimax `bench`", [statistics.median(ours)], "Doddle", [theirs])
    games, guesses = (
        int(re.findall(rf"{key}:\s+([\d,]+)", reports[0])[-1].replace(",", ""))
        for key in ("Games", "Guesses")
    )
    agree("the number of games", len(ANSWERS.read_text().split()), games)
    yield Row("Its total of guesses", f"{total:,}", f"Doddle {guesses:,}")
    real = document("wordle", "bench", "-d", dictionary("english"), "--secrets", ANSWERS)
    solved = 1 - len(real["failed"]) / real["games"]
    yield Row("The 2021 answers solved in six by `english`", f"{solved:.2%}")


def many_words() -> Iterator[Row]:
    """Random letters make the largest groups. A guess of one letter leaves the most candidates."""
    letters, numbers = string.ascii_lowercase, random.Random(SEED).sample(range(26**5), 100_000)
    Path("many.txt").write_text(
        "".join("".join(letters[n // 26**i % 26] for i in range(5)) + "\n" for n in numbers)
    )
    yield Row("100,000 five-letter words: build", shown([process([WQ, "build", "many.txt"])()]))
    opener = document("wordle", "-d", "many")["guess"]
    yield Row(
        "100,000 words: the opening guess",
        shown(in_turns(3, process([WQ, "wordle", "-d", "many"]))[0]),
    )
    for clue in (f"{opener}=bbbbb", f"{opener}=ybbbb", "xxxxx=bbbbb"):
        command = [WQ, "wordle", "-d", "many", clue]
        yield measured(
            f"100,000 words: after `{clue}`",
            statistics.median(in_turns(3, process(command))[0]),
            "s",
        )
    yield measured("100,000 words: peak memory", peak_megabytes(command), "MB")
