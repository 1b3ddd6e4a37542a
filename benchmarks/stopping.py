"""What a deadline costs, and how late a query ends."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import wordquery

from .harness import SEED, Row, costs, dictionary, in_turns, timed
from .worst_inputs import Request, described, worst_inputs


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
    for name in map(dictionary, ("english", "polish")):
        late = [
            (_late(name, request, seconds), seconds, described(request))
            for request in worst_inputs(wordquery.open(name))
            for seconds in (0.02, 0.2, 1)
        ]
        latest, seconds, query = max(late)
        job = f"The latest that any of {len(late)} heavy queries on `{name}` ended"
        yield Row(job, f"{latest:.2f} s", f"{query}, after {seconds} s")


def _late(name: str, request: Request, seconds: float) -> float:
    command = wordquery.commands()[request[0]]
    words = [wordquery.open(name)] * command.takes("self")
    started = time.perf_counter()
    with suppress(wordquery.OutOfTimeError, wordquery.InputError):
        _answer = command.function(*words, **request[1], seconds=seconds)  # its caller frees it
    return time.perf_counter() - started - seconds
