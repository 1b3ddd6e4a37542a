"""Building on unusual disks, under unusual names, and with unusual limits."""

import errno
import fcntl
import os
import stat
import unicodedata
from pathlib import Path

import lmdb
import pytest

import wordquery
from support import files_in, wq, wq_json, write_words
from wordquery import ArtifactError, Progress, pipeline
from wordquery._base.deadline import SILENT
from wordquery_build import publish


@pytest.fixture(autouse=True)
def words(in_scratch_folder):
    return write_words(Path("mine.txt"), "cat cot")


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


def mode(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def test_a_folder_whose_name_is_not_utf_8():
    folder = os.fsdecode(b"caf\xe9")
    for command in ("build mine.txt", "lookup cat", "info", "verify", "pack -o mine.wq"):
        assert wq(*command.split(), "--artifacts", folder).returncode == 0
    assert wq_json("unpack", "mine.wq", "--artifacts", folder)["path"].endswith(f"{folder}/mine")
    assert os.listdir(b"caf\xe9") == [b"mine"]


@pytest.mark.parametrize("name", ["français", "한국어", "हिन्दी-é"])
@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
def test_a_name_is_found_however_its_accents_are_spelled(name, on_disk):
    spellings = {form: unicodedata.normalize(form, name) for form in ("NFC", "NFD")}
    file = write_words(Path(f"{spellings['NFD']}.txt"), "chat")
    assert pipeline.build(file, artifacts="a").dictionaries[0].name == spellings["NFC"]
    os.rename(f"a/{spellings['NFC']}", f"a/{spellings[on_disk]}")
    for spelling in spellings.values():
        assert "chat" in wordquery.open(spelling, "a")
        assert pipeline.build(file, name=spelling, artifacts="a").dictionaries[0].added == 0
        assert pipeline.diff(spelling, spelling, artifacts="a").added == []
        pipeline.pack("out.wq", spelling, "a")
        assert pipeline.unpack("out.wq", artifacts="b").name == spellings["NFC"]
    assert os.listdir("a") == [spellings[on_disk]]
    pipeline.remove(spellings["NFD"], "a")
    assert os.listdir("a") == []


@pytest.mark.parametrize(
    ("module", "call", "number"),
    [
        (fcntl, "flock", errno.ENOSYS),
        (fcntl, "flock", errno.ENOLCK),
        (os, "fsync", errno.EINVAL),
        (os, "chmod", errno.EPERM),
    ],
)
def test_a_build_goes_on_without_what_the_disk_lacks(module, call, number, monkeypatch):
    notes, progress = [], Progress()
    progress.note = notes.append
    monkeypatch.setattr(module, call, failing(number))
    pipeline.build("mine.txt", artifacts="a", progress=progress)
    pipeline.pack("mine.wq", artifacts="a")
    pipeline.unpack("mine.wq", artifacts="b")
    assert pipeline.verify(artifacts="b").ok and not list(Path().rglob(".*"))
    assert [os.strerror(number) in note for note in notes] == [True] * (call == "flock")


@pytest.mark.parametrize(
    ("number", "advice"),
    [
        (errno.ENOSPC, "free some disk space"),
        (errno.EDQUOT, "free some of your disk quota"),
        (errno.EROFS, "mount it"),
        (errno.EACCES, "check its permissions"),
        (errno.EIO, "check the disk"),
        (errno.ESTALE, "name another folder"),
    ],
)
def test_a_failure_of_the_disk_is_named(number, advice, monkeypatch):
    pipeline.build("mine.txt", artifacts="a")
    before = files_in(Path("a"))
    monkeypatch.setattr(os, "fsync", failing(number))
    with pytest.raises(ArtifactError, match=f"{os.strerror(number)}\n  {advice}"):
        pipeline.build(write_words(Path("mine.txt"), "dog"), artifacts="a")
    assert files_in(Path("a")) == before


@pytest.mark.parametrize(
    ("reason", "said"),
    [
        (os.strerror(errno.ENOMEM), "ulimit -v"),
        ("MDB_MAP_FULL: Environment mapsize limit reached", "LMDB failed: Environment mapsize"),
    ],
)
def test_a_failure_of_lmdb_is_named(reason, said, monkeypatch):
    def fail(path, **_):
        raise lmdb.Error(f"{path}: {reason}")

    monkeypatch.setattr(lmdb, "open", fail)
    with pytest.raises(ArtifactError, match=said):
        pipeline.build("mine.txt", artifacts="a")


def test_an_lmdb_without_the_old_engine_is_named(monkeypatch):
    def version(lib_version=None):
        """Asking for an engine that no build has raises the library's own error."""
        return (1, 0, 0) if lib_version is None else real(lib_version=9)

    real = lmdb.version
    monkeypatch.setattr(lmdb, "version", version)
    with pytest.raises(ArtifactError, match=r"built against LMDB 1\.0\.0.*\n.*pip install"):
        pipeline.build("mine.txt", artifacts="a")


@pytest.mark.parametrize("other", ["on another host", "without a lock"])
def test_a_writer_leaves_the_temporary_files_of_one_that_it_cannot_exclude(other, monkeypatch):
    os.makedirs("a/mine")
    with monkeypatch.context() as patch:
        if other == "on another host":
            patch.setattr(os, "uname", lambda: os.uname_result(["", "elsewhere", "", "", ""]))
        theirs = Path(publish.DictionaryFolder("a", "mine", False).temporary("lexicon"))
    theirs.write_text("half a store")
    if other == "without a lock":
        monkeypatch.setattr(fcntl, "flock", failing(errno.ENOSYS))
    pipeline.build("mine.txt", artifacts="a")
    assert theirs.read_text() == "half a store"
    os.utime(theirs, (0, 0))
    pipeline.build("mine.txt", artifacts="a")
    assert not theirs.exists()


def test_a_manifest_is_not_published_if_another_writer_removed_its_stores():
    for folder, word in (("a", "cat"), ("b", "dog")):
        pipeline.build(write_words(Path("mine.txt"), word), artifacts=folder)
    with (
        pytest.raises(ArtifactError, match="another writer"),
        publish.writing("a", "mine", SILENT) as target,
    ):
        target.publish_manifest(Path("b/mine/manifest.msgpack").read_bytes())
    assert list(wordquery.open(artifacts="a")) == ["cat"]


def test_the_data_folder_is_private_and_a_named_folder_is_not(tmp_path):
    data = {"XDG_DATA_HOME": str(tmp_path / "new" / "share")}
    assert wq("build", "mine.txt", env=data, umask=0o077).returncode == 0
    assert [mode(path) for path in ("new", "new/share", "new/share/wordquery")] == [0o700] * 3
    assert wq("build", "mine.txt", "--artifacts", "srv/a", umask=0o077).returncode == 0
    made = [Path("srv"), *Path("srv").rglob("*")]
    assert {(path.is_dir(), mode(path)) for path in made} == {(True, 0o755), (False, 0o644)}
