"""An editor's sheet of changes, a list's own options, and bans that match nothing."""

import gzip
import io
import json
from contextlib import suppress
from pathlib import Path

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from list_support import as_bytes
from support import wq, wq_json, write_words
from wordquery import InputError, LimitError, pipeline
from wordquery._base.deadline import SILENT
from wordquery_build import change_sheet
from wordquery_build.lists import read_cells
from wordquery_build.lists.files import Source
from wordquery_build.lists.reading import ListOptions

WORDS = "word,count cat,9 cot,8 cog,7 dog,6 dot,5 café,4 crane,3 slate,2"
ROWS = [["owl", "add"], ["cot", "remove"], ["cog", "offensive"], ["café", "unfit"]]
HEADED = [["Word", "Action"], *ROWS]


def text(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def workbook(sheets, engine="openpyxl"):
    data = io.BytesIO()
    with pandas.ExcelWriter(data, engine=engine) as writer:
        for name, rows in sheets.items():
            cells = [[*row, None, None, None][:3] for row in rows]
            pandas.DataFrame(cells).to_excel(writer, sheet_name=name, header=False, index=False)
    return data.getvalue()


def saved(name, data):
    Path(name).write_bytes(as_bytes(data))
    return name


def build(files=None, dry_run=False, **options):
    files = files or write_words(Path("words.txt"), WORDS)
    built = pipeline.build(files, name="site", artifacts="a", dry_run=dry_run, **options)
    return built.dictionaries[0]


def changed(data, name="changes.csv", **options):
    return build(changes=saved(name, data), **options)


def site():
    return wordquery.open("site", "a")


def effects(report):
    return [(change.changed, change.effect) for change in report.changes]


FORMS = {
    "plain.csv": text(HEADED),
    "headless.csv": text(ROWS),
    "semicolons.csv": text(HEADED, ";").replace("\n", "\r\n").encode("utf-8-sig"),
    "excel.csv": "sep=;\n" + text(HEADED, ";"),
    "unicode.txt": text(HEADED, "\t").encode("utf-16"),
    "pipes.txt": text(ROWS, " | "),
    "table.md": text((["", *row, ""] for row in [HEADED[0], ["---", "---"], *ROWS]), "|"),
    "colons.txt": text(ROWS, ": "),
    "dashes.txt": text(ROWS, " - "),
    "spaced.txt": text(ROWS, "   "),
    "spaced-title.txt": "Changes for March\n\n" + text(ROWS, " "),
    "spaced-sentence.txt": "Please add these words\nword action\n" + text(ROWS, " "),
    "spaced-notes.txt": text([[*row, "as Ann asked"] for row in ROWS], " "),
    "capitals.csv": text(HEADED).upper(),
    "turned.csv": text(row[::-1] for row in HEADED),
    "turned.txt": text((row[::-1] for row in ROWS), " "),
    "titled.csv": "Changes for March,\nSent by:,Ann\n,\n" + text(HEADED) + ",\n,\n",
    "titled.txt": "Changes\n\n" + text(ROWS, ";"),
    "sorted.csv": text(sorted(HEADED, key=lambda row: row[0].lower())),
    "repeated.csv": text([*HEADED[:3], HEADED[0], *ROWS[2:]]),
    "sections.csv": text([*HEADED[:3], ["Marks from readers", ""], *ROWS[2:]]),
    "spanish.csv": text([["Palabra", "Acción"], *ROWS], ";"),
    "own-labels.csv": text([["Our word", "What to do"], *ROWS]),
    "numbered.csv": text([str(n), *row, "2027-03-01"] for n, row in enumerate(ROWS, 1)),
    "notes.csv": text([*row, note] for row, note in zip(ROWS, "abcd", strict=True)),
    "note-is-action.csv": text([*row, "offensive"] for row in ROWS),
    "editors.csv": text([["By", "Action", "Word"], *(["Ann", a, w] for w, a in ROWS)]),
    "quoted.csv": text([["Word", "Action", "Notes"], *([*r, '"so,\nwe say"'] for r in ROWS)]),
    "records.json": json.dumps([{"action": a, "word": w} for w, a in ROWS]),
    "keys.json": json.dumps(dict(ROWS)),
    "rows.json": json.dumps(ROWS),
    "wrapped.json": json.dumps({"data": [{"word": w, "action": a} for w, a in ROWS]}),
    "packed.csv.gz": gzip.compress(text(HEADED).encode()),
    "book.xlsx": workbook({"Read me": [["Fill in the next sheet"]], "March": [[], *HEADED]}),
    "book.ods": workbook({"One": [[None, *row] for row in ROWS]}, "odf"),
    "two.xlsx": workbook({"March": HEADED[:3], "April": ROWS[2:], "Menu": [["add"], ["remove"]]}),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_sheet_gives_the_same_changes_however_it_is_saved(name):
    report = changed(FORMS[name], name, dry_run=True)
    assert sorted([each.word, each.action] for each in report.changes) == sorted(ROWS)
    assert all(each.changed for each in report.changes)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("answer,remove", [["answer", "remove"]]),
        ("word,add\nchange,add", [["word", "add"], ["change", "add"]]),
        ("add,remove\nremove,owl\nadd,elk", [["remove", "add"], ["owl", "remove"], ["elk", "add"]]),
        ("Word,Action\nword,add\naction,add", [["word", "add"], ["action", "add"]]),
    ],
)
def test_a_word_may_be_an_action_or_a_label(rows, expected):
    assert [[c.word, c.action] for c in changed(rows, dry_run=True).changes] == expected


