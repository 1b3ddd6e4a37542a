"""The exact ranking on a Dask cluster of real processes, all on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import distributed
import pytest

from live_server import eventually
from support import WQ, compile_words, wq_json
from wordquery import Cancel, InputError
from wordquery._base.jobs import cluster

OPENERS = "slate crane trace crate least stare react caret slant train".split()
SLOW_OPENERS = ["fuzzy", "mamma"]


@contextmanager
def dask(*arguments, path=None):
    """Run a scheduler or a worker. A wordquery.py in `path` hides the real one."""
    flags = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    process = subprocess.Popen(
        [sys.executable, "-m", "dask", *arguments, *flags],
        stderr=subprocess.DEVNULL,
        env=os.environ | ({"PYTHONPATH": str(path)} if path else {}),
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def start(tmp_path):
    """Returns the scheduler's address, and the processes with the scheduler first."""
    with ExitStack() as stack:

        def start_cluster(workers, scheduler_path=None, worker_path=None):
            file = tmp_path / "scheduler.json"
            own = ["scheduler", "--port", "0", "--scheduler-file", file]
            processes = [stack.enter_context(dask(*own, path=scheduler_path))]
            eventually(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
            address = json.loads(file.read_text())["address"]
            for _ in range(workers):
                own = ["worker", address, "--no-nanny", "--nthreads", "1"]
                processes.append(stack.enter_context(dask(*own, path=worker_path)))
            with distributed.Client(address) as client:
                eventually(lambda: len(client.nthreads()) == workers)
            return address, processes

        yield start_cluster


def fake_wordquery(tmp_path, source):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "wordquery.py").write_text(source)
    return tmp_path / "other"


def saved_lines():
    return Path("saved.txt").exists() and Path("saved.txt").read_text().count(" .\n")


def busy(client):
    return sum(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())


def test_a_weighted_ranking_is_the_same_on_a_cluster(english, start):
    answers = english.wordle(has="s").candidates
    weights = [f"{word} {1 + number % 7}" for number, word in enumerate(answers)]
    words = compile_words([*answers, *OPENERS], weights=weights)
    options = {"weighted": True, "top": 3}
    ranked = words.wordle_openers(OPENERS, scheduler=start(1)[0], **options)
    assert ranked == words.wordle_openers(OPENERS, strategy="optimal", **options)
    assert ranked.finished and ranked.openers[0].expected < ranked.openers[1].expected


@pytest.mark.slow
def test_a_worker_killed_in_the_middle_changes_nothing(english, start):
    address, processes = start(2)
    with ThreadPoolExecutor(1) as pool:
        ranking = pool.submit(
            english.wordle_openers, OPENERS, scheduler=address, checkpoint="saved.txt"
        )
        eventually(saved_lines)
        processes[1].kill()
        assert saved_lines() < len(OPENERS)
        result = ranking.result()
    assert result.finished and result == english.wordle_openers(OPENERS, strategy="optimal")


@pytest.mark.slow
def test_a_worker_killed_in_a_boggle_proof_changes_nothing(english, start):
    address, processes = start(2)
    with ThreadPoolExecutor(1) as pool:
        proof = pool.submit(english.puzzle_boggle, "2x4", scheduler=address, checkpoint="saved.txt")
        eventually(lambda: saved_lines() > 1)
        processes[1].kill()
        assert not proof.done()
        result = proof.result()
    assert result.proven and result == english.puzzle_boggle("2x4", prove=True)


@pytest.mark.slow
def test_the_workers_stop_when_the_client_is_cancelled_or_killed(english, start):
    address, _ = start(1)
    with distributed.Client(address) as client, ThreadPoolExecutor(1) as pool:
        cancel = Cancel()
        ranking = pool.submit(
            english.wordle_openers, SLOW_OPENERS, scheduler=address, cancel=cancel
        )
        eventually(lambda: busy(client))
        cancel.set()
        assert not ranking.result().finished
        eventually(lambda: not busy(client))
        with subprocess.Popen(
            [*WQ, "wordle", "openers", *SLOW_OPENERS, "--scheduler", address]
        ) as other:
            eventually(lambda: busy(client))
            other.send_signal(signal.SIGKILL)
        eventually(lambda: not busy(client))


@pytest.mark.slow
def test_a_scheduler_that_dies_is_named_and_the_checkpoint_is_kept(english, start):
    address, processes = start(1)
    with ThreadPoolExecutor(1) as pool:
        query = "wordle", "openers", "slate", "trace", "crate", *SLOW_OPENERS
        options = "--checkpoint", "saved.txt", "--scheduler", address
        answer = pool.submit(wq_json, *query, *options, code=2)
        eventually(saved_lines)
        processes[0].kill()
        assert "lost the connection to the scheduler" in answer.result()["error"]["message"]
    assert saved_lines()


def test_a_cluster_with_no_workers_is_named(english, start, monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0.5)
    with pytest.raises(InputError, match="has had no workers"):
        english.wordle_openers(OPENERS, scheduler=start(0)[0])


def test_a_scheduler_without_wordquery_is_named(english, start, tmp_path):
    address, _ = start(
        0, scheduler_path=fake_wordquery(tmp_path, "raise ModuleNotFoundError('none')")
    )
    with pytest.raises(InputError, match=r"the scheduler at .* cannot import wordquery"):
        english.wordle_openers(OPENERS, scheduler=address)


def test_a_worker_with_another_version_is_named(english, start, tmp_path):
    address, _ = start(1, worker_path=fake_wordquery(tmp_path, "__version__ = '0.0.1'"))
    with pytest.raises(InputError, match=r'the worker at .* has wordquery "0\.0\.1"'):
        english.wordle_openers(OPENERS, scheduler=address)


@pytest.mark.slow
def test_tls_without_certificates_is_named_and_a_silent_scheduler_is_not_waited_for(english):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = "{}:{}".format(*silent.getsockname())
        query = "wordle", "openers", "slate", "--scheduler"
        assert "certificates" in wq_json(*query, f"tls://{address}", code=2)["error"]["message"]
        assert not wq_json(*query, f"tcp://{address}", "--seconds", 3)["finished"]
