import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import compile_words, word_sets
from twins import wordle as twin
from twins.optimal import replay
from wordquery import InputError
from wordquery._base.deadline import NO_DEADLINE
from wordquery._core import Chooser, WordCodes, numbers

MODES = st.sampled_from(["normal", "hard", "strict", "answers-only"])


def same_length(letters="abcé", least=5, most=60):
    return st.integers(2, 15).flatmap(
        lambda n: word_sets(letters, n, n, least, min(most, 4**n - 4))
    )


def flags(mode):
    return {} if mode == "normal" else {mode.replace("-", "_"): True}


@given(same_length("abcd"))
def test_feedback_kernels_match_the_twin(simd, words):
    length = len(words[0])
    table = WordCodes("".join(words).encode(), length)
    matrix = bytearray(len(words) ** 2 * table.width)
    table.fill_matrix(table.everything, matrix, NO_DEADLINE)
    expected = [twin.pattern(twin.feedback(guess, secret)) for secret in words for guess in words]
    assert list(memoryview(matrix).cast(" BH I"[table.width])) == expected
    for guess in words[:5]:
        groups = table.split(table.everything, guess.encode())
        assert {p: [words[n] for n in g] for p, g in groups.items()} == {
            twin.pattern(colours): group for colours, group in twin.split(guess, words).items()
        }
        for secret in words[-5:]:
            colours = twin.feedback(guess, secret)
            assert wordquery.feedback(guess.upper(), secret) == tuple(map("byg".index, colours))
            hard = table.fitting(table.everything, guess.encode(), twin.pattern(colours), True)
            assert [words[n] for n in hard] == [
                w for w in words if twin.allowed(w, guess, colours, "hard")
            ]


@given(same_length(), MODES, st.booleans(), st.randoms(use_true_random=True))
def test_the_next_guess_matches_the_twin(simd, words, mode, stored, random):
    length, answers = len(words[0]), words[::2]
    dictionary = compile_words(
        words, answers=answers, wordle_lengths=[length] if stored else "none"
    )
    for turns in (0, 1, 1, 2):
        secret = random.choice(words)
        guesses = ["".join(random.choices("aébz", k=length)) for _ in range(turns)]
        clues = [(guess, twin.feedback(guess, secret)) for guess in guesses if guess != secret]
        fitting = [w for w in words if all(twin.feedback(g, w) == colours for g, colours in clues)]
        candidates = [word for word in fitting if word in answers] or fitting
        pool = [w for w in words if all(twin.allowed(w, *clue, mode) for clue in clues)]
        scores = {
            g: twin.scores(g, candidates) for g in (candidates if mode == "answers-only" else pool)
        }
        options = {"length": length, "top": 100, **flags(mode)}
        result = dictionary.wordle(map("=".join, clues), **options)
        assert (result.candidates, result.fallback) == (candidates, candidates[0] not in answers)
        assert result.worst_case == scores[result.guess][0] == min(scores.values())[0]
        assert {g.guess: (g.worst_case, g.expected_remaining, g.entropy) for g in result.top} == {
            g: pytest.approx((worst, squares / len(candidates), entropy), abs=1e-8)
            for g, (worst, squares, entropy) in scores.items()
        }
        informative = dictionary.wordle(map("=".join, clues), strategy="entropy", **options).guess
        assert scores[informative][2] == pytest.approx(max(score[2] for score in scores.values()))


@pytest.mark.parametrize("threads", [1, 3])
def test_pruning_keeps_the_order_of_ties(english, threads):
    """Enough candidates for the bitmaps, and enough pairs for threads."""
    result = english.wordle("zzzzzz=bbbbbb", top=8, threads=threads)
    everything = english.wordle("zzzzzz=bbbbbb", top=10**6, threads=threads).top
    assert result.top == everything[:8]
    keys = [
        (g.worst_case, g.guess not in set(result.candidates), g.expected_remaining)
        for g in everything[:300]
    ]
    assert keys == sorted(keys)
    assert result.worst_case == twin.scores(result.guess, result.candidates)[0]


