"""That `make asan` and `make tsan` can fail. Outside them, these are skipped."""

import os
import subprocess
from pathlib import Path

import pytest

from support import ROOT, wq
from wordquery import _core

SANITIZER = os.environ.get("WQ_SANITIZER")
pytestmark = pytest.mark.skipif(not SANITIZER, reason="only under a sanitizer")

ARENA = """
#include "wordle/exact/arena.c"
int main(int count, char **arguments) {
    static wq_arena arena;
    if (!wq_arena_grow(&arena, 4096)) return 2;
    volatile char *slice = wq_arena_take(&arena, atoi(arguments[1]));
    wq_arena_take(&arena, 64);
    if (count > 3) wq_give_back(&arena, 0);
    slice[atoi(arguments[2])] = 1;
}
"""
RACE = """
#include <pthread.h>
volatile int shared;
void *add(void *unused) {
    for (int i = 0; i < 100000; i++) shared++;
    return unused;
}
int main(void) {
    pthread_t other;
    pthread_create(&other, 0, add, 0);
    add(0);
    return pthread_join(other, 0);
}
"""


def compiled(source, sanitizer):
    """Return a function that runs the program, and returns what it reported."""
    Path("program.c").write_text(source)
    plain = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    options = [f"-fsanitize={sanitizer}", "-pthread", f"-I{ROOT}/query/core"]
    subprocess.run(
        [*os.environ.get("CC", "cc").split(), *options, "program.c"], env=plain, check=True
    )
    return lambda *arguments: (
        subprocess.run(["./a.out", *map(str, arguments)], capture_output=True, text=True).stderr
    )


def test_the_core_that_is_loaded_has_the_sanitizer():
    assert f"__{SANITIZER}_init".encode() in Path(_core.__file__).read_bytes()


def test_commands_load_the_same_kernels():
    loaded = wq("wordle", "score", "cat", "dog", env={"PYTHONVERBOSE": "1"}).stderr
    assert f"{ROOT}/query/wordquery/_core." in loaded


if SANITIZER == "asan":

    def test_a_write_outside_a_slice_of_the_arena_is_reported():
        run = compiled(ARENA, "address")
        for size in (1, 20, 32, 64):
            assert run(size, size - 1) == ""
            assert "use-after-poison" in run(size, size)
            assert "use-after-poison" in run(size, 0, "given back")


if SANITIZER == "tsan":

    def test_a_race_is_reported():
        assert "data race" in compiled(RACE, "thread")()
