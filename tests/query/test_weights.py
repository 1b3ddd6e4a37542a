"""Wordle where some secrets are likelier than others."""

import json
import random
from fractions import Fraction
from math import inf
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import ROOT, compile_words, wq, write_words
from twins import optimal as twin
from twins.wordle import feedback, weighted_scores
from wordle_support import MODES, flags, similar_words
from wordquery import InputError, pipeline
from wordquery._wordle.plans import problem

WORDS = "batch catch hatch latch match patch watch blimp clamp"
LIKELY = ["word\tweight", "match\t6", "watch\t3", "catch\t1", "latch\t0"]
SCALES = st.sampled_from([[1], [1, 2, 3], [1, 1000, 10**6], range(1, 100), [0.1, 0.25, 0.7, 1e-9]])


def weighted(seed, length, count, scale):
    words, answers = similar_words(seed, length, count)
    weights = {word: random.Random(f"{seed}{word}").choice(scale) for word in answers}
    lines = ["word\tweight", *(f"{word}\t{weight}" for word, weight in weights.items())]
    return compile_words(words, weights=lines), words, weights


@pytest.mark.parametrize("mode", MODES)
@given(
    st.integers(0, 10**6),
    st.sampled_from([2, 3, 5, 6, 11]),
    st.integers(1, 14),
    st.integers(1, 5),
    SCALES,
    st.sampled_from([1, 4, 0]),
    st.sampled_from([1, 0]),
)
def test_the_search_matches_brute_force(
    simd, monkeypatch, mode, seed, length, count, left, scale, most_rows, many
):
    monkeypatch.setitem(problem.TUNING, "most_rows", most_rows)
    monkeypatch.setitem(problem.TUNING, "many", many)
    dictionary, words, weights = weighted(seed, length, count, scale)
    answers, whole = tuple(weights), sum(map(Fraction, weights.values()))
    chance = {word: Fraction(weight) / whole for word, weight in weights.items()}.get
    means = {word: twin.total_with(word, words, answers, left, mode, chance) for word in words}
    allowed = answers if mode == "answers-only" else words
    options = {"length": length, "max_guesses": left, "weighted": True, **flags(mode)}
    for opener, mean in [(None, min(map(means.get, allowed))), (words[0], means[words[0]])]:
        tree = dictionary.wordle_tree(opener=opener, **options)
        advice = dictionary.wordle(opener=opener, **options)
        for result in (tree, advice):
            assert (result.expected or inf) == pytest.approx(float(mean), abs=1e-10)
            assert result.proven and result.expected_at_least == result.expected
        if tree.total:
            turns = twin.replay(tree.as_dict()["tree"], answers, mode)
            assert sum(turns) == tree.total == advice.total and max(turns) <= left
            assert sum(chance(w) * t for w, t in zip(answers, turns, strict=True)) == pytest.approx(
                mean
            )
    ranked = dictionary.wordle_openers(top=3, **options).openers
    best = sorted(float(means[word]) for word in allowed)[:3]
    assert [o.expected or inf for o in ranked] == pytest.approx(best, abs=1e-10)
    assert [float(means[o.guess]) for o in ranked] == pytest.approx(best, abs=1e-10)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_equal_weights_give_the_plain_optimum(english, mode):
    answers = english.wordle(known="s....").candidates
    words = [guess.guess for guess in english.wordle(top=1500).top]
    dictionary = compile_words(
        {*words, *answers}, answers=answers, weights=[f"{w} 0.3" for w in answers]
    )
    plain = dictionary.wordle(**flags(mode))
    result = dictionary.wordle(weighted=True, **flags(mode))
    assert len(answers) > 255  # too many to be scanned by rows
    assert result.total == plain.total
    assert result.expected == pytest.approx(plain.total / len(answers))


