"""What a deadline costs, and how late a query ends."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import wordquery

from .harness import (
    LISTS,
    SEED,
    Row,
    costs,
    dictionary,
    document,
    existing,
    in_turns,
    measured,
    timed,
)


def cost() -> Iterator[Row]:
    words, wordle = wordquery.open(dictionary("enable")), wordquery.open(dictionary("wordle"))
    generator = random.Random(SEED)
    boards = "".join("".join(generator.choices("aeinrstld", k=16)) + "\n" for _ in range(5000))
    jobs: dict[str, Callable[..., object]] = {
        "`graph --length 5`": partial(words.graph, 5),
        "`match '*e*s'`": partial(words.match, "*e*s"),
        "a Boggle batch": lambda **more: list(
            words.boggle_stream([boards.encode()], threads=1, **more)
        ),
        "`wordle bench`": partial(wordle.wordle_bench, threads=1),
        "optimal Wordle": partial(wordle.wordle, strategy="optimal", opener="salet", threads=1),
    }
    for name, job in jobs.items():
        limited, free = in_turns(41, timed(partial(job, seconds=1000)), timed(job))
        yield costs(f"With `seconds`: {name}", limited, "without", free)


def lateness() -> Iterator[Row]:
    Path("all.txt").write_text("\n".join(map("".join, product(ascii_lowercase, repeat=3))))
    document("build", "all.txt")
    document("build", existing(LISTS / "dwyl-words_alpha.txt"), "--name", "dwyl")
    dense, large = wordquery.open("all"), wordquery.open("dwyl")
    jobs: list[Callable[..., object]] = [
        partial(dense.graph, 3),
        partial(dense.puzzle_ladder, 3, 3, unique=True),
        partial(large.boggle_random, "500x500"),
        partial(large.puzzle_boggle, "100x100", best=True),
        partial(large.wordle, length=8, strategy="optimal"),
        partial(large.wordle_tree, length=7, strategy="optimal"),
        partial(large.wordle_bench, length=9),
        partial(large.wordle_openers, length=7),
        partial(large.wordle_openers, "tares", strategy="optimal"),
        partial(large.wordle_review, "reaction", "standard", strategy="optimal"),
    ]
    latest = 0.0
    for job, seconds in product(jobs, (0.01, 0.3, 1, 2)):
        started = time.perf_counter()
        with suppress(wordquery.OutOfTimeError):
            job(seconds=seconds)
        latest = max(latest, time.perf_counter() - started - seconds)
    yield measured("The latest that any of 40 slow queries ended", latest, "s")
