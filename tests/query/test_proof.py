"""The proof of the best Boggle board, and scoring by a list of points."""

import random
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from live_server import Server
from support import MANY_LETTERS, compile_words, word_sets, wq, wq_json
from twins import proof as twin
from wordquery import Cancel, InputError, LimitError
from wordquery._base.deadline import NO_DEADLINE
from wordquery._boggle.proof import search
from wordquery._boggle.proof.problem import Problem
from wordquery._boggle.puzzle import PuzzleSearch

POINTS = st.integers(0, 12) | st.sampled_from([1000, 999_999_937, 10**9])
SCORINGS = st.dictionaries(st.integers(1, 9), POINTS, min_size=1, max_size=4)
SIZES = [(1, 1), (1, 2), (1, 5), (4, 1), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 4)]
# Pieces of words, and how the dictionary is built.
LANGUAGES = {
    "two letters": (["a", "b"], {}),
    "three letters": (["a", "t", "s", "at"], {}),
    "five letters": ([*"aestr", "re", "ta"], {}),
    "Qu": (["qu", "q", "u", "a"], {}),
    "a long tile": (["ch", "c", "a", "h"], {"tiles": "ch"}),
    "letters that play alike": (["σ", "ς", "α", "τ"], {}),
    "twins": (["כ", "ך", "ל", "א"], {"language": "he"}),
}


def written(scoring):
    return ",".join(f"{length}={points}" for length, points in scoring.items())


def prove_unaided(dictionary, size, **options):
    """Annealing would find the best of so few boards, and leave the proof nothing to find."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PuzzleSearch, "best_of", lambda *_: [])
        return dictionary.puzzle_boggle(size, prove=True, **options)


def problem_of(dictionary, rows, columns, most_terms=0, **options):
    """Return the problem, and a function that scores a board of its tiles' numbers."""
    game = dictionary._open().boggle(options)
    tiles, solver = list(search.tiles_by_codes(game)), game.solver()

    def score(board):
        codes = b"".join([tiles[number] for number in board])
        return solver.score(codes, rows, columns, game.rank_limit, NO_DEADLINE)[0]

    return Problem(search.terms_of(game, rows, columns), most_terms), score


@given(
    word_sets("aqut", longest=5, least=8),
    st.sampled_from([(1, 1), (1, 4), (2, 2), (3, 1)]),
    SCORINGS,
    st.integers(1, 3),
    st.booleans(),
)
def test_the_best_score_matches_the_twin(words, size, scoring, min_length, plain_q):
    words = [*words, "u"]
    tiles = [t if plain_q else t.replace("q", "qu") for t in set("".join(words))]
    rules = {"scoring": written(scoring), "min_length": min_length, "plain_q": plain_q}
    dictionary = compile_words(words)
    result = prove_unaided(dictionary, size, **rules)
    assert result.proven
    assert (
        result.score == result.at_most == twin.best_score(words, tiles, *size, scoring, min_length)
    )
    assert dictionary.boggle(result.board, **rules).score == result.score


