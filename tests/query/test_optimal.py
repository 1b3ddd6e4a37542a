import random
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import compile_words
from twins import optimal as twin
from twins.wordle import allowed, feedback
from wordle_support import MODES, flags, similar_words
from wordquery import InputError
from wordquery._wordle.plans import problem


@pytest.mark.parametrize("mode", MODES)
@given(
    st.integers(0, 10**6),
    st.sampled_from([2, 3, 5, 6, 11]),
    st.integers(1, 14),
    st.integers(1, 5),
    st.integers(1, 3),
    st.sampled_from([1, 4, 0]),
    st.sampled_from([1, 1, 0]),
)
def test_the_search_matches_brute_force(
    simd, monkeypatch, mode, seed, length, count, left, threads, most_rows, many
):
    monkeypatch.setitem(
        problem.TUNING, "most_rows", most_rows
    )  # so that small groups take both paths
    monkeypatch.setitem(problem.TUNING, "many", many)
    words, answers = similar_words(seed, length, count)
    dictionary = compile_words(words, answers=answers)
    options = {"length": length, "max_guesses": left, "threads": threads, **flags(mode)}
    totals = {word: twin.total_with(word, words, answers, left, mode) for word in words}
    for opener, expected in [
        (None, twin.least_total(words, answers, left, mode)),
        (words[0], totals[words[0]]),
    ]:
        tree = dictionary.wordle_tree(opener=opener, **options)
        assert (tree.total or inf, tree.proven) == (expected, True)
        assert dictionary.wordle(opener=opener, **options).total == tree.total == tree.at_least
        if tree.total:
            turns = twin.replay(tree.as_dict()["tree"], answers, mode)
            assert sum(turns) == tree.total and max(turns) == tree.max <= left
        else:
            assert "no strategy" in tree.reason
    ranked = dictionary.wordle_openers(top=3, **options).openers
    assert [(o.total or inf, o.guess) for o in ranked] == sorted(
        (total, word) for word, total in totals.items() if word in answers or mode != "answers-only"
    )[:3]


@pytest.mark.parametrize("count", [256, 270])
def test_a_group_too_large_for_rows_matches_a_plain_search(english, count):
    words = random.Random(count).sample(english.wordle().candidates, count + 15)
    answers = tuple(sorted(words[:count]))
    result = compile_words(words, answers=answers).wordle(strategy="optimal", max_guesses=30)
    assert (result.total, result.proven) == (twin.least_total_by_bounds(words, answers), True)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_the_first_guess_need_not_be_a_candidate(mode):
    answers = ["aaaa" + end for end in "af ag ba bc be ca cb cg".split()]
    result = compile_words(["gfabec"], answers=answers).wordle(
        length=6, max_guesses=2, **flags(mode)
    )
    assert (result.guess, result.total) == ("gfabec", 16)


@given(st.integers(0, 10**6), st.sampled_from(MODES))
def test_the_search_from_a_clue_matches_brute_force(seed, mode):
    words, answers = similar_words(seed, 4, 20)
    clue = "zazb", feedback("zazb", answers[0])
    candidates = tuple(word for word in answers if feedback(clue[0], word) == clue[1])
    guesses = tuple(word for word in words if allowed(word, *clue, mode))
    result = compile_words(words, answers=answers).wordle(
        "=".join(clue), max_guesses=5, **flags(mode)
    )
    assert (result.total or inf) == twin.least_total(guesses, candidates, 4, mode)


@pytest.mark.parametrize("mode", MODES)
def test_threads_instructions_and_memory_do_not_change_the_tree(english, mode, monkeypatch):
    first = english.wordle_tree("crane=bbbby", threads=1, **flags(mode))
    assert english.wordle_tree("crane=bbbby", threads=4, **flags(mode)) == first
    monkeypatch.setenv("WQ_SIMD", "portable")
    monkeypatch.setitem(problem.TUNING, "memory", 1)
    assert english.wordle_tree("crane=bbbby", **flags(mode)) == first