def test_changes_give_what_the_separate_lists_would():
    lists = {"exclude": "cot", "offensive": "cog", "unfit": "café"}
    paths = {role: saved(role, words) for role, words in lists.items()}
    expected = build([write_words(Path("w.txt"), WORDS), saved("more", "owl")], **paths)
    assert changed(text(HEADED)).id == expected.id


def test_changes_come_after_the_other_lists():
    counts = saved("f.csv", "word,count\nowl,9\ncat,5\ndog,1")
    changed("cat,add\nowl,add\ncog,add", exclude=saved("x", "cat"), guesses=saved("g", "cog\nowl"))
    assert (site().facts("cat").rank, site().lookup("owl")) == (0, "word")
    changed("owl,add", frequencies=counts)
    assert site().facts("owl").rank == 0


def test_a_later_sheet_wins():
    build(changes=[saved("1.csv", "owl,add\ncat,remove"), saved("2.csv", "owl,remove\ncat,add")])
    assert ("owl" in site(), site().facts("cat").rank) == (False, 0)


def test_each_row_says_what_it_did():
    rows = [
        ("elk,unfit", True, "marked unfit"),
        ("Elk,Add", True, "added"),
        ("elk,add", False, "it was already a word"),
        ("elk,unfit", False, "it was already marked unfit"),
        ("dot,remove", True, "removed"),
        ("dot,offensive", False, "it was already removed"),
        ("mosit,remove", False, "it is not in the dictionary"),
        ("x-ray,add", False, "it has a hyphen"),
        ("ice cream,add", False, "it has a space"),
        (",add", False, "the row has no word"),
    ]
    report = changed("Word,Action\n\n" + "\n".join(row[0] for row in rows))
    assert effects(report) == [row[1:] for row in rows]
    assert [change.row for change in report.changes] == list(range(3, 13))
    assert '"mosit" in row 9' in report.notes[0]


def test_words_follow_the_letter_rules():
    report = changed("CAFÉ,remove\nX-ray,add", fold_accents=True, join=True, case="skip")
    assert [(c.text, c.word, c.changed) for c in report.changes] == [
        ("CAFÉ", "cafe", True),
        ("X-ray", "xray", True),
    ]


def test_an_answer_takes_no_other_answer_away():
    rows = "cat,answer\nowl,answer\nslate,answer\ncrane,answer\ncog,answer\na,answer"
    report = changed(rows, answers=saved("ans", "crane"), offensive=saved("off", "cog"))
    assert effects(report) == [
        (False, "every word of its length was already an answer"),
        (True, "added, and made an answer"),
        (True, "made an answer"),
        (False, "it was already an answer"),
        (False, "an offensive word is never an answer"),
        (True, "added, but Wordle cannot play a word of its length"),
    ]
    assert [word for word in site() if not site().facts(word).answer] == ["a", "cog"]


