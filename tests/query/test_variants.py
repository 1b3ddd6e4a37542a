"""Wordle from facts, with fixed openings, and on several boards."""

import random
from collections import Counter
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import compile_words, word_sets, wq, wq_json
from twins import wordle as twin
from twins.optimal import replay, total_from
from wordquery import InputError


@given(
    word_sets("abcé", 4, 4, 10, 60),
    st.text("...ab", min_size=4, max_size=4),
    st.text("abc", max_size=3),
    st.text("éz", max_size=2),
    st.sampled_from(["hard", "strict"]),
)
def test_facts_keep_the_words_that_fit_them(words, known, has, lacks, mode):
    hard = [
        word
        for word in words
        if all(k in (".", w) for k, w in zip(known, word, strict=True))
        and Counter(has) <= Counter(word)
    ]
    fitting = [word for word in hard if set(lacks).isdisjoint(word)]
    dictionary = compile_words(words)
    facts = {"known": known.upper(), "has": has, "lacks": lacks, mode: True}
    result = dictionary.wordle(top=100, **facts)
    assert result.candidates == sorted(fitting)
    if not fitting:
        assert "`known`" in result.reason
        return
    assert {each.guess for each in result.top} == set(hard if mode == "hard" else fitting)
    assert dictionary.wordle_tree(**facts).games == len(fitting)
    shown = twin.feedback(words[0], fitting[0])
    left = dictionary.wordle(f"{words[0]}={shown}", **facts).candidates
    assert left == sorted(twin.split(words[0], fitting)[shown])


def test_facts_fall_back_and_leave_a_stored_tree_alone():
    words = compile_words("cat cot dog cut", answers="cat cot dog", opener="cat")
    assert words.wordle(known="c.t", strategy="optimal", opener="cat").total == 3
    result = words.wordle(has="u", length=3)
    assert (result.candidates, result.fallback) == (["cut"], True)
    assert "`has`" in words.wordle("dog=ggg", has="t").reason


def test_facts_count_tiles():
    words = compile_words("wijn wien win", tiles="ij")
    assert words.wordle(known=".ij.").candidates == ["wijn"]
    assert words.wordle(lacks="ij", length=3).candidates == ["win"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--known ..a crane=bbbbb", "3 places"),
        ("--known ..1..", "not a letter"),
        ("--has e --lacks E", "both hold and lack"),
        ("--has e crane=bbbbb,bbbbb", "one board"),
        ("--opener crane+", "cannot read the opening"),
        ("--opener crane+crane", "different words"),
        ("--opener crane+cat", "3 letters"),
        ("--opener crane+moist --hard", "may forbid"),
        ("openers crane+moist --checkpoint saved", "one word"),
        ("solve cigar,", "cannot read the secrets"),
        ("solve cigar,cat", "differ in length"),
        ("solve cigar,rebut --hard", "several boards"),
        ("solve " + ",".join(["cigar"] * 33), "limit of 32"),
    ],
)
def test_a_mistake_is_named(english, arguments, message):
    assert message in wq_json("wordle", *arguments.split(), code=2)["error"]["message"]


@given(word_sets("abc", 3, 3, 4, 16), st.integers(2, 3), st.integers(1, 5), st.randoms())
def test_a_fixed_opening_matches_the_twin(words, size, left, generator):
    opening, dictionary = generator.sample(words, size), compile_words(words)
    least = total_from(opening, tuple(words), tuple(words), left)
    options = {"length": 3, "max_guesses": left, "strategy": "optimal"}
    written = "+".join(opening)
    [ranked] = dictionary.wordle_openers(written, **options).openers
    assert (ranked.guess, ranked.total or inf, ranked.proven) == (written, least, True)
    tree = dictionary.wordle_tree(opener=written, **options)
    assert (tree.total or inf, tree.proven) == (least, True)
    if tree.tree:
        assert sum(replay(tree.as_dict()["tree"], words)) == least
    for strategy, secret in zip(["minimax", "entropy", "optimal"], words, strict=False):
        game = dictionary.wordle_solve(secret, opener=written, strategy=strategy, max_guesses=20)
        played = [turn.guess for turn in game.guesses]
        assert played[:size] == opening[: len(played)] and played[-1] == secret


def test_an_opening_applies_while_the_clues_follow_it(english):
    assert english.wordle("crane=bbybg", opener="CRANE+fuzzy").guess == "fuzzy"
    assert english.wordle("slate=bbybg", opener="crane+fuzzy") == english.wordle("slate=bbybg")
    assert english.wordle("crane=bbybg,gbbbb", opener="crane+fuzzy").guess == "fuzzy"
    assistant = english.wordle_assist("crane=bbybg", opener="crane+fuzzy+moist")
    assistant.reject("fuzzy")
    assert assistant.advise().guess == "moist"


def test_the_published_totals_of_two_fixed_guesses(reference):
    ranked = reference("2021").wordle_openers("crane+spilt,parse+clint", strategy="optimal").openers
    assert [(o.guess, o.total) for o in ranked] == [("parse+clint", 8325), ("crane+spilt", 8336)]


def test_a_stopped_search_keeps_to_its_opening(reference):
    words = reference("2022-all")
    tree = words.wordle_tree(opener="mamma+fuzzy", strategy="optimal", max_guesses=30, seconds=4)
    assert not tree.proven and tree.reason
    if tree.tree:  # a slow machine may have no strategy yet
        assert {branch.guess for branch in tree.tree.next.values()} == {"fuzzy"}


@given(word_sets("abc", 3, 3, 3, 20), st.integers(2, 32), st.sampled_from(["minimax", "entropy"]))
def test_several_boards_are_played_to_the_end(words, boards, strategy):
    secrets = random.Random(boards).choices(words, k=boards)
    turns = compile_words(words).wordle_solve(",".join(secrets), strategy=strategy).guesses
    played = [turn.guess for turn in turns]
    assert set(secrets) <= set(played) and played[-1] in secrets
    for count, turn in enumerate(turns, 1):
        assert turn.feedback == [
            "ggg" if secret in played[:count] else twin.feedback(turn.guess, secret)
            for secret in secrets
        ]


def test_a_game_that_takes_too_long_says_so(english):
    assert english.wordle_solve("cigar,rebut", opener="fuzzy").guesses[0].guess == "fuzzy"
    done = wq("wordle", "solve", "cigar,rebut", "--max-guesses", 2)
    assert "2 of 2 solved" in done.stdout and "more than 2 guesses" in done.stdout
    with pytest.raises(InputError):
        english.wordle_solve(["cigar", "rebut"])


def test_32_boards_are_won_within_37_guesses(reference, lists):
    answers, generator = (lists / "wordle-2022-answers.txt").read_text().split(), random.Random(1)
    for _ in range(20):
        result = reference("2022").wordle_solve(",".join(generator.sample(answers, 32)))
        assert 32 <= len(result.guesses) <= 37 and result.reason is None
