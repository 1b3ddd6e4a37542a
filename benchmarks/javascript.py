"""The JavaScript package, in Node."""

import gzip
import json
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import wordquery
from wordquery._site.wasm import engine_files

from .harness import (
    ENABLE,
    Absent,
    Row,
    agree,
    costs,
    dictionary,
    document,
    existing,
    in_turns,
    in_turns_on_one_core,
    output,
    timed,
)

ROUNDS = 15
# A method, its parameters, and how many calls to time at once.
JOBS: dict[str, tuple[str, dict[str, Any], int]] = {
    "A ladder": ("ladder", {"start": "ruby", "end": "gold"}, 5000),
    "A 4x4 board": ("boggle", {"board": "pers/latg/sine/ters"}, 100),
    "A pattern": ("match", {"pattern": "c?o??w??d"}, 2000),
    "A pattern with many words": ("match", {"pattern": "s???e*"}, 200),
    "A hint": ("wordle", {"clues": ["crane=bbybg"]}, 50),
    "A hint after five greys": ("wordle", {"clues": ["raise=bbbbb"]}, 20),
    "A hint by entropy": ("wordle", {"clues": ["raise=bbbbb"], "strategy": "entropy"}, 10),
    "An optimal hint": ("wordle", {"clues": ["crane=bbybg"], "strategy": "optimal"}, 10),
    "An optimal hint after five greys": (
        "wordle",
        {"clues": ["raise=bbbbb"], "strategy": "optimal"},
        1,
    ),
}


@cache
def _node() -> list[str]:
    """Write the engine and the driver here, and return the command that runs it."""
    if not (node := shutil.which("node")):
        raise Absent("node was not found")
    for name, data in engine_files().items():
        Path(name).write_bytes(data)
    Path("package.json").write_text('{"type": "module"}')
    shutil.copy(Path(__file__).with_suffix(".js"), "driver.js")
    return [node, "--expose-gc", "driver.js"]


@cache
def _bundle(name: str) -> Path:
    document("pack", "--slim", "--dict", dictionary(name), "--output", f"{name}.wq")
    return Path(f"{name}.wq")


@cache
def _zipped_list() -> Path:
    lines = existing(ENABLE).read_bytes().replace(b"\r", b"")
    (path := Path("enable.txt.gz")).write_bytes(gzip.compress(lines))
    return path


def size() -> Iterator[Row]:
    engine = sum(len(gzip.compress(data)) for data in engine_files().values())
    yield Row("The engine, gzipped", f"{engine / 1000:.0f} KB")
    ours, plain = engine + _bundle("enable").stat().st_size, _zipped_list().stat().st_size
    against = f"the gzipped list {plain / 1000:.0f} KB"
    yield Row(
        "With ENABLE2K", f"{ours / 1000:.0f} KB", against, f"{ours / plain:.2f} times as large"
    )


def opening() -> Iterator[Row]:
    """Each is the first thing that a new process does, so ours includes compiling the engine."""

    def measure(task: str, path: Path) -> float:
        return float(output([*_node(), task, path]))

    ours = partial(measure, "open", _bundle("enable"))
    for task, peer in (("set", "by `DecompressionStream`"), ("zlib-set", "by Node's `gunzipSync`")):
        times = in_turns_on_one_core(ROUNDS, ours, partial(measure, task, _zipped_list()))
        yield costs("From ENABLE2K's bytes to a look-up", times[0], f"a `Set` {peer}", times[1])


def queries() -> Iterator[Row]:
    words = wordquery.open(dictionary("english"))
    command = [*_node(), "time", str(_bundle("english"))]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:

        def in_node(*job: object) -> Any:
            assert node.stdout
            print(json.dumps(job), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        def seconds(job: Sequence[object]) -> float:
            return float(in_node(*job)["seconds"])

        for title, job in JOBS.items():
            method, parameters, count = job
            one_thread = {"threads": 1} if method == "wordle" else {}
            call = partial(getattr(words, method), **parameters, **one_thread)
            agree(title, in_node(*job)["answer"], call().as_dict())
            ours, theirs = in_turns(ROUNDS, partial(seconds, job), _repeated(call, count))
            yield costs(f"{title} in Node", ours, "Python", theirs)


def _repeated(call: Callable[[], object], count: int) -> Callable[[], float]:
    def work() -> None:
        for _ in range(count):
            call()

    return timed(work, count)


def memory() -> Iterator[Row]:
    """One process asks them all. `held` is the heap, its buffers and WebAssembly's memory."""
    jobs = json.dumps(list(JOBS.values()))
    idle, *after = json.loads(output([*_node(), "memory", _bundle("english"), jobs]))
    held, resident = (max(each[key] for each in after) / 1e6 for key in ("held", "resident"))
    yield Row("Memory with `english`, the most after any of those", f"{held:.0f} MB")
    against = f"an idle one {idle['resident'] / 1e6:.0f} MB"
    yield Row("The whole Node process then, resident", f"{resident:.0f} MB", against)
