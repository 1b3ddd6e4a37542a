"""Words marked as unfit or offensive: storing them, carrying them, and refusing to go without."""

from pathlib import Path

import pytest

import wordquery
from support import ROOT, compile_words, wq, write_words
from tampering import Tampered
from wordquery import DamagedError, pipeline
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot

COUNTED = "word,count cat,9 cot,8 cog,7 dog,6 chat,5 chit,4"


def build(name="marked", words=COUNTED, tiles=None, **lists):
    paths = {role: write_words(Path(f"{role}.txt"), each) for role, each in lists.items()}
    source = write_words(Path("words.txt"), words)
    pipeline.build(source, name=name, artifacts="a", tiles=tiles, **paths)
    return wordquery.open(name, "a")


def unfit(words, among="cab cat chat chit cog cot coy dog"):
    return [word for word in among.split() if words.facts(word).unfit]


def test_an_unfit_word_keeps_all_its_other_facts():
    plain, marked = build("plain"), build(unfit="Cot chit absent")
    assert unfit(marked) == ["chit", "cot"]
    for word in plain:
        assert {**marked.facts(word).as_dict(), "unfit": False} == plain.facts(word).as_dict()
    assert marked.ladder("cat", "dog", common=True).path == ["cat", "cot", "cog", "dog"]


def test_only_marks_on_its_own_words_change_the_id():
    ids = [build(unfit=words).info().id for words in ("absent", "cot", "cog", "chat")]
    assert ids[0] == build().info().id
    assert len(set(ids)) == len(ids)


def test_new_marks_rebuild_only_the_lexicon():
    build(unfit="cot")
    marks = write_words(Path("more.txt"), "cog")
    [report] = pipeline.build("words.txt", name="marked", artifacts="a", unfit=marks).dictionaries
    built = {stage.name: stage.reason for stage in report.stages if stage.built}
    assert built == {"lexicon": "the marks changed"}


@pytest.mark.parametrize("tiles", [None, "ch"])
@pytest.mark.parametrize("slim", [False, True])
def test_bundles_and_bases_carry_the_marks(slim, tiles):
    marked = build(tiles=tiles, unfit="chat cot coy dog", guesses="cab coy", offensive="dog")
    pipeline.pack("marked.wq", name="marked", artifacts="a", slim=slim)
    pipeline.unpack("marked.wq", artifacts="b")
    pipeline.build(base="marked.wq", name="derived", artifacts="b")
    assert pipeline.verify(artifacts="b").ok
    for name in ("marked", "derived"):
        words = wordquery.open(name, "b")
        assert (unfit(words), words.info().id) == (["chat", "cot", "coy", "dog"], marked.info().id)


def test_a_bases_marks_follow_new_letter_rules():
    build(words="café cafes", unfit="café")
    pipeline.build(base="marked", name="folded", artifacts="a", fold_accents=True)
    assert unfit(wordquery.open("folded", "a"), "cafe cafes") == ["cafe"]


def test_diff_sees_the_marks():
    build("old", unfit="cat cot"), build("new", unfit="cot dog")
    changes = pipeline.diff("old", "new", artifacts="a").changes
    assert changes == {"cat": {"unfit": False}, "dog": {"unfit": True}}
    assert "~dog\tnow unfit for puzzles" in wq("diff", "old", "new", "--artifacts", "a").stdout


@pytest.mark.parametrize(
    ("key", "value"), [("unfit/3", 4), ("unfit/3", 0), ("unfit/3", 2), ("wordle/unfit/3", 9)]
)
def test_verify_checks_the_marks(key, value):
    build(unfit="cat dog", guesses="cab")
    tampered = Tampered("a/marked")
    tampered.numbers("lexicon", key)[1] = value
    tampered.seal("lexicon")
    with pytest.raises(DamagedError, match="lexicon"):
        pipeline.verify(artifacts="a")


@pytest.mark.parametrize(
    ("words", "ranks"), [(COUNTED, [0, 2, OFFENSIVE, 3]), ("cat cog cot dog", [0, 0, OFFENSIVE, 0])]
)
def test_puzzle_ranks_bar_the_unfit_words(words, ranks):
    build(words=words, unfit="cot")
    assert list(Snapshot("a", "marked").lexicon.puzzle_ranks(3).read().cast("I")) == ranks


@pytest.mark.parametrize(
    ("lists", "has_marks"),
    [
        ({}, False),
        ({"unfit": "cat"}, False),
        ({"offensive": "absent"}, False),
        ({"offensive": "chit"}, True),
        ({"offensive": "cab", "guesses": "cab"}, True),
    ],
)
def test_has_marks_says_whether_a_word_is_offensive(lists, has_marks):
    assert build(**lists).info().has_marks == has_marks


def test_a_rank_whose_low_byte_is_255_is_no_mark():
    letters = "abcdefghijklmnopq"
    words = [a + b for a in letters for b in letters]
    rows = [f"{word},{1000 - 3 * n}" for n, word in enumerate(words)]
    assert not compile_words(["word,count", *rows]).info().has_marks


@pytest.mark.parametrize(
    "query",
    [
        "list",
        "list --common",
        "match c?t",
        "anagram tac",
        "ladder cat dog",
        "reach cat",
        "boggle cat/dog/xyz",
        "puzzle boggle",
    ],
)
def test_clean_needs_a_word_that_is_marked(query):
    build(unfit="cot")
    done = wq(*query.split(), "--clean", "--artifacts", "a")
    assert done.returncode == 2
    assert "build it again with --offensive FILE" in done.stderr


def test_a_released_dictionary_has_marks():
    folder = ROOT / "tests" / "fixtures" / "format-2" / "facts" / "artifacts"
    assert wordquery.open("facts", folder).info().has_marks
