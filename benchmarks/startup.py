"""One query as a whole process, against an interpreter that does nothing."""

import sys
from collections.abc import Iterator

from .harness import (
    WQ,
    Row,
    costs,
    dictionary,
    in_turns_on_one_core,
    measured,
    peak_megabytes,
    process,
)

QUERIES = [
    "ladder ruby gold",
    "ladder ruby gold --json",
    "lookup hello",
    "match *q[^u]*s",
    "match s???e --sort common --limit 10",
    "list --only laptoin --contains a --min-length 4 --common",
    "list --sort common --limit 10",
    "anagram retains? --partial --fits ??t* --sort length",
    "boggle pers/latg/sine/ters",
    "boggle pers/latg/sine/ters --json",
    "boggle pers/latg/sine/ters --common",
    "wordle",
    "wordle --hard",
    "wordle raise=bbbbb",
    "wordle crane=bbybg",
    "wordle crane=bybbb",
    "wordle crane=bybbb --common --clean --json",
]
ROUNDS = 101


def queries() -> Iterator[Row]:
    dictionary("english")
    idle = process([sys.executable, "-c", "pass"])
    for query in QUERIES:
        ours, theirs = in_turns_on_one_core(ROUNDS, process([WQ, *query.split()]), idle)
        yield costs(f"`wq {query}`", ours, "`python -c pass`", theirs)
    peak = max(peak_megabytes([WQ, *query.split()]) for query in QUERIES)
    yield measured("Peak memory, the most of those", peak, "MB")
