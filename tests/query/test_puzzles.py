"""Single puzzles, their difficulty, and calendars of them."""

import datetime
import json
from itertools import combinations
from pathlib import Path
from statistics import mean

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import compile_words, word_sets, wq, wq_json, write_words
from twins import ladders as twin
from wordquery import InputError, LimitError, Progress

KINDS = ["ladder", "boggle", "wordle"]
GRADES = ["easy", "medium", "hard"]


def setter(words, kind):
    return getattr(words, f"puzzle_{kind}")


def words_of(puzzle):
    puzzle = puzzle.as_dict()
    listed = [found["word"] for found in puzzle.get("words", ())]
    return listed or puzzle.get("path") or [puzzle["secret"]]


@pytest.fixture(scope="module")
def everyday(english):
    return set(english.list(common=True))


@pytest.mark.parametrize("kind", KINDS)
def test_a_year_is_fit_to_publish(english, everyday, kind):
    calendar = setter(english, kind)(count=365, start="2032-01-01", seed=1)
    puzzles = calendar.puzzles
    assert (calendar.kind, calendar.dictionary) == (kind, english.id)
    assert len({frozenset(words_of(puzzle)) for puzzle in puzzles}) == 365
    assert [puzzles[day].date for day in (0, 59, -1)] == ["2032-01-01", "2032-02-29", "2032-12-30"]
    assert set(vars(puzzles[0])) == {*vars(setter(english, kind)()), "date"} - {"seed"}
    assert all(60 < [p.difficulty for p in puzzles].count(grade) < 190 for grade in GRADES)
    used = {word for puzzle in puzzles for word in words_of(puzzle)}
    assert used <= (set(english.list(clean=True)) if kind == "boggle" else everyday)
    assert not used & {"anus", "penis", "porn", "semen"}


def test_a_calendar_holds_each_solution(english):
    for puzzle in english.puzzle_boggle(count=20, min_score=80, max_score=90, seed=1).puzzles:
        assert puzzle.words == english.boggle(puzzle.board).words and 80 <= puzzle.score <= 90
    for puzzle in english.puzzle_ladder(count=20, seed=1).puzzles:
        solved = english.ladder(puzzle.start, puzzle.end, all=True)
        assert puzzle.path in solved.paths and (puzzle.steps, puzzle.count) == (5, solved.count)


def test_a_seeded_ladder_is_inoffensive(english):
    assert "anus" not in english.puzzle_ladder(4, 7, seed=247).path


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_sets_the_same_calendar_and_avoided_words_stay_out(english, kind):
    first, again = (setter(english, kind)(count=8, seed=2) for _ in range(2))
    assert first == again != setter(english, kind)(count=8, seed=3)
    avoid = [words_of(puzzle)[-1] for puzzle in first.puzzles]
    write_words(Path("avoid.txt"), avoid)
    other = setter(english, kind)(count=8, seed=2, avoid=avoid)
    assert not {word for puzzle in other.puzzles for word in words_of(puzzle)} & set(avoid)
    assert (
        wq_json("puzzle", kind, *"--count 8 --seed 2 --avoid @avoid.txt".split()) == other.as_dict()
    )


@given(word_sets("abc", 3, 3, least=8), st.booleans(), st.booleans())
def test_a_calendar_can_use_every_ladder_and_says_how_many_there_are(words, unique, avoids):
    rude, unfit, avoid = words[::5], words[3::7], words[1:2] * avoids
    fitting = set()
    for start, end in combinations(words, 2):
        paths = twin.shortest_ladders(words, start, end)
        usable = [
            path for path in paths if len(path) == 3 and not {*rude, *unfit, *avoid} & {*path}
        ]
        if usable and not (unique and paths[1:]):
            fitting.add(frozenset([start, end]))
    dictionary = compile_words(words, offensive=rude, unfit=unfit)
    terms = {"unique": unique, "avoid": avoid}
    short = dictionary.puzzle_ladder(3, 2, count=len(fitting) + 1, output="c.json", **terms)
    assert (short.puzzles, short.available) == (None, len(fitting)) and not Path("c.json").exists()
    if fitting:
        puzzles = dictionary.puzzle_ladder(3, 2, count=len(fitting), **terms).puzzles
        assert {frozenset([puzzle.start, puzzle.end]) for puzzle in puzzles} == fitting


@pytest.mark.parametrize("kind", KINDS)
def test_a_calendar_to_avoid_stands_for_its_puzzles_words(english, kind):
    first = setter(english, kind)(count=2, seed=1, output="first.json")
    used = sorted({word for puzzle in first.puzzles for word in words_of(puzzle)})
    second = setter(english, kind)(count=2, seed=1, avoid=first)
    assert second.terms["avoid"] == used
    assert not {word for puzzle in second.puzzles for word in words_of(puzzle)} & set(used)
    typed = wq_json("puzzle", kind, *"--count 2 --seed 1 --avoid @first.json".split())
    assert typed == second.as_dict()


@pytest.mark.parametrize("kind", KINDS)
def test_a_calendar_loads_into_pandas_as_columns(english, kind):
    puzzles = setter(english, kind)(count=3, start="2031-01-01").puzzles
    assert pandas.DataFrame(puzzles).to_dict("records") == list(map(vars, puzzles))


def test_an_unfit_word_is_never_a_secret_but_may_be_on_a_board():
    words = compile_words("tea eat ate zzz", unfit="eat", offensive="zzz")
    assert words.puzzle_wordle(3, count=3).available == 2
    assert {words.puzzle_wordle(3, seed=seed).secret for seed in range(20)} == {"ate", "tea"}
    assert "eat" in words_of(words.puzzle_boggle("2x2", with_word="eat"))


