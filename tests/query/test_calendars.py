"""A calendar's file: checking, mending and extending it, and refusing a bad one."""

import json
import random
import shutil
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import ROOT, compile_words, mutated, wq, wq_json
from wordquery import Cancel, InputError, OutOfTimeError

FIXTURES = ROOT / "tests" / "fixtures"
FILE = Path("calendar.json")
ALL = random.Random(1).sample(list(map("".join, product("aeiostnr", repeat=4))), 700)
OLD, ADDED, BANNED, MARKED = ALL[:680], ALL[680:], ALL[:6], ALL[6:12]
NEW = sorted({*ALL} - {*BANNED})
TERMS = {"ladder": {"steps": 3}, "boggle": {"size": "2x3", "min_score": 3}, "wordle": {"length": 4}}


@pytest.fixture(scope="module")
def old():
    return compile_words(OLD)


@pytest.fixture(scope="module")
def new():
    return compile_words(NEW, offensive=MARKED)


def written(words, kind, count=200, **options):
    options = TERMS[kind] | options | {"seed": 1, "output": FILE, "force": True}
    getattr(words, f"puzzle_{kind}")(count=count, **options)
    return json.loads(FILE.read_text())


def state(words, puzzle):
    """Return "replace", "solve" or None, from the ordinary queries."""
    if "secret" in puzzle:
        return "replace" if puzzle["secret"] in BANNED + MARKED else None
    if "board" in puzzle:
        now = words.boggle(puzzle["board"]).as_dict()
        if now["score"] < 3 or any(found["word"] in MARKED for found in now["words"]):
            return "replace"
        return None if now["words"] == puzzle["words"] else "solve"
    if {puzzle["start"], puzzle["end"]} & {*BANNED, *MARKED}:
        return "replace"
    now = words.ladder(puzzle["start"], puzzle["end"], all=True)
    paths = [path for path in now.paths if not {*path} & {*MARKED}]
    if now.steps != 3 or not paths:
        return "replace"
    return None if puzzle["path"] in paths and now.count == puzzle["count"] else "solve"


@pytest.mark.parametrize("kind", TERMS)
def test_mending_touches_only_the_puzzles_that_an_update_changes(old, new, kind):
    before, text = written(old, kind, start="2999-01-01"), FILE.read_text()
    assert old.puzzle_check(FILE).changed == []
    expected = {i: s for i, puzzle in enumerate(before["puzzles"]) if (s := state(new, puzzle))}
    checked = new.puzzle_check(FILE)
    assert {change.index: change.remedy for change in checked.changed} == expected
    assert 0 < len(expected) < 150 and not checked.answered and FILE.read_text() == text
    assert new.puzzle_check(FILE, mend=True, force=True).answered
    after = json.loads(FILE.read_text())
    lines = zip(text.splitlines()[1:], FILE.read_text().splitlines()[1:], strict=True)
    assert {index for index, (one, other) in enumerate(lines) if one != other} == set(expected)
    for index, (was, now) in enumerate(zip(before["puzzles"], after["puzzles"], strict=True)):
        same = all(was.get(key) == now.get(key) for key in ("start", "end", "board", "secret"))
        assert same == (expected.get(index) != "replace") and state(new, now) is None
        assert (now["date"], set(now)) == (was["date"], set(was))
    assert after["dictionary"] == new.id and new.puzzle_check(FILE).changed == []


@pytest.mark.parametrize("kind", TERMS)
def test_a_mended_calendar_keeps_its_difficulty(old, new, kind):
    written(old, kind, count=100, difficulty="hard")
    assert new.puzzle_check(FILE, mend=True, force=True).mended
    assert {puzzle["difficulty"] for puzzle in json.loads(FILE.read_text())["puzzles"]} == {"hard"}