def test_a_sheet_changes_a_base():
    build(offensive=saved("off", "cog"))
    sheet = saved("c.csv", "owl,answer\ncat,remove")
    pipeline.build(base="site", name="new", artifacts="a", changes=sheet)
    found = pipeline.diff("site", "new", artifacts="a")
    assert (found.added, found.removed, found.changed) == (["owl"], ["cat"], [])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Word,Action\n\nowl,add\ncat,delete", 'row 4: "delete", beside "cat", .*mean remove'),
        ("cat,remvoe\nowl,add\ndog,zap", 'row 1: "remvoe".*mean remove.*\n  row 3: "zap"'),
        ("Cat,zap\nowl,add", 'row 1: "zap"'),
        ("word,ban\nowl,add", 'row 1: "ban"'),
        ("Word,Action\ncat,zap", 'row 2: "zap"'),
        ("Word,Action\nowl,add\nelk,\n", 'row 3: "elk" has no action'),
        ("Word,Action\nelk,\nowl,add\n", 'row 2: "elk" has no action'),
        ("elk\nowl,add\ncat,add", 'row 1: "elk" has no action'),
        ("Word,Action\nowl,add\ncat,add\ndog remove", 'row 4: "dog remove" has no action'),
        ('Word,Action\n"cat, dog",remove', 'row 2: "cat, dog" is several words'),
        ("add ice cream\nremove cat\nadd owl", 'row 1: "ice cream" is several words'),
        ("owl,add\ncat,add\nOwl,remove", 'row 1 says add "owl", but row 3 says remove'),
        ("cat,offensive\ncat,answer", 'row 2 says answer "cat", but row 1 says offensive'),
        ("Word,Action,Word,Action\nowl,add,cat,remove", 'row 2: "cat remove" is outside'),
        ("Word,Action\nowl,add\n,,cat,remove,rude", 'row 3: "cat remove" is outside'),
        ("cat\ndog\nowl", "no column of actions"),
        ("Add,Remove\nowl,cat\nelk,dog", "row 2: "),
        ("Ann,owl,add\nBob,cat,remove", "cannot tell which column"),
        (workbook({"Add": [["owl"]], "More": HEADED}), 'sheet "Add" has no column of actions'),
        (workbook({"May": [[], [], *HEADED, ["elk", "zap"]]}), 'row 8 of "May"'),
    ],
    ids=lambda value: "workbook" if isinstance(value, bytes) else None,
)
def test_a_doubtful_sheet_is_refused(rows, message):
    with pytest.raises(InputError, match=f"changes.csv: .*{message}"):
        changed(rows)


@pytest.mark.parametrize("rows", ["", "Word,Action\n", "March\nWord,Action,Notes\n,,\n"])
def test_a_sheet_may_be_empty(rows):
    report = changed(rows, dry_run=True)
    assert (report.changes, report.notes) == ([], ["changes.csv: it has no changes"])


CELLS = ["", "add", "Remove", "ban", "Word", "Action", "owl", "Cat", "a b", "x-ray", "7", "?", '"']


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=5), st.sampled_from(",\t "))
def test_every_row_is_a_change_or_is_counted_unless_the_sheet_is_refused(rows, separator):
    source = Source("sheet.txt", text(rows, separator).encode())
    with suppress(InputError):
        changes, reading = change_sheet.read_changes(source, ListOptions(), SILENT)
        assert {change.action for change in changes} <= {"add", "remove"}
        assert len(changes) + reading.skipped.total() == len(read_cells(source, ListOptions())[0])


def test_a_sheet_has_a_limit(monkeypatch):
    monkeypatch.setattr(change_sheet, "MAX_CHANGES", 3)
    with pytest.raises(LimitError, match="limit of 3"):
        changed(text(ROWS))


def test_the_command_reports_each_row():
    write_words(Path("words.txt"), WORDS)
    done = wq("build", "words.txt", "--changes", "-", stdin="owl\tadd\nmosit\tremove\n")
    assert "  row 1: add owl: added\n" in done.stdout
    assert "  row 2: remove mosit: no change, as it is not in the dictionary\n" in done.stdout


def test_an_edit_causes_a_rebuild_and_no_edit_repeats_the_report():
    Path("raw").mkdir()
    write_words(Path("raw/words.txt"), WORDS)
    saved("raw/dictionaries.toml", '[site]\nfiles = "words.txt"\nchanges = "changes.csv"')
    reports = []
    for rows in ("owl,add", "owl,add", "owl,add\ncat,remove"):
        saved("raw/changes.csv", rows)
        reports += wq_json("build")["dictionaries"]
    assert [(each["words"], each["stages"][0]["built"]) for each in reports] == [
        (9, True),
        (9, False),
        (8, True),
    ]
    row = {"file": "changes.csv", "sheet": None, "row": 1, "text": "owl", "word": "owl"}
    assert reports[1]["changes"] == [{**row, "action": "add", "changed": True, "effect": "added"}]


@pytest.mark.parametrize("name", FORMS)
def test_a_sheet_of_changes_is_no_plain_list(name):
    with pytest.raises(InputError, match="with `changes`"):
        build(saved(name, FORMS[name]), dry_run=True)


