"""Commonness, marks and words that only Wordle accepts: building, showing and comparing them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordquery
from support import ROOT, compile_words, wq, wq_json, write_words
from tampering import Tampered
from wordquery import DamagedError, InputError, UnknownWordError, pipeline

SAMPLE = ROOT / "tests" / "fixtures" / "format-2" / "facts"


def listed(name, words):
    return write_words(Path(name), words)


def ranks(words):
    return {word: words.facts(word).rank for word in words}


def everyday(words):
    return [word for word in words if words.facts(word).common]


def test_frequencies_replace_the_lists_own_and_add_no_words():
    counts = listed("f.csv", "word,count Dog,9 owl,8 cat,7 cot,0")
    words = compile_words("word,count cat,9 cot,8 dog,1 dot,1", frequencies=counts)
    assert ranks(words) == {"cat": 1, "cot": None, "dog": 0, "dot": None}


@pytest.mark.parametrize(
    ("rows", "common"),
    [
        ("word,count cat,5 cot,0 dog,1", ["cat", "dog"]),
        ("word,rank cat,0 cot,1 dog,2", ["cat", "cot", "dog"]),
        ("word,score cat,0 cot,-1.5 dog,-2", ["cat", "cot", "dog"]),
        ("dictionary=main:xx,locale=xx word=cat,f=9 word=cot,f=0 word=dog,f=1", ["cat", "dog"]),
        ("cat cot dog", []),
    ],
)
def test_a_count_of_0_is_never_everyday(rows, common):
    assert everyday(compile_words(rows)) == common


def test_a_puzzle_has_no_word_with_a_count_of_0():
    words = compile_words("word,count cat,5 cot,4 cog,3 cut,0 cog,3 dog,0 hat,0 hut,0")
    puzzles = [words.puzzle_ladder(3, 2, seed=seed) for seed in range(20)]
    assert {word for puzzle in puzzles for word in puzzle.path} == {"cat", "cot", "cog"}


@pytest.mark.parametrize(
    ("limit", "common"), [(1, "cat"), (2, "cat cog cot"), (40_000, "cat cog cot dog")]
)
def test_everyday_counts_the_commonest_words_and_their_ties(limit, common):
    words = compile_words("word,count cat,9 cot,8 cog,8 dog,1 dot,0", everyday=limit)
    assert everyday(words) == common.split()
    assert words.ladder("cat", "dog", common=True).answered == (limit > 1)


def test_wordfreq_is_read_with_the_dictionarys_spelling():
    pytest.importorskip("wordfreq")
    words = compile_words("und Straße Zwieback qqxqq", case="keep", frequencies="wordfreq:de")
    assert ranks(words) == {"und": 0, "Straße": 1, "Zwieback": 2, "qqxqq": None}
    with pytest.raises(InputError, match='wordfreq has no language "nn"'):
        compile_words("og", frequencies="wordfreq:nn")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"frequencies": "plain.txt"}, "has no numbers"),
        ({"frequencies": "other.csv"}, "none of the dictionary's words has a count"),
        ({"frequencies": "wordfreq:es"}, "install it with: .* 'wordfreq>="),
        ({"everyday": 5}, "do not say which words are commoner"),
        ({"everyday": 0}, "everyday: it must be at least 1"),
        ({"everyday": "many"}, "everyday: it must be a whole number"),
    ],
)
def test_mistakes_are_explained(monkeypatch, options, message):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    listed("plain.txt", "cat dog")
    listed("other.csv", "word,count gato,2 perro,1")
    with pytest.raises(InputError, match=message):
        compile_words("cat dog", **options)


def test_lookup_gives_a_words_facts():
    found = wq_json("lookup", "COT", "cur", "tog", "co", "zag", "--artifacts", SAMPLE / "artifacts")
    no = {"rank": None, "common": False, "offensive": False, "unfit": False, "answer": False}
    assert found["results"] == [
        {"text": "COT", "status": "word", **no, "rank": 1, "common": True, "answer": True},
        {"text": "cur", "status": "word", **no, "offensive": True},
        {"text": "tog", "status": "word", **no, "answer": True},
        {"text": "co", "status": "prefix"},
        {"text": "zag", "status": "none", **no, "wordle_only": True},
    ]
    assert not compile_words("a at").facts("a").answer  # Wordle has no game that short


@pytest.mark.parametrize("rules", [{}, {"tiles": "ch"}])
def test_only_wordle_accepts_a_guess(rules):
    extra = listed("g.txt", "cag cat zag zigzag a tat")
    words = compile_words("cat cot cog dog", guesses=extra, wordle_lengths=[3], **rules)
    assert (list(words), len(words)) == (["cat", "cog", "cot", "dog"], 4)
    assert words.ladder("cat", "dog").count == 1 and words.boggle("ca/zg").count == 0
    assert words.wordle(length=3).candidates == list(words)
    assert words.wordle("cot=gbb").candidates == ["cag"]  # nothing else fits
    assert words.wordle("zog=bbb").others == []
    for secret in ("zag", "zigzag"):
        played = words.wordle_solve(secret)
        assert played.guesses[-1].guess == secret and played.fallback
    with pytest.raises(UnknownWordError, match="only Wordle accepts it"):
        words.ladder("cag", "dog")


def test_dropping_the_guesses_rebuilds_the_stores_that_they_changed():
    listed("w.txt", "bat cat")
    pipeline.build("w.txt", guesses=listed("g.txt", "aaa"), artifacts="a")
    pipeline.build("w.txt", guesses=listed("g.txt", "zzz"), artifacts="a")
    assert wordquery.open("w", "a").facts("zzz").wordle_only and pipeline.verify(artifacts="a").ok
    pipeline.build("w.txt", artifacts="a")
    assert (
        not wordquery.open("w", "a").facts("zzz").wordle_only and pipeline.verify(artifacts="a").ok
    )


def test_diff_names_the_words_whose_facts_changed():
    counts = listed("old.csv", "word,count cat,9 cot,8 dog,7 dot,6")
    pipeline.build(counts, guesses=listed("g.txt", "cag"), everyday=2, artifacts="a")
    pipeline.build(
        [counts, "g.txt"],
        name="new",
        guesses=listed("h.txt", "zag"),
        offensive=listed("marks.txt", "cot"),
        everyday=2,
        artifacts="a",
    )
    assert wq_json("diff", "old", "new", "--artifacts", "a")["changed"] == ["cag", "cot", "dog"]
    assert wq("diff", "old", "new", "--artifacts", "a").stdout.splitlines() == [
        "+cag",
        "~cag\tnow an answer",
        "~cot\tno longer an everyday word, now offensive, no longer an answer",
        "~dog\tnow an everyday word",
        "+zag\tonly in Wordle",
        "-cag\tonly in Wordle",
        "1 added, 0 removed, 3 changed; only in Wordle, 1 added, 1 removed",
    ]


def test_the_sample_still_opens_whole():
    shutil.copytree(SAMPLE / "artifacts", "copied")
    pipeline.unpack(SAMPLE / "facts.wq", artifacts="unpacked")
    [rebuilt] = pipeline.build(config=SAMPLE / "dictionaries.toml", artifacts="built").dictionaries
    for folder in ("copied", "unpacked", "built"):
        words = wordquery.open(artifacts=folder)
        assert everyday(words) == ["cat", "cog", "cot", "dog"] and "cag" not in words
        assert words.wordle(length=3, strategy="optimal").guess == "cag"
        assert pipeline.verify(artifacts=folder).ok and words.id == rebuilt.id
    reader = [sys.executable, ROOT / "docs" / "example_reader.py", "copied/facts"]
    lines = subprocess.check_output([*reader, "cat", "dog", "zag", "dog"], text=True)
    assert lines.splitlines() == ["word prefix none", "cat cot cog dog", "bbg"]


@pytest.mark.parametrize(
    ("key", "place", "value"),
    [
        ("meta", "everyday", -1),
        ("meta", "everyday", "4"),
        ("meta", "wordle_counts", [0, 0, 0, 8]),
        ("meta", "wordle_counts", [0, 0, 1, 9]),
        ("meta", "has_ranks", False),
        ("wordle/words/3", 0, 200),
        ("wordle/ranks/3", 4, 3),  # the rank of "cat"
    ],
)
def test_nonsense_in_the_new_keys_is_damage(key, place, value):
    tampered = Tampered(shutil.copytree(SAMPLE / "artifacts" / "facts", "a/facts"))
    tampered.stores["lexicon"][key][place] = value
    tampered.seal("lexicon")
    with pytest.raises(DamagedError, match="lexicon"):
        pipeline.verify(artifacts="a")