def test_dates_that_have_gone_by_are_left_alone_and_never_set_again():
    words = ["aa", "bb", "cc", "dd", "ee"]
    calendar = written(compile_words(words), "wordle", 4, length=2, start="2999-01-01")
    before = calendar["puzzles"]
    before[0]["date"], before[1]["date"] = "2001-01-01", "2001-01-02"
    FILE.write_text(json.dumps(calendar))
    [spare] = set(words) - {puzzle["secret"] for puzzle in before}
    newer = compile_words(words, offensive=[before[0]["secret"], before[2]["secret"]])
    result = newer.puzzle_check(FILE, mend=True)
    assert ([change.index for change in result.changed], result.checked) == ([2], 2)
    after = json.loads(FILE.read_text())["puzzles"]
    assert after[:2] + after[3:] == before[:2] + before[3:] and after[2]["secret"] == spare


@pytest.mark.parametrize("kind", ["ladder", "wordle"])
def test_a_word_that_is_marked_unfit_is_mended_away(old, kind):
    first = written(old, kind, 20)["puzzles"][0]
    word = first.get("secret") or first["path"][1]
    change = compile_words(OLD, unfit=word).puzzle_check(FILE, mend=True).changed[0]
    assert (change.index, change.reason) == (0, f'"{word}" is marked unfit')
    assert f'"{word}"' not in FILE.read_text()


@pytest.mark.parametrize("kind", TERMS)
@pytest.mark.parametrize("start", [None, "2999-12-01"])
def test_extending_adds_others_on_the_same_terms_and_the_next_days(old, kind, start):
    before = written(old, kind, 30, start=start, difficulty="easy")
    lines = FILE.read_text().splitlines()
    added, after = old.puzzle_extend(FILE, 40).as_dict()["puzzles"], json.loads(FILE.read_text())
    assert after == before | {"puzzles": before["puzzles"] + added} and len(added) == 40
    assert FILE.read_text().splitlines()[:30] == lines[:30]
    assert [p.get("date") for p in added[:2]] == (
        ["2999-12-31", "3000-01-01"] if start else [None] * 2
    )
    assert {puzzle["difficulty"] for puzzle in added} == {"easy"}
    assert old.puzzle_check(FILE).changed == []  # which finds repeats too


def test_an_extension_that_cannot_be_made_leaves_the_file_alone():
    words = compile_words("aa bb cc")
    written(words, "wordle", 2, length=2, start="9999-12-28")
    text, result = FILE.read_text(), words.puzzle_extend(FILE, 2)
    assert (result.answered, result.available) == (False, 1) and "only 1 more" in result.reason
    for count, message in ((0, "at least 1"), (3, "run past"), (99_999, "limit is 100,000")):
        with pytest.raises(InputError, match=message):
            words.puzzle_extend(FILE, count)
    assert FILE.read_text() == text


def test_with_too_few_replacements_the_file_is_left_alone():
    written(compile_words("aa bb"), "wordle", 2, length=2)
    text, result = FILE.read_text(), compile_words("aa").puzzle_check(FILE, mend=True)
    assert not result.answered and "only 0" in result.reason and FILE.read_text() == text


def test_a_required_word_that_has_gone_makes_every_board_unfit():
    written(compile_words("tea eat"), "boggle", 2, with_word="tea", min_score=0)
    result = compile_words("eat").puzzle_check(FILE, mend=True)
    assert [change.reason for change in result.changed] == ['it lacks the word "tea"'] * 2
    assert not result.mended and "not in the dictionary" in result.reason


def test_an_owners_edits_are_checked_and_their_keys_kept(old):
    calendar = written(old, "ladder", 4)
    first, second, third, _ = calendar["puzzles"]
    calendar["title"], first["hint"], first["path"] = "Daily", "Vowels", first["path"][::-1]
    third |= {"start": second["end"], "end": second["start"]}
    FILE.write_text(json.dumps(calendar, indent=2), "utf-8-sig")
    reasons = [change.reason for change in old.puzzle_check(FILE, mend=True).changed]
    assert reasons == ["its path is not a shortest ladder", "it repeats puzzle 1"]
    mended = json.loads(FILE.read_text())
    assert (mended["title"], mended["puzzles"][0]["hint"]) == ("Daily", "Vowels")


