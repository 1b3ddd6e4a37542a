"""The exact ranking of openers, on a Dask cluster whose workers have wordquery installed."""

import threading
import time
from collections.abc import Callable
from itertools import islice
from typing import Any

from wordquery._base.errors import InputError, quoted
from wordquery._wordle.game import Game

from . import _exact
from .checkpoint import fingerprint
from .search import Problem
from .standings import Standings

CONNECT_SECONDS = 10
POLL_SECONDS = 0.5

_latest: dict[str, _exact.Game] = {}  # on a worker: the bounds proved so far, for the next task


def total_with(problem: Problem, key: str, opener: int, ceiling: int) -> int:
    """The task that workers run."""
    if (search := _latest.get(key)) is None:
        _latest.clear()
        search = _latest[key] = problem.game()
    return search.total_with(problem.candidates, opener, ceiling)


def search_on_cluster(
    address: str, game: Game, problem: Problem, standings: Standings, report: Callable[[], None]
) -> None:
    try:
        import distributed
    except ImportError:
        raise InputError(
            '--scheduler needs Dask\n  install the "cluster" extra, or `pip install distributed`'
        ) from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
    deadline, key = time.monotonic() + (game.seconds or float("inf")), fingerprint(problem)
    waiting = standings.unsettled()
    running: dict[Any, tuple[int, int]] = {}
    news = threading.Event()
    with client:
        try:
            while time.monotonic() < deadline:
                # Few tasks are queued at a time, so that each starts with a recent ceiling.
                room = 2 * max(sum(client.nthreads().values()), 1) - len(running)
                for opener in islice(waiting, max(room, 0)):
                    task = opener, standings.ceiling
                    future = client.submit(total_with, problem, key, *task, pure=False)
                    future.add_done_callback(lambda _: news.set())
                    running[future] = task
                if not running:
                    break
                news.wait(POLL_SECONDS)
                news.clear()
                for future in [future for future in running if future.done()]:
                    opener, ceiling = running.pop(future)
                    standings.record(opener, future.result(), ceiling)
                report()
        except KeyboardInterrupt:
            game.progress.interrupted()
        except InputError:
            raise
        except Exception as error:  # Dask passes on whatever went wrong on any of its machines
            raise InputError(
                f"the cluster at {quoted(address)} failed: {error!r}\n"
                "  check that its workers have this version of wordquery, and run this again"
            ) from None
