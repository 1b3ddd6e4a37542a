"""Slim bundles, from which `unpack` compiles the stores."""

import gzip
import mmap
import os
import random
from pathlib import Path

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import ROOT, files_in, word_sets, wq_json, write_words
from wordquery import DamagedError, NewerFormatError, pipeline
from wordquery_build import bundle, slim

FIXTURES = ROOT / "tests" / "fixtures"
SAMPLES = [FIXTURES / folder / "artifacts" for folder in ("format-1", "format-2", "format-2/facts")]


def stores(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*/*.lmdb")}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
def test_each_format_comes_back_with_the_same_id_and_stores(sample):
    packed = wq_json("pack", "--slim", "-o", "slim.wq", "--artifacts", sample)
    assert wq_json("unpack", "slim.wq", "--artifacts", "b")["id"] == packed["id"]
    assert pipeline.verify(artifacts="b").ok
    # The samples' tries have no dawg, so those differ. `verify` has checked the new one.
    new, old = (
        {n: data for n, data in stores(f).items() if "trie" not in n} for f in ("b", sample)
    )
    assert mmap.PAGESIZE != 4096 or new == old


def test_a_slim_bundle_of_any_dictionary_asks_an_earlier_release_for_an_upgrade(monkeypatch):
    pipeline.pack("slim.wq", artifacts=SAMPLES[0], slim=True)
    monkeypatch.setattr("wordquery._store.manifest.FORMAT", 2)
    with pytest.raises(NewerFormatError):
        pipeline.unpack("slim.wq", artifacts="b")


def test_a_slim_bundle_of_format_2_still_opens():
    result = pipeline.unpack(FIXTURES / "format-2" / "tiled-slim.wq", artifacts="a")
    assert result.id == wordquery.open(artifacts=SAMPLES[1]).id
    assert wordquery.open(artifacts="a").wordle(length=4, strategy="optimal").guess == "llama"


@given(
    word_sets("abñc", 1, 5, least=6),
    st.sampled_from([{}, {"tiles": "ab"}]),
    st.randoms(use_true_random=True),
)
def test_any_dictionary_comes_back_the_same(words, rules, generator):
    counts = [f"{word},{generator.choice(['', 0, 1, 2, 9])}" for word in words]
    listed = write_words(Path("w.csv"), generator.choice([words, ["word,count", *counts]]))
    for role in generator.sample(["answers", "offensive"], generator.randint(0, 2)):
        rules = rules | {role: write_words(Path(f"{role}.txt"), generator.sample(words, 3))}
    [built] = pipeline.build(listed, artifacts="a", wordle_lengths="2,3", **rules).dictionaries
    pipeline.pack("slim.wq", artifacts="a", slim=True)
    assert pipeline.unpack("slim.wq", artifacts="b").id == built.id
    assert stores("a") == stores("b")


def test_enable2k_is_no_larger_than_its_gzipped_list(reference, lists):
    words = reference("enable")
    pipeline.pack("slim.wq", "enable", words.artifacts, slim=True)
    plain = "\n".join((lists / "enable2k.txt").read_text().split()).encode()
    assert os.path.getsize("slim.wq") <= len(gzip.compress(plain))
    assert pipeline.unpack("slim.wq", artifacts="b").id == words.id


def test_damage_installs_nothing(tmp_path):
    pipeline.build(write_words(tmp_path / "tiny.txt", "old"), artifacts="b")
    pipeline.pack("slim.wq", artifacts=SAMPLES[0], slim=True)
    before, data = files_in(tmp_path / "b"), Path("slim.wq").read_bytes()
    flipped = [data[:at] + bytes([data[at] ^ 255]) + data[at + 1 :] for at in range(len(data))]
    for damaged in [*flipped, *(data[:size] for size in range(len(data)))]:
        Path("slim.wq").write_bytes(damaged)
        with pytest.raises((DamagedError, NewerFormatError)):
            pipeline.unpack("slim.wq", artifacts="b")
    assert files_in(tmp_path / "b") == before


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
def test_nonsense_with_true_checksums_is_refused_or_harmless(sample, monkeypatch, tmp_path):
    generator, expected, refused = random.Random(1), wordquery.open(artifacts=sample).id, 0

    def spoiled(value):
        if isinstance(value, dict) and value and generator.random() < 0.9:
            key = generator.choice(sorted(value))
            return value | {key: spoiled(value[key])}
        if isinstance(value, bytes | str) and value and generator.random() < 0.8:
            at, other = generator.randrange(len(value)), generator.randrange(len(value))
            return value[:at] + value[other : other + generator.randint(0, 2)] + value[at + 1 :]
        return generator.choice([None, 0, 7, True, "", b"", [], [3, 3], [99], {}])

    def spoil(snapshot):
        data = slim.slim_form(snapshot)
        return msgpack.packb(spoiled(msgpack.unpackb(data)))

    monkeypatch.setattr(bundle, "slim_form", spoil)
    for _ in range(80):
        pipeline.pack("slim.wq", artifacts=sample, slim=True)
        try:
            assert pipeline.unpack("slim.wq", artifacts="b").id == expected
        except DamagedError:
            refused += 1
    assert refused > 40 and (not stores("b") or pipeline.verify(artifacts="b").ok)
