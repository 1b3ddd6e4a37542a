"""Dictionaries and files that are in use, and the names and paths that Windows has."""

import gc
import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest

import wordquery
from support import WQ, files_in, wq, wq_json, write_words
from wordquery import ArtifactError, InputError, _system, pipeline
from wordquery._core import file_stamp

OLD, NEW = ["cat", "cot"], ["dog", "dot", "fog"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}


def build(words, name="mine", artifacts="artifacts", **options):
    file = write_words(Path("words.txt"), words)
    return pipeline.build(file, name=name, artifacts=artifacts, **options)


def listed(name="mine", artifacts="artifacts"):
    with wordquery.open(name, artifacts) as words:
        return list(words)


def as_if_new(words):
    build(words, artifacts="fresh")
    return files_in(Path("fresh"))


@contextmanager
def reader(*options):
    """Yield a function that lists the words, as another process that has them open sees them."""
    with subprocess.Popen([*WQ, "batch", *options], **PIPES) as batch:

        def ask():
            print("list", file=batch.stdin, flush=True)
            return json.loads(batch.stdout.readline())["words"]

        ask()
        yield ask


@pytest.fixture
def scratch(monkeypatch):
    """The folder for temporary files."""
    os.mkdir("scratch")
    monkeypatch.setattr("tempfile.tempdir", os.path.abspath("scratch"))
    return Path("scratch")


def test_the_rules_that_these_tests_rely_on_are_enforced():
    build(OLD)
    store, spare = next(Path("artifacts/mine").glob("trie-*")), write_words(Path("spare"), "")
    with reader():
        for change in (store.unlink, lambda: spare.replace(store)):
            with pytest.raises(PermissionError):
                change()
    store.unlink()


@pytest.mark.parametrize("command", ["build", "unpack"])
def test_a_version_in_use_is_replaced_and_a_later_build_removes_it(command):
    expected = as_if_new(NEW)
    pipeline.pack("new.wq", artifacts="fresh")
    build(OLD)
    with reader() as fixed, reader("--follow") as follower:
        build(NEW) if command == "build" else pipeline.unpack("new.wq")
        assert (fixed(), follower(), listed()) == (OLD, NEW, NEW)
        assert len(list(Path("artifacts/mine").glob("lexicon-*"))) == 2
    build(NEW)
    assert files_in(Path("artifacts")) == expected


@pytest.mark.parametrize("rules", [{}, {"language": "es"}])
def test_nothing_that_is_closed_keeps_a_store_on_the_disk(rules):
    gc.disable()
    try:
        build(OLD, **rules)
        pipeline.pack("old.wq", slim=True)
        with wordquery.open() as words:
            assert words.ladder("cat", "cot").steps and words.boggle("ca/to").count
            assert words.wordle(length=3, strategy="optimal").guess and words.match("c*").words
        build(NEW, **rules)
        assert len(list(Path("artifacts/mine").glob("*.lmdb"))) == 4
    finally:
        gc.enable()


def test_stores_in_use_are_written_again():
    expected = as_if_new(OLD)
    build(OLD)
    pipeline.pack("full.wq")
    pipeline.pack("slim.wq", slim=True)
    with reader() as ask:
        pipeline.unpack("full.wq")
        pipeline.unpack("slim.wq")
        build(OLD, force=True)
        assert ask() == OLD and files_in(Path("artifacts")) == expected


def test_a_damaged_store_in_use_is_repaired():
    expected = as_if_new(OLD)
    build(OLD)
    [store] = Path("artifacts/mine").glob("ladder-*")
    store.write_bytes(bytes(store.stat().st_size))
    with reader():
        build(OLD)
        assert pipeline.verify().ok
    build(OLD)
    assert files_in(Path("artifacts")) == expected


def test_a_dictionary_in_use_is_removed_and_any_later_build_clears_it():
    build(OLD)
    with reader() as ask:
        pipeline.remove("mine", "artifacts")
        assert ask() == OLD and wordquery.dictionary_names("artifacts") == []
    build(NEW, "other")
    assert os.listdir("artifacts") == ["other"]


def test_a_build_waits_for_a_program_that_has_the_manifest_open_for_a_moment():
    build(OLD)
    with open("artifacts/mine/manifest.msgpack", "rb") as held:
        threading.Timer(1, held.close).start()
        build(NEW)
        assert held.closed and listed() == NEW


def test_a_file_that_stays_open_is_kept_and_the_error_says_what_to_do(monkeypatch):
    monkeypatch.setattr(_system.windows, "_SECONDS_OF_PATIENCE", 0.1)
    build(OLD)
    out = write_words(Path("out.wq"), "kept")
    with open("artifacts/mine/manifest.msgpack", "rb"), out.open():
        with pytest.raises(ArtifactError, match="close any program"):
            build(NEW)
        with pytest.raises(InputError, match="close any program"):
            pipeline.pack(out)
    assert listed() == OLD and out.read_text() == "kept\n" and not list(Path().rglob(".*"))


def test_a_follower_sees_a_new_file_however_coarse_the_disks_times_are():
    stamps = set()
    for _ in range(3):
        os.utime(write_words(Path("new"), "same"), (1e9, 1e9))
        _system.replace("new", "manifest")
        stamps.add(file_stamp(b"manifest")[1:])
    assert len(stamps) == 3


