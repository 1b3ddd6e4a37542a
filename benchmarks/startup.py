"""One query as a whole process, against an interpreter that does nothing."""

import sys
from collections.abc import Iterator

from .harness import WQ, Row, costs, dictionary, in_turns, peak_megabytes, process, under

QUERIES = ["ladder ruby gold", "lookup hello", "boggle pers/latg/sine/ters", "wordle crane=bbybg"]
FILTERED = [
    "list --only laptoin --contains a --min-length 4 --common",
    "anagram retains? --partial --fits ??t* --sort length",
    "match s???e --sort common --limit 10",
    "boggle pers/latg/sine/ters --common",
    "wordle crane=bybbb",
    "wordle crane=bybbb --common --clean",
    "list --sort common --limit 10",
]
ROUNDS = 101


def queries() -> Iterator[Row]:
    dictionary("english")
    for query in [query + form for query in QUERIES for form in ("", " --json")]:
        ours, idle = in_turns(
            ROUNDS, process([WQ, *query.split()]), process([sys.executable, "-c", "pass"])
        )
        yield costs(f"`wq {query}`", ours, "`python -c pass`", idle, 1.7)
    peak = max(peak_megabytes([WQ, *query.split()]) for query in QUERIES)
    yield under("Peak memory, the most of those", peak, "MB", 40)


def filtered() -> Iterator[Row]:
    dictionary("english")
    for query in FILTERED:
        ours, idle = in_turns(
            ROUNDS, process([WQ, *query.split()]), process([sys.executable, "-c", "pass"])
        )
        yield costs(f"`wq {query}`", ours, "`python -c pass`", idle, 1.6)