@pytest.mark.parametrize("opener", [None, "fuzzy", "fuzzy+jiffy"])
def test_a_stopped_search_gives_a_true_strategy_but_no_proof(english, opener, monkeypatch):
    def total(turns, **limit):
        monkeypatch.setitem(problem.TUNING, "turns", turns)
        result = english.wordle_tree(opener=opener, known="s....", **options, **limit)
        assert not result.proven and 2 * result.games - 1 <= result.at_least < result.total
        assert sum(twin.replay(result.as_dict()["tree"], candidates)) == result.total
        return result.total

    monkeypatch.setitem(problem.TUNING, "first_width", 1)
    options = {"strategy": "optimal", "max_guesses": 9, "threads": 1}
    candidates = english.wordle(known="s....").candidates
    # The first turn finds no strategy, and only a limit of time makes a plan to fall back on.
    fallback, narrow, both = total(1, seconds=1000), total(2), total(2, seconds=1000)
    assert both <= min(fallback, narrow)


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("clue", ["tarse=bbbby", "adieu=bbybb", "crane=bbbbg", "roast=bbybb"])
def test_dropping_useless_guesses_does_not_change_a_total(english, mode, clue, monkeypatch):
    totals = []
    for many in (1, 10**6):
        monkeypatch.setitem(problem.TUNING, "many", many)
        totals.append(english.wordle(clue, **flags(mode)).total)
    assert totals[0] == totals[1] > 0


def test_a_stored_tree_is_followed_without_a_search(monkeypatch):
    words, answers = similar_words(3, 5, 60)
    searched = compile_words(words, answers=answers)
    stored = compile_words(words, answers=answers, opener=words[0], opener_modes="normal,hard")
    clue = f"{words[0]}={feedback(words[0], answers[-1])}"
    queries = [
        (c, {"opener": words[0], **flags(m)}) for c in ([], [clue]) for m in ("normal", "hard")
    ]
    expected = [searched.wordle_tree(clues, **options) for clues, options in queries]
    assert stored.wordle(clue, avoid=answers[-1], **flags("normal")) == searched.wordle(
        clue, avoid=answers[-1], **flags("normal")
    )
    monkeypatch.delattr(problem, "Problem")
    assert [stored.wordle_tree(clues, **options) for clues, options in queries] == expected
    unasked = stored.wordle(strategy="optimal")
    assert (unasked.guess, unasked.total, unasked.proven) == (words[0], expected[0].total, False)


def test_an_opener_that_cannot_win_fails_the_build():
    with pytest.raises(InputError, match="no hard strategy"):
        compile_words(
            [letter + "ight" for letter in "bflmnrst"], opener="light", opener_modes="hard"
        )


def test_a_ranking_resumes_from_its_checkpoint(tmp_path):
    words, answers = similar_words(3, 5, 60)
    dictionary, path = compile_words(words, answers=answers), tmp_path / "saved.txt"
    whole = dictionary.wordle_openers(top=2, checkpoint=path, strategy="optimal", threads=1)
    saved = path.read_text()
    assert saved.count("\n") == 1 + len(words) and ">=" in saved
    for size in (10, len(saved) // 2, len(saved) - 4, len(saved)):
        path.write_text(saved[:size])
        assert (
            dictionary.wordle_openers(top=2, checkpoint=path, strategy="optimal", threads=1)
            == whole
        )
    assert path.read_text() == saved
    wider = dictionary.wordle_openers(top=30, checkpoint=path, strategy="optimal")
    assert wider == dictionary.wordle_openers(top=30, strategy="optimal")
    with pytest.raises(InputError, match="not a checkpoint of this ranking"):
        dictionary.wordle_openers(checkpoint=path, strategy="optimal", hard=True)


def test_a_stopped_ranking_claims_no_proof(english):
    result = english.wordle_openers(strategy="optimal", seconds=2, top=50)
    assert not result.finished and result.openers and not any(o.proven for o in result.openers)
