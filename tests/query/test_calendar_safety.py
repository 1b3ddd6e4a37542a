"""No command loses a calendar, changes its language, alters a day in play or reveals another."""

import json
import os
import random
import shutil
import threading
import time
from datetime import datetime
from itertools import product
from pathlib import Path

import pytest

import wordquery
from support import ROOT, compile_words, wq, wq_json, write_words
from wordquery import InputError, Progress, UnknownDictionaryError, pipeline
from wordquery._base.files import replacing
from wordquery._puzzles import stored
from wordquery._puzzles.seeds import KeyedRandom

FILE = Path("calendar.json")
TERMS = {"ladder": {"steps": 3}, "boggle": {"size": "2x3", "min_score": 3}, "wordle": {"length": 4}}
ONE, OTHER = (
    random.Random(seed).sample(list(map("".join, product(letters, repeat=4))), 700)
    for seed, letters in enumerate(["aeiostnr", "aeiostlm"])
)


class Notes(Progress):
    def __init__(self):
        self.notes = []

    def note(self, message):
        self.notes.append(message)


@pytest.fixture(scope="module")
def words():
    return without([])


def without(banned):
    return compile_words([*set(ONE) - set(banned), "zzzzz"], offensive="zzzzz")


def built(name, listed):
    rude = write_words(Path("rude.txt"), "zzzzz")
    pipeline.build(
        write_words(Path("list.txt"), [*listed, "zzzzz"]),
        name=name,
        artifacts="artifacts",
        offensive=rude,
    )
    return wordquery.open(name)


def read():
    return json.loads(FILE.read_text())


def written(words, kind="wordle", count=20, start="2999-01-01", **options):
    getattr(words, f"puzzle_{kind}")(count=count, start=start, output=FILE, **TERMS[kind] | options)
    return read()


def as_released(calendar):
    """Write the calendar in the form of release 0.2.0."""
    puzzles = [puzzle | {"seed": calendar["seed"]} for puzzle in calendar["puzzles"]]
    FILE.write_text(
        json.dumps({k: calendar[k] for k in calendar if k != "name"} | {"puzzles": puzzles})
    )
    return read()


def secrets(calendar):
    return [puzzle["secret"] for puzzle in calendar["puzzles"]]


# Losing it


