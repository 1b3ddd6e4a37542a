"""Rulings on a player's moves."""

import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import compile_words, wq, wq_json, write_words
from twins import boggle, ladders
from twins import judging as twin
from wordquery import InputError, LimitError, UnknownWordError

MOVES = ["change", "insert", "delete", "anagram"]
SEEDS = st.integers(0, 10**9)


def made_up(generator, letters, lengths, count):
    return ["".join(generator.choices(letters, k=generator.choice(lengths))) for _ in range(count)]


@given(SEEDS, st.lists(st.sampled_from(MOVES), min_size=1, unique=True) | st.just(["change"]))
def test_a_ladder_gets_its_twins_ruling(seed, moves):
    generator = random.Random(seed)
    words = list(dict.fromkeys(made_up(generator, "abcd", [2, 3, 3, 3, 3], 45)))
    offensive, unfit = set(generator.sample(words, 5)), set(generator.sample(words, 6))
    counts = [f"{word}\t{1000 - rank}" for rank, word in enumerate(words)]
    dictionary = compile_words(counts, offensive=offensive, unfit=unfit, everyday=20)
    ranks = {
        word: 2**32 - 1 if word in offensive else dictionary.facts(word).rank for word in words
    }
    for _ in range(10):
        *played, end = generator.choices([word for word in words if len(word) == 3], k=2)
        for stray in made_up(generator, "abcdz", [2, 3, 3], generator.randrange(5)):
            near = ladders.neighbours(words, played[-1], moves)
            played.append(generator.choice(near * 4 + [stray]))
        fault, legal, *way_on = twin.ladder(ranks, unfit, 20, played, end, moves)
        found = dictionary.judge_ladder(played, end, moves=moves)
        assert (found.fault, found.at) == (fault, len(legal) if fault else None)
        assert [found.par, found.left, found.hint] == way_on
        assert (found.legal, found.steps) == (not fault, len(legal) - 1)
        assert found.solved == (legal[-1] == end)


@given(SEEDS, st.integers(1, 3), st.sampled_from(["classic", "wordhunt"]))
def test_boggle_words_get_their_twins_rulings(seed, min_length, scoring):
    generator = random.Random(seed)
    words = made_up(generator, "abc", range(1, 6), 60)
    dictionary = compile_words(words)
    for rows, columns in (1, 4), (2, 3), (3, 3):
        tiles = [*"aabbccz.", "ab"]
        board = [generator.choices(tiles, k=columns) for _ in range(rows)]
        played = generator.choices(words, k=25) + made_up(generator, "abcz", range(1, 6), 5)
        generator.shuffle(played)
        found = dictionary.judge_boggle(board, played, min_length=min_length, scoring=scoring)
        expected = list(twin.boggle_words(words, board, played, min_length))
        assert [(word.fault, word.path) for word in found.words] == expected
        scores = [boggle.points(word.word, scoring) * word.legal for word in found.words]
        assert ([word.score for word in found.words], found.score) == (scores, sum(scores))
        faults = [(at, fault) for at, (fault, _) in enumerate(expected) if fault]
        assert (found.at, found.fault) == next(iter(faults), (None, None))


@given(SEEDS, st.sampled_from(["normal", "hard", "strict"]), st.integers(1, 5))
def test_a_wordle_game_gets_its_twins_ruling_and_the_solvers_hint(seed, mode, max_guesses):
    generator = random.Random(seed)
    words = made_up(generator, "abc", [4], 40)
    dictionary = compile_words(words)
    options = {"hard": mode == "hard", "strict": mode == "strict", "max_guesses": max_guesses}
    for secret in generator.sample(words, 10):
        choices = words + made_up(generator, "abz", [3, 4], 4) + [secret] * 5
        played = generator.choices(choices, k=generator.randrange(6))
        fault, turns = twin.wordle_game(words, played, secret, mode, max_guesses)
        found = dictionary.judge_wordle(played, secret=secret, **options)
        assert (found.fault, found.at) == (fault, len(turns) if fault else None)
        assert [(turn.guess, turn.feedback) for turn in found.turns] == turns
        assert found.solved == (secret in dict(turns))
        assert found.over == (found.solved or len(turns) == max_guesses)
        advice = dictionary.wordle([f"{g}={colours}" for g, colours in turns], length=4, **options)
        assert found.remaining == advice.remaining
        assert found.hint == (None if found.over else advice.guess)


def test_following_the_hints_finishes_in_the_steps_that_were_left(english):
    played = ["ruby", "rubs", "dubs", "dabs"]
    left = english.judge_ladder(played, "gold").left
    while hint := english.judge_ladder(played, "gold").hint:
        played.append(hint)
    assert english.judge_ladder(played, "gold").solved and len(played) == 4 + left


def test_a_player_whose_only_way_on_is_back_is_stuck():
    found = compile_words("cat cot cog dog bat").judge_ladder("cat bat", "dog")
    assert (found.legal, found.par, found.left, found.hint) == (True, 3, None, None)


