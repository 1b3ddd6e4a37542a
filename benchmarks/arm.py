"""The Arm kernels, under qemu-user. Emulated times mean nothing, so this counts instructions."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .boggle import boards
from .harness import Absent, Row, agree, dictionary

ROOT = Path(__file__).parents[1]
BOARDS = 40

# Each job's module, its unit of work, and a program that does `amount` of those.
BOGGLE = """
from wordquery._base.deadline import NO_DEADLINE
game = wordquery.open("enable")._open().boggle({})
grids = [game.grid(game.read(line), NO_DEADLINE) for line in open("few boards")]
practised = game.solver()  # it uses vectors, where a new one searches a small board depth first
game.score(practised, (b"\\xff" * 900, 30, 30), 0)
game.score(practised, (b"\\xff" * 16, 4, 4), 0)
solvers = [practised if is_vector else game.solver() for _ in grids]
for solver, grid in list(zip(solvers, grids))[:amount]:
    print(game.score(solver, grid, 0))
"""
FEEDBACK = """
from hashlib import sha256
from wordquery._base.deadline import NO_DEADLINE
words = wordquery.open("wordle")._open().wordle({}).start().lists.words
rows = bytearray(amount * words.count)
words.fill_matrix(words.everything[:amount], rows, NO_DEADLINE)
print(sha256(rows).hexdigest())
"""
OPTIMAL = """
for _ in range(amount):
    words = wordquery.open("wordle")
    hint = words.wordle("salet=ybbyy", strategy="optimal", hard=True, threads=1)
    print(hint.guess, hint.total)
"""
JOBS = {
    "A 4x4 dice board": ("_core", BOARDS, BOGGLE),
    "A row of Wordle feedback, 12,972 guesses": ("_core", 10, FEEDBACK),
    "Optimal Wordle in hard mode, after `salet=ybbyy`": ("_core", 1, OPTIMAL),
}
# It first prints where the module's code is mapped, which qemu does not randomise.
START = """
import sys, wordquery, wordquery.{module} as module
amount, is_vector = int(sys.argv[1]), sys.argv[2] == "vector"
maps = [line.split() for line in open("/proc/self/maps")]
[code] = [parts[0] for parts in maps if "x" in parts[1] and parts[-1] == module.__file__]
print("0x" + code.replace("-", "..0x"))
"""


def _count(kind: str, program: str, amount: int) -> tuple[int, list[str]]:
    """Return the instructions that ran in the module's own code, and the program's output."""
    command = [f"{ROOT}/build/arm/{kind}/python", "-c", program, str(amount), kind]
    lines = subprocess.check_output(command, text=True).splitlines()
    tracing = {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1", "QEMU_LOG": "exec,nochain"}
    with subprocess.Popen(
        command,
        env=os.environ | tracing | {"QEMU_DFILTER": lines[0]},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as traced:
        assert traced.stdout and traced.stderr
        count = sum(line.startswith(b"Trace") for line in traced.stderr)
        agree("the traced output", traced.stdout.read().decode().splitlines(), lines)
    return count, lines[1:]


def instructions() -> Iterator[Row]:
    if not shutil.which("qemu-aarch64"):
        raise Absent("qemu-aarch64 was not found")
    dictionary("enable"), dictionary("wordle")
    Path("few boards").write_text("\n".join(boards("4x4 dice boards").read_text().split()[:BOARDS]))
    for kind in ("vector", "scalar"):
        subprocess.run([ROOT / ".ci" / "build-arm", kind], stdout=subprocess.DEVNULL, check=True)
    for job, (module, amount, work) in JOBS.items():
        program, each, outputs = START.format(module=module) + work, [], []
        for kind in ("vector", "scalar"):
            count, output = _count(kind, program, amount)
            each.append((count - _count(kind, program, 0)[0]) / amount)
            outputs.append(output)
        agree(f"the scalar answer for {job}", *outputs)
        vector, scalar = each
        yield Row(
            job,
            f"{vector:,.0f} instructions",
            f"scalar {scalar:,.0f}",
            f"{scalar / vector:.1f} times fewer",
        )
