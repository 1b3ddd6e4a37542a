import gc
import json
import pickle
import subprocess
from pathlib import Path

import pytest

import wordquery
from support import WQ, wq, write_words
from wordquery import pipeline


def publish(words):
    built = pipeline.build(write_words(Path("mine.txt"), words), artifacts="artifacts")
    return built.dictionaries[0].id


def flip_a_bit(pattern):
    """The file is replaced, as a build would replace it, so no mapping of it changes."""
    [path] = Path("artifacts/mine").glob(pattern)
    data = bytearray(path.read_bytes())
    data[-1] ^= 1
    path.unlink()
    path.write_bytes(data)


def test_every_way_of_asking_uses_the_newest_version():
    first = publish("cat cot")
    words, fixed = wordquery.open(follow=True), wordquery.open()
    pinned, game = words.pinned(), words.wordle_assist(length=3)
    assert "cat" in words and words.id == first
    for ask, expected in [
        (lambda: "cat" in words, False),
        (lambda: len(words), 3),
        (lambda: list(words), ["dog", "dot", "fog"]),
        (lambda: words.ladder("dot", "fog").steps, 2),
        (lambda: words.id == words.info().id == wordquery.open().id != first, True),
    ]:
        publish("cat cot")
        assert "cat" in words
        publish("dog dot fog")
        assert ask() == expected
    assert list(pinned) == list(fixed) == game.advise().candidates == ["cat", "cot"]
    assert pinned.id == first
    words.pinned().close()
    assert "dog" in words


def test_a_pickle_follows_too_and_a_closed_one_stops():
    publish("cat")
    with wordquery.open(follow=True) as words:
        pickled = pickle.dumps(words)
    last = words.id
    copy = pickle.loads(pickled)
    publish("dog")
    assert list(copy) == ["dog"] and words.id == last
    with pytest.raises(wordquery.InputError, match="closed"):
        "cat" in words  # noqa: B015


@pytest.mark.parametrize("damaged", ["manifest.*", "ladder-*"])
def test_a_damaged_version_is_logged_once_and_taken_when_it_is_repaired(damaged, caplog):
    publish("cat cot")
    words = wordquery.open(follow=True)
    publish("dog dot")
    flip_a_bit(damaged)
    assert list(words) == list(words) == ["cat", "cot"]
    assert len(caplog.records) == 1 and "is damaged" in caplog.text
    publish("dog dot")
    assert list(words) == ["dog", "dot"]


def test_a_repair_of_the_version_in_use_is_followed():
    publish("cat cot")
    [store] = Path("artifacts/mine").glob("ladder-*")
    store.write_bytes(bytes(store.stat().st_size))
    words = wordquery.open(follow=True)
    with pytest.raises(wordquery.DamagedError):
        words.ladder("cat", "cot")
    publish("cat cot")
    assert words.ladder("cat", "cot").steps == 1


def test_a_removed_dictionary_is_unknown_until_it_is_back():
    publish("cat")
    words = wordquery.open(follow=True)
    pipeline.remove("mine", "artifacts")
    with pytest.raises(wordquery.UnknownDictionaryError, match="has been removed"):
        words.lookup("cat")
    publish("dog")
    assert "dog" in words


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs Linux's list of mappings")
def test_an_old_version_is_unmapped_once_unused_with_no_collection():
    def old_mappings():
        lines = Path("/proc/self/maps").read_text().splitlines()
        return [line for line in lines if str(Path.cwd()) in line and "(deleted)" in line]

    publish("cat cot cog dog")
    gc.collect()
    gc.disable()
    try:
        words = wordquery.open(follow=True)
        pinned = words.pinned()
        assert "cat" in words and words.ladder("cat", "dog").answered
        assert words.boggle("ca/to").count and words.wordle(length=3, strategy="optimal").guess
        write_words(Path("mine.txt"), "fig fog")
        wq("build", "mine.txt")
        assert "fig" in words and old_mappings()
        pinned.close()
        assert not old_mappings()
    finally:
        gc.enable()


@pytest.mark.parametrize(("options", "later"), [([], ["cat"]), (["--follow"], ["dog"])])
def test_a_batch_follows_only_when_asked(options, later):
    publish("cat")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*WQ, "batch", *options], **pipes) as batch:
        for expected in ["cat"], later:
            print("list", file=batch.stdin, flush=True)
            assert json.loads(batch.stdout.readline()) == {"words": expected}
            publish("dog")


def test_a_batch_line_may_be_a_json_array():
    publish("cat dogs")
    good = ['["lookup", "don\'t", "a \\"b\\" \\ud800"]', ' ["list", "--length", 3]']
    bad = ["[]", "[", '["list", null]', '["list", NaN]', '[["list"]]', "[" * 100_000]
    lines = wq("batch", stdin="\n".join(good + bad)).stdout.splitlines()
    looked_up, listed, *errors = map(json.loads, lines)
    assert [each["text"] for each in looked_up["results"]] == ["don't", 'a "b" \ud800']
    assert listed == {"words": ["cat"]}
    assert [each["error"]["kind"] for each in errors] == ["bad_input"] * len(bad)