def test_few_ladders_keep_one_ending(english):
    paths = [puzzle.path for puzzle in english.puzzle_ladder(5, count=100, seed=1).puzzles]
    endings = ["".join({word[-1] for word in path}) for path in paths]
    assert len(paths) == 100 and all(endings.count(letter) <= 5 for letter in "sdey")


def test_a_calendar_that_cannot_be_set_says_what_to_change(english):
    for result, advice in (
        (english.puzzle_ladder(4, 50, count=1), "steps; ask for fewer steps"),
        (english.puzzle_wordle(2, count=999), "terms; ask for fewer"),
        (english.puzzle_ladder(3, count=1, avoid=english.list(3).words), "extend it instead"),
        (english.puzzle_boggle("2x2", with_word="puzzle", count=1), "; ask for a larger board"),
    ):
        assert advice in result.reason and "were asked" not in result.reason


def test_too_few_secrets_or_boards_are_counted():
    words = compile_words("at to ta ox", answers="at to ta", offensive="ta")
    secrets = words.puzzle_wordle(2, count=3)
    assert secrets.available == 2 and "only 2" in secrets.reason and not secrets.answered
    # "at" read backwards is offensive, and a mirrored board is a repeat.
    boards = words.puzzle_boggle("1x2", min_length=2, count=3, seconds=0.5, output="c.json")
    assert boards.available == 2 and not Path("c.json").exists()


def by_grade(words, kind, measure):
    calendars = (setter(words, kind)(count=60, difficulty=grade, seed=1) for grade in GRADES)
    means = []
    for grade, calendar in zip(GRADES, calendars, strict=True):
        assert {puzzle.difficulty for puzzle in calendar.puzzles} == {grade}
        means.append(mean(map(measure, calendar.puzzles)))
    return means


def test_the_grades_differ_in_what_people_find_hard(english, everyday):
    def detours(puzzle):
        return puzzle.steps - sum(a != b for a, b in zip(puzzle.start, puzzle.end, strict=True))

    def rare_share(puzzle):
        return mean(word not in everyday for word in words_of(puzzle))

    def guesses(puzzle):
        return len(english.wordle_solve(puzzle.secret, strict=True).guesses)

    for kind, measure in (("ladder", detours), ("boggle", rare_share), ("wordle", guesses)):
        easy, medium, hard = by_grade(english, kind, measure)
        assert easy < medium < hard, kind


def test_boggle_puzzles_follow_the_filters(english, everyday):
    common = english.puzzle_boggle(common=True, min_score=150, seed=1)
    assert common.score >= 150 and set(words_of(common)) <= everyday
    assert english.puzzle_boggle("5x5", max_score=25, seed=1, seconds=100).score <= 25
    words = compile_words("tea eat ate", offensive="eat")
    assert words_of(words.puzzle_boggle("6x6", min_score=2, count=1).puzzles[0]) == ["ate", "tea"]
    assert words_of(words.puzzle_boggle("1x4", best=True, avoid="ate", seconds=0.2)) == ["tea"]


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("ladder", {"start": "2031-01-01"}, "add `count`"),
        ("ladder", {"output": "c.json"}, "add `count`"),
        ("ladder", {"count": 0}, "at least 1"),
        ("wordle", {"count": 2, "start": "2031-02-30"}, "not a date"),
        ("wordle", {"count": 2, "start": "20310201"}, "not a date"),
        ("wordle", {"count": 2, "start": datetime.date.max}, "earlier `start`"),
        ("wordle", {"count": 2, "output": "no/c.json"}, "cannot write"),
        ("wordle", {"difficulty": "brutal"}, "easy, medium, hard"),
        ("wordle", {"avoid": "first.json"}, "read_words..first.json"),
        ("boggle", {"min_score": 9, "max_score": 8}, "at least 9"),
        ("boggle", {"best": True, "count": 2}, "one board"),
        ("boggle", {"with_word": "cat", "avoid": "cat"}, "another word"),
    ],
)
def test_bad_terms_name_their_fault(english, kind, options, message):
    with pytest.raises(InputError, match=message):
        setter(english, kind)(**options)


def test_a_calendar_past_the_limits_is_refused(english):
    with pytest.raises(LimitError):
        english.puzzle_wordle(count=100_001)
    with pytest.raises(LimitError):
        english.puzzle_boggle("100x100", count=21)


def test_a_calendar_too_large_for_its_file_is_refused_after_a_few_puzzles(english):
    class Counted(Progress):
        def update(self, task, done, total, detail=""):
            assert task != "puzzles" or done < 100

    with pytest.raises(LimitError, match="128 MB"):
        english.puzzle_boggle("10x10", count=2000, seed=1, output="c.json", progress=Counted())


def test_a_batch_sets_calendars_but_touches_no_file(english):
    english.puzzle_wordle(count=1, output="c.json")
    lines = [
        "puzzle wordle --count 2",
        "puzzle wordle --count 2 -o d.json",
        "puzzle check c.json --mend",
    ]
    calendar, *refused = map(json.loads, wq("batch", stdin="\n".join(lines)).stdout.splitlines())
    assert len(calendar["puzzles"]) == 2 and not Path("d.json").exists()
    assert ["not allowed in a batch" in each["error"]["message"] for each in refused] == [True] * 2
