"""How a server and its workers end. A terminal or a service manager signals the whole group."""

import os
import signal
import subprocess
import time

import psutil
import pytest

from live_server import PATIENCE, SEARCH, Server, eventually, response_of
from support import WQ
from wordquery._server.workers import SILENT_SECONDS

STOPS = pytest.mark.parametrize(("stop", "code"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])


def serving(folder, workers, *options):
    return Server("--artifacts", folder, "--workers", workers, *options, process_group=0)


def workers_of(server):
    def is_worker(child):
        try:
            return "--multiprocessing-fork" in child.cmdline()
        except psutil.NoSuchProcess:
            return False

    def both():
        found = set(filter(is_worker, psutil.Process(server.process.pid).children()))
        return len(found) == 2 and found

    return eventually(both)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@STOPS
@pytest.mark.parametrize("workers", [1, 2])
def test_a_signal_lets_running_requests_finish(folder, workers, stop, code):
    with serving(folder, workers) as server:
        running = server.begin(f"{SEARCH}&seconds=1")
        os.killpg(server.process.pid, stop)
        assert response_of(running).status == 200
        assert server.process.wait(PATIENCE) == code


@STOPS
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_signal_right_after_the_first_line_adds_nothing_to_it(folder, workers, stop, code):
    command = [*WQ, "serve", "--port", "0", "--artifacts", folder, "--workers", workers]
    with subprocess.Popen(command, stderr=subprocess.PIPE, process_group=0) as process:
        try:
            assert b"serving" in process.stderr.readline()
            os.killpg(process.pid, stop)
            assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", code)
        finally:
            process.kill()


@STOPS
def test_a_signal_ends_workers_that_are_still_starting(folder, stop, code):
    with serving(folder, 2) as server:
        workers = workers_of(server)
        for each in workers:
            each.suspend()
        time.sleep(1)  # for the parent to find them silent
        os.killpg(server.process.pid, stop)
        os.killpg(server.process.pid, signal.SIGCONT)
        assert server.process.wait(SILENT_SECONDS / 2) == code
        assert all(map(has_ended, workers)) and server.log.count("\n") == 1


def test_ctrl_c_does_not_reach_a_worker_that_is_starting(folder):
    with serving(folder, 2) as server:
        workers = workers_of(server)
        for each in workers:
            each.send_signal(signal.SIGINT)
        assert server.ask("/healthz").status == 200
        assert workers_of(server) == workers


@pytest.mark.parametrize("workers", [1, 2])
def test_a_second_ctrl_c_does_not_wait_for_requests(folder, workers):
    with serving(folder, workers, "--seconds", 10 * PATIENCE) as server:
        running = server.begin(SEARCH)
        os.killpg(server.process.pid, signal.SIGINT)
        assert eventually(server.is_closed) and server.process.poll() is None
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(PATIENCE) == 130
        with pytest.raises(ConnectionError):
            response_of(running)


def test_workers_that_die_are_replaced(folder):
    with serving(folder, 2) as server:
        workers = workers_of(server)
        for each in workers:
            each.kill()
        assert server.ask("/healthz").status == 200
        assert not workers_of(server) & workers
        assert server.log.count("starting another") == 2


@pytest.mark.slow
def test_a_worker_that_is_silent_is_replaced_and_the_other_is_kept(folder):
    with serving(folder, 2) as server:
        frozen, kept = workers_of(server)
        frozen.suspend()
        assert eventually(lambda: has_ended(frozen))
        assert kept in workers_of(server) and server.log.count("starting another") == 1


def test_workers_end_when_their_parent_is_killed(folder):
    with serving(folder, 2) as server:
        assert server.ask("/healthz").status == 200
        workers = workers_of(server)
        server.process.kill()
        try:
            assert eventually(lambda: all(map(has_ended, workers)))
        finally:
            for each in workers:
                if not has_ended(each):
                    each.kill()
