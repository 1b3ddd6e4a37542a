"""`wq serve` under wrk on loopback, and what following costs a query."""

import http.client
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import wordquery

from .harness import SEED, WQ, Absent, Row, agree, dictionary, in_turns, measured, output, timed

CONSTANT = "/healthz"
LADDER = "/v1/ladder?start=ruby&end=gold"
SEARCHES = {
    "an optimal Wordle search": "/v1/wordle?strategy=optimal",
    "a search for the best Boggle board": "/v1/puzzle/boggle?best=true",
}
CONNECTIONS = 16
ROUNDS = 15
# Asks for each path in turn, and reports in a form that needs no units to be read.
SCRIPT = """
local paths, requests, at = {%s}, {}, 0
function init() for i, path in ipairs(paths) do requests[i] = wrk.format("GET", path) end end
function request() at = at %% #requests + 1; return requests[at] end
function done(summary, latency)
  local e = summary.errors
  print("totals", summary.requests, summary.duration, latency:percentile(99),
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""


@dataclass
class Load:
    requests: int
    rate: float
    slowest_hundredth: float  # milliseconds


@dataclass
class Server:
    pid: int
    port: int

    def get(self, path: str) -> bytes:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET", path)
            return connection.getresponse().read()

    def load(self, paths: list[str], seconds: int = 1) -> Load:
        if not shutil.which("wrk"):
            raise Absent("wrk is not installed")
        Path("load.lua").write_text(SCRIPT % ", ".join(map(json.dumps, paths)))
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", "load.lua"]
        report = output(["wrk", *options, f"http://127.0.0.1:{self.port}"])
        requests, microseconds, slowest, errors = map(int, report.split("totals")[1].split())
        agree("the number of failed requests", errors, 0)
        return Load(requests, requests / microseconds * 1e6, slowest / 1000)

    def megabytes(self) -> float:
        return int(output(["ps", "-o", "rss=", "-p", self.pid])) * 1024 / 1e6


@contextmanager
def started(*command: str) -> Iterator[Server]:
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = process.stderr.readline() if process.stderr else ""
            if not (port := re.search(r":(\d+)/", said)):
                raise Absent(said.strip())
            server = Server(process.pid, int(port[1]))
            server.get(CONSTANT)
            yield server
        finally:
            process.terminate()


@contextmanager
def serving() -> Iterator[Server]:
    with started(WQ, "serve", "--port", "0", "--dict", dictionary("english")) as server:
        expected = output([WQ, "ladder", "ruby", "gold", "--json"]).strip()
        agree("the served ladder", server.get(LADDER).decode(), expected)
        yield server


def random_ladders() -> list[str]:
    five, generator = wordquery.open(dictionary("english")).list(5).words, random.Random(SEED)
    five = [word for word in five if word.isascii()]
    return ["/v1/ladder?start={}&end={}".format(*generator.sample(five, 2)) for _ in range(3000)]


def rate() -> Iterator[Row]:
    pairs, peer = random_ladders(), str(Path(__file__).with_name("constant_server.py"))
    with serving() as server, started(sys.executable, "-P", peer) as constant:
        usual, one, bare, many = in_turns(
            ROUNDS,
            lambda: constant.load([CONSTANT]).rate,
            lambda: server.load([LADDER]).rate,
            lambda: server.load([CONSTANT]).rate,
            lambda: server.load(pairs).rate,
        )
    for job, ours in ("ruby to gold", one), ("random five-letter pairs", many):
        for baseline, theirs in ("a constant Starlette route", usual), (f"our `{CONSTANT}`", bare):
            ratios = [top / bottom for top, bottom in zip(ours, theirs, strict=True)]
            low, median, high = statistics.quantiles(ratios, method="inclusive")
            yield Row(
                f"`/v1/ladder`, {job}",
                f"{statistics.median(ours):,.0f} a second",
                f"{baseline} {statistics.median(theirs):,.0f}",
                f"{median:.0%} ({low:.0%}–{high:.0%})",
            )


def latency() -> Iterator[Row]:
    pairs = random_ladders()
    with serving() as server:

        def slowest_beside(path: str) -> float:
            search = threading.Thread(target=server.get, args=[f"{path}&seconds=2.5"])
            search.start()
            slowest = server.load(pairs, 2).slowest_hundredth
            agree(f"whether {path} is still running", search.is_alive(), True)
            search.join()
            return slowest

        alone, *beside = in_turns(
            5,
            lambda: server.load(pairs, 2).slowest_hundredth,
            *(lambda path=path: slowest_beside(path) for path in SEARCHES.values()),
        )
    yield Row("Its 99th percentile, alone", f"{statistics.median(alone):.1f} ms")
    for search, times in zip(SEARCHES, beside, strict=True):
        yield Row(f"Its 99th percentile, beside {search}", f"{statistics.median(times):.1f} ms")


def memory() -> Iterator[Row]:
    pairs = random_ladders()
    with serving() as server:
        server.load(pairs, 3)
        before, requests = server.megabytes(), 0
        while requests < 1_000_000:
            requests += server.load(pairs, 5).requests
        after = server.megabytes()
    yield Row(
        f"Resident memory after {requests:,} requests",
        f"{after:.1f} MB",
        f"before them {before:.1f} MB",
        f"{after / before:.2f} times",
    )


def following() -> Iterator[Row]:
    def look_ups(follow: bool) -> float:
        words = wordquery.open(dictionary("english"), follow=follow)
        return timed(lambda: [words.lookup("hello") for _ in range(20_000)], 20_000)()

    followed, fixed = in_turns(ROUNDS, lambda: look_ups(True), lambda: look_ups(False))
    added = statistics.median(one - other for one, other in zip(followed, fixed, strict=True))
    yield measured("What `follow=True` adds to a query", added * 1e6, "µs")