def test_minimax_breaks_ties_as_the_twin_does(english):
    generator, changed = random.Random(1), 0
    for _ in range(80):
        pattern = "".join(generator.sample("???" + "".join(generator.sample("aeilrst", 2)), 5))
        fitting = english.match(pattern).words
        answers = sorted(generator.sample(fitting, min(len(fitting), generator.randint(8, 24))))
        if len(answers) > 2:
            words = sorted({*answers, *generator.sample(fitting, min(len(fitting), 10))})
            guess = compile_words(words, answers=answers, wordle_lengths="none").wordle().guess
            assert guess == twin.minimax(words, answers)
            changed += guess != wordquery.get_best_guess(answers, words)
    assert changed >= 2  # so the deeper search was put to the test


@given(word_sets("abcd", 4, 4, least=60, most=200), st.integers(1, 4), st.integers(1, 3))
def test_skipping_guesses_by_their_usual_group_loses_none(words, step, top):
    table = WordCodes("".join(words).encode(), 4)
    chooser = Chooser(table, [(numbers(range(0, len(words), step)), None)], b"", "plain minimax")
    every = chooser.rank(table.everything, len(words), NO_DEADLINE)  # none can be skipped
    assert chooser.rank(table.everything, top, NO_DEADLINE) == every[:top]
    worst = [twin.scores(words[guess], words[::step])[0] for guess in every]
    assert worst == sorted(worst)


@pytest.mark.parametrize("strategy", ["minimax", "entropy"])
def test_everyday_words_that_tell_nothing_are_not_taken_for_damage(strategy):
    rows = ["word,count", "aaa,9", "bbb,8", "axy,", "axz,", "axw,"]
    hint = compile_words(rows, wordle_lengths=[3]).wordle("aaa=gbb", strategy=strategy)
    assert (hint.guess, hint.everyday) == ("axw", None)


def test_the_commoner_word_wins_a_tie():
    assert compile_words(["ab 1", "cd 9"]).wordle(length=2).guess == "cd"
    assert compile_words("cd ab").wordle(length=2).guess == "ab"


@given(same_length(), st.integers(1, 5))
def test_get_best_guess_matches_the_twin(words, step):
    possible = words[::step]
    best = min(
        words,
        key=lambda g: (twin.scores(g, possible)[0], g not in possible, twin.scores(g, possible)[1]),
    )
    assert wordquery.get_best_guess(possible, [*map(str.upper, words), "x", "it's"]) == best.upper()


@pytest.mark.parametrize("possible", [[], ["ab", "abc"], ["a-b"], "abc", [None]])
def test_get_best_guess_refuses_bad_lists(possible):
    with pytest.raises(InputError):
        wordquery.get_best_guess(possible, ["abc"])


@given(same_length(), MODES, st.sampled_from(["minimax", "entropy"]))
def test_tree_bench_solve_and_next_all_play_alike(words, mode, strategy):
    dictionary = compile_words(words, answers=words[1:])
    options = {"length": len(words[0]), "strategy": strategy, "max_guesses": 3, **flags(mode)}
    tree, bench = dictionary.wordle_tree(**options), dictionary.wordle_bench(**options)
    turns = replay(tree.as_dict()["tree"], words[1:], mode)
    assert (tree.total, tree.max, tree.proven) == (sum(turns), max(turns), False)
    assert (bench.total, bench.games) == (sum(turns), len(turns))
    assert bench.histogram == {str(n): turns.count(n) for n in turns}
    assert bench.failed == [word for word, n in zip(words[1:], turns, strict=True) if n > 3]
    for secret in words[:3]:
        clues = []
        for turn in dictionary.wordle_solve(secret, **options).guesses:
            assert turn.guess == dictionary.wordle(clues, **options).guess
            clues.append(f"{turn.guess}={turn.feedback}")
        assert turn.guess == secret


