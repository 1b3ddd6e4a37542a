"""Each bound of the exact search, and its narrow passes, against brute force."""

import random
from array import array
from math import inf
from string import ascii_lowercase
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import compile_words
from twins import optimal as twin
from twins.wordle import split
from wordle_support import MODES, flags, similar_words
from wordquery._base.deadline import NO_DEADLINE, SILENT
from wordquery._core import IMPOSSIBLE
from wordquery._wordle.plans.problem import TUNING, Problem

SEEDS = st.integers(0, 10**6)
ONE_OR_DEFAULT = st.sampled_from([1, 0])


def families(seed, count, size):
    """Return words, and answers that are `count` families of one odd letter each."""
    generator, letters = random.Random(seed), "abcdefghijkl"
    answers = set()
    for _ in range(count):
        stem, place = generator.choices(letters[:5], k=3), generator.randrange(3)
        answers |= {
            "".join([*stem[:place], odd, *stem[place + 1 :]])
            for odd in generator.sample(letters, size)
        }
    others = {"".join(generator.choices(letters, k=3)) for _ in range(generator.randrange(8))}
    return tuple(sorted(answers | others)), tuple(sorted(answers))


def problem_for(words, answers, left, mode, weights=None, **tuning):
    picks, everything = array("I", map(words.index, answers)), array("I", range(len(words)))
    by_word = array("d", [weights.get(word, 0) for word in words] if weights else [])
    rules = "".join(words).encode(), len(words[0]), mode, bytes(everything), bytes(picks), left
    with patch.dict(TUNING, tuning):
        return Problem(*rules, bytes(by_word))


def solved(task, threads=1):
    task.solve(threads, SILENT, NO_DEADLINE)
    return task.so_far()


def least_cost(task, words, answers, left, mode):
    prices = {word: task._prices[words.index(word)] if task._prices else 1 for word in answers}
    return min(twin.least_total(words, answers, left, mode, prices.get), IMPOSSIBLE)


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(3, 7), st.integers(2, 7), st.booleans())
def test_a_familys_bound_is_never_above_its_total(mode, seed, size, left, is_weighted):
    words, answers = families(seed, 1, size)
    weights = is_weighted and {w: random.Random(f"{seed}{w}").choice([1, 2, 50]) for w in answers}
    task = problem_for(words, answers, left, mode, weights)
    cost = least_cost(task, words, answers, left, mode)
    # A search that starts narrow spends its first turn on bounds alone.
    bounded = solved(problem_for(words, answers, left, mode, weights, first_width=1, turns=1))
    assert bounded["cost"] == IMPOSSIBLE
    assert bounded["at_least"] <= solved(task)["at_least"] == cost
    if words == answers and cost < IMPOSSIBLE:
        assert bounded["at_least"] == cost


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(2, 3), st.integers(3, 5), ONE_OR_DEFAULT, ONE_OR_DEFAULT)
def test_cores_and_families_leave_every_openers_total_alone(mode, seed, count, left, many, few):
    words, answers = families(seed, count, 7 - count)
    # Only sets of more than `few` words are screened by their families.
    task = problem_for(words, answers, left, mode, many=many, few=few)
    for number, word in enumerate(words):
        total = min(twin.total_with(word, words, answers, left, mode), IMPOSSIBLE)
        assert task.outcome(number, IMPOSSIBLE, NO_DEADLINE) == total
    assert solved(task)["at_least"] == least_cost(task, words, answers, left, mode)


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(-3, 3), st.sampled_from([4, 0]))
def test_a_total_is_exact_below_its_ceiling_and_a_bound_above(mode, seed, slack, rows):
    words, answers = similar_words(seed, 4, 12)
    task = problem_for(words, answers, 5, mode, most_rows=rows)
    for number, word in list(enumerate(words))[::3]:
        if (total := twin.total_with(word, words, answers, 5, mode)) < inf:
            found = task.outcome(number, total + slack, NO_DEADLINE)
            assert min(total, total + slack) <= found <= total


@pytest.mark.parametrize("seed", range(6))
def test_shares_and_rough_lists_leave_every_total_alone(seed):
    generator, letters = random.Random(seed), "abcdefghijklmn"
    answers = sorted({"".join(generator.choices(letters[:9], k=3)) for _ in range(45)})
    words = sorted({*answers, *("".join(generator.choices(letters, k=3)) for _ in range(150))})
    for opener in generator.sample(words, 3):
        groups = [tuple(g) for g in split(opener, answers).values() if g != [opener]]
        total = len(answers) + sum(twin.least_total_by_bounds(words, g) for g in groups)
        for most_rows in (1, 0):
            task = problem_for(words, answers, 12, "normal", most_rows=most_rows)
            for ceiling in range(total - 9, total + 4, 2):
                found = task.outcome(words.index(opener), ceiling, NO_DEADLINE)
                assert min(total, ceiling) <= found <= total


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(4, 6), st.integers(1, 2), st.booleans(), st.sampled_from([1, 2, 4]))
def test_narrow_searches_find_real_strategies_and_prove_nothing(
    mode, seed, left, threads, is_weighted, width
):
    words, answers = families(seed, 2, 4)
    weights = is_weighted and {w: random.Random(f"{seed}{w}").randint(1, 9) for w in answers}
    rules = words, answers, left, mode, weights
    task = problem_for(*rules, few=2, first_width=width, turns=2)
    state, cost = solved(task, threads), least_cost(task, words, answers, left, mode)
    assert state["at_least"] <= cost <= state["cost"]
    assert not state["is_proven"] or state["at_least"] == IMPOSSIBLE
    assert cost <= task._cost(task.plan(NO_DEADLINE), 0) <= state["cost"]
    state = solved(problem_for(*rules, few=2, first_width=width), threads)
    assert state["is_proven"] and state["at_least"] == cost == state["cost"]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_narrow_passes_do_not_change_the_tree(english, mode, monkeypatch):
    straight = english.wordle_tree("crane=bbbby", **flags(mode))
    monkeypatch.setitem(TUNING, "first_width", 4)
    assert english.wordle_tree("crane=bbbby", **flags(mode)) == straight


@pytest.mark.parametrize("weighted", [False, True])
def test_a_search_that_is_stopped_keeps_its_bound_and_its_best(english, weighted):
    class Watcher(wordquery.Progress):
        def update(self, task, done, total, detail=""):
            if detail.startswith("best"):
                seen.append([float(n.split()[-1].replace(",", "")) for n in detail.split(", ")])
            if len(seen) >= 10:
                cancel.set()

    seen, cancel = [], wordquery.Cancel()
    options = {"opener": "fuzzy", "weighted": weighted, "max_guesses": 8, "cancel": cancel}
    tree = english.wordle_tree(strategy="optimal", progress=Watcher(), threads=1, **options)
    bests, bounds = zip(*seen, strict=True)
    assert list(bests) == sorted(bests, reverse=True) and list(bounds) == sorted(bounds)
    bound, best = (
        (tree.expected_at_least, tree.expected) if weighted else (tree.at_least, tree.total)
    )
    assert bounds[-1] - 1e-4 <= bound < best and not tree.proven
    candidates = english.wordle(weighted=weighted).candidates
    assert sum(twin.replay(tree.as_dict()["tree"], candidates)) == tree.total


def test_a_whole_alphabet_in_one_place():
    words = compile_words([letter + "ight" for letter in ascii_lowercase])
    result = words.wordle(strategy="optimal", max_guesses=30)
    assert (result.total, result.proven) == (26 * 27 // 2, True)
    assert "no strategy" in words.wordle(strategy="optimal", max_guesses=25).reason
