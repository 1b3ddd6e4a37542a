"""How long one request can hold up the server, and how much memory it can take. Linux only."""

import http.client
import json
import os
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import wordquery

from .harness import WQ, Row, agree, dictionary, existing
from .serving import CONSTANT, Server, started
from .worst_inputs import Request, described, worst_inputs

REPEATS = 16


@dataclass
class Cost:
    request: Request
    status: int
    waited: float  # the longest that /healthz took, in seconds
    busy: float  # the most processor time that the server used during one such wait
    megabytes: float  # the most that the server's own memory grew
    resident: float  # the same, with the pages of the stores that it read


def megabytes(server: Server, field: str) -> float:
    status = existing(Path(f"/proc/{server.pid}/status")).read_text()
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6


def processor_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def post(server: Server, path: str, body: bytes) -> int:
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", path, body)
        response = connection.getresponse()
        response.read()
        return response.status


def cost_of(server: Server, request: Request) -> Cost:
    path, body = "/v1/" + request[0].replace(" ", "/"), json.dumps(request[1], ensure_ascii=False)
    own, resident = megabytes(server, "RssAnon"), megabytes(server, "VmRSS")
    waited = busy = most = 0.0
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(post, server, path, body.encode())
        while not asking.done():
            began, used = time.perf_counter(), processor_seconds(server)
            server.get(CONSTANT)
            waited = max(waited, time.perf_counter() - began)
            busy = max(busy, processor_seconds(server) - used)
            most = max(most, megabytes(server, "RssAnon") - own)
            time.sleep(0.005)
    agree(f"whether {described(request)} is served", asking.result() in (200, 400, 503), True)
    # The system's record of the peak also has any that came between two of the readings above.
    peak = megabytes(server, "VmHWM")
    most = max(most, peak - megabytes(server, "RssFile") - own)
    return Cost(request, asking.result(), waited, busy, most, peak - resident)


def costs_on(name: str, requests: list[Request]) -> Iterator[Cost]:
    """Each has a new server, so that none gains from the memory or the work of another."""
    for request in requests:
        with started(WQ, "serve", "--port", "0", "--dict", name) as server:
            yield cost_of(server, request)


def sweep() -> Iterator[Row]:
    for name in map(dictionary, ("english", "polish")):
        costs = list(costs_on(name, worst_inputs(wordquery.open(name))))
        for field, what, unit in (
            ("waited", f"the longest wait for `{CONSTANT}`", "{:.2f} s"),
            ("busy", "the most processor time in such a wait", "{:.2f} s"),
            ("megabytes", "the most memory", "{:.0f} MB"),
            ("resident", "the same with mapped pages", "{:.0f} MB"),
        ):
            worst = max(costs, key=lambda cost: getattr(cost, field))
            job = f"{len(costs)} heavy requests on `{name}`: {what}"
            yield Row(job, unit.format(getattr(worst, field)), described(worst.request))


def repeats() -> Iterator[Row]:
    ladder = {"start": "tickets", "end": "tickers", "via": "reeking", "all": True, "limit": 100_000}
    for name, request in ("english", ("ladder", ladder)), ("polish", ("list", {})):
        with started(WQ, "serve", "--port", "0", "--dict", dictionary(name)) as server:
            sizes = []
            for _ in range(REPEATS):
                agree("the status", cost_of(server, request).status, 400)
                sizes.append(megabytes(server, "RssAnon"))
        job = f"Memory after a `{request[0]}` that is too long for `{name}`, {REPEATS} times"
        yield Row(job, f"{sizes[-1]:.0f} MB", f"after the first {sizes[0]:.0f} MB")
