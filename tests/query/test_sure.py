"""Hints that keep a sure win, and that use words which people know."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordquery
from support import compile_words, wq, wq_json
from twins import sure as twin
from twins.optimal import replay
from twins.wordle import allowed, feedback
from wordle_support import MODES, similar_words
from wordquery import InputError
from wordquery._wordle import position
from wordquery._wordle.lists import Lists

STRATEGIES = ["minimax", "entropy"]
FAMILY = "bat,9 cat,8 hat,7 mat,6 pat,5 bun,4"


def ranked_words(words, answers, everyday):
    rows = [f"{word},{9 if word in everyday else ''}" for word in words]
    return compile_words(["word,count", *rows], answers=answers, wordle_lengths="none")


def flags(mode):
    return {} if mode == "normal" else {mode.replace("-", "_"): True}


@settings(max_examples=3 * settings.default.max_examples)
@given(
    st.integers(0, 10**6),
    st.sampled_from([3, 4, 6]),
    st.sampled_from([*MODES, "normal", "hard"]),
    st.sampled_from(STRATEGIES),
    st.sampled_from([{}, {}, {"common": True}, {"rare": True}]),
)
def test_the_hint_is_the_best_guess_that_the_twin_finds_sure(
    seed, length, mode, strategy, vocabulary
):
    generator = random.Random(seed)
    words, answers = similar_words(seed, length, generator.choice([8, 16, 40]))
    everyday = {words[0], *generator.sample(words, len(words) // 2)}
    dictionary = ranked_words(words, answers, everyday)
    first, secret = generator.choice(words), generator.choice(answers)
    clues = [(first, feedback(first, secret))] * (first != secret and generator.random() < 0.3)
    options = {"length": length, "strategy": strategy, **flags(mode)}
    playable = tuple(w for w in words if all(allowed(w, *clue, mode) for clue in clues))
    later = tuple(w for w in playable if w in everyday) if "common" in vocabulary else playable

    def order(**kind):
        plain = dictionary.wordle(clues, top=100, max_guesses=40, **options, **kind)
        return [entry.guess for entry in plain.top]

    ranked = order(**vocabulary) + ([] if vocabulary else order(rare=True))
    for left in (2, 3, 4):
        hint = dictionary.wordle(clues, max_guesses=len(clues) + left, **options, **vocabulary)
        game = later, tuple(hint.candidates), left, mode
        best = next((guess for guess in ranked if twin.wins(guess, *game)), None)
        assert (hint.guess, hint.sure) == (best or ranked[0], best is not None)
        assert hint.top[0].guess == hint.guess
        if hint.sure and hint.everyday:
            assert twin.wins(hint.everyday.guess, *game)
        if not clues:
            tree = dictionary.wordle_tree(max_guesses=left, **options, **vocabulary)
            assert (max(replay(tree.as_dict()["tree"], answers, mode)) <= left) == hint.sure


@given(st.integers(0, 10**6), st.sampled_from(MODES), st.integers(1, 4))
def test_sure_holds_for_a_given_opener_and_for_the_optimal_strategy(seed, mode, left):
    words, answers = similar_words(seed, 3, 14)
    dictionary, opener = ranked_words(words, answers, words), random.Random(seed).choice(answers)
    options = {"length": 3, "max_guesses": left, **flags(mode)}
    wins = twin.wins(opener, words, answers, left, mode)
    assert dictionary.wordle(opener=opener, **options).sure == wins
    can_win = twin.can_win(words, answers, left, mode)
    assert dictionary.wordle(strategy="optimal", **options).sure == can_win


def test_an_opening_of_several_words_is_judged_whole():
    dictionary = compile_words("bat cat hat mat bch zzz", answers="bat cat hat mat")
    verdicts = [dictionary.wordle(opener="bch+zzz", max_guesses=n).sure for n in (2, 3)]
    assert verdicts == [False, True]


def test_a_rare_word_is_suggested_only_if_it_alone_is_sure():
    rows = ["word,count", *FAMILY.split(), "bch,", "cmp,", "hmb,"]
    dictionary = compile_words(rows, answers="bat cat hat mat")
    hints = [
        dictionary.wordle(length=3, max_guesses=left, **options)
        for left, options in [(4, {}), (2, {}), (2, {"common": True}), (4, {"rare": True})]
    ]
    expected = [("bat", True), ("bch", True), ("bat", False), ("bch", True)]
    assert [(hint.guess, hint.sure) for hint in hints] == expected
    assert [hint.everyday and hint.everyday.guess for hint in hints] == [None, None, None, "bat"]
    with pytest.raises(InputError, match="cannot go together"):
        dictionary.wordle(length=3, common=True, rare=True)


def test_an_offensive_word_is_the_last_resort():
    rows = ["word,count", *FAMILY.split(), "bch,", "hmb,"]
    for offensive, guess in [("bch", "hmb"), ("bch hmb", "bch")]:
        dictionary = compile_words(rows, answers="bat cat hat mat", offensive=offensive)
        assert dictionary.wordle(length=3, max_guesses=2).guess == guess


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_last_guess_is_the_likeliest_candidate(english, strategy):
    clues = "couch=bbbbb altar=ybbbb pizza=bbbby mangy=bggbg fanny=bggbg"
    hint = english.wordle(clues, strategy=strategy)
    assert ({entry.guess for entry in hint.top[:3]}, hint.sure) == ({*hint.candidates}, False)
    assert hint.candidates == ["bandy", "dandy", "sandy"]
    dictionary = compile_words(FAMILY.split(), weights=["bat,1", "mat,5", "cat,2"])
    options = {"length": 3, "max_guesses": 1, "strategy": strategy}
    assert dictionary.wordle(**options).guess == "bat"
    assert dictionary.wordle(weighted=True, **options).guess == "mat"
    assert dictionary.wordle_solve("cat", weighted=True, **options).guesses[0].guess == "mat"


def test_sure_is_null_when_the_work_runs_out(english, monkeypatch):
    monkeypatch.setattr(position, "SURE_STEPS", 1)
    hint = english.wordle(avoid="zebra")
    assert (hint.guess, hint.sure, hint.reason) == ("raise", None, None)
    assert wq_json("wordle", "crane=bbybg,gbbbb")["sure"] is None


def test_the_work_is_the_same_with_any_kernels_and_threads(english, monkeypatch):
    def least_steps(simd, threads):
        monkeypatch.setenv("WQ_SIMD", simd)
        for steps in range(50_000, 5_000_000, 50_000):
            monkeypatch.setattr(position, "SURE_STEPS", steps)
            if english.wordle(opener="oaten", hard=True, threads=threads).sure:
                return steps
        return None

    assert least_steps("vector", 1) == least_steps("portable", 2) > 50_000


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("options", [{}, {"common": True}, {"rare": True}, {"hard": True}])
def test_the_stored_opener_only_saves_time(english, monkeypatch, strategy, options):
    with monkeypatch.context() as patch:
        patch.setattr(position, "SURE_STEPS", 1)  # too few to settle it
        stored = english.wordle(strategy=strategy, **options)
    monkeypatch.setattr(Lists, "opening_verdict", lambda *_: None)
    computed = english.wordle(strategy=strategy, **options)
    assert (stored.sure, stored.top) == (computed.sure, computed.top) and stored.sure


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("year", ["2021", "2022"])
def test_hard_mode_loses_no_real_game(reference, year, strategy):
    assert reference(year).wordle_bench(hard=True, strategy=strategy).failed == []


def test_the_real_game_accepts_the_default_hints(english, lists):
    accepted, secrets = (
        (lists / f"wordle-2022-{name}.txt").read_text().split() for name in ("guesses", "answers")
    )
    hints, accepted, rejected, lost = {}, set(accepted), 0, 0
    for secret in secrets:
        clues, played = (), []
        while len(played) < 6 and secret not in played and None not in played:
            if clues not in hints:
                hints[clues] = english.wordle(clues, top=1).guess
            played.append(guess := hints[clues])
            clues += (f"{guess}={guess and feedback(guess, secret)}",)
        rejected += not accepted >= set(played) - {None}
        lost += secret not in played
    assert rejected < 5 and lost <= 5
    assert english.wordle_bench(secrets, weighted=True).mean < 3.56


def test_the_default_hint_is_an_everyday_word(english):
    hint, rare = english.wordle("raise=bbbyb"), english.wordle("raise=bbbyb", rare=True)
    assert (hint.guess, hint.worst_case) == ("month", rare.worst_case)
    assert not english.facts(rare.guess).common


@pytest.mark.parametrize(
    ("guesses", "mode", "rule"),
    [
        ("crane moist", "hard", "letter 5 must be E"),
        ("crane house", "hard", "it must hold A"),
        ("crane house", "strict", "it must hold A"),
        ("crane stale", "strict", 'it does not fit the colours of "crane"'),
        ("crane sault", "answers_only", "not one of the remaining candidates"),
    ],
)
def test_a_guess_that_the_mode_forbids_is_refused_by_its_rule(english, guesses, mode, rule):
    with pytest.raises(InputError, match=rule):
        english.wordle_review(f"{guesses} sable", "sable", **{mode: True})


@given(st.integers(0, 10**6), st.sampled_from(["hard", "strict"]))
def test_review_refuses_just_what_the_twin_forbids(seed, mode):
    generator = random.Random(seed)
    words = sorted({"".join(generator.choices("abc", k=4)) for _ in range(30)})
    dictionary, (first, secret, *others) = compile_words(words), generator.sample(words, 8)
    for second in others:
        try:
            dictionary.wordle_review([first, second], secret, **{mode: True})
        except InputError:
            assert not allowed(second, first, feedback(first, secret), mode)
        else:
            assert allowed(second, first, feedback(first, secret), mode)


def test_play_draws_no_marked_secret():
    dictionary = compile_words(FAMILY.split(), offensive="mat", unfit="bat cat hat")
    for weighted in (False, True):
        hosts = [dictionary.wordle_play(length=3, seed=n, weighted=weighted) for n in range(40)]
        assert {host.secret for host in hosts} <= {"pat", "bun"}


def test_a_clue_may_be_a_guess_and_what_feedback_returns(english):
    shown, expected = wordquery.feedback("crane", "sable"), english.wordle("crane=bbybg")
    forms = [("crane", shown), ["crane", "bbybg"], f"crane={shown}", expected.clues[0]]
    for clues in [
        *forms,
        *([form] for form in forms),
        {"crane": shown},
        zip(["crane"], [shown], strict=True),
    ]:
        assert english.wordle(clues) == expected
    assert english.wordle([("crane", [shown, "gbbbb"])]) == english.wordle("crane=bbybg,gbbbb")
    assert english.wordle(("crane=bbybg", "moist=bbbyb")).remaining == 2
    assistant = english.wordle_assist()
    assistant.add(("crane", shown))
    assert assistant.advise() == expected
    for bad in (shown, [("crane", 5)], [("crane", (0, 0, 3, 0, 2))], None):
        with pytest.raises(InputError, match="cannot read the clue"):
            english.wordle(bad)


def test_score_follows_the_dictionary_that_a_query_would_use(tmp_path):
    query = "wordle", "score", "árbol", "arbol"
    assert wq(*query, "--artifacts", "nowhere").stdout == "bgggg\n"
    (tmp_path / "es.txt").write_text("árbol\n")
    wq_json("build", "es.txt", "--language", "es", "--artifacts", "artifacts")
    assert wq(*query).stdout == "ggggg\n"
    assert wq_json(*query, "-d", "spanish", code=2)["error"]["kind"] == "unknown_dictionary"
    answers = wq("batch", stdin="wordle score árbol arbol\nwordle score a b -d spanish\n").stdout
    assert "ggggg" in answers and "unknown_dictionary" in answers
