"""Runs one worker or several. A signal lets running requests finish, but a second Ctrl-C does not.

Several workers end when their parent closes their pipes, or is killed and so closes them. A signal
would not do: a killed parent sends none, and on Windows it goes to the whole console.

uvicorn's own supervisor sees no signal while it waits for a worker to answer, which one that the
same signal has ended never does. This one does not wait for an answer.
"""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Protocol

from uvicorn import Config, Server
from uvicorn.config import STARTUP_FAILURE
from uvicorn.server import HANDLED_SIGNALS

from wordquery._system import children_without_ctrl_c

from .errors import log

# One that is silent for so long is replaced. With a virus scanner, it can be slow to start.
SILENT_SECONDS = 30
SECONDS_BETWEEN_LOOKS = 0.25
SECONDS_BETWEEN_REPORTS = 1


class PipeEnd(Protocol):
    def poll(self, timeout: float, /) -> bool: ...
    def send_bytes(self, data: bytes, /) -> None: ...


class _Alone(Server):
    was_interrupted = False

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if sig == signal.SIGINT:
            if self.should_exit:  # uvicorn would cancel each request, with a traceback
                os._exit(128 + sig)
            self.was_interrupted = True
        self.should_exit = True


def run_alone(config: Config, listener: socket.socket, announce: Callable[[], None]) -> None:
    server = _Alone(config)
    for number in HANDLED_SIGNALS:  # uvicorn does this only once its event loop is running
        signal.signal(number, server.handle_exit)
    announce()
    server.run([listener])
    if server.was_interrupted:
        raise KeyboardInterrupt


def run_workers(config: Config, listener: socket.socket, announce: Callable[[], None]) -> None:
    stops: list[int] = []
    for number in HANDLED_SIGNALS:
        signal.signal(number, lambda stop, _: stops.append(stop))
    workers: list[_Worker] = []
    try:
        while len(workers) < config.workers and not stops:
            workers.append(_Worker(config, listener))
        announce()
        while not stops:
            for index, worker in enumerate(workers):
                if worker.process.exitcode == STARTUP_FAILURE:  # another would fail too
                    sys.exit(STARTUP_FAILURE)
                if not worker.is_well() and not stops:
                    log.warning("worker %s has stopped; starting another", worker.process.pid)
                    worker.kill()
                    workers[index] = _Worker(config, listener)
            time.sleep(SECONDS_BETWEEN_LOOKS)
    finally:
        listener.close()
        for worker in workers:
            worker.pipe.close()
        _wait_for(workers, config, lambda: signal.SIGINT in stops[1:])
    if signal.SIGINT in stops:
        raise KeyboardInterrupt


class _Worker:
    def __init__(self, config: Config, listener: socket.socket) -> None:
        spawning = multiprocessing.get_context("spawn")
        self.pipe, other_end = spawning.Pipe()
        self.process = spawning.Process(target=_work, args=[config, listener, other_end])
        self._silence = 0.0  # not from a clock, which runs on while the whole server is suspended
        with other_end, children_without_ctrl_c():
            self.process.start()

    def is_well(self) -> bool:
        self._silence += SECONDS_BETWEEN_LOOKS
        with suppress(EOFError, OSError):
            while self.pipe.poll():
                self.pipe.recv_bytes()
                self._silence = 0
        return self.process.is_alive() and self._silence < SILENT_SECONDS

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _wait_for(workers: list[_Worker], config: Config, is_forced: Callable[[], bool]) -> None:
    end = time.monotonic() + (config.timeout_graceful_shutdown or 0) + SILENT_SECONDS
    for worker in workers:
        while worker.process.is_alive() and time.monotonic() < end and not is_forced():
            worker.process.join(SECONDS_BETWEEN_LOOKS)
        worker.kill()


def _work(config: Config, listener: socket.socket, pipe: PipeEnd) -> None:
    def report_until_closed() -> None:
        with suppress(OSError):
            while not pipe.poll(SECONDS_BETWEEN_REPORTS):
                pipe.send_bytes(b".")
        server.should_exit = True

    config.configure_logging()
    server = Server(config)
    threading.Thread(target=report_until_closed, daemon=True).start()
    server.run([listener])