@pytest.mark.parametrize("column", [None, "1", "all"])
@pytest.mark.parametrize("role", ["answers", "guesses", "exclude", "offensive", "unfit"])
def test_nor_is_it_any_other_kind_of_list(role, column):
    with pytest.raises(InputError, match="with `changes`"):
        build(saved("w.txt", "cat\ncot"), column=column, **{role: saved("c.csv", text(HEADED))})


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Word,Action\nowl,add\nelk,add", 2),
        ("word,type\ncigar,answer\nslur,offensive\nrebut,answer", 3),
        ("word,action\nrun,move fast\nsum,add\nsit,rest", 3),
        ("add,answer,remove", 3),
    ],
)
def test_other_tables_stay_plain_lists(rows, words):
    assert build(saved("list.csv", rows), dry_run=True).words == words


TWO = {"Add": [["owl"], ["elk"], ["emu"], ["cat"]], "Ban": [["cat"], ["dog"], ["cot"]]}


def configured(settings):
    saved("site.toml", f"[site]\n{settings}")
    return pipeline.build(config="site.toml", artifacts="a").dictionaries[0]


def test_each_list_may_name_its_column():
    saved("two.xlsx", workbook(TWO))
    settings = 'files = [{ path = "two.xlsx", column = "Add" }]\ncolumn = "Ban"\n'
    configured(settings + 'exclude = "two.xlsx"')
    assert list(site()) == ["elk", "emu", "owl"]
    configured(settings.replace("Add", "Ban") + 'exclude = { path = "two.xlsx", column = "Add" }')
    assert list(site()) == ["cot", "dog"]


def test_a_lists_own_column_must_be_there():
    saved("w.txt", "cat\ndog"), saved("bans.csv", "word,note\ncat,rude")
    with pytest.raises(InputError, match='no column "Ban"'):
        configured('files = "w.txt"\nexclude = { path = "bans.csv", column = "Ban" }')


def test_each_list_may_name_its_encoding():
    saved("ru.txt", "река\nгора".encode("koi8-r")), saved("c.csv", "лес,add".encode("cp1251"))
    own = 'changes = { path = "c.csv", encoding = "cp1251" }'
    configured(f'files = "ru.txt"\nencoding = "koi8-r"\n{own}')
    assert list(site()) == ["гора", "лес", "река"]


@pytest.mark.parametrize(
    ("data", "column", "word"),
    [
        (workbook({"Old": HEADED, "New": [["elk", "add"]]}), "new", "elk"),
        ("English,Spanish,Action\nowl,búho,add", "Spanish", "búho"),
        ("Ann,elk,add", 2, "elk"),
    ],
    ids=["sheet", "name", "number"],
)
def test_changes_may_name_a_sheet_or_column(data, column, word):
    report = build(changes={"path": saved("c.csv", data), "column": column}, dry_run=True)
    assert [change.word for change in report.changes] == [word]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('{ column = "Add" }', "needs path"),
        ('{ path = "w.txt", sheet = "Add" }', 'has "path", "sheet"'),
        ("{ path = 3 }", "must be a path"),
        ('{ path = "w.txt", column = true }', "a name or a number"),
        ('{ path = "w.txt", encoding = "nonsense" }', "nonsense"),
    ],
)
def test_a_lists_table_is_checked(table, message):
    with pytest.raises(InputError, match=f"files: .*{message}"):
        configured(f"files = {table}")


@pytest.mark.parametrize("role", ["exclude", "offensive", "unfit", "guesses", "answers"])
def test_one_column_does_not_serve_two_roles(role):
    book = saved("two.xlsx", workbook(TWO))
    with pytest.raises(InputError, match=f'both files and {role}\n.*{role} = {{ path = "two.xlsx"'):
        build(book, column="Add", **{role: book})


def test_one_table_may_give_both_words_and_answers():
    table = saved("w.csv", "word,clue\ncat,a pet\ndog,it barks")
    assert build(table, answers=table, dry_run=True).words == 2


@pytest.mark.parametrize("role", ["exclude", "offensive", "unfit"])
def test_a_ban_that_matches_no_word_is_reported(role):
    lists = [saved("bans.txt", "Cat\nmosit\ndog"), saved("again.txt", "cat")]
    report = build(**{role: lists}, changes=saved("c.csv", "dog,remove"))
    warnings = ['bans.txt: no word of the dictionary matches "mosit"']
    assert report.notes == (warnings if role == "exclude" else [])
    shown = wq("build", "words.txt", f"--{role}", "bans.txt", "--dry-run").stdout
    assert "    1 not in the dictionary: mosit\n" in shown
    assert [file.unmatched for file in report.read] == [[], ["mosit"], [], []]
