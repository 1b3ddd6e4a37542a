"""Timing, peers, and the rows of the report."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

SEED = 1
LISTS = Path(os.environ.get("WQ_REFERENCE_LISTS", Path(__file__).parents[2] / "shared" / "lists"))
ENABLE = LISTS / "enable2k.txt"
GUESSES, ANSWERS = LISTS / "wordle-2021-guesses.txt", LISTS / "wordle-2021-answers.txt"
POLISH = Path("/usr/share/dict/polish")
WQ = str(Path(sys.executable).with_name("wq"))
RECIPES: dict[str, list[object]] = {
    "english": [],
    "polish": [POLISH],
    "enable": [ENABLE],
    "wordle": [GUESSES, "--answers", ANSWERS],
    "all": [GUESSES],
    "2022": [LISTS / "wordle-2022-guesses.txt", "--answers", LISTS / "wordle-2022-answers.txt"],
    "2023": [LISTS / "wordle-2022-guesses.txt", "--answers", LISTS / "wordle-2023-answers.txt"],
}

Command = Sequence[object]
Times = list[float]

# A child's peak counts its parent's memory, so a small process in between does the measuring.
_PEAK = (
    "import os, sys; pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ);"
    "_, status, usage = os.wait4(pid, 0); print(status, usage.ru_maxrss, file=sys.stderr)"
)


class Absent(Exception):
    """A peer or a list is not here, so its rows are left out."""


@dataclass
class Row:
    job: str
    ours: str
    against: str = ""
    ratio: str = ""

    def __str__(self) -> str:
        return f"| {self.job} | {self.ours} | {self.against} | {self.ratio} |"


def faster(job: str, ours: Times, peer: str, theirs: Times) -> Row:
    their_time, our_time, ratio = _middle_round(theirs, ours)
    return Row(job, our_time, f"{peer} {their_time}", f"{ratio} times as fast")


def costs(job: str, ours: Times, baseline: str, theirs: Times) -> Row:
    our_time, their_time, ratio = _middle_round(ours, theirs)
    return Row(job, our_time, f"{baseline} {their_time}", f"{ratio} times as long")


def measured(job: str, value: float, unit: str) -> Row:
    return Row(job, f"{value:,.{2 if value < 10 else 0}f} {unit}")


def _middle_round(tops: Times, bottoms: Times) -> tuple[str, str, str]:
    """Return the times of the round with the median ratio, and that ratio with the quartiles."""
    rounds = sorted((top / bottom, top, bottom) for top, bottom in zip(tops, bottoms, strict=True))
    ratio, top, bottom = rounds[(len(rounds) - 1) // 2]
    text = f"{ratio:.2f}"
    if len(rounds) > 1:
        low, _, high = statistics.quantiles([each[0] for each in rounds], method="inclusive")
        text += f" ({low:.2f}–{high:.2f})"
    return shown([top]), shown([bottom]), text


def shown(times: Times) -> str:
    median = statistics.median(times)
    unit, scale = next(
        (u, s) for u, s in [("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)] if median >= s
    )
    return f"{median / scale:.3g} {unit}"


def timed(work: Callable[[], object], per: int = 1) -> Callable[[], float]:
    def measure() -> float:
        started = time.perf_counter()
        work()
        return (time.perf_counter() - started) / per

    return measure


def process(command: Command, per: int = 1, **variables: str) -> Callable[[], float]:
    """Time a whole process, with its output discarded."""
    words, environment = [str(word) for word in command], os.environ | variables
    return timed(
        lambda: subprocess.run(words, env=environment, stdout=subprocess.DEVNULL, check=True), per
    )


def in_turns(rounds: int, *measures: Callable[[], float]) -> list[Times]:
    """Take each measure once a round, so that a change in the machine's load touches all alike."""
    rows = [[measure() for measure in measures] for _ in range(rounds)]
    return [list(column) for column in zip(*rows, strict=True)]


def in_turns_on_one_core(rounds: int, *measures: Callable[[], float]) -> list[Times]:
    """Processes that take turns tend to get a core each, and shared cores differ in speed."""
    if sys.platform != "linux":
        return in_turns(rounds, *measures)
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        return in_turns(rounds, *measures)
    finally:
        os.sched_setaffinity(0, cores)


def output(command: Command, folder: str | None = None, **variables: str) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, cwd=folder, env=os.environ | variables, text=True)


def document(*arguments: object) -> Any:
    """Return a command's JSON. Exit 1, a question with no answer, still has one."""
    done = subprocess.run([WQ, *map(str, arguments), "--json"], stdout=subprocess.PIPE, check=False)
    agree(f"the exit code of wq {arguments}", done.returncode in (0, 1), True)
    return json.loads(done.stdout)


def peak_megabytes(command: Command) -> float:
    words = [sys.executable, "-S", "-c", _PEAK, *map(str, command)]
    report = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    status, peak = map(int, report.stderr.split()[-2:])
    agree(f"the status of {command}", status, 0)
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"wrong answer: {what} is {str(ours)[:200]}, not {str(theirs)[:200]}")


def existing(path: Path) -> Path:
    if not path.exists():
        raise Absent(f"{path.name} was not found")
    return path


def from_environment(name: str) -> str:
    if not os.environ.get(name):
        raise Absent(f"{name} is not set")
    return os.environ[name]


@cache
def dictionary(name: str) -> str:
    """Build one of the standard dictionaries on first use, and return its name."""
    for part in RECIPES[name]:
        if isinstance(part, Path):
            existing(part)
    document("build", *RECIPES[name], "--name", name)
    return name
