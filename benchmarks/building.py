"""The pipeline: from nothing, with nothing to do, and as the list grows."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import wordquery

from .harness import (
    ENABLE,
    POLISH,
    WQ,
    Row,
    agree,
    costs,
    dictionary,
    document,
    existing,
    in_turns,
    in_turns_on_one_core,
    measured,
    output,
    peak_megabytes,
    process,
)

NETWORKX = Path(__file__).with_name("networkx_graph.py")


def _build(*arguments: object) -> list[object]:
    shutil.rmtree("cold", ignore_errors=True)
    return [WQ, "build", *arguments, "--artifacts", "cold"]


def _cold(*arguments: object) -> Callable[[], float]:
    return lambda: process(_build(*arguments))()


def cold() -> Iterator[Row]:
    import networkx  # noqa: F401 (to report its absence)

    words, theirs = wordquery.open(dictionary("enable")), [sys.executable, NETWORKX, ENABLE]
    agree(
        "the edges", sum(words.graph(length).edges for length in range(1, 40)), int(output(theirs))
    )
    our_times, their_times = in_turns(7, _cold(ENABLE), process(theirs))
    yield costs(
        "Cold build of all ENABLE2K stores", our_times, "networkx, ladders only", their_times
    )
    yield Row(
        "Its peak memory",
        f"{peak_megabytes(_build(ENABLE)):.0f} MB",
        f"networkx {peak_megabytes(theirs):.0f} MB",
    )
    for name in ("enable", "english"):
        size = wordquery.open(dictionary(name)).info().bytes
        document("pack", "-d", name, "-o", "bundle.wq")
        yield Row(
            f"Size of `{name}`",
            f"{size / 1e6:.1f} MB; packed, {os.path.getsize('bundle.wq') / 1e6:.1f} MB",
        )


def idle() -> Iterator[Row]:
    for name, arguments in (("english", []), ("enable", [ENABLE])):
        command = [WQ, "build", *arguments, "--name", dictionary(name)]
        ours, usage = in_turns(21, process(command), process([WQ, "--help"]))
        yield costs(f"`wq build` with nothing to do, `{name}`", ours, "`wq --help`", usage)


def growth() -> Iterator[Row]:
    """Every tenth word of the Polish list, against them all."""
    Path("tenth.txt").write_bytes(
        b"".join(existing(POLISH).read_bytes().splitlines(keepends=True)[::10])
    )
    large, small = ((path, "--wordle-lengths", "none") for path in (POLISH, "tenth.txt"))
    all_words, tenth = in_turns(3, _cold(*large), _cold(*small))
    yield costs("Build of ten times the words, without Wordle", all_words, "a tenth", tenth)
    peaks = [peak_megabytes(_build(*arguments)) for arguments in (large, small)]
    ratio = peaks[0] / peaks[1]
    yield Row(
        "Its peak memory",
        f"{peaks[0]:,.0f} MB",
        f"a tenth {peaks[1]:,.0f} MB",
        f"{ratio:.2f} times",
    )
    stages = [
        document(*_build(path)[1:])["dictionaries"][0]["stages"] for path in (POLISH, "tenth.txt")
    ]
    large_time, small_time = (
        [s["seconds"] for s in each if s["name"] == "wordle"] for each in stages
    )
    yield costs("Its Wordle stage, which is quadratic", large_time, "a tenth", small_time)


def polish() -> Iterator[Row]:
    yield measured(
        "Polish, 4.3 million words: peak memory of the build",
        peak_megabytes(_build(existing(POLISH))),
        "MB",
    )
    for large, small in (("lookup żółć", "lookup hello"), ("ladder woda piwo", "ladder ruby gold")):
        commands = (
            [WQ, *large.split(), "--artifacts", "cold"],
            [WQ, *small.split(), "-d", dictionary("english")],
        )
        ours, english = in_turns_on_one_core(101, *map(process, commands))
        yield costs(f"Polish: `wq {large}`", ours, "the same query on `english`", english)