def test_queries_during_rebuilds_get_the_old_words_or_the_new():
    write_words(Path("new.txt"), NEW)
    build(OLD)
    script = """
from wordquery import pipeline
for file in ["new.txt", "words.txt"] * 5:
    pipeline.build(file, name="mine")
"""
    seen, follower = set(), wordquery.open(follow=True)
    with subprocess.Popen([sys.executable, "-c", script]) as builder:
        while builder.poll() is None:
            seen |= {tuple(listed()), tuple(follower)}
    assert builder.returncode == 0 and seen == {tuple(OLD), tuple(NEW)} and list(follower) == OLD


@pytest.mark.parametrize("renames", [2, 5])
def test_builds_take_turns_and_a_killed_one_loses_nothing(renames):
    """The first build stops before one of its renames. The sixth is the manifest's."""
    expected = as_if_new(NEW)
    build(OLD)
    write_words(Path("words.txt"), NEW)
    script = f"""
import itertools, sys
from wordquery import pipeline
calls = itertools.count()
is_due = lambda event: event == "os.rename" and next(calls) == {renames}
sys.addaudithook(lambda event, _: is_due(event) and input("\\n"))
pipeline.build("words.txt", name="mine", force=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], **PIPES) as first:
        assert first.stdout.readline() == "\n"
        command = [*WQ, "build", "words.txt", "--name", "mine"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, **PIPES) as second:
            try:
                assert "waiting for another build" in second.stderr.readline()
                assert listed() == OLD and pipeline.verify().ok
            finally:
                first.kill()
            second.communicate()
    assert second.returncode == 0 and files_in(Path("artifacts")) == expected


def test_a_bundle_that_is_only_read_leaves_no_files(scratch):
    build(OLD)
    pipeline.pack("old.wq")
    build(NEW, base="old.wq")
    assert pipeline.diff("old.wq", "mine").added == NEW and not os.listdir(scratch)


@pytest.mark.parametrize(
    "name", ["con", "NUL", "aux.txt", "com1 .x", "lpt²", "end.", "end ", "a:b"]
)
def test_a_name_that_windows_cannot_hold_is_refused(name):
    build(OLD, "end")
    before = files_in(Path("artifacts"))
    for action in (lambda: build(NEW, name), lambda: listed(name), lambda: pipeline.remove(name)):
        with pytest.raises(InputError, match="cannot be a dictionary's name"):
            action()
    assert files_in(Path("artifacts")) == before


def test_a_name_that_only_resembles_a_device_is_held():
    for name in ("console", "com10", "my.con"):
        build(OLD, name)
        assert listed(name) == OLD


def test_a_name_in_another_case_is_another_name():
    build(OLD, "été")
    with pytest.raises(InputError, match=r'cannot tell "ÉTÉ" from "été".*\n.*name="été"'):
        build(NEW, "ÉTÉ")
    for action in (listed, pipeline.remove):
        with pytest.raises(wordquery.UnknownDictionaryError, match="été"):
            action("ÉTÉ")
    assert listed("été") == OLD


@pytest.mark.parametrize("folder", ["My Wörter\\словарь 日本", "\\".join(["long" * 20] * 4)])
def test_paths_with_drives_spaces_accents_and_any_length(folder):
    name, folder = "n" * 100, os.path.abspath(folder)
    lists = Path("é lists").absolute()
    (lists / "inner").mkdir(parents=True)
    write_words(lists / "inner" / "ñ.txt", OLD)
    write_words(lists / "inner" / ".hidden.txt", NEW)
    assert wq_json("build", f"{lists}\\", "--artifacts", folder)["dictionaries"][0]["words"] == 2
    pipeline.pack(lists / "a b.wq", "é lists", folder)
    assert pipeline.unpack(lists / "a b.wq", name, folder).path.endswith(f"{folder}\\{name}")
    with wordquery.open(name, folder.replace("\\", "/"), follow=True) as words:
        build(NEW, name, folder)
        assert list(words) == NEW and words.info().sources
    assert pipeline.verify(artifacts=folder).dictionaries == [name, "é lists"]


def test_a_drive_that_does_not_exist_is_named():
    drive = next(f"{letter}:\\" for letter in "QRSTUV" if not os.path.exists(f"{letter}:\\"))
    with pytest.raises(ArtifactError, match="cannot write to the artifacts folder"):
        build(OLD, artifacts=drive + "words")


def test_the_data_folder_is_the_local_one():
    assert wordquery.artifacts_folder() == os.environ["LOCALAPPDATA"] + "\\wordquery"


def test_a_file_written_to_nul_does_not_reach_the_output():
    build(OLD)
    assert wq_json("pack", "-o", "NUL")["name"] == "mine"


def test_a_workbook_is_read():
    book = openpyxl.Workbook()
    for row in (["Word"], ["кот"], ["café"]):
        book.active.append(row)
    book.save("mine.xlsx")
    assert wq("build", "mine.xlsx", "--artifacts", "artifacts").returncode == 0
    assert listed() == ["café", "кот"]
