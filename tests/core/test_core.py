"""The core as a C programmer gets it: one header, and objects that link without Python."""

import os
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT, needed
from twins.wordle import split

CORE, HERE = ROOT / "query" / "core", Path(__file__).parent
IS_SANITIZED = os.environ.get("WQ_SANITIZER") == "asan"
FLAGS = ["-std=c11", f"-I{CORE}"]
if IS_SANITIZED:
    FLAGS = [*FLAGS, "-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
ALLOCATORS = "malloc calloc realloc aligned_alloc".split()
ROUNDS = os.environ.get("WQ_CORE_ROUNDS", "3000" if IS_SANITIZED else "500")
# All that the core may take from the C library. It has nothing for files, threads or ending.
LIBRARY = "free qsort mem(cpy|move|set|cmp|chr) log2 llround fmax frexp ldexp nearbyint"
COMPILER = "__cpu_model __cpu_features2 __popcount.i2 _GLOBAL_OFFSET_TABLE_ __stack_chk_.*"


def run(*command):
    plain = {k: v for k, v in os.environ.items() if k not in ("LD_PRELOAD", "ASAN_OPTIONS")}
    done = subprocess.run(command, env=plain, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def cc(*arguments):
    return run(*shlex.split(os.environ.get("CC", "cc")), *FLAGS, *arguments)


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    """Their allocations go through fuzz.c, which makes some fail. The arena keeps no spare."""
    folder = tmp_path_factory.mktemp("core")
    renamed = ["-DWQ_SPARE_BYTES=0", *(f"-D{name}=core_{name}" for name in ALLOCATORS)]
    for number, source in enumerate(sorted(CORE.rglob("*.c"))):
        cc(*renamed, "-c", source, "-o", folder / f"{number}.o")
    return sorted(folder.iterdir())


def test_the_header_stands_alone_in_strict_c():
    Path("wordquery.h").write_text((CORE / "wordquery.h").read_text())
    cc("-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", "-x", "c", "wordquery.h")


@pytest.mark.skipif(IS_SANITIZED or sys.platform != "linux", reason="it reads plain ELF symbols")
def test_the_core_needs_little_of_libc_and_has_no_global_state(objects):
    rows = [line.split()[-2:] for line in run(needed("nm"), *objects).splitlines() if " " in line]
    defined = {name for kind, name in rows if kind.isupper() and kind != "U"}
    allowed = "|".join([*LIBRARY.split(), *COMPILER.split(), *(f"core_{n}" for n in ALLOCATORS)])
    wanted = {name for kind, name in rows if kind == "U"} - defined
    assert [name for name in wanted if not re.fullmatch(allowed, name)] == []
    assert [name for name in defined if not name.startswith("wq_")] == []
    assert [name for kind, name in rows if kind in "BbCD"] == []


def test_damaged_arrays_stops_and_failed_allocations_give_statuses(objects):
    cc(*HERE.glob("*.c"), *objects, "-lm", "-o", "fuzz")
    rows = [line.split() for line in run("./fuzz", ROUNDS).splitlines()]
    counts = {name: list(map(int, statuses)) for name, *statuses in rows}
    assert len(counts) >= len(list(HERE.glob("*.c"))) - 1
    for name, (succeeded, _, no_memory, damaged, bad_argument, _) in counts.items():
        assert succeeded and damaged + bad_argument and (no_memory or name == "tables"), name
    assert any(stopped for _, stopped, *_ in counts.values())


def test_the_fuzz_calls_every_public_function():
    declared = re.findall(r"(?m)^[a-z].*?\b(wq_\w+)\(", (CORE / "wordquery.h").read_text())
    called = "".join(source.read_text() for source in HERE.glob("*.c"))
    assert declared and [name for name in declared if f"{name}(" not in called] == []


@pytest.mark.skipif(IS_SANITIZED, reason="the example leaves its memory to the system")
def test_the_manuals_example_runs(objects):
    [source] = re.findall(r"(?ms)^```c\n(.*?)^```", (ROOT / "docs" / "core.md").read_text())
    Path("ladder.c").write_text(source)
    usual = [
        "void *core_malloc(size_t size) { return malloc(size); }",
        "void *core_calloc(size_t count, size_t size) { return calloc(count, size); }",
        "void *core_realloc(void *old, size_t size) { return realloc(old, size); }",
    ]
    Path("usual.c").write_text("\n".join(["#include <stdlib.h>", *usual]))
    cc("ladder.c", "usual.c", *objects, "-lm", "-o", "ladder")
    assert f"/* {run('./ladder').strip()} */" in source


@pytest.fixture(scope="module")
def most_groups(tmp_path_factory):
    """The exact search's sieve, which bounds the groups that each guess makes."""
    program, exact = tmp_path_factory.mktemp("sieve") / "sieve", CORE / "wordle" / "exact"
    cc(HERE / "parts" / "sieve.c", exact / "sieve.c", exact / "arena.c", "-o", program)

    def bounds(secrets, guesses):
        printed = run(program, str(len(secrets)), *secrets, *guesses).split()
        return list(map(int, printed[len(secrets) :]))

    return bounds


def some_words(generator, letters, length, count):
    odds = [1 / (rank + 1) for rank in range(len(letters))]
    return sorted({"".join(generator.choices(letters, odds, k=length)) for _ in range(count)})


@pytest.mark.parametrize("length", [1, 2, 3, 4, 5])
def test_no_guess_makes_more_groups_than_its_bound(most_groups, length):
    generator = random.Random(length)
    for letters in ("ab", "abcd", "abcdefgh", "abcdefghijklmnopqrstuvwxyz"):
        for count in (3, 10, 40, 300):
            secrets = some_words(generator, letters, length, count)
            guesses = some_words(generator, letters, length, 30)
            for guess, bound in zip(guesses, most_groups(secrets, guesses), strict=True):
                assert len(split(guess, secrets)) <= bound, (guess, secrets)


def test_the_bound_counts_rare_words_and_common_classes(most_groups):
    secrets = [first + "ight" for first in "bdeflmnrstw"]
    # Three rare words and one common class; and for letters that no secret has, only that class.
    assert most_groups(secrets, ["fblox", "quack"]) == [4, 1]