@pytest.mark.parametrize(
    ("words", "options", "board"),
    [
        ("קליף קליפ לב חלב", {"language": "he"}, "קלב/פיח"),
        ("σας σαν μας ως", {}, "σαν/σμω"),
        ("chal llama cama año", {"language": "es", "tiles": "ch,ll"}, "ch a l/ll m a/o ñ c"),
        ("quit quite tie", {}, "qi/et"),
    ],
)
def test_a_boards_own_words_are_legal_and_add_up_to_its_score(words, options, board):
    dictionary = compile_words(words, **options)
    solved = dictionary.boggle(board, min_length=2)
    judged = dictionary.judge_boggle(board, [each.word for each in solved.words], min_length=2)
    assert judged.legal and judged.score == solved.score and solved.count > 2
    assert [each.path for each in judged.words] == [each.path for each in solved.words]


@pytest.mark.parametrize(
    ("words", "options", "board", "traced", "word"),
    [("σας", {}, "σασ/", "σασ", "σας"), ("שלום", {"language": "he"}, "של/ומ", "שלומ", "שלום")],
)
def test_a_word_may_be_given_as_the_boards_tiles(words, options, board, traced, word):
    first, again = compile_words(words, **options).judge_boggle(board, [traced, word]).words
    assert (first.word, first.legal, again.fault) == (word, True, "repeated")


def test_letters_are_the_dictionarys_tiles():
    spanish = compile_words("llama chama cama árbol", language="es", tiles="ch,ll")
    assert spanish.judge_ladder("LLAMA chama", "cama").left == 1
    game = spanish.judge_wordle("chama Árbol", secret="llama")
    assert game.turns[0].feedback == "bggg" and game.reason == '"arbol" has 5 letters, not 4'


def test_boggle_says_why_a_word_is_left_out(english):
    [rare] = english.judge_boggle("cat/ser", "carte", common=True).words
    assert (rare.fault, rare.reason) == ("not_a_word", '"carte" is not an everyday word')
    assert "offensive" in english.judge_boggle("sh/ti", "shit", clean=True).reason


def test_a_word_that_only_wordle_accepts_is_legal_only_there():
    words = compile_words("cat cot dot", guesses=write_words(Path("guesses.txt"), "dat"))
    assert words.judge_wordle("dat", secret="cot").legal
    assert words.judge_ladder("cat dat", "dot").fault == "not_a_word"


def test_a_secret_that_the_dictionary_has_lost_can_still_be_found_on_request():
    words = compile_words("cat cot dog")
    with pytest.raises(UnknownWordError):
        words.judge_wordle("cat", secret="cog")
    game = words.judge_wordle("cat", secret="cog", any_secret=True)
    assert (game.turns[0].feedback, game.remaining, game.hint) == ("gbb", 0, None)
    assert words.judge_wordle("cat cog", secret="cog", any_secret=True).solved
    with pytest.raises(UnknownWordError):
        words.judge_wordle("cat", secret="cox", any_secret=True)


def test_playing_refuses_a_guess_for_the_judges_reason(english):
    host = english.wordle_play(hard=True, seed=1)
    host.guess(first := "".join(english.anagram(host.secret[:4] + "?").words[:1]))
    reason = english.judge_wordle([first, "fuzzy"], secret=host.secret, hard=True).reason
    with pytest.raises(InputError) as refused:
        host.guess("fuzzy")
    assert str(refused.value).startswith(reason)


def test_too_many_moves_are_refused(english):
    for judge in (
        lambda words: english.judge_ladder(words, "dog"),
        lambda words: english.judge_boggle("cat/ser", words),
        lambda words: english.judge_wordle(words, secret="dog"),
    ):
        assert not judge(["cat"] * 10_000).legal
        with pytest.raises(LimitError, match="limit is 10,000"):
            judge(["cat"] * 10_001)


@pytest.mark.parametrize("words", [[], ["xqz", "cat"]])
def test_a_ladder_must_have_a_start_that_is_a_word(english, words):
    with pytest.raises(InputError):
        english.judge_ladder(words, "dog")


def test_the_exit_code_says_whether_every_move_is_legal(english):
    assert wq_json("judge", "ladder", "cat", "cot", "--end", "dog")["hint"] == "dot"
    refused = wq_json("judge", "boggle", "cat/ser", "--words", "cat,dog", code=1)
    assert (refused["fault"], refused["at"], refused["score"]) == ("not_on_board", 1, 1)
    done = wq("judge", "wordle", "cr\x1b[2J", "--secret", "sable")
    assert done.returncode == 1 and "\x1b" not in done.stdout


def test_a_move_never_names_a_file(english):
    write_words(Path("private.txt"), "cares")
    refused = wq_json("judge", "boggle", "cat/ser", "--words", "@private.txt", code=1)
    assert [(each["word"], each["fault"]) for each in refused["words"]] == [
        ("@private.txt", "not_a_word")
    ]
