"""What `wq site` writes, and what it refuses. test_in_browsers.py has the real engine."""

import json
import os
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest

import wordquery
from static_site import calendars, in_days
from support import ROOT, files_in, write_words
from wordquery import InputError, pipeline
from wordquery._cli import run
from wordquery._site import folder as site_folder
from wordquery._site import wasm

WORDS = "cat cot cog dog dot bat bit big bog bag hat hot hit hog act tab got tag gab"
SMALL = {"wordle": {"length": 3}, "ladder": {"length": 3, "steps": 2}, "boggle": {"size": "3x3"}}
PUBLIC = Path("public")


@pytest.fixture(autouse=True)
def words(tmp_path, monkeypatch):
    """The engine takes long to compile, and these tests need only that it is a file."""
    monkeypatch.setattr(wasm, "engine_files", lambda: {"index.js": b"// the engine\n"})
    monkeypatch.setenv("WQ_ARTIFACTS", str(tmp_path / "artifacts"))
    return build()


@pytest.fixture
def files(words):
    return calendars(words, "private", **SMALL)


def build(name="pets", words=WORDS, **options):
    lists = {role: write_words(Path(f"{role}.txt"), each) for role, each in options.items()}
    pipeline.build(write_words(Path("list.txt"), words), name=name, **lists)
    return wordquery.open(name)


def read(path):
    return json.loads(Path(path).read_text("utf-8"))


def day(kind, days):
    return read(PUBLIC / "puzzles" / kind / f"{in_days(days)}.json")


def edit(file, change):
    calendar = read(file)
    change(calendar)
    file.write_text(json.dumps(calendar))


