"""Optimal Wordle: against its peer, on the cases that are hardest for it, and over all openers."""

import json
import os
import random
import re
import statistics
import string
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .harness import (
    RECIPES,
    SEED,
    WQ,
    Row,
    agree,
    costs,
    dictionary,
    document,
    existing,
    faster,
    from_environment,
    in_turns,
    measured,
    output,
    peak_megabytes,
    process,
    shown,
    timed,
)

# Good openers with which every answer can be found within six guesses.
OPENERS = {
    "normal": "salet reast crate trace slate crane carle slane carte torse".split(),
    "hard": "salet least reast crate trape slane prate crane teals train".split(),
}
BEST_OF_2023 = {
    "normal": "tarse salet caret sater torse".split(),
    "hard": "tarse plast least reast slart".split(),
}
POOR_OPENERS = "fuzzy qajaq immix mamma".split()


def optimal(name: str, opener: str, mode: str = "normal", threads: int = 2) -> list[object]:
    options: list[object] = ["--strategy", "optimal", "--opener", opener, "--threads", threads]
    return ["wordle", "-d", dictionary(name), *options, *["--hard"] * (mode == "hard")]


def _timed_document(*arguments: object) -> tuple[Any, float]:
    started = time.perf_counter()
    return document(*arguments), time.perf_counter() - started


def _against_selby(name: str, job: str, openers: dict[str, list[str]]) -> Iterator[Row]:
    guesses, _, answers = RECIPES[name]
    peer = [from_environment("WQ_SELBY_WORDLE"), "-a", guesses, "-h", answers]
    dictionary(name)
    output([*peer, "-e", "-g1", "-w", "salet"])  # writes its table of feedback, for the other runs

    def selby(opener: str, mode: str, total: int) -> None:
        report = output([*peer, "-w", opener, *["-H"] * (mode == "hard")])
        found = re.findall(r"Best first guess score = (\d+)", report)
        agree(f"the {mode} total of {opener}", [str(total)], found)

    for mode, words in openers.items():
        ours, theirs = [], []
        for opener in words:
            query = optimal(name, opener, mode, 1)
            theirs.append(timed(partial(selby, opener, mode, document(*query)["total"]))())
            ours.append(statistics.median(in_turns(3, process([WQ, *query]))[0]))
        at = min(range(len(ours)), key=lambda i: theirs[i] / ours[i])
        yield faster(f"{job}, {mode}, {len(words)} openers", ours, "alex1770/wordle", theirs)
        yield faster(
            f"Our worst of those ({words[at]})", [ours[at]], "alex1770/wordle", [theirs[at]]
        )


def against_selby() -> Iterator[Row]:
    return _against_selby("wordle", "Optimal Wordle, 2021 lists", OPENERS)


def against_selby_in_2023() -> Iterator[Row]:
    return _against_selby("2023", "Optimal Wordle, 2023 lists", BEST_OF_2023)


def hard_cases() -> Iterator[Row]:
    for opener in POOR_OPENERS:
        result, seconds = _timed_document(*optimal("2022", opener))
        agree(f"whether {opener} is proven", result["proven"], True)
        yield measured(f"2022 lists from `{opener}`: {result['total']:,}, proven", seconds, "s")
    search = ["--strategy", "optimal", "--max-guesses"]
    result, seconds = _timed_document("wordle", "-d", dictionary("wordle"), *search, 4)
    agree("the strategy of four guesses", (result["guess"], result["proven"]), (None, True))
    yield measured("2021 lists: four guesses never suffice", seconds, "s")
    Path("family.txt").write_text("".join(f"{letter}ight\n" for letter in string.ascii_lowercase))
    document("build", "family.txt")
    result, seconds = _timed_document("wordle", "-d", "family", *search, 30)
    agree("the total of a family", result["total"], 351)
    yield measured("26 words that differ in one letter", seconds, "s")


def every_word() -> Iterator[Row]:
    for limit in (15, 300):
        query = [*optimal("all", "lants"), "--seconds", limit]
        result, seconds = _timed_document(*query)
        state = "proven" if result["proven"] else f"at least {result['at_least']:,}"
        total = result["total"]
        yield Row(
            f"All 12,972 words from `lants`, `--seconds {limit}`",
            f"{total or 0:,}, {state}, in {shown([seconds])}",
        )
    yield measured("Its peak memory", peak_megabytes([WQ, *query]), "MB")


def weighted() -> Iterator[Row]:
    generator, recipe = random.Random(SEED), RECIPES["2023"]
    answers = existing(Path(str(recipe[-1]))).read_text().split()
    generator.shuffle(answers)
    kinds: dict[str, list[float]] = {
        "one over a random rank": [1 / (rank + 1) for rank in range(len(answers))],
        "random from 1 to 100": [generator.randint(1, 100) for _ in answers],
        "all equal": [1] * len(answers),
    }
    plain = process([WQ, *optimal("2023", "tarse", threads=1)])
    for kind, weights in kinds.items():
        lines = (f"{word} {weight}\n" for word, weight in zip(answers, weights, strict=True))
        Path("weights.txt").write_text("".join(lines))
        document("build", *recipe, "--weights", "weights.txt", "--name", "weighted")
        query = [*optimal("2023", "tarse", threads=1), "-d", "weighted", "--weighted"]
        ours, theirs = in_turns(5, process([WQ, *query]), plain)
        yield costs(f"2023 lists from `tarse`, weights {kind}", ours, "unweighted", theirs)


def _proof(name: str, mode: str, guess: str, total: int, **variables: str) -> float:
    options = ["--strategy", "optimal", "--top", 1, "--threads", 2, *["--hard"] * (mode == "hard")]
    # Each has a new checkpoint, or it would resume from another's.
    with TemporaryDirectory() as folder:
        options += ["--checkpoint", Path(folder) / "openers.txt", "--json"]
        started = time.perf_counter()
        report = output([WQ, "wordle", "openers", "-d", name, *options], **variables)
    [best] = json.loads(report)["openers"]
    agree("the best opener", [best["guess"], best["total"], best["proven"]], [guess, total, True])
    return time.perf_counter() - started


def proof() -> Iterator[Row]:
    for mode, total in (("normal", 7920), ("hard", 8122)):
        seconds = _proof(dictionary("wordle"), mode, "salet", total)
        yield Row(f"Proving the best of all 12,972 openers, 2021 lists, {mode}", shown([seconds]))


def proof_in_2023() -> Iterator[Row]:
    checkout = Path(from_environment("WQ_RELEASE"))
    folders = [str(existing(checkout / part)) for part in ("query", "pipeline")]
    release = {"PYTHONPATH": os.pathsep.join(folders), "WQ_ARTIFACTS": "release"}
    found = output([sys.executable, "-c", "import wordquery as w; print(w.__file__)"], **release)
    agree("whether the release is what runs", found.startswith(folders[0]), True)
    output([WQ, "build", *RECIPES[dictionary("2023")], "--name", "2023"], **release)
    ours, theirs = (_proof("2023", "normal", "tarse", 11_219, **each) for each in ({}, release))
    job = "Proving the best of all 14,855 openers, 2023 lists, two threads"
    yield faster(job, [ours], "09b5afc", [theirs])