@given(st.integers(0, 10**6), st.sampled_from([2, 5, 6, 11]), st.integers(1, 60), SCALES)
def test_entropy_matches_its_twin(simd, seed, length, count, scale):
    dictionary, words, weights = weighted(seed, length, count, scale)
    options = {"length": length, "weighted": True, "strategy": "entropy"}
    result = dictionary.wordle(top=len(words), **options)
    whole = sum(weights.values())
    assert result.probabilities == pytest.approx({w: n / whole for w, n in weights.items()})
    entropies, sizes, worths = zip(
        *(weighted_scores(g.guess, weights) for g in result.top), strict=True
    )
    assert [g.entropy for g in result.top] == pytest.approx(entropies, abs=1e-8)
    assert [g.expected_remaining for g in result.top] == pytest.approx(sizes, abs=1e-8)
    assert worths == pytest.approx(sorted(worths, reverse=True), abs=1e-8)
    tree, bench = dictionary.wordle_tree(**options), dictionary.wordle_bench(**options)
    assert weighted_scores(tree.tree.guess, weights)[2] == pytest.approx(worths[0], abs=1e-8)
    turns = twin.replay(tree.as_dict()["tree"], weights)
    mean = sum(n * turn for n, turn in zip(weights.values(), turns, strict=True)) / whole
    assert [tree.expected, bench.expected] == pytest.approx([mean, mean])
    assert (bench.total, bench.games) == (sum(turns), len(weights))
    [opener] = dictionary.wordle_openers([tree.tree.guess], **options).openers
    assert (opener.total, opener.expected) == (bench.total, bench.expected)


def test_only_words_with_a_weight_are_candidates_until_none_fits():
    words = compile_words(WORDS, weights=LIKELY, answers="hatch")
    result = words.wordle(weighted=True, strategy="entropy")
    assert result.probabilities == {"catch": 0.1, "match": 0.6, "watch": 0.3}
    assert result.guess == "match" and words.wordle().candidates == ["hatch"]
    assert not {"probabilities", "expected"} & set(words.wordle(strategy="optimal").as_dict())
    result = words.wordle("clamp=bgbgg", weighted=True, strategy="optimal")
    assert (result.fallback, result.probabilities, result.expected) == (True, {"blimp": 1}, 1)
    assert (
        words.wordle_solve("latch", weighted=True, strategy="optimal").guesses[-1].guess == "latch"
    )
    assert words.wordle_bench(["latch"], weighted=True).as_dict()["expected"] is None
    clue = f"clamp={feedback('clamp', 'match')},{feedback('clamp', 'watch')}"
    boards = words.wordle(clue, weighted=True, strategy="entropy").boards
    assert [board.probabilities for board in boards] == [{"match": 1}, {"watch": 1}]


def test_a_hosts_secret_follows_the_weights():
    words = compile_words(WORDS, weights=LIKELY)
    secrets = [words.wordle_play(weighted=True, seed=seed).secret for seed in range(400)]
    assert [secrets.count(w) for w in ("match", "watch", "catch")] == pytest.approx(
        [240, 120, 40], abs=30
    )


