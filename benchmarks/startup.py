"""One query as a whole process, against an interpreter that does nothing."""

import sys
from collections.abc import Iterator

from .harness import WQ, Row, costs, dictionary, in_turns, peak_megabytes, process, under

QUERIES = ["ladder ruby gold", "lookup hello", "boggle pers/latg/sine/ters", "wordle crane=bbybg"]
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
