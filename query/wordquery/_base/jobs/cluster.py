"""Runs a job on a Dask cluster that has this version of wordquery."""

import pickle
import pkgutil
import threading
import time
from itertools import islice
from typing import Any

from wordquery._base import VERSION
from wordquery._base.deadline import Cancel, Deadline
from wordquery._base.errors import InputError, OutOfTimeError, phrase, printable, quoted
from wordquery._installing import how_to_add

from . import Job, Problem, Task

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 20
POLL_SECONDS = 0.5
SECONDS_BETWEEN_REPORTS = 0.05
INSTALL = f"install the same wheel there, of version {VERSION}, and run this again"
# A function of the standard library, so that a machine without wordquery can still unpickle it.
ASK_VERSION = pkgutil.resolve_name, "wordquery:__version__"

_latest: dict[str, Problem] = {}  # on a worker: with what it has learnt, for the next task


class _WhileWanted(Deadline):
    """On a worker: passes when the task is cancelled, as it is when its client leaves or dies."""

    def __init__(self) -> None:
        import distributed

        super().__init__()
        worker = distributed.get_worker()
        self._task = worker.state.tasks[worker.get_current_task()]

    def seconds_left(self) -> float:
        return 0 if self._task.state == "cancelled" else super().seconds_left()


def outcome_on_worker(pickled: bytes, key: str, task: Task) -> Any:
    if (problem := _latest.get(key)) is None:
        _latest.clear()
        problem = _latest.setdefault(key, pickle.loads(pickled))
    return problem.outcome(*task, _WhileWanted())


def run_on_cluster(job: Job, address: str, deadline: Deadline) -> None:
    """Dask's calls can block for seconds, so another thread makes them, and is not waited for."""
    if not isinstance(address, str):
        raise InputError(f"{quoted(address)} is not the address of a scheduler")
    ended, done, failures = Cancel(), threading.Event(), []
    run = _Run(job, address, deadline.or_when(ended))

    def work() -> None:
        try:
            run.run()
        except Exception as error:
            failures.append(error)
        done.set()

    try:
        threading.Thread(target=work, daemon=True).start()
        while not done.wait(SECONDS_BETWEEN_REPORTS) and not deadline.has_passed():
            job.report()
    finally:
        with run.recording:
            ended.set()
    if failures and not isinstance(failures[0], OutOfTimeError):
        raise failures[0]


class _Run:
    def __init__(self, job: Job, address: str, deadline: Deadline) -> None:
        self._problem, self._ledger, self._note = job.problem, job.ledger, job.note
        self._address, self._deadline = address, deadline
        self._checked: set[str] = set()  # the workers whose version is known
        self._last_worker_seen: float | None = None
        self.recording = threading.Lock()  # so that nothing is recorded after the caller returns

    def run(self) -> None:
        with self._connect() as client:
            try:
                self._check_scheduler(client)
                self._work(client)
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

    def _work(self, client: Any) -> None:
        waiting, key = self._ledger.unsettled(), self._problem.fingerprint()
        # It is sent once. As a task's result, it is made again if the workers that hold it die.
        pickled = client.submit(bytes, pickle.dumps(self._problem), pure=False)
        running: dict[Any, Task] = {}
        task_ended = threading.Event()
        while self._ledger.done < self._ledger.count:
            self._deadline.check()
            # Few tasks are queued at a time, so that each starts with a recent bar.
            for task in islice(waiting, max(2 * self._threads(client) - len(running), 0)):
                future = client.submit(outcome_on_worker, pickled, key, task, pure=False)
                future.add_done_callback(lambda _: task_ended.set())
                running[future] = task
            task_ended.wait(min(POLL_SECONDS, max(self._deadline.seconds_left(), 0)))
            task_ended.clear()
            for future in [future for future in running if future.done()]:
                task, outcome = running.pop(future), future.result()
                with self.recording:
                    self._deadline.check()
                    self._ledger.record(task, outcome)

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