def test_without_weights_commonness_gives_every_word_one(english):
    chances = english.wordle("crane=bbybg", weighted=True).probabilities
    assert sum(chances.values()) == pytest.approx(1) and min(chances.values()) > 0
    assert chances["table"] > chances["taupe"] > 5 * chances["adoze"]
    assert english.wordle(weighted=True).remaining == len(english.wordle_matrix(5).guesses)
    with pytest.raises(InputError, match=r"(?s)does not say which.*`weights`"):
        compile_words(WORDS).wordle(weighted=True)
    with pytest.raises(InputError, match="no 3-letter word"):
        compile_words(f"{WORDS} cat", weights=LIKELY).wordle(weighted=True, length=3)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("w.txt", "match 6\n\n# watch\nwatch -3\n", 'line 4: the weight of "watch" is negative'),
        (
            "w.csv",
            "word,weight\nmatch,6\nwatch,\ncatch,1\npatch,2\n",
            'line 3: "watch" has no number',
        ),
        ("w.tsv", "match\t6\npatch\t1\ncatch\t2\nmatch\tNaN\n", 'line 4: "match" has no number'),
        ("w.txt", "match 6\nwatch\ncatch 1\n", 'line 2: "watch" has no number'),
        ("w.txt", "match 6\nwatch often\ncatch 1\n", 'line 2: "watch often" has no number'),
        ("w.csv", "match,6\nwatch,often\ncatch,1\n", 'line 2: "watch" has no number'),
        ("w.txt", "match\nwatch\n", 'line 1: "match" has no number'),
        ("w.txt", "word weight\nmatch 0\nwatch 0.0\n", "line 2: every weight is 0"),
        ("w.txt", "match 1\nwatch 1e999\n", "line 2: .* over the limit"),
        ("w.csv", "word,rank\nmatch,1\nwatch,2\n", "ranks, not weights"),
        ("w.json", '{"match": 1,\n "watch": -2}', "line 2: .* negative"),
        ("w.txt", "zebra 1\nhorse 2\n", "weights add no words"),
        ("w.txt", "", "no words"),
    ],
)
def test_bad_weights_are_refused(name, text, message):
    Path(name).write_text(text)
    with pytest.raises(InputError, match=message):
        pipeline.build(write_words(Path("words.txt"), WORDS), weights=name, artifacts="out")
    assert not Path("out/words").exists()


def test_weights_go_wherever_the_dictionary_does():
    write_words(Path("words.txt"), WORDS)
    write_words(Path("likely.txt"), [*LIKELY, "zebra\t5"])
    built = wq("build", "words.txt", "--weights", "likely.txt", "--artifacts", "here")
    assert "left out 1 that the dictionary does not have" in built.stdout + built.stderr
    pipeline.pack("words.wqz", "words", artifacts="here", slim=True)
    pipeline.unpack("words.wqz", artifacts="there")
    pipeline.build(
        base="words", name="fewer", exclude=write_words(Path("x.txt"), "watch"), artifacts="there"
    )
    pipeline.build("words.txt", name="plain", artifacts="there")
    here, there, fewer, plain = (
        wordquery.open(*place)
        for place in [("words", "here"), ("words", "there"), ("fewer", "there"), ("plain", "there")]
    )
    assert here.id == there.id != plain.id
    assert here.wordle(weighted=True) == there.wordle(weighted=True)
    assert fewer.wordle(weighted=True).probabilities == {"catch": 1 / 7, "match": 6 / 7}
    query = "wordle", "--weighted", "--strategy", "optimal", "-d", "words", "--artifacts", "there"
    assert "match (60.0%) watch (30.0%) catch (10.0%)" in wq(*query).stdout
    assert json.loads(wq(*query, "--json").stdout)["expected"] == pytest.approx(1.5)
    assert wq("verify", "--artifacts", "there").returncode == 0


@pytest.mark.parametrize("bundle", ["format-1/weighted.wq", "format-2/weighted-slim.wq"])
def test_a_released_bundle_keeps_its_weights(bundle):
    pipeline.unpack(ROOT / "tests" / "fixtures" / bundle, artifacts="here")
    chances = wordquery.open("weighted", "here").wordle(weighted=True).probabilities
    assert chances == {"catch": 0.1, "match": 0.6, "watch": 0.3}


def test_a_weighted_ranking_has_its_own_checkpoint():
    dictionary = weighted(3, 5, 60, range(1, 100))[0]
    options = {"top": 2, "checkpoint": "saved.txt", "strategy": "optimal"}
    whole = dictionary.wordle_openers(weighted=True, **options)
    saved = Path("saved.txt").read_text()
    assert dictionary.wordle_openers(weighted=True, **options) == whole
    assert Path("saved.txt").read_text() == saved
    with pytest.raises(InputError, match="not a checkpoint of this ranking"):
        dictionary.wordle_openers(**options)