def check_every_part(problem, score, columns):
    """Return the boards of all the parts, once each bound and outcome is held to brute force."""
    boards, parts = set(), problem.parts
    for part in range(len(parts)):
        inside = list(map(bytes, product(*parts.tiles_by_cell(part))))
        best = max(map(score, inside))
        assert parts.at_most(max(part - 1, 0)) >= parts.at_most(part) >= best
        found = problem.outcome(part, best, NO_DEADLINE)
        assert found.score == score(found.tiles) == best and found.tiles in inside
        assert problem.outcome(part, best // 2, NO_DEADLINE) == found
        assert problem.outcome(part, best + 1, NO_DEADLINE) is None
        boards.update(image for board in inside for image in twin.images(board, columns))
    return boards


def some_case(seed, language, most_boards):
    pieces, options = LANGUAGES[language]
    draw = random.Random(seed)
    letters = len(set("".join(pieces))) + ("tiles" in options) - ("σ" in pieces) - ("ך" in pieces)
    size = draw.choice([s for s in SIZES if letters ** (s[0] * s[1]) <= most_boards][-6:])
    words = {
        "".join(draw.choices(pieces, k=draw.randint(1, 7))) for _ in range(draw.randint(5, 150))
    }
    return compile_words([*sorted(words), *pieces], **options), size


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=settings().max_examples // 8)
@given(st.integers(0, 10**9), SCORINGS, st.sampled_from([0, 0, 1, 300]), st.booleans())
def test_every_bound_and_part_matches_brute_force(language, seed, scoring, most_terms, plain_q):
    dictionary, (rows, columns) = some_case(seed, language, 5000)
    rules = {"scoring": written(scoring), "plain_q": plain_q}
    problem, score = problem_of(dictionary, rows, columns, most_terms, **rules)
    boards = check_every_part(problem, score, columns)
    used = {tile for board in boards for tile in board}
    assert len(boards) == len(used) ** (rows * columns)
    tiles = len(search.tiles_by_codes(dictionary._open().boggle(rules)))
    best = max(map(score, product(range(tiles), repeat=rows * columns)))
    assert prove_unaided(dictionary, (rows, columns), **rules).score == best


@pytest.mark.parametrize(
    "word", ["abaab", "abbbba", "aabbaba", "abbab", "abaaba", "aababb", "abbaab"]
)
def test_no_path_of_a_word_with_repeated_letters_is_lost(word):
    """With two letters each of these parts is one board, so nothing else can make up for a path."""
    problem, score = problem_of(compile_words([word]), 2, 5)
    assert all(len(tiles) == 1 for tiles in problem.parts.tiles_by_cell(0))
    assert len(check_every_part(problem, score, 5)) == 2**10


@pytest.mark.slow
@pytest.mark.parametrize(("letters", "rows", "columns"), [("est", 3, 3), ("as", 4, 4)])
def test_larger_boards_match_brute_force(letters, rows, columns):
    draw = random.Random(letters)
    words = {"".join(draw.choices(letters, k=draw.randint(3, 5))) for _ in range(25)}
    problem, score = problem_of(compile_words(sorted(words)), rows, columns)
    assert len(check_every_part(problem, score, columns)) == len(letters) ** (rows * columns)


def test_an_alphabet_too_large_for_one_tree():
    draw, letters = random.Random(1), MANY_LETTERS[:130]
    words = {"".join(draw.choices(letters, k=draw.randint(1, 2))) for _ in range(3000)}
    problem, score = problem_of(compile_words(sorted(words)), 1, 2, scoring="1=1,2=3")
    assert len(check_every_part(problem, score, 2)) == len(letters) ** 2


def test_the_size_of_a_tree_changes_no_outcome():
    dictionary = compile_words("tea eat ate set sea rat tar art star rest")
    whole, divided = (problem_of(dictionary, 2, 3, most)[0] for most in (0, 40))
    for part in range(len(whole.parts)):
        assert whole.outcome(part, 0, NO_DEADLINE) == divided.outcome(part, 0, NO_DEADLINE)


def test_with_clean_no_board_with_an_offensive_word_is_taken():
    words = "tea eat ate eta tee set sea see seat east eats"
    dictionary = compile_words(words, offensive="tea")
    boards = ["".join(tiles) for tiles in product("aest", repeat=4)]
    solved = [dictionary.boggle(board) for board in boards]
    best = max(each.score for each in solved if "tea" not in [w.word for w in each.words])
    for result in (
        prove_unaided(dictionary, "2x2", clean=True),
        dictionary.puzzle_boggle("2x2", prove=True, clean=True),
    ):
        assert result.proven and result.score == best < max(each.score for each in solved) - 1
    none = compile_words("aaa aaaa", offensive="aaa").puzzle_boggle("2x2", prove=True, clean=True)
    assert none.board is None and "offensive" in none.reason


def test_with_common_only_everyday_words_count(english):
    result = prove_unaided(english, "2x2", common=True)
    assert result.proven and english.boggle(result.board, common=True).score == result.score
    assert english.puzzle_boggle("2x2", best=True, common=True, seconds=0.3).score <= result.score
    assert result.score < english.puzzle_boggle("2x2", prove=True).score


def test_a_board_that_holds_every_word_ends_the_proof_at_once():
    result = compile_words("cat dog bird").puzzle_boggle("3x4", prove=True)
    assert result.proven and result.score == result.at_most == 3


def test_the_result_does_not_depend_on_threads(english):
    one, three = (prove_unaided(english, "2x3", threads=threads) for threads in (1, 3))
    assert one == three and one.proven
    assert english.puzzle_boggle("2x3", prove=True).score == one.score


def stop_after(monkeypatch, parts):
    """Return a Cancel that is set when so many parts have been searched."""
    cancel, outcome, searched = Cancel(), Problem.outcome, []

    def counted(*arguments):
        searched.append(found := outcome(*arguments))
        if len(searched) == parts:
            cancel.set()
        return found

    monkeypatch.setattr(Problem, "outcome", counted)
    return cancel


def test_a_proof_that_is_stopped_again_and_again_has_a_falling_bound(english):
    whole, bounds = english.puzzle_boggle("1x6", prove=True), []
    while len(bounds) < 100:
        with pytest.MonkeyPatch.context() as patch:
            cancel = stop_after(patch, 8)
            result = english.puzzle_boggle("1x6", checkpoint="saved", threads=1, cancel=cancel)
        bounds.append(result.at_most)
        if result.proven:
            break
        assert result.score <= whole.score <= result.at_most and "stopped" in result.reason
    assert (result.board, result.score) == (whole.board, whole.at_most)
    assert bounds == sorted(bounds, reverse=True) and len(set(bounds)) > 2


def test_a_checkpoint_may_be_cut_anywhere():
    dictionary = compile_words("tea eat ate set sea rat tar art star rest")
    whole = prove_unaided(dictionary, "1x4", checkpoint="saved", threads=1)
    text = Path("saved").read_text()
    assert " = " in text and " < " in text
    for length in range(len(text) + 1):
        Path("saved").write_text(text[:length])
        assert prove_unaided(dictionary, "1x4", checkpoint="saved") == whole


def test_a_checkpoint_is_for_one_problem_and_any_seed(english, monkeypatch):
    whole = english.puzzle_boggle("2x2", checkpoint="saved")
    assert english.puzzle_boggle("2x2", checkpoint="saved", seed=5).score == whole.score
    for other in ({"size": "1x4"}, {"scoring": "3=2"}, {"plain_q": True}, {"common": True}):
        with pytest.raises(InputError, match="not a checkpoint of this proof"):
            english.puzzle_boggle(**{"size": "2x2", **other}, checkpoint="saved")
    monkeypatch.setattr(Problem, "outcome", None)
    monkeypatch.setattr(PuzzleSearch, "best_of", None)
    assert english.puzzle_boggle("2x2", checkpoint="saved") == whole


@pytest.mark.parametrize("seconds", [0.05, 1])
def test_a_stopped_proof_of_4x4_has_a_board_and_a_bound(english, seconds):
    result = english.puzzle_boggle("4x4", prove=True, seconds=seconds, threads=1)
    if result.board is None:
        assert "in time" in result.reason
    else:
        assert result.proven is False and result.at_most > 2624 and result.score <= result.at_most


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"size": "3x6"}, LimitError, "at most 16 cells"),
        ({"size": "500x500"}, LimitError, "at most 16 cells"),
        ({"with_word": "cat"}, InputError, "searches all boards"),
        ({"avoid": "cat"}, InputError, "searches all boards"),
        ({"min_score": 5}, InputError, "searches all boards"),
        ({"count": 2}, InputError, "one board"),
        ({"threads": 0}, InputError, "at least 1"),
    ],
)
def test_what_cannot_be_proven_is_refused(english, options, error, text):
    with pytest.raises(error, match=text):
        english.puzzle_boggle(prove=True, **options)


