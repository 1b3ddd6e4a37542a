"""Runs the suites named as arguments, or `all`, or the quick ones, and prints a Markdown table."""

import gc
import os
import platform
import re
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from . import (
    arm,
    best_board,
    boggle,
    boggle_steps,
    building,
    code_pages,
    heavy_requests,
    hints,
    javascript,
    library,
    optimal,
    puzzles,
    serving,
    startup,
    stopping,
    wordle,
)
from .harness import SEED, Absent

QUICK_SUITES = {
    "startup": [startup.queries],
    "library": [
        library.ladders,
        library.membership,
        library.even_graph,
        library.best_guess,
        library.judging,
    ],
    "boggle": [
        boggle.against_hybrid_boggle,
        boggle.against_unity_exercise,
        boggle_steps.steps,
        boggle.threads,
        boggle.best_boards,
    ],
    "wordle": [
        optimal.against_selby,
        wordle.threads_and_instructions,
        wordle.against_doddle,
        wordle.many_words,
        wordle.stored_matrix,
    ],
    "hints": [hints.real_games],
    "javascript": [javascript.size, javascript.opening, javascript.queries, javascript.memory],
    "puzzles": [puzzles.years, puzzles.grades],
    "building": [building.cold, building.idle, building.growth, building.polish],
    "encodings": [code_pages.rates],
    "stopping": [stopping.cost, stopping.lateness],
    "serving": [serving.rate, serving.latency, serving.memory, serving.following],
}
SLOW_SUITES = {
    "heavy": [heavy_requests.sweep, heavy_requests.repeats],
    "2023": [optimal.against_selby_in_2023, optimal.weighted],
    "hard": [optimal.hard_cases, optimal.every_word],
    "proof": [optimal.proof, optimal.proof_in_2023],
    "best-3x3": [best_board.three_by_three],
    "best-3x4": [best_board.three_by_four],
    "best-4x4": [best_board.four_by_four],
    "arm": [arm.instructions],
}
SUITES = QUICK_SUITES | SLOW_SUITES


def machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    processor = model[1] if model else platform.machine()
    software = f"{platform.system()}, Python {platform.python_version()}"
    return f"{processor}, {os.cpu_count()} cores, {software}"


def main(names: list[str]) -> None:
    if names == ["all"]:
        names = list(SUITES)
    if unknown := set(names) - set(SUITES):
        raise SystemExit(f"there is no benchmark {unknown.pop()}: choose from {', '.join(SUITES)}")
    print(f"{machine()}; seed {SEED}. Each ratio is a median, with its quartiles.\n")
    print("| Job | wordquery | Against | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["WQ_ARTIFACTS"] = os.environ["XDG_CACHE_HOME"] = f"{scratch}/artifacts"
        for name in names or QUICK_SUITES:
            for benchmark in SUITES[name]:
                # Walking the objects that earlier benchmarks left would count against this one.
                gc.collect()
                gc.freeze()
                try:
                    for row in benchmark():
                        print(row, flush=True)
                except (Absent, ModuleNotFoundError) as reason:
                    print(f"| {name}: {benchmark.__name__} | absent: {reason} | | |", flush=True)


main(sys.argv[1:])
