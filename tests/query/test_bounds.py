"""Each bound of the exact search, and its narrow passes, against brute force."""

import random
from math import inf
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import compile_words
from twins import optimal as twin
from wordle_support import MODES, flags, similar_words
from wordquery._base.deadline import NO_DEADLINE
from wordquery._base.progress import SILENT
from wordquery._core import IMPOSSIBLE, Choice
from wordquery._wordle import planning
from wordquery._wordle._kernel import numbers
from wordquery._wordle.exact import problem
from wordquery._wordle.exact.search import Search

SEEDS = st.integers(0, 10**6)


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


def problem_for(words, answers, left, mode, weights=None):
    picks = numbers([words.index(word) for word in answers])
    by_word = weights and [weights.get(word, 0) for word in words]
    everything, codes = bytes(numbers(range(len(words)))), "".join(words).encode()
    return problem.Problem(codes, len(words[0]), mode, everything, bytes(picks), left, by_word)


def least_cost(task, words, answers):
    prices = {word: task.cost([(words.index(word), 1)]) for word in answers}
    return min(twin.least_total(words, answers, task.left, task.mode, prices.get), IMPOSSIBLE)


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(3, 7), st.integers(2, 7), st.booleans())
def test_a_familys_bound_is_never_above_its_total(mode, seed, size, left, is_weighted):
    words, answers = families(seed, 1, size)
    weights = is_weighted and {w: random.Random(f"{seed}{w}").choice([1, 2, 50]) for w in answers}
    task = problem_for(words, answers, left, mode, weights or None)
    choice = Choice(task.prover(), task.candidates, [], IMPOSSIBLE, 0, NO_DEADLINE)
    bound, cost = choice.at_least(), least_cost(task, words, answers)
    choice.work(NO_DEADLINE)
    assert bound <= choice.at_least() == cost
    if words == answers and cost < IMPOSSIBLE:
        assert bound == cost


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(2, 3), st.integers(3, 5), st.sampled_from([0, problem.MANY]))
def test_cores_and_families_leave_every_openers_total_alone(
    monkeypatch, mode, seed, count, left, many
):
    monkeypatch.setattr(problem, "MANY", many)
    # Only sets of more than FEW words are screened by their families.
    monkeypatch.setattr(problem, "FEW", seed % 2 * problem.FEW)
    words, answers = families(seed, count, 7 - count)
    task = problem_for(words, answers, left, mode)
    prover = task.prover()
    for number, word in enumerate(words):
        total = min(twin.total_with(word, words, answers, left, mode), IMPOSSIBLE)
        assert prover.total_with(task.candidates, number, IMPOSSIBLE, NO_DEADLINE) == total
    choice = Choice(prover, task.candidates, [], IMPOSSIBLE, 0, NO_DEADLINE)
    choice.work(NO_DEADLINE)
    assert choice.at_least() == min(twin.least_total(words, answers, left, mode), IMPOSSIBLE)


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(-3, 3), st.sampled_from([4, problem.MOST_ROWS]))
def test_a_total_is_exact_below_its_ceiling_and_a_bound_above(monkeypatch, mode, seed, slack, rows):
    monkeypatch.setattr(problem, "MOST_ROWS", rows)
    words, answers = similar_words(seed, 4, 12)
    task = problem_for(words, answers, 5, mode)
    prover = task.prover()
    for number, word in list(enumerate(words))[::3]:
        if (total := twin.total_with(word, words, answers, 5, mode)) < inf:
            found = prover.total_with(task.candidates, number, total + slack, NO_DEADLINE)
            assert min(total, total + slack) <= found <= total


@pytest.mark.parametrize("mode", MODES)
@given(SEEDS, st.integers(4, 6), st.integers(1, 2), st.booleans())
def test_narrow_searches_find_real_strategies_and_prove_nothing(
    monkeypatch, mode, seed, left, threads, is_weighted
):
    monkeypatch.setattr(problem, "FEW", 2)
    words, answers = families(seed, 2, 4)
    weights = is_weighted and {w: random.Random(f"{seed}{w}").randint(1, 9) for w in answers}
    task = problem_for(words, answers, left, mode, weights or None)
    search, cost = Search(task, (), threads, SILENT), least_cost(task, words, answers)
    for width in (1, 2, 4):
        assert not search.run(NO_DEADLINE, width=width)
        assert search.at_least <= cost <= search.cost
    assert search.finish(NO_DEADLINE) and search.at_least == cost == search.cost


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_narrow_passes_do_not_change_the_tree(english, mode, monkeypatch):
    straight = english.wordle_tree("crane=bbbby", **flags(mode))
    monkeypatch.setattr(planning, "FIRST_TRY_SECONDS", 0)
    assert english.wordle_tree("crane=bbbby", seconds=1000, **flags(mode)) == straight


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