def test_the_command_saves_its_work_unasked(english):
    query = "puzzle", "boggle", "--size", "2x2", "--best", "--prove", "--scoring", "3=1,4=7"
    first = wq_json(*query)
    assert first["proven"] is True and first["at_most"] == first["score"]
    again = wq(*query)
    assert "resuming" in again.stderr and again.stdout.endswith("proven: no board scores more\n")
    assert "proven" not in wq_json("puzzle", "boggle", "--best", "--seconds", 0.1)


def test_the_server_gives_the_same_proof(english):
    with Server() as server:
        answer = server.ask("/v1/puzzle/boggle?size=2x3&best=true&prove=true").json
    assert answer["proven"] and answer == english.puzzle_boggle("2x3", prove=True).as_dict()


@pytest.mark.slow
def test_the_published_best_of_3x3(reference):
    result = reference("enable").puzzle_boggle("3x3", prove=True)
    assert (result.score, result.at_most, result.proven, result.count) == (545, 545, True, 267)


@given(SCORINGS)
def test_a_length_that_is_not_listed_scores_as_the_nearest_shorter(scoring):
    words = ["abcdefghijk"[:length] for length in range(1, 12)]
    result = compile_words(words).boggle("abcdefghijk/", scoring=written(scoring))
    points = {word: twin.points(len(word), scoring) for word in words}
    assert result.score == sum(points.values())
    assert all(found.score == points[found.word] for found in result.words)


@pytest.mark.parametrize(
    "scoring",
    ["", "fancy", "3", "3=", "3=1,", "3=-1", "3=1.5", "0=1", "101=1", "3=1,3=2", "3=1000000001", 3],
)
def test_a_bad_scoring_is_refused(english, scoring):
    with pytest.raises(InputError, match=r"scoring|points"):
        english.boggle("cat/ser", scoring=scoring)


def test_a_calendar_keeps_its_listed_scoring(english):
    rules = {"scoring": "3=1, 5=2,8=11"}
    calendar = english.puzzle_boggle(count=2, seed=1, output="days.json", **rules)
    assert calendar.terms["scoring"] == rules["scoring"]
    assert wq_json("puzzle", "check", "days.json")["changed"] == []
