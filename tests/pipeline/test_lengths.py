"""A build that keeps only words of some lengths."""

import pytest

import wordquery
from support import compile_words, wq, write_words
from wordquery import InputError, pipeline


def test_a_base_keeps_all_that_it_knows_of_those_words(english):
    pipeline.build(base="english", lengths="4,6", name="short", artifacts="a")
    short = wordquery.open("short", "a")
    for options in ({}, {"common": True}, {"clean": True}):
        whole = [word for n in (4, 6) for word in english.list(length=n, **options).words]
        assert short.list(**options).words == sorted(whole)
    assert short.ladder("ruby", "gold") == english.ladder("ruby", "gold")
    assert short.wordle(length=4) == english.wordle(length=4)
    pipeline.pack(name="short", artifacts="a", output="short.wq", slim=True)
    assert pipeline.unpack("short.wq", artifacts="b").id == short.id


def test_it_is_a_toml_key_and_applies_to_every_list(tmp_path):
    write_words(tmp_path / "words.txt", "a cat dog door")
    write_words(tmp_path / "answers.txt", "cot crane")
    write_words(tmp_path / "guesses.txt", "cog aahed")
    (tmp_path / "changes.csv").write_text("Word,Action\nowl,add\nowlet,add\n")
    (tmp_path / "d.toml").write_text(
        '[d]\nfiles = ["words.txt"]\nanswers = "answers.txt"\nguesses = "guesses.txt"\n'
        'changes = "changes.csv"\nlengths = [1, 3]\n'
    )
    done = wq("build", "--config", "d.toml", "--artifacts", "a")
    assert "add owlet: no change, as words of its length are left out" in done.stdout
    words = wordquery.open("d", "a")
    assert list(words) == ["a", "cat", "cot", "dog", "owl"]
    assert words.wordle("cot=ggb").candidates == ["cog"]
    with pytest.raises(InputError):
        words.wordle(length=5)
    assert wq("verify", "--artifacts", "a").returncode == 0


def test_other_lengths_are_a_new_build(tmp_path):
    write_words(tmp_path / "w.txt", "cat door")
    for lengths, expected in (("3", ["cat"]), ("4", ["door"])):
        assert wq("build", "w.txt", "--lengths", lengths, "--artifacts", "a").returncode == 0
        assert list(wordquery.open("w", "a")) == expected


def test_a_tile_is_one_letter():
    assert list(compile_words("dijk dak dorp", tiles="ij", lengths=3)) == ["dak", "dijk"]


def test_a_count_of_everyday_words_is_of_those_kept(tmp_path):
    (tmp_path / "w.csv").write_text("word,count\ndoor,90\ncat,70\ndog,50\nyak,3\n")
    pipeline.build("w.csv", artifacts="a", lengths=3, everyday=2)
    assert wordquery.open("w", "a").list(common=True).words == ["cat", "dog"]


def test_a_bases_opener_goes_with_its_length(tmp_path):
    pipeline.build(write_words(tmp_path / "w.txt", "cat cot door"), artifacts="a", opener="cat")
    pipeline.build(base="w", lengths=4, name="four", artifacts="a")
    assert "strategy" not in wordquery.open("four", "a").info().stores


@pytest.mark.parametrize(
    ("lengths", "said"),
    [
        ("9,10", "no word has 9 or 10 letters\n  choose from: 3, 4"),
        ("0", "at least 1"),
        ("none", "numbers such as 4,5"),
        ([], "numbers such as 4,5"),
        ("3-5", "numbers such as 4,5"),
    ],
)
def test_lengths_that_keep_nothing_are_refused(lengths, said):
    with pytest.raises(InputError, match=said):
        compile_words("cat door", lengths=lengths)
