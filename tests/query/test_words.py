import re
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import MANY_LETTERS, compile_words, word_sets
from twins import words as twin
from wordquery import InputError, LimitError, UnknownWordError

LETTERS = "abé" + MANY_LETTERS[-1]
PATTERNS = st.lists(
    st.sampled_from([*LETTERS, *"z?.**", "[ab]", "[^aé]", "[b-é]"]), min_size=1, max_size=6
).map("".join)


@given(
    word_sets(LETTERS),
    st.booleans(),
    st.lists(PATTERNS),
    st.lists(st.text(LETTERS + "z?", min_size=1, max_size=5)),
)
def test_searches_match_the_twin(words, wide, patterns, racks):
    words = sorted({*words, *MANY_LETTERS[: 250 * wide]})
    dictionary = compile_words(words)
    assert list(dictionary) == words
    assert len(dictionary) == len(words)
    for pattern in patterns:
        assert dictionary.match(pattern).words == twin.match(words, pattern)
    for rack in racks:
        assert dictionary.lookup(rack) == twin.lookup(words, rack)
        assert (rack in dictionary) == (rack in words)
        assert dictionary.list(3, rack[:2]).words == [
            w for w in words if len(w) == 3 and w.startswith(rack[:2])
        ]
        for partial in (False, True):
            assert dictionary.anagram(rack, partial=partial).words == twin.anagram(
                words, rack, partial
            )


@given(word_sets("abc", longest=7, most=150), st.sampled_from([0, 40, 250]))
def test_in_knows_each_word_and_none_of_its_neighbours(words, more):
    words = {*words, *(letter + "ab" for letter in MANY_LETTERS[:more])}
    dictionary = compile_words(sorted(words))
    texts = {w[:i] + new + w[i + 1 :] for w in words for i in range(8) for new in ["", *"abcz"]}
    assert {text for text in texts | words if text in dictionary} == words


def test_many_stars_take_no_longer_than_one():
    dictionary = compile_words(["a" * 100, "a" * 99 + "b"])
    assert dictionary.match("*a" * 60 + "*b").words == ["a" * 99 + "b"]
    assert dictionary.match("*" * 10_000 + "c").words == []
    assert dictionary.match("?" * 200).words == []


@pytest.mark.parametrize(
    ("options", "found", "absent"),
    [
        ({}, ["ÉCLAT", "e\u0301clat", "ares", "İyi", "STRAßE"], ["eclat", "strasse"]),
        ({"fold_accents": True}, ["eclat", "Éclat"], ["strasse"]),
        ({"case": "keep"}, ["Ares", "éclat"], ["ares", "Éclat"]),
        ({"case": "skip"}, ["ÉCLAT"], ["Ares", "ares"]),
    ],
)
def test_typed_words_are_spelled_as_the_dictionary_is(options, found, absent):
    dictionary = compile_words("éclat Ares iyi straße", **options)
    assert [word for word in found + absent if word in dictionary] == found


def test_only_text_can_be_a_word(english):
    assert (
        None not in english and 5 not in english and "" not in english and "\ud800" not in english
    )
    with pytest.raises(InputError):
        english.lookup(5)


def test_one_letter_too_many_is_refused():
    with pytest.raises(LimitError, match="250"):
        compile_words([*MANY_LETTERS, "z"])


@pytest.mark.parametrize("pattern", ["", "a[bc", "a[]", "[^]", "c4t", "[z-a]", "[a-]", "a]"])
def test_a_bad_pattern_is_refused(english, pattern):
    with pytest.raises(InputError, match="pattern"):
        english.match(pattern)


@pytest.mark.parametrize(
    ("typo", "wanted"), [("gols", "gold"), ("wrod", "word"), ("nesesary", "necessary")]
)
def test_an_unknown_word_gets_suggestions(english, typo, wanted):
    with pytest.raises(UnknownWordError, match="did you mean") as caught:
        english.reach(typo)
    assert wanted in caught.value.suggestions


def test_an_offensive_word_is_valid_but_never_suggested():
    dictionary = compile_words("darn dare", offensive="darn")
    assert "darn" in dictionary
    with pytest.raises(UnknownWordError) as caught:
        dictionary.reach("dark")
    assert caught.value.suggestions == ("dare",)


@pytest.mark.parametrize("sort", ["length", "common"])
@pytest.mark.parametrize("limit", [1, 3, 300, 5000])
@pytest.mark.parametrize("pattern", ["*e*", "s*"])
def test_a_limit_gives_the_start_of_the_whole_order(english, pattern, sort, limit):
    def place(word):
        facts = english.facts(word)
        return -len(word) if sort == "length" else (facts.rank is None, facts.rank)

    words = english.match(pattern, clean=True, max_length=7).words
    found = english.match(pattern, clean=True, max_length=7, sort=sort, limit=limit).words
    assert found == sorted(words, key=place)[:limit]


@pytest.mark.parametrize("options", [{}, {"fold_accents": True}, {"language": "es"}])
@pytest.mark.parametrize("marks", ["\u0301\u0323", "\u05b1\u05b0"])
def test_over_long_text_is_never_normalised_with_a_long_run_of_marks(options, marks, monkeypatch):
    """Python takes time in the square of a run's length."""
    words, normalize = compile_words("año ano", **options), unicodedata.normalize

    def watched(form, text):
        assert not re.search("[\u0301\u0323\u05b0\u05b1]{401}", text)
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    text = "b" + marks * 40_000
    assert text not in words and words.facts(text).status == words.lookup(text[:5000]) == "none"
    for query in words.match, words.anagram, words.reach, words.tiles_of, words.wordle:
        with pytest.raises(LimitError, match="20,000 characters"):
            query(text)
    with pytest.raises(LimitError, match="20,000 characters"):
        words.wordle_score(text, text)
    for unlimited in words.boggle, wordquery.open, lambda text: compile_words([text, "a"]):
        with suppress(InputError):
            unlimited(text)
