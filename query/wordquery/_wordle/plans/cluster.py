"""The exact ranking of openers, on a Dask cluster that has this version of wordquery."""

import pkgutil
import threading
import time
from collections.abc import Callable
from itertools import islice
from typing import Any

from wordquery._base import VERSION
from wordquery._base.deadline import Cancel, Deadline
from wordquery._base.errors import InputError, OutOfTimeError, phrase, printable, quoted
from wordquery._installing import how_to_add
from wordquery._wordle.game import Game

from .problem import Problem
from .standings import Standings

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 20
POLL_SECONDS = 0.5
SECONDS_BETWEEN_REPORTS = 0.05
INSTALL = f"install the same wheel there, of version {VERSION}, and run this again"
# A function of the standard library, so that a machine without wordquery can still unpickle it.
ASK_VERSION = pkgutil.resolve_name, "wordquery:__version__"

_latest: dict[str, Problem] = {}  # on a worker: the bounds proved so far, for the next task


class _WhileWanted(Deadline):
    """On a worker: passes when the task is cancelled, as it is when its client leaves or dies."""

    def __init__(self) -> None:
        import distributed

        super().__init__()
        worker = distributed.get_worker()
        self._task = worker.state.tasks[worker.get_current_task()]

    def seconds_left(self) -> float:
        return 0 if self._task.state == "cancelled" else super().seconds_left()


def total_with(problem: Problem, key: str, opener: int, ceiling: int) -> int:
    """The task that workers run."""
    if (known := _latest.get(key)) is None:
        _latest.clear()
        known = _latest[key] = problem
    return known.cost_with(opener, ceiling, _WhileWanted())


def search_on_cluster(
    address: str, game: Game, problem: Problem, standings: Standings, report: Callable[[], None]
) -> None:
    """Dask's calls can block for seconds, so another thread makes them, and is not waited for."""
    if not isinstance(address, str):
        raise InputError(f"{quoted(address)} is not the address of a scheduler")
    ended, done, failures = Cancel(), threading.Event(), []
    ranking = _Ranking(
        address, problem, standings, game.deadline.or_when(ended), game.progress.note
    )

    def work() -> None:
        try:
            ranking.run()
        except Exception as error:
            failures.append(error)
        done.set()

    try:
        threading.Thread(target=work, daemon=True).start()
        while not done.wait(SECONDS_BETWEEN_REPORTS) and not game.deadline.has_passed():
            report()
    finally:
        with ranking.recording:
            ended.set()
    if failures and not isinstance(failures[0], OutOfTimeError):
        raise failures[0]


class _Ranking:
    def __init__(
        self,
        address: str,
        problem: Problem,
        standings: Standings,
        deadline: Deadline,
        note: Callable[[str], None],
    ) -> None:
        self._address, self._problem, self._standings = address, problem, standings
        self._deadline, self._note = deadline, note
        self._checked: set[str] = set()  # the workers whose version is known
        self._last_worker_seen: float | None = None
        self.recording = threading.Lock()  # so that nothing is recorded after the caller returns

    def run(self) -> None:
        with self._connect() as client:
            try:
                self._check_scheduler(client)
                self._rank(client)
            except (InputError, OutOfTimeError):
                raise
            except Exception as error:  # Dask passes on whatever went wrong on any of its machines
                raise self._failure(client, error) from None

    def _connect(self) -> Any:
        try:
            import distributed
        except ImportError:
            raise InputError(
                phrase("{scheduler} needs Dask\n  {}", how_to_add("cluster"))
            ) from None
        self._deadline.check()
        try:
            if self._address.startswith("tls://") and not distributed.Security().tls_ca_file:
                raise InputError(
                    f"{quoted(self._address)} needs TLS certificates, and Dask has none\n"
                    "  name them under distributed.comm.tls in Dask's configuration"
                )
            return distributed.Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except InputError:
            raise
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(
                f"cannot reach a Dask scheduler at {quoted(self._address)}: "
                f"{printable(str(error))}\n  check its address, and that it is running"
            ) from None

    def _rank(self, client: Any) -> None:
        waiting, key = self._standings.unsettled(), self._problem.fingerprint()
        running: dict[Any, tuple[int, int]] = {}
        task_ended = threading.Event()
        while self._standings.done < self._standings.count:
            self._deadline.check()
            # Few tasks are queued at a time, so that each starts with a recent ceiling.
            for opener in islice(waiting, max(2 * self._threads(client) - len(running), 0)):
                task = opener, self._standings.ceiling
                future = client.submit(total_with, self._problem, key, *task, pure=False)
                future.add_done_callback(lambda _: task_ended.set())
                running[future] = task
            task_ended.wait(min(POLL_SECONDS, max(self._deadline.seconds_left(), 0)))
            task_ended.clear()
            for future in [future for future in running if future.done()]:
                (opener, ceiling), total = running.pop(future), future.result()
                with self.recording:
                    self._deadline.check()
                    self._standings.record(opener, total, ceiling)

    def _threads(self, client: Any) -> int:
        """Return how many tasks the workers can run, once any new ones have been checked."""
        threads: dict[str, int] = client.nthreads()
        now = time.monotonic()
        if not threads and self._last_worker_seen is None:
            self._note(f"waiting for the scheduler at {quoted(self._address)} to have a worker")
        if threads or self._last_worker_seen is None:
            self._last_worker_seen = now
        if now - self._last_worker_seen > NO_WORKER_SECONDS:
            raise InputError(
                f"the scheduler at {quoted(self._address)} has had no workers for "
                f"{NO_WORKER_SECONDS} seconds\n  start some with `dask worker`, and run this again"
            )
        if new := [worker for worker in threads if worker not in self._checked]:
            versions = client.run(*ASK_VERSION, workers=new, on_error="return")
            for worker, version in versions.items():
                if not isinstance(version, OSError):  # Dask deals with a worker that has gone
                    _check_version(f"the worker at {printable(worker)}", version)
                    self._checked.add(worker)
        return sum(threads.values())

    def _check_scheduler(self, client: Any) -> None:
        """It unpickles each task, so it imports wordquery too."""
        try:
            version = client.run_on_scheduler(*ASK_VERSION)
        except ImportError as error:
            version = error
        _check_version(f"the scheduler at {quoted(self._address)}", version)

    def _failure(self, client: Any, error: Exception) -> InputError:
        was_lost = isinstance(error, OSError) or client.status != "running"
        what = (
            "lost the connection to the scheduler" if was_lost else "a task failed on the cluster"
        )
        return InputError(
            f"{what} at {quoted(self._address)}: {printable(repr(error))}\n"
            "  run this again when that is mended; a checkpoint keeps what was finished"
        )


def _check_version(machine: str, version: object) -> None:
    if isinstance(version, Exception):
        raise InputError(f"{machine} cannot import wordquery: {quoted(version)}\n  {INSTALL}")
    if version != VERSION:
        raise InputError(f"{machine} has wordquery {quoted(version)}\n  {INSTALL}")