class Index(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tags, self.texts, self.links = [], {}, []
        self.feed((PUBLIC / "index.html").read_text("utf-8"))
        self.contents = json.loads(self.texts["site"])

    def handle_starttag(self, tag, attrs):
        self.tags.append(dict(attrs).get("id") or tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.texts.setdefault(self.tags[-1] if self.tags else "", data)


def test_it_is_the_servers_page_with_the_engine_and_a_slim_bundle(words, capsys):
    assert run(["site", "public", "--json"]) == 0
    result, written = json.loads(capsys.readouterr().out), files_in(PUBLIC)
    del written[Path(".wq-site.json")]
    assert result == {
        "path": os.path.abspath("public"),
        "files": len(written),
        "bytes": sum(map(len, written.values())),
        "dictionaries": ["pets"],
        "daily": [],
    }
    [page] = PUBLIC.glob("page-*")
    for source in (ROOT / "query/js/page").iterdir():
        if source.suffix in (".js", ".css") and source.name != "service-worker.js":
            assert (page / source.name).read_bytes() == source.read_bytes()
    assert (page / "engine/index.js").is_file()
    loaded = [link for link in Index().links if link.endswith((".js", ".css", ".svg"))]
    assert loaded and all((PUBLIC / link).is_file() for link in loaded)
    [shipped] = Index().contents["dictionaries"]
    assert pipeline.unpack(PUBLIC / shipped["file"], artifacts="copy").id == words.id
    assert shipped["info"].items() < words.info().as_dict().items()
    assert not any(b"list.txt" in data or os.getcwd().encode() in data for data in written.values())


def test_only_the_named_dictionaries_are_published_and_the_first_is_the_default(capsys):
    build("birds", "owl emu"), build("private", "secret")
    assert run(["site", "public", "-d", "pets", "--dict", "birds", "--dict=pets"]) == 0
    assert capsys.readouterr().out.endswith("public, with pets, birds\n")
    assert [each["info"]["name"] for each in Index().contents["dictionaries"]] == ["pets", "birds"]
    assert len(list(PUBLIC.glob("dictionaries/*"))) == 2
    with pytest.raises(wordquery.UnknownDictionaryError):
        wordquery.site("other", ["pets", "fish"])
    assert not Path("other").exists()


def test_a_dictionary_that_the_engine_would_refuse_is_not_published(monkeypatch):
    monkeypatch.setattr(wasm, "MAX_SLIM_BYTES", 1000)
    with pytest.raises(wordquery.LimitError, match="past a site's limit"):
        wordquery.site(PUBLIC)
    assert not PUBLIC.exists()


def test_a_title_stays_text():
    wordquery.site(PUBLIC)
    tags = Index().tags
    title = '</title></script><img src=x> <!-- "page/a" src="page/b" \\1 & שלום \u2028'
    wordquery.site(PUBLIC, title=title)
    index = Index()
    assert (index.tags, index.texts["title"], index.contents["title"]) == (tags, title, title)


@pytest.mark.parametrize("title", ["", " ", "two\nlines", "\udcff", "a" * 201, 5])
def test_a_title_is_one_short_line(title):
    with pytest.raises(InputError, match="the title must be one line"):
        wordquery.site(PUBLIC, title=title)


def test_a_day_holds_what_is_needed_to_play_it(words):
    terms = SMALL | {"boggle": {"size": "3x3", "scoring": "wordhunt", "plain_q": True}}
    files = calendars(words, "private", **terms)
    result = wordquery.site(PUBLIC, calendar=files, until="+1")
    assert [(g.kind, g.days, g.first, g.last) for g in result.daily] == [
        (file.stem, 5, in_days(-3), in_days(1)) for file in files
    ]
    dates = [in_days(n) for n in range(-3, 2)]
    assert Index().contents["daily"] == [
        {"kind": file.stem, "dict": "pets", "dates": dates} for file in files
    ]
    for file in files:
        assert sorted(path.stem for path in PUBLIC.glob(f"puzzles/{file.stem}/*")) == dates
        for days, puzzle in zip(range(-3, 2), read(file)["puzzles"], strict=False):
            published = day(file.stem, days)
            assert (published.pop("dict"), published.pop("dictionary")) == ("pets", words.id)
            del published["terms"], published["kind"]
            assert published == {k: v for k, v in puzzle.items() if k not in ("words", "longest")}
    board = day("boggle", 0)
    assert words.boggle(board["board"], **board["terms"]).score == board["score"]
    assert day("wordle", 0)["terms"].items() >= {"length": 3, "max_guesses": 6}.items()


def test_nothing_private_is_published(words):
    terms = SMALL | {"boggle": {"size": "3x3", "with_word": "cat", "avoid": "zyzzyva"}}
    files = calendars(words, "private", **terms)

    def annotate(calendar):
        calendar["memo"] = "for editors"
        for puzzle in calendar["puzzles"]:
            puzzle |= {"memo": "for editors", "seed": calendar["seed"]}

    for file in files:
        edit(file, annotate)
    wordquery.site(PUBLIC, calendar=files, until=in_days(4))
    wordquery.site(PUBLIC, calendar=files, until=in_days(0))
    everything = b"".join(files_in(PUBLIC).values()).decode("latin-1")
    for private in ("for editors", str(1 << 50), "zyzzyva", in_days(1)):
        assert private not in everything
    assert not re.search("seed|words|longest|cat", json.dumps(day("boggle", 0)))


def test_a_calendar_brings_its_own_dictionary(files):
    build("birds", "owl emu")
    assert wordquery.site(PUBLIC, calendar=files[0], until="+0").dictionaries == ["pets"]
    with pytest.raises(InputError, match='publish that too, with name="pets"'):
        wordquery.site(PUBLIC, "birds", calendar=files, until="+0")
    wordquery.site(PUBLIC, ["birds", "pets"], calendar=files, until="+0")
    assert day("wordle", 0)["dict"] == "pets"


def test_a_calendar_that_names_no_dictionary_uses_the_only_one_given(files):
    build("birds", "owl emu")
    edit(files[0], lambda calendar: (calendar.pop("name"), calendar.update(dictionary="gone")))
    assert wordquery.site(PUBLIC, "pets", calendar=files[0], until="+0").daily[0].days == 4
    with pytest.raises(InputError, match="no dictionary of the site has"):
        wordquery.site(PUBLIC, ["birds", "pets"], calendar=files[0], until="+0")


def test_calendars_of_one_kind_follow_each_other_but_may_not_overlap(words, files, capsys):
    [later] = calendars(words, "later", first=5, count=2, kinds=["wordle"], **SMALL)
    assert run(f"site public --calendar {later} --calendar {files[0]} --until +9".split()) == 0
    printed = capsys.readouterr()
    assert f"wordle: 10 days, {in_days(-3)} to {in_days(6)}" in printed.out
    assert f"ends on {in_days(6)}; add days with `wq puzzle extend`" in printed.err
    with pytest.raises(InputError, match=f"two wordle puzzles for {in_days(-3)}"):
        wordquery.site(PUBLIC, calendar=[files[0], files[0]], until="+0")


def test_the_advice_works_when_todays_board_gains_a_word(files, capsys):
    board = read(files[2])["puzzles"][3]["board"]
    build(words=f"{WORDS} {''.join(board[0] + board[1][::-1])}")
    export = f"site public --calendar {files[2]} --until +0".split()
    assert run(export) == 2 and "--mend` with --force" in capsys.readouterr().err
    assert run(f"puzzle check {files[2]} --mend --force".split()) == 0 == run(export)
    assert day("boggle", 0)["board"] == board


@pytest.mark.parametrize(("days", "advice"), [(4, "puzzle_check"), (0, "its day has begun")])
def test_a_calendar_that_fails_its_check_is_refused_even_past_the_last_day(files, days, advice):
    wordquery.site(PUBLIC, calendar=files[0], until="+0")
    before = files_in(PUBLIC)
    build(exclude=[read(files[0])["puzzles"][3 + days]["secret"]])
    with pytest.raises(InputError, match=rf"(?s){in_days(days)}: .* not in the dict.*{advice}"):
        wordquery.site(PUBLIC, calendar=files[0], until="+0")
    assert files_in(PUBLIC) == before


def test_past_days_follow_the_dictionary_and_go_only_if_they_cannot_be_played(words):
    files = calendars(words, "private", first=-9, **SMALL)
    secrets, ladders, boards = (read(file)["puzzles"] for file in files)
    banned = {secrets[0]["secret"], ladders[0]["path"][1], boards[0]["words"][0]["word"]}
    offensive = secrets[1]["secret"]
    now = build(exclude=banned, offensive=[offensive])
    result = wordquery.site(PUBLIC, calendar=files, until="+0")
    barred = banned | {offensive}
    assert result.daily[0].left_out == [p["date"] for p in secrets if p["secret"] in barred]
    assert all(game.days and game.days + len(game.left_out) == 8 for game in result.daily)
    for ladder in map(read, PUBLIC.glob("puzzles/ladder/*")):
        assert ladder["steps"] == now.ladder(ladder["start"], ladder["end"]).steps
        assert barred.isdisjoint(ladder["path"])
    for board in map(read, PUBLIC.glob("puzzles/boggle/*")):
        assert board["count"] == now.boggle(board["board"], **board["terms"]).count
    assert day("boggle", -9)["count"] < boards[0]["count"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--calendar private/wordle.json", "add --until"),
        ("--until +1", "add --calendar FILE"),
        ("--calendar private/wordle.json --until 7", "neither a date nor"),
        ("--calendar private/wordle.json --until 2031-02-30", "neither a date nor"),
        ("--calendar private/wordle.json --until +99999999999", "neither a date nor"),
        ("--calendar undated.json --until +1", "with --start DATE"),
        ("--calendar list.txt --until +1", "as a calendar"),
        ("--calendar missing.json --until +1", "cannot read missing.json"),
    ],
)
def test_a_mistake_about_calendars_is_explained(words, files, capsys, options, said):
    words.puzzle_wordle(3, count=2, force=True, output="undated.json")
    assert run(["site", "public", *options.split()]) == 2
    assert said in capsys.readouterr().err and not PUBLIC.exists()


def test_a_calendar_in_the_sites_folder_is_refused(files):
    wordquery.site(PUBLIC)
    with pytest.raises(InputError, match="anyone could read every puzzle"):
        wordquery.site(PUBLIC, calendar=shutil.copy(files[0], PUBLIC), until="+0")


@pytest.mark.parametrize("name", ["index.html", "CNAME", ".git/HEAD", ".wq-site.json"])
def test_a_folder_that_it_did_not_write_is_left_alone(name):
    (PUBLIC / name).parent.mkdir(parents=True)
    (PUBLIC / name).write_text("mine")
    with pytest.raises(InputError, match="has not been changed"):
        wordquery.site(PUBLIC)
    assert files_in(PUBLIC) == {Path(name): b"mine"}


@pytest.mark.parametrize("path", ["list.txt", "list.txt/inner", "."])
def test_a_file_or_the_project_is_no_place_for_a_site(path):
    before = files_in(Path())
    with pytest.raises(InputError):
        wordquery.site(path)
    assert files_in(Path()) == before


def test_a_new_export_replaces_its_own_files_and_keeps_all_others(files, monkeypatch):
    wordquery.site(PUBLIC, calendar=files, until="+3")
    added = ["CNAME", ".git/HEAD", "puzzles/ladder/notes.txt", "dictionaries/mine.wq"]
    for name in added:
        (PUBLIC / name).parent.mkdir(exist_ok=True)
        (PUBLIC / name).write_text("mine")
    build(words=f"{WORDS} zebra")
    monkeypatch.setattr(wasm, "engine_files", lambda: {"index.js": b"// another engine\n"})
    wordquery.site("fresh", calendar=files[0], until="+1")
    monkeypatch.chdir(PUBLIC)
    wordquery.site(".", calendar=".." / files[0], until="+1")
    assert files_in(Path()) == files_in(Path("../fresh")) | dict.fromkeys(map(Path, added), b"mine")
    assert len(list(Path().glob("page-*"))) == 1 and not Path("puzzles/boggle").exists()


def test_a_link_to_the_folder_stays_a_link():
    Path("real").mkdir()
    PUBLIC.symlink_to("real")
    wordquery.site(PUBLIC)
    wordquery.site(PUBLIC, title="Again")
    assert PUBLIC.is_symlink() and "Again" in Path("real/index.html").read_text("utf-8")


@pytest.mark.parametrize("obstacle", ["edited", "added", "folder", "file", "link", "linked folder"])
def test_what_is_in_the_way_is_never_lost(files, obstacle):
    wordquery.site(PUBLIC)
    today = PUBLIC / "puzzles/wordle" / f"{in_days(0)}.json"
    Path("elsewhere").mkdir()
    if obstacle == "edited":
        (PUBLIC / "index.html").write_text("mine")
    elif obstacle == "file":
        (PUBLIC / "puzzles").write_text("mine")
    elif obstacle == "linked folder":
        (PUBLIC / "puzzles").symlink_to("../elsewhere")
    else:
        today.parent.mkdir(parents=True)
        make = {"added": today.touch, "folder": today.mkdir, "link": lambda: today.symlink_to("x")}
        make[obstacle]()
    before = files_in(Path())
    with pytest.raises(InputError, match="added or edited by someone else"):
        wordquery.site(PUBLIC, calendar=files, until="+0")
    assert files_in(Path()) == before


def test_line_ends_that_git_changed_are_no_edit():
    wordquery.site(PUBLIC)
    index = PUBLIC / "index.html"
    index.write_bytes(index.read_bytes().replace(b"\n", b"\r\n"))
    wordquery.site(PUBLIC, title="Again")
    assert Index().texts["title"] == "Again"


@pytest.mark.parametrize("name", ["../list.txt", "/list.txt", ".git/HEAD", "a\\..\\..\\list.txt"])
def test_a_record_cannot_name_a_file_outside_the_site(name):
    wordquery.site(PUBLIC)
    hashes = [site_folder._hash(Path("list.txt").read_bytes())]
    edit(PUBLIC / ".wq-site.json", lambda record: record["files"].update({name: hashes}))
    with pytest.raises(InputError, match="is damaged"):
        wordquery.site(PUBLIC)
    assert Path("list.txt").exists()


def at_each_rename(monkeypatch, act):
    """`act` is called before a rename, with how many came before it."""
    replace, renames = os.replace, []

    def counted(source, target):
        renames.append(target)
        act(len(renames) - 1)
        replace(source, target)

    monkeypatch.setattr(os, "replace", counted)
    return renames


OLD = {"a/one.js": b"1", "same.txt": b"2", "gone/day.json": b"3", "index.html": b"old"}
NEW = {"b/one.js": b"4", "same.txt": b"2", "a/two.js": b"5", "index.html": b"new"}


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("old", [OLD, None])
@pytest.mark.parametrize("failing", range(5))
def test_a_failure_at_any_step_leaves_what_was_there(monkeypatch, error, old, failing):
    if old:
        site_folder.replace_site(PUBLIC, old)
    before = files_in(Path()), sorted(Path().rglob("*"))

    def fail(count):
        if count == failing:
            raise error

    at_each_rename(monkeypatch, fail)
    with pytest.raises((InputError, KeyboardInterrupt)):
        site_folder.replace_site(PUBLIC, NEW)
    assert (files_in(Path()), sorted(Path().rglob("*"))) == before


@pytest.mark.parametrize("old", [OLD, None])
def test_a_killed_export_leaves_one_whole_site_and_can_be_run_again(monkeypatch, old):
    if old:
        site_folder.replace_site(PUBLIC, old)
    with monkeypatch.context() as patch:
        renames = at_each_rename(patch, lambda count: shutil.copytree(PUBLIC, f"killed-{count}"))
        site_folder.replace_site(PUBLIC, NEW)
    later = {"c/one.js": b"6", "index.html": b"later"}
    site_folder.replace_site(PUBLIC, later)
    for killed in (Path(f"killed-{count}") for count in range(len(renames))):
        left = {path.as_posix(): data for path, data in files_in(killed).items()}
        whole = NEW if left.get("index.html") == b"new" else old or {}
        assert whole.items() <= left.items()
        site_folder.replace_site(killed, later)
        assert files_in(killed) == files_in(PUBLIC)


def test_a_missing_compiler_leaves_the_old_site(monkeypatch):
    wordquery.site(PUBLIC)
    before = files_in(PUBLIC)

    def missing():
        raise InputError("no compiler")

    monkeypatch.setattr(wasm, "engine_files", missing)
    with pytest.raises(InputError, match="no compiler"):
        wordquery.site(PUBLIC, title="Again")
    assert files_in(PUBLIC) == before
