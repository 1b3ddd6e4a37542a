"""The filters and orders of word lists, and `--common` and `--clean` in every game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import Terminal, compile_words, word_sets, wq
from twins import ladders as ladder_twin
from twins import words as twin
from wordquery import InputError, UnknownWordError
from wordquery._core import Chooser, WordCodes, numbers

EVERYDAY, RARE, RUDE = range(3)
LETTERS = st.none() | st.text("abcéz", min_size=1, max_size=3)
FILTERS = st.fixed_dictionaries(
    {
        "min_length": st.none() | st.integers(0, 2),
        "max_length": st.none() | st.integers(2, 5),
        "only": LETTERS,
        "contains": LETTERS,
        "fits": st.none() | st.sampled_from(["a*", "*b?", "??", "*[^a]*é", "?" * 101]),
        "sort": st.sampled_from(["alpha", "common", "length"]),
        "limit": st.integers(0, 4),
    }
)


def graded(words, generator, **options):
    """Return a dictionary, each word's kind, and each word's place in order of commonness."""
    order = generator.sample(words, len(words))
    third = len(words) // 3
    rude = order[len(order) - third // 2 :]
    kinds = {w: RUDE if w in rude else RARE if i > third else EVERYDAY for i, w in enumerate(order)}
    rows = [f"{word},{len(order) - place}" for place, word in enumerate(order)]
    dictionary = compile_words(["word,count", *rows], offensive=rude, everyday=third + 1, **options)
    return dictionary, kinds, {w: len(order) if w in rude else i for i, w in enumerate(order)}


@given(word_sets("abcé", least=12, most=40), st.randoms(), st.data())
def test_suggestions_match_the_twin(words, generator, data):
    dictionary, kinds, ranks = graded(words, generator)
    polite = [word for word in words if kinds[word] != RUDE]
    for typed in data.draw(st.sets(st.text("abcéz", min_size=1, max_size=7))) - set(words):
        with pytest.raises(UnknownWordError) as caught:
            dictionary.reach(typed)
        assert list(caught.value.suggestions) == twin.suggestions(polite, ranks, typed)


@given(word_sets("abcé", least=12, most=80), st.randoms(), st.lists(FILTERS, min_size=5))
def test_filters_match_the_twin(words, generator, all_filters):
    dictionary, kinds, ranks = graded(words, generator)
    for filters in all_filters:
        fitness, worst = generator.choice(
            [({}, RUDE), ({"clean": True}, RARE), ({"common": True}, EVERYDAY)]
        )
        fit = [word for word in words if kinds[word] <= worst]
        for result, found in (
            (dictionary.list(**filters, **fitness), fit),
            (dictionary.match("*a*", **filters, **fitness), twin.match(fit, "*a*")),
            (
                dictionary.anagram("ab?", partial=True, **filters, **fitness),
                twin.anagram(fit, "ab?", True),
            ),
        ):
            assert result.words == twin.chosen(found, ranks, **filters)


@given(
    st.lists(st.integers(0, 5), min_size=8),
    st.sets(st.integers(0, 7)),
    st.sets(st.integers(0, 7), min_size=1),
)
def test_everyday_guesses_are_the_common_words_and_the_candidates(ranks, picks, candidates):
    words, allowed = WordCodes(bytes(len(ranks)), 1, numbers(ranks), 3), numbers(sorted(picks))
    common = {pick for pick in picks if ranks[pick] < 3}
    assert list(words.ranked_below(allowed, 3)) == sorted(common)
    boards = [(numbers(sorted(candidates)), None)]
    chooser = Chooser(words, boards, allowed, "minimax", vocabulary="everyday")
    assert list(chooser.preferred()) == sorted(common | picks & candidates)


@given(word_sets("abcd", 3, 3, least=20, most=50), st.randoms(), st.booleans())
def test_a_game_with_a_filter_is_the_game_without_the_other_words(words, generator, common):
    dictionary, kinds, _ = graded(words, generator)
    fitness = {"common": True} if common else {"clean": True}
    fit = [word for word in words if kinds[word] <= (EVERYDAY if common else RARE)]
    start, end = generator.sample(fit, 2)
    assert dictionary.ladder(start, end, all=True, **fitness).paths == (
        ladder_twin.shortest_ladders(fit, start, end)
    )
    assert dictionary.reach(start, **fitness).by_steps == [
        *map(len, ladder_twin.layers(fit, start))
    ]
    board = "/".join("".join(generator.choices("abcd", k=3)) for _ in range(3))
    expected = compile_words(fit).boggle(board)
    assert dictionary.boggle(board, **fitness) == expected
    [scored] = dictionary.boggle_batch([board], **fitness)
    assert (scored.score, scored.count) == (expected.score, expected.count)


@given(word_sets("abcde", 3, 3, least=20, most=50), st.randoms(), st.booleans())
def test_wordle_suggests_only_what_the_filters_allow(words, generator, hard):
    dictionary, kinds, _ = graded(words, generator, answers=words[::2])
    guess, secret = generator.sample([word for word in words if kinds[word] != RUDE], 2)
    clue = str(dictionary.wordle_review(guess, secret).turns[0].feedback)
    ask = {"clues": f"{guess}={clue}", "top": 99, "hard": hard, "strategy": "entropy"}
    plain, common = dictionary.wordle(**ask), dictionary.wordle(**ask, common=True)
    assert common.top == [
        g for g in plain.top if kinds[g.guess] == EVERYDAY or g.guess in plain.candidates
    ]
    rude = [word for word in words if kinds[word] == RUDE]
    assert dictionary.wordle(**ask, clean=True) == dictionary.wordle(**ask, avoid=rude)
    useful = [g for g in plain.top if kinds[g.guess] == EVERYDAY and g.entropy > 0]
    assert plain.everyday == (useful[0] if useful and kinds[plain.guess] != EVERYDAY else None)


def test_an_everyday_guess_is_shown_beside_a_rare_best_one(english):
    rare = english.wordle("crane=bybbb", rare=True)
    assert rare.guess not in english.list(5, common=True).words
    assert rare.everyday.guess == english.wordle("crane=bybbb", common=True).guess
    line = f"everyday word: {rare.everyday.guess} (leaves at most {rare.everyday.worst_case};"
    assert line in wq("wordle", "crane=bybbb", "--rare").stdout
    assert line in wq("wordle", "assist", "crane=bybbb", "--rare").stdout
    turn = english.wordle_review("adieu story laser", "laser", rare=True).turns[1]
    assert turn.everyday in english.list(5, common=True).words and turn.everyday_skill <= 100
    text = wq(*"wordle review adieu story laser --secret laser --rare".split()).stdout
    assert f"{turn.best} (everyday: {turn.everyday}, skill {turn.everyday_skill})" in text


@pytest.mark.parametrize("strategy", ["minimax", "optimal"])
def test_a_whole_strategy_can_be_of_everyday_words(english, strategy):
    tree = english.wordle_tree("crane=bybbb", strategy=strategy, common=True)
    fit = {*english.list(5, common=True), *english.wordle("crane=bybbb").candidates}
    branches = [tree.tree]
    for branch in branches:
        branches += branch.next.values()
    assert {branch.guess for branch in branches} <= fit


def test_a_player_may_guess_a_rare_word_though_hints_are_everyday_ones(english):
    assert english.wordle_play(common=True, seed=1).guess("torrs").guess == "torrs"


def test_a_ladder_blames_the_filter_and_wordle_refuses_an_offensive_secret():
    words = compile_words("cat cot dot", offensive="cot")
    assert words.ladder("cat", "dot", clean=True).reason.endswith("a word that is offensive")
    with pytest.raises(InputError, match="leave out `clean`"):
        words.wordle_solve("cot", clean=True)


def test_sigmas_are_one_letter_to_the_filters():
    words = compile_words("ΟΔΟΣ ΣΟΚ ΟΔΟ")
    assert words.list(only="ΣΟΔ").words == ["οδο", "οδος"]
    assert words.list(contains="ΟΣ").words == ["οδος", "σοκ"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"common": True}, "leave out `common`"),
        ({"sort": "common"}, 'leave out sort="common"'),
        ({"sort": "size"}, "alpha, common, length"),
        ({"only": "a?"}, "not a letter"),
        ({"contains": ""}, "no letters"),
        ({"fits": "a["}, "pattern"),
        ({"limit": -1}, "at least 0"),
        ({"min_length": 5, "max_length": 4}, "at least 5"),
    ],
)
def test_a_bad_filter_names_its_fault(options, message):
    with pytest.raises(InputError, match=message):
        compile_words("cat").list(**options)


def test_a_long_list_is_in_columns_only_on_a_terminal(english):
    words = english.match("?a?e").words
    assert wq("match", "?a?e").stdout.splitlines() == words
    with Terminal("match", "?a?e") as terminal:
        rows = [line.split() for line in terminal.read().splitlines()]
    assert len(rows) < len(words) / 10 and all(len("  ".join(row)) < 100 for row in rows)
    assert [row[column] for column in range(len(rows[0])) for row in rows if row[column:]] == words
