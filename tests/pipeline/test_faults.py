"""Builds that are killed, run out of disk, or race."""

import multiprocessing
import os
import resource
import signal
import subprocess
import sys
from itertools import count
from queue import SimpleQueue
from threading import Lock, RLock

import pytest

import wordquery
from support import WQ, files_in, wq, write_words
from wordquery import ArtifactError, InputError, pipeline
from wordquery._store import snapshot

OLD, NEW = "cat cot cog crane", "cat cag cog crate"
FORK = multiprocessing.get_context("fork")
# They have methods of the same names. How often a lock is taken differs from run to run.
NOT_THE_DISK = (str, SimpleQueue, type(Lock()), type(RLock()))


@pytest.fixture
def clean(tmp_path):
    """Leaves the old words built in `a`, and returns the files that the new ones should give."""
    pipeline.build(write_words(tmp_path / "old.txt", OLD), name="mine", artifacts="a")
    pipeline.build(write_words(tmp_path / "new.txt", NEW), name="mine", artifacts="clean")
    return files_in(tmp_path / "clean")


def rebuild(file):
    pipeline.build(file, name="mine", artifacts="a")


def answer():
    words = wordquery.open("mine", "a")
    return words.ladder("cat", "cog").path[1], words.wordle().guess, "cot" in words


ANSWERS = [("cot", "crane", True), ("cag", "crate", False)]


def die_at(step, action):
    """Run the action, and be killed just before or after its step-th change to the disk."""
    steps = count()

    def watch(frame, event, function):
        if (
            event.startswith("c_")
            and function.__name__
            in ("write", "put", "replace", "unlink", "fsync", "chmod", "__exit__")
            and not isinstance(function.__self__, NOT_THE_DISK)
            and next(steps) == step
        ):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)
    action()


@pytest.mark.parametrize("command", ["build", "unpack"])
@pytest.mark.slow
def test_a_kill_at_any_point_leaves_a_whole_dictionary(clean, command, tmp_path):
    pipeline.pack("new.wq", artifacts="clean")
    action = {
        "build": lambda: rebuild("new.txt"),
        "unpack": lambda: pipeline.unpack("new.wq", artifacts="a"),
    }
    seen = []
    for step in count():
        rebuild("old.txt")
        child = FORK.Process(target=die_at, args=[step, action[command]])
        child.start()
        child.join()
        seen.append(ANSWERS.index(answer()))
        assert pipeline.verify(artifacts="a").ok
        rebuild("new.txt")
        assert files_in(tmp_path / "a") == clean
        if child.exitcode != -signal.SIGKILL:
            break
    assert child.exitcode == 0 and seen == sorted(seen) and seen.count(0) > 10 and seen[-1] == 1


@pytest.mark.parametrize("room", [0, 100, 4096, 8192, 12_000])
def test_a_full_disk_leaves_the_old_dictionary(clean, room, tmp_path):
    before = files_in(tmp_path / "a")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    done = wq("build", "new.txt", "--name", "mine", "--artifacts", "a", preexec_fn=limit)
    assert done.returncode == 3 and "File too large" in done.stderr and "ulimit -f" in done.stderr
    assert files_in(tmp_path / "a") == before
    rebuild("new.txt")
    assert files_in(tmp_path / "a") == clean


def test_builds_at_once_lose_no_dictionary(clean):
    builds = [
        subprocess.Popen(
            [*WQ, "build", file, "--name", name, "--artifacts", "b"], stdout=subprocess.DEVNULL
        )
        for name, file in [
            ("one", "old.txt"),
            ("two", "new.txt"),
            ("one", "new.txt"),
            ("three", "old.txt"),
        ]
    ]
    assert [build.wait() for build in builds] == [0] * 4
    assert pipeline.verify(artifacts="b").dictionaries == ["one", "three", "two"]


def test_queries_during_rebuilds_get_the_old_answer_or_the_new(clean):
    builder = FORK.Process(target=lambda: [rebuild(file) for file in ["new.txt", "old.txt"] * 30])
    builder.start()
    seen = set()
    while builder.is_alive():
        seen.add(answer())
    assert seen == set(ANSWERS) and builder.exitcode == 0


def test_a_reader_that_loses_the_race_tries_the_new_manifest(clean, monkeypatch):
    store = snapshot.Store

    def after_a_rebuild(*arguments):
        monkeypatch.setattr(snapshot, "Store", store)
        rebuild("new.txt")
        return store(*arguments)

    monkeypatch.setattr(snapshot, "Store", after_a_rebuild)
    assert answer() == ANSWERS[1]


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "a/b", "..", ".", "", ".hidden", "a\0b", "a" * 300]
)
def test_a_name_cannot_leave_the_folder(clean, name, tmp_path):
    pipeline.pack("new.wq", artifacts="clean")
    before = files_in(tmp_path)
    for action in (pipeline.build, pipeline.unpack):
        with pytest.raises(InputError, match="name"):
            action("new.txt" if action is pipeline.build else "new.wq", name=name, artifacts="a")
    with pytest.raises(InputError, match="name"):
        pipeline.remove(name, "a")
    assert files_in(tmp_path) == before


def test_a_link_cannot_lead_out_of_the_folder(clean):
    os.symlink("../clean/mine", "a/linked")
    with pytest.raises(ArtifactError, match="link"):
        pipeline.build("old.txt", name="linked", artifacts="a")


def test_a_folder_that_cannot_be_made_is_an_artifacts_error(clean):
    with pytest.raises(ArtifactError, match="cannot write"):
        pipeline.build("old.txt", artifacts="old.txt/a")
