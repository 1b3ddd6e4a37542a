"""Damaged artifacts give the right answer or an error, and `verify` always notices."""

import random
import shutil

import msgpack
import pytest

import wordquery
from support import ROOT, wq, write_words
from wordquery import ArtifactError, DamagedError, NewerFormatError, pipeline
from wordquery._store.manifest import FORMAT

FILES = ["lexicon", "trie", "ladder", "wordle", "strategy", "manifest", "build"]
FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"
QUERIES = [
    lambda words: words.match("*").words,
    lambda words: words.ladder("cat", "dog").path,
    lambda words: words.ladder("act", "coat", moves="change,insert,anagram").path,
    lambda words: words.graph(3).diameter,
    lambda words: words.boggle("ca/to").count,
    lambda words: next(words.boggle_batch(["cat/dog"])).count,
    lambda words: words.wordle(length=3).worst_case,
    lambda words: words.wordle("cat=bbb").candidates,
    lambda words: words.wordle_tree(length=3, strategy="optimal").total,
]
ANSWERS = [
    ["act", "cat", "coat", "cog", "cot", "dog", "dot", "été"],
    ["cat", "cot", "dot", "dog"],
    ["act", "cat", "coat"],
    3,
    4,
    6,
    1,
    ["dog"],
    7,
]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMAT_1 / "artifacts", tmp_path / "a")


def test_format_1_still_opens_whole(folder):
    pipeline.unpack(FORMAT_1 / "tiny.wq", artifacts="unpacked")
    rebuilt = pipeline.build(
        config=FORMAT_1 / "dictionaries.toml", artifacts="rebuilt"
    ).dictionaries[0]
    for place in (folder, "unpacked", "rebuilt"):
        words = wordquery.open(artifacts=place)
        assert [query(words) for query in QUERIES] == ANSWERS
        assert pipeline.verify(artifacts=place).ok and words.id == rebuilt.id


def check_survives(folder):
    with pytest.raises(ArtifactError):
        pipeline.verify(artifacts=folder)
    for query, answer in zip(QUERIES, ANSWERS, strict=True):
        try:
            assert query(wordquery.open(artifacts=folder)) == answer
        except ArtifactError as error:
            assert error.exit_code == 3


@pytest.mark.parametrize("file", FILES)
def test_flipped_bytes(folder, file):
    [path] = folder.glob(f"tiny/{file}*")
    data, generator = path.read_bytes(), random.Random(1)
    in_use = [at for at in range(len(data)) if any(data[max(at - 2, 0) : at + 1])]
    places = generator.sample(in_use, min(len(in_use), 400))
    for at in places + generator.sample(range(len(data)), 20):
        path.unlink()
        path.write_bytes(data[:at] + bytes([data[at] ^ generator.randint(1, 255)]) + data[at + 1 :])
        check_survives(folder)


@pytest.mark.parametrize("file", FILES)
def test_truncation(folder, file):
    [path] = folder.glob(f"tiny/{file}*")
    read = pipeline.verify if file == "build" else wordquery.open  # queries never read the record
    whole = path.stat().st_size
    # A store's size is compared with the manifest's. The other files are parsed.
    sizes = (whole - 1, whole - 4096, 1, 0) if path.suffix == ".lmdb" else reversed(range(whole))
    with path.open("r+b") as handle:
        for size in sizes:
            handle.truncate(size)
            with pytest.raises(DamagedError, match=path.name):
                read(artifacts=folder)


def test_a_missing_store_is_named(folder):
    [path] = folder.glob("tiny/ladder*")
    path.unlink()
    done = wq("ladder", "cat", "dog", "--artifacts", folder)
    assert (
        done.returncode == 3
        and f"{path.name} is missing" in done.stderr
        and "wq build" in done.stderr
    )


def test_damage_in_the_middle_of_a_large_array_is_not_read_as_an_answer(english, tmp_path):
    shutil.copytree(f"{english.artifacts}/english", tmp_path / "a" / "english")
    for path in tmp_path.glob("a/english/trie*"):
        data = bytearray(path.read_bytes())
        data[len(data) // 2 : len(data) // 2 + 9000] = bytes(9000)
        path.write_bytes(data)
    words = wordquery.open(artifacts="a")
    for query in (
        list,
        lambda w: list(w.boggle_batch(["pers/latg/sine/ters"] * 1000)),
    ):
        with pytest.raises(DamagedError):
            query(words)


def test_a_newer_format_says_to_upgrade(folder, tmp_path):
    path = folder / "tiny" / "manifest.msgpack"
    path.write_bytes(msgpack.packb({**msgpack.unpackb(path.read_bytes()), "format": FORMAT + 1}))
    with pytest.raises(NewerFormatError, match="upgrade wq"):
        wordquery.open(artifacts=folder)
    with pytest.raises(NewerFormatError, match="upgrade wq"):
        pipeline.build(write_words(tmp_path / "tiny.txt", "cat"), artifacts=folder)