def test_a_stopped_mend_leaves_the_file_alone(old, new):
    written(old, "boggle")
    text, cancel = FILE.read_text(), Cancel()
    cancel.set()
    with pytest.raises(OutOfTimeError):
        new.puzzle_check(FILE, mend=True, cancel=cancel)
    assert FILE.read_text() == text


def test_a_file_cut_short_anywhere_is_refused(old):
    written(old, "ladder", 2)
    whole = FILE.read_bytes().rstrip()
    for size in range(len(whole)):
        FILE.write_bytes(whole[:size])
        with pytest.raises(InputError, match="cut short"):
            old.puzzle_check(FILE, mend=True)
        assert FILE.read_bytes() == whole[:size]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"version": 1', '"version": 2', "upgrade"),
        ('"version": 1, ', "", 'no "version"'),
        ('"ladder"', '"sudoku"', "not one of ladder, boggle, wordle"),
        ('"length": 4', '"length": 0', "length must be at least 1"),
        ('"length": 4', '"length": 4, "size": 4', "not one of the terms"),
        ('"unique": false', '"unique": "no"', "terms.unique must be true or false"),
        ('"path": [', '"path": [5, ', r"puzzles\[0\].path\[0\] must be text"),
        ('"count"', '"steps": 3, "count"', '"steps" twice'),
        ('"count"', '"note": NaN, "count"', "not a number"),
        ("2999-01-01", "2999-13-01", "must be a date"),
        (', "date": "2999-01-01"', "", 'no "date"'),
        ("{", "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_badly_edited_file_is_refused_and_left_alone(old, right, wrong, message):
    written(old, "ladder", 2, start="2999-01-01")
    FILE.write_text(text := FILE.read_text().replace(right, wrong, 1))
    with pytest.raises(InputError, match=message):
        old.puzzle_check(FILE, mend=True)
    assert FILE.read_text() == text


@pytest.mark.parametrize("kind", TERMS)
@given(st.data())
def test_any_edit_gives_a_sound_calendar_or_an_error(old, kind, data):
    calendar = written(old, kind, 2)
    if data.draw(st.booleans()):
        part = data.draw(st.sampled_from([calendar, calendar["terms"], calendar["puzzles"][0]]))
        junk = [None, True, -1, 3, "", "é", "\ud800", [], [[]], [""], [["a"], []], [["5"]], {}]
        part[data.draw(st.sampled_from(sorted(part)))] = data.draw(st.sampled_from(junk))
        FILE.write_text(json.dumps(calendar))
    else:
        FILE.write_bytes(data.draw(mutated(FILE.read_bytes())))
    edited = FILE.read_bytes()
    try:
        is_mended = old.puzzle_check(FILE, mend=True, seconds=1).mended
    except (InputError, OutOfTimeError):
        is_mended = False
    assert old.puzzle_check(FILE).changed == [] if is_mended else FILE.read_bytes() == edited


@pytest.mark.parametrize("kind", TERMS)
def test_version_1_still_opens(kind):
    artifacts = shutil.copytree(FIXTURES / "format-1" / "artifacts", "a")
    shutil.copy(FIXTURES / "calendar-1" / f"{kind}.json", FILE)
    result = wordquery.open(artifacts=artifacts).puzzle_check(FILE)
    assert (result.changed, result.checked) == ([], 2)


def test_the_command_tells_a_ci_job_by_its_exit_code(english):
    calendar = wq_json(*"puzzle wordle --count 3 --start 2999-01-01 -o".split(), FILE)
    assert json.loads(FILE.read_text()) == calendar and wq("puzzle", "check", FILE).returncode == 0
    FILE.write_text(FILE.read_text().replace(calendar["puzzles"][1]["secret"], "qqqqq"))
    [change] = wq_json("puzzle", "check", FILE, code=1)["changed"]
    assert (change["index"], change["reason"]) == (1, '"qqqqq" is not in the dictionary')
    done = wq("puzzle", "check", FILE, "--mend")
    assert done.returncode == 0 and "puzzle 1 (2999-01-02)" in done.stdout
    assert wq("puzzle", "check", "none.json").returncode == 2