def test_output_replaces_other_contents_only_by_force(words):
    FILE.touch()
    first = written(words, seed=1)
    assert written(words, seed=1) == first
    Path("link.json").symlink_to(FILE)
    for options in ({}, {"seed": 2}):
        for path in (FILE, "link.json"):
            with pytest.raises(InputError, match="already exists"):
                words.puzzle_ladder(steps=3, count=3, output=path, **options)
    assert read() == first != written(words, force=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_no_other_command_writes_over_a_calendar(encoding):
    words = built("one", ONE)
    text = json.dumps(written(words), indent=2, sort_keys=True)
    FILE.write_text(text, encoding)
    Path("link.csv").symlink_to(FILE)
    for write in (
        lambda: words.puzzle_ladder(steps=3).write_svg(FILE),
        lambda: words.boggle("ae/st").write_svg(FILE),
        lambda: words.graph(4, export="link.csv"),
        lambda: pipeline.pack(output=FILE),
        lambda: words.wordle_openers(ONE[:1], checkpoint=FILE),
    ):
        with pytest.raises(InputError, match=r"is a calendar|not a checkpoint"):
            write()
    assert FILE.read_text(encoding) == text and not list(Path().glob(".wq-*"))


def test_a_change_made_during_a_command_is_not_undone(words):
    class Meanwhile(Progress):
        def update(self, task, done, total, detail=""):
            FILE.write_text(text)

    text = json.dumps(written(words) | {"title": "Daily"})
    with pytest.raises(InputError, match="meanwhile"):
        words.puzzle_extend(FILE, 1, progress=Meanwhile())
    assert FILE.read_text() == text
    FILE.unlink()
    with pytest.raises(InputError, match="already exists"):
        written(words, progress=Meanwhile())
    assert FILE.read_text() == text


def test_no_writer_comes_between_anothers_last_look_and_its_rename(words):
    calendar, before, refusals = written(words), FILE.read_bytes(), []

    def rival():
        try:
            stored.rewrite(str(FILE), calendar | {"by": "rival"}, before)
        except InputError as error:
            refusals.append(error)

    def guard(_):
        if list(Path().glob(".wq-*")):
            thread.start()
            thread.join(0.2)

    thread = threading.Thread(target=rival)
    with replacing(FILE, guard=guard) as file:
        file.write(b"first")
    thread.join()
    assert refusals and FILE.read_bytes() == b"first"


def test_a_rewrite_keeps_the_link_mode_and_owner(words):
    written(words)
    FILE.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(FILE, 12, 34)
    Path("link.json").symlink_to(FILE)
    before = FILE.stat()
    words.puzzle_extend("link.json", 1)
    after = FILE.stat()
    assert Path("link.json").is_symlink() and len(read()["puzzles"]) == 21
    assert (after.st_mode, after.st_uid, after.st_gid) == (
        before.st_mode,
        before.st_uid,
        before.st_gid,
    )


@pytest.mark.parametrize(
    ("count", "banned", "is_refused"), [(12, 10, False), (44, 11, False), (43, 11, True)]
)
def test_a_mend_that_replaces_much_needs_force(words, count, banned, is_refused):
    before = written(words, count=count)
    newer = without(secrets(before)[:banned])
    if is_refused:
        with pytest.raises(InputError, match="would replace 11 of 43"):
            newer.puzzle_check(FILE, mend=True)
        assert read() == before
    assert newer.puzzle_check(FILE, mend=True, force=is_refused).mended


# Its language


def test_the_commands_use_the_dictionary_that_the_file_names():
    built("english", OTHER)
    before = written(built("es", ONE))
    newer = built("es", set(ONE) - {secrets(before)[3]})
    env = {"WQ_DICT": "english"}
    assert [c["index"] for c in wq_json("puzzle", "check", FILE, "--mend", env=env)["changed"]] == [
        3
    ]
    assert wq("puzzle", "extend", FILE, "--count", 5).stdout.endswith("runs to 2999-01-25\n")
    assert all(word in newer for word in secrets(read())) and read()["name"] == "es"
    assert wq("puzzle", "check", FILE, "-d", "english").returncode == 1


def test_a_file_whose_dictionary_has_gone_gets_no_other():
    written(built("es", ONE))
    built("english", OTHER)
    Path("artifacts/es").rename("artifacts/spanish")
    assert wordquery.puzzle_check(FILE).changed == []
    shutil.rmtree("artifacts/spanish")
    with pytest.raises(UnknownDictionaryError, match='"es"'):
        wordquery.puzzle_check(FILE, mend=True)


def test_a_released_file_finds_its_dictionary_by_id_or_as_the_only_one():
    built("english", OTHER)
    before = as_released(written(built("es", ONE)))
    assert wordquery.puzzle_check(FILE, mend=True).changed == [] and read() == before
    built("es", [*ONE, "aaaaa"])
    with pytest.raises(UnknownDictionaryError, match="`name`: english, es"):
        wordquery.puzzle_check(FILE)
    shutil.rmtree("artifacts/english")
    assert wordquery.puzzle_check(FILE, mend=True).changed == []
    assert (read()["name"], read()["puzzles"]) == ("es", before["puzzles"])


@pytest.mark.parametrize("name", ["Daily Word", "Why not?", {"en": "Daily"}])
def test_an_owners_own_name_in_a_released_file_is_kept(name):
    FILE.write_text(json.dumps(as_released(written(built("es", ONE))) | {"name": name}))
    built("es", [*ONE, "aaaaa"])
    assert wordquery.puzzle_extend(FILE, 1).answered and read()["name"] == name


@pytest.mark.parametrize("kind", TERMS)
def test_a_dictionary_of_another_language_changes_nothing(words, kind):
    before, other = written(words, kind), built("other", OTHER)
    with pytest.raises(InputError, match="wrong dictionary"):
        other.puzzle_check(FILE, mend=True)
    with pytest.raises(InputError, match="wrong dictionary"):
        other.puzzle_extend(FILE, 1)
    assert read() == before


@pytest.mark.parametrize("is_released", [False, True])
def test_a_week_of_secrets_keeps_its_language_but_may_lose_a_few(words, is_released):
    before = written(words, count=7)
    before = as_released(before) if is_released else before
    other = built("english", {*OTHER, *secrets(before)[:2]} - {*secrets(before)[2:]})
    with pytest.raises(InputError, match="lacks 5 of the 7"):
        other.puzzle_check(FILE, mend=True)
    with pytest.raises(InputError, match="lacks 5 of the 7"):
        other.puzzle_extend(FILE, 1)
    assert read() == before
    assert built("newer", {*ONE} - {*secrets(before)[:3]}).puzzle_check(FILE, mend=True).mended


def test_a_calendar_stands_for_its_words_as_a_result_or_as_json(words):
    first = words.puzzle_wordle(4, count=5)
    for avoid in (first, json.loads(json.dumps(first.as_dict()))):
        second = words.puzzle_wordle(4, count=1, avoid=avoid)
        assert second.terms["avoid"] == sorted(secrets(first.as_dict()))


def test_boards_are_not_solved_again_in_another_language(words):
    before = written(words, "boggle", 8)
    with pytest.raises(InputError, match="lacks"):
        built("other", OTHER).puzzle_check(FILE, mend=True)
    assert read() == before


# Days in play


@pytest.fixture
def clock(monkeypatch):
    def set_clock(utc, zone):
        patch.setenv("TZ", zone)
        time.tzset()
        patch.setattr(time, "time", datetime.fromisoformat(f"{utc}Z").timestamp)

    with monkeypatch.context() as patch:
        yield set_clock
    time.tzset()


@pytest.mark.parametrize(
    ("utc", "zone", "remedies"),
    [
        ("2999-01-02T09:59", "UTC0", {1: "leave", 2: "replace", 3: "replace"}),
        ("2999-01-02T10:00", "UTC0", {1: "leave", 2: "leave", 3: "replace"}),
        ("2999-01-02T03:00", "PST8", {0: "leave", 1: "leave", 2: "replace", 3: "replace"}),
        ("2999-01-02T16:00", "JST-9", {2: "leave", 3: "replace"}),
        ("2999-01-02T10:30", "SST11", {0: "leave", 1: "leave", 2: "replace", 3: "replace"}),
    ],
)
def test_a_day_that_has_begun_anywhere_is_reported_and_left(words, clock, utc, zone, remedies):
    before = secrets(written(words, count=4))
    newer = without(before)
    clock(utc, zone)
    result = newer.puzzle_check(FILE, mend=True, progress=(heard := Notes()))
    assert {change.index: change.remedy for change in result.changed} == remedies
    changed = [index for index, word in enumerate(secrets(read())) if word != before[index]]
    assert result.answered and changed == [i for i in remedies if remedies[i] == "replace"]
    assert not newer.puzzle_check(FILE).answered
    assert any("force=True" in note for note in heard.notes) == ([*remedies.values()][1] == "leave")
    newer.puzzle_check(FILE, mend=True, force=True)
    [today] = newer.puzzle_check(FILE).changed
    assert today.index == min(remedies) and secrets(read())[today.index] == before[today.index]


def test_todays_board_is_solved_again_only_by_force(words, clock):
    [before] = written(words, "boggle", 1, min_score=5)["puzzles"]
    clock("2999-01-01T12:00", "UTC0")
    newer = compile_words([*ONE, "".join(before["board"][0]), "zzzzz"], offensive="zzzzz")
    [change] = newer.puzzle_check(FILE, mend=True, progress=(heard := Notes())).changed
    assert "gains" in change.reason and read()["puzzles"] == [before]
    assert any("force=True" in note for note in heard.notes)
    [change] = newer.puzzle_check(FILE, mend=True, force=True).changed
    [after] = read()["puzzles"]
    assert change.remedy == "solve" and newer.puzzle_check(FILE).answered
    assert (after["board"], after["date"]) == (before["board"], before["date"])
    assert after["count"] == before["count"] + 1


# Its seed


@pytest.mark.parametrize("kind", TERMS)
def test_no_puzzle_carries_the_seed(words, kind):
    seed = written(words, kind)["seed"]
    words.puzzle_extend(FILE, 2)
    assert FILE.read_text().count(str(seed)) == FILE.read_text().count('"seed"') == 1


def test_a_default_seed_has_53_bits_that_all_count():
    seeds = [KeyedRandom(None, "").seed for _ in range(40)]
    assert max(seeds).bit_length() == 53
    flipped = [seeds[0] ^ 1 << bit for bit in range(53)]
    assert len({KeyedRandom(seed, "").bits() for seed in [seeds[0], *flipped]}) == 54


def test_a_calendar_does_not_use_the_generator_of_single_puzzles(words):
    firsts = [words.puzzle_wordle(4, count=1, seed=seed).puzzles[0].secret for seed in range(5)]
    assert not set(firsts) & {words.puzzle_wordle(4, seed=seed).secret for seed in range(5)}


def test_a_guessable_seed_is_pointed_out(words):
    for seed, count in ((2027, 1), (None, 0)):
        written(words, seed=seed, force=True, progress=(heard := Notes()))
        assert len(heard.notes) == count


@pytest.mark.parametrize("form", ["new", "released", "released, with the seeds deleted"])
def test_new_puzzles_come_from_the_seed_only_if_no_player_has_seen_it(words, form):
    before, outcomes = written(words, seed=1), set()
    if form != "new":
        released = as_released(before)
        words.puzzle_check(FILE, progress=(heard := Notes()))
        assert "carry the calendar's seed" in heard.notes[0]
        if form != "released":
            FILE.write_text(json.dumps(released | {"puzzles": before["puzzles"]}))
    text, newer = FILE.read_text(), without(secrets(before)[:5])
    for _ in range(2):
        FILE.write_text(text)
        newer.puzzle_check(FILE, mend=True)
        mended = FILE.read_text()
        outcomes.add(tuple(secrets(read())))
        newer.puzzle_extend(FILE, 5)
    assert len(outcomes) == (1 if form == "new" else 2)
    assert (read()["seed"] == 1) == ("deleted" not in form)
    extended = read()
    FILE.write_text(mended)
    newer.puzzle_extend(FILE, 5)
    assert (read() == extended) == (form != "released")


def test_deleted_days_do_not_come_back_in_their_order(words):
    before = written(words, seed=1)
    FILE.write_text(json.dumps(before | {"puzzles": before["puzzles"][5:]}))
    assert secrets(words.puzzle_extend(FILE, 5)) != secrets(before)[:5]


# Marks


@pytest.mark.parametrize("kind", TERMS)
def test_a_dictionary_with_no_marks_sets_a_calendar_only_by_force(kind):
    unmarked = compile_words(ONE)
    with pytest.raises(InputError, match=r"`offensive`.*force=True"):
        written(unmarked, kind)
    with pytest.raises(InputError, match="leave out `clean`"):
        getattr(unmarked, f"puzzle_{kind}")(clean=True, **TERMS[kind])
    assert not FILE.exists() and written(unmarked, kind, force=True)["terms"]["clean"] is False
    assert unmarked.puzzle_extend(FILE, 2).answered and unmarked.puzzle_check(FILE).changed == []
    with pytest.raises(InputError, match=r"force=True, which also replaces calendar\.json"):
        written(unmarked, kind, seed=1)


def test_a_calendar_stops_saying_clean_when_unmarked_words_join_it(words):
    before = written(words)
    unmarked = compile_words(set(ONE) - {secrets(before)[0]})
    with pytest.raises(InputError, match="marks no word"):
        unmarked.puzzle_extend(FILE, 1)
    assert unmarked.puzzle_check(FILE, mend=True).mended and read()["terms"]["clean"] is False


@pytest.mark.parametrize("kind", TERMS)
def test_version_1_is_mended_and_extended(kind):
    calendar = json.loads((ROOT / f"tests/fixtures/calendar-1/{kind}.json").read_text())
    FILE.write_text(json.dumps(calendar))
    built("tiny", "act bat bet bit cat cog dog dot hat hit hot".split())
    assert wordquery.puzzle_check(FILE, mend=True).changed[0].index == 0
    assert wordquery.puzzle_extend(FILE, 1).puzzles[0].date == "2999-01-03"
    assert wordquery.puzzle_check(FILE).changed == []
