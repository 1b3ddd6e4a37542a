"""Boggle in bulk, on ENABLE2K."""

import os
import random
import re
import string
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import wordquery
from wordquery._boggle.dice import DICE

from .harness import (
    ENABLE,
    SEED,
    WQ,
    Row,
    agree,
    dictionary,
    document,
    existing,
    faster,
    from_environment,
    in_turns,
    in_turns_on_one_core,
    output,
    process,
    shown,
    timed,
)

# The best board, or None for dice; how many boards.
WORKLOADS = {
    "4x4 dice boards": (None, 200_000),
    "dense 4x4 boards": ("perslatgsineters", 80_000),
    "dense 5x5 boards": ("ligdrmanesietildsracsepes", 25_000),
}


@cache
def boards(workload: str) -> Path:
    """Dense boards are the best one known, with two cells changed."""
    best, count = WORKLOADS[workload]
    generator, lines = random.Random(SEED), []
    for _ in range(count):
        tiles = (
            list(best)
            if best
            else [generator.choice(d) for d in generator.sample(DICE[4, 4].split(), 16)]
        )
        for cell in generator.sample(range(len(tiles)), 2 if best else 0):
            tiles[cell] = generator.choice(string.ascii_lowercase)
        lines.append("".join(tiles) + "\n")
    path = Path(workload).absolute()
    path.write_text("".join(lines))
    return path


def _batch(workload: str, threads: int) -> list[object]:
    return [
        WQ,
        "boggle",
        "--batch",
        boards(workload),
        "-d",
        dictionary("enable"),
        "--threads",
        threads,
    ]


def _ours(workload: str, threads: int, simd: str = "vector") -> Callable[[], float]:
    return process(_batch(workload, threads), WORKLOADS[workload][1], WQ_SIMD=simd)


def _hybrid_boggle(workload: str, total: int) -> float:
    """Return its own time for a board, which leaves out starting and reading. It reads a board
    column by column, which only mirrors a square."""
    python = os.environ.get("WQ_HYBRID_BOGGLE_PYTHON", sys.executable)
    size = 55 if "5x5" in workload else 44
    command = [python, "-m", "boggle.perf", "--size", size, "--input_file", boards(workload)]
    report = output(command, from_environment("WQ_HYBRID_BOGGLE"))
    [(their_total, pace)] = re.findall(r"total_score=(\d+)\s+\S+ ([\d.]+) bds/sec", report)
    agree(f"the total of the {workload}", total, int(their_total))
    return 1 / float(pace)


def against_hybrid_boggle() -> Iterator[Row]:
    from_environment("WQ_HYBRID_BOGGLE")
    for workload in WORKLOADS:
        scores = output(_batch(workload, 1))
        agree("the portable scores", output(_batch(workload, 2), WQ_SIMD="portable"), scores)
        peer = partial(_hybrid_boggle, workload, sum(map(int, scores.split()[::2])))
        vector, theirs, portable = in_turns_on_one_core(
            7, _ours(workload, 1), peer, _ours(workload, 1, "portable")
        )
        yield faster(f"Boggle batch, one thread, {workload}", vector, "hybrid-boggle", theirs)
        yield faster("The same with `WQ_SIMD=portable`", portable, "hybrid-boggle", theirs)


def against_unity_exercise() -> Iterator[Row]:
    """The peer takes words of up to 15 letters, and its own boards have no U."""
    peer, generator = from_environment("WQ_UNITY_SOLVER"), random.Random(SEED)
    words = [word for word in existing(ENABLE).read_text().split() if len(word) <= 15]
    Path("short.txt").write_text("\n".join(words))
    document("build", "short.txt", "--wordle-lengths", "none")
    letters = string.ascii_uppercase.replace("U", "")
    rows = ["".join(generator.choices(letters, k=500)) for _ in range(500)]
    Path("large board").write_text("\n".join(rows) + "\n")
    query = ["boggle", "-d", "short", *rows]
    result = document(*query)

    def theirs() -> None:
        tally = list(map(int, output([peer, "short.txt", "large board"]).split()[-2:]))
        agree("the large board's score and count", [result["score"], result["count"]], tally)

    text, their_times, paths = in_turns_on_one_core(
        15, process([WQ, *query]), timed(theirs), process([WQ, *query, "--json"])
    )
    yield faster("One random 500x500 board, listing its words", text, "unity-exercise", their_times)
    yield faster("The same as JSON, with every path", paths, "unity-exercise", their_times)


def threads() -> Iterator[Row]:
    dice = "4x4 dice boards"
    agree("the scores on two threads", output(_batch(dice, 2)), output(_batch(dice, 1)))
    many = Path("many boards")
    many.write_bytes(boards(dice).read_bytes() * 5)
    command = [WQ, "boggle", "--batch", many, "-d", "enable", "--threads"]
    two, one = in_turns(5, process([*command, 2]), process([*command, 1]))
    yield faster("Boggle batch, a million dice boards, two threads", two, "one thread", one)


def best_boards() -> Iterator[Row]:
    """Asking for the proven best as a minimum ends each search when it gets there."""
    words, seeds = wordquery.open(dictionary("enable")), range(10)
    for size, best in (("3x3", 545), ("4x4", 3625)):
        reached, times = 0, []
        for seed in seeds:
            started = time.perf_counter()
            reached += (
                words.puzzle_boggle(size, min_score=best, seconds=60, seed=seed)["score"] == best
            )
            times.append(time.perf_counter() - started)
        ours = (
            f"{reached} of {len(seeds)} seeds; median {shown(times)}, longest {shown([max(times)])}"
        )
        yield Row(f"Search for {best:,} on {size}", ours)