@pytest.mark.parametrize(
    "typed", ["CRANE=BBYBG", "crane=00102", "crane=.-yxg", "crane=⬛⬜️🟨⬛🟩", "crane=⬛️⬛️🟦⬛️🟧"]
)
def test_colours_may_be_typed_in_many_ways(english, typed):
    assert english.wordle([typed]) == english.wordle("crane=bbybg")


@pytest.mark.parametrize(
    ("clues", "options", "message"),
    [
        ("crane", {}, 'no "="'),
        ("crane=bbyb", {}, "5 letters but 4 colours"),
        ("crane=bbybq", {}, '"q" is not a colour'),
        ("cr4ne=bbybg", {}, "letters only"),
        ("crane=bbybg cat=bbb", {}, "differ in length"),
        ("crane=bbybg,bbbbb moist=bbbbb", {}, "boards"),
        ("crane=" + ",".join(["bbbbb"] * 33), {}, "limit of 32"),
        ("crane=bbybg", {"length": 6}, "length is 6"),
        ("", {"length": 16}, "2 to 15"),
        ("", {"strategy": "lucky"}, "minimax"),
        ("", {"opener": "zzzzz"}, "not in the dictionary"),
        ("", {"top": 0}, "top"),
        ("", {"seconds": float("nan")}, "seconds"),
    ],
)
def test_bad_input_names_its_cause(english, clues, options, message):
    with pytest.raises(InputError, match=message):
        english.wordle(clues, **options)


def test_contradictory_clues_name_the_one_at_fault(english):
    result = english.wordle("crane=bbybg moist=bbbbb chalk=gbbbb fuzzy=bbbbb")
    assert (result.guess, result.remaining) == (None, 0)
    assert "chalk=gbbbb" in result.reason and "clue 1" in result.reason


def test_avoided_words_are_neither_candidates_nor_suggested(english):
    first = english.wordle("crane=bbybg")
    avoid = [first.guess, first.candidates[0], "qqqqq"]
    second = english.wordle("crane=bbybg", avoid=avoid, top=10_000)
    assert second.candidates == first.candidates[1:]
    assert not {g.guess for g in second.top} & set(avoid)
    assert (
        english.wordle(avoid=english.wordle().candidates[:5]).remaining
        == english.wordle().remaining - 5
    )


def test_few_answers_bring_the_other_words_that_fit():
    result = compile_words("bat cat hat dog", answers="cat dog").wordle("mat=bgg")
    assert (result.candidates, result.others) == (["cat"], ["bat", "hat"])


def test_several_boards(english):
    secrets, clues = ["pixel", "about", "thorn", "lucky"], []
    while not (
        result := english.wordle(
            clues or ["crane=" + ",".join(twin.feedback("crane", s) for s in secrets)]
        )
    ).solved:
        clues = clues or ["crane=" + ",".join(twin.feedback("crane", s) for s in secrets)]
        boards = list(zip(secrets, result.boards, strict=True))
        assert all(secret in board.candidates for secret, board in boards)
        assert result.worst_case == max(
            twin.scores(result.guess, b.candidates)[0] for _, b in boards if not b.solved
        )
        colours = ["ggggg" if b.solved else twin.feedback(result.guess, s) for s, b in boards]
        clues.append(f"{result.guess}={','.join(colours)}")
    assert len(clues) <= 9


def test_review_grades_skill_and_luck():
    dictionary = compile_words("bat cat hat mat bch", answers="bat cat hat mat")
    turns = dictionary.wordle_review("cat bch mat", "mat").turns
    assert [(t.best, t.remaining, t.skill, t.luck) for t in turns] == [
        ("bch", 3, 33, 38),
        ("bch", 1, 100, 50),
        ("mat", 1, 100, 50),
    ]
    assert dictionary.wordle_review("cat", "cat").turns[0].luck == 88
    assert dictionary.wordle_review("cat", "mat", strategy="optimal").turns[0].skill == 80
    with pytest.raises(InputError, match="ended"):
        dictionary.wordle_review("mat cat", "mat")
