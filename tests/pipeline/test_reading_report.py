"""What a build says about its lists, and the options for reading them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordquery
from support import ROOT, Terminal, files_in, wq, wq_json
from wordquery import InputError, pipeline


@pytest.fixture(autouse=True)
def some_lists(in_scratch_folder):
    Path("pets.csv").write_text("word,count,clue\ncat,9,a pet\ndog,8,barks\nx-ray,1,a picture\n")
    Path("banned.txt").write_bytes("dog\n".encode("utf-16"))
    Path("xx.dic").write_text("2\nhouse/S\nx-ray\n")
    Path("xx.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")


def built_words(*files, **options):
    pipeline.build(list(files), artifacts="a", **options)
    with wordquery.open(artifacts="a") as words:
        return list(words)


def test_the_report_says_how_each_file_was_read_even_with_nothing_to_do():
    command = ["build", "pets.csv", "--exclude", "banned.txt", "--artifacts", "a"]
    first, again = (wq_json(*command)["dictionaries"][0]["read"] for _ in range(2))
    assert first == again
    assert first[0] == {
        "file": "pets.csv",
        "role": "files",
        "encoding": "ascii",
        "layout": "table with commas",
        "column": "word",
        "commonness": "count",
        "kept": 2,
        "skipped": 2,
        "unused": ['column "clue"'],
        "sample": ["cat", "dog"],
        "unmatched": [],
    }
    assert "  read banned.txt: utf-16, lines; kept 1\n" in wq(*command).stdout


def test_a_dry_run_reports_what_a_build_would_and_writes_nothing():
    [preview] = pipeline.build("pets.csv", artifacts="a", dry_run=True).dictionaries
    assert not Path("a").exists() and preview.stages == []
    [built] = pipeline.build("pets.csv", artifacts="a").dictionaries
    assert preview.as_dict() == built.as_dict() | {"stages": []}
    before = files_in(Path("a"))
    done = wq("build", "pets.csv", "--join", "--dry-run", "--artifacts", "a")
    assert "(1 added, 0 removed)" in done.stdout and "sample: cat dog xray" in done.stdout
    assert files_in(Path("a")) == before


def test_every_reason_to_skip_has_its_words_in_the_text():
    Path("holes.csv").write_text("word,n\ncat,1\n,2\n")
    Path("keys.combined").write_text(" word=cat,f=1\n word=teh,f=0,not_a_word=true\n")
    printed = wq("build", "holes.csv", "keys.combined", "--dry-run").stdout
    assert 'skipped 1 with no word: "2"' in printed
    assert 'skipped 1 marked as no word: "teh"' in printed


@pytest.mark.parametrize("role", ["files", "answers", "exclude", "offensive"])
@pytest.mark.parametrize("text", ["", "\n\n", "# add words here\n", "word,count\n"])
def test_an_empty_list_beside_a_real_one_gets_a_note(role, text):
    Path("added.txt").write_text(text)
    lists = {"files": ["pets.csv"]}
    lists[role] = ["added.txt", *lists.get(role, [])]
    [report] = pipeline.build(**lists, artifacts="a").dictionaries
    assert (report.words, report.notes) == (2, ["added.txt: it has no words"])


def test_a_list_that_gives_no_words_is_otherwise_an_error():
    Path("added.txt").write_text("# add words here\n")
    Path("numbers.txt").write_text("a1\nb2\n")
    with pytest.raises(InputError, match=r"added\.txt is empty"):
        built_words("added.txt")
    with pytest.raises(InputError, match=r"numbers\.txt has no words"):
        built_words("pets.csv", "numbers.txt")


def test_an_edit_to_the_affix_file_causes_a_rebuild():
    assert built_words("xx.dic", inflect=True) == ["house", "houses"]
    Path("xx.aff").write_text("SFX S Y 1\nSFX S 0 d .\n")
    assert built_words("xx.dic", inflect=True) == ["house", "housed"]
    assert built_words("xx.dic") == ["house"]


def test_inflect_and_join_are_keys_of_the_toml_file():
    Path("my.toml").write_text('[xx]\nfiles = "xx.dic"\ninflect = true\njoin = true\n')
    assert built_words(config="my.toml") == ["house", "houses", "xray"]


def test_inflect_needs_a_hunspell_dictionary():
    with pytest.raises(InputError, match="none of the lists is one"):
        built_words("pets.csv", inflect=True)


def test_inflecting_draws_a_bar():
    with Terminal("build", "xx.dic", "--inflect", "--artifacts", "a") as terminal:
        assert "inflecting" in terminal.read()


def test_a_dictionary_with_a_format_1_record_is_rebuilt():
    folder = shutil.copytree(ROOT / "tests" / "fixtures" / "format-1", Path("old"))
    result = pipeline.build(config=folder / "dictionaries.toml", artifacts=folder / "artifacts")
    [report] = result.dictionaries
    assert (report.added, report.removed, report.read[0].kept) == (0, 0, 8)


def test_a_build_with_nothing_to_do_imports_no_reader():
    built_words("pets.csv")
    code = (
        "import sys; from wordquery import pipeline; pipeline.build('pets.csv', artifacts='a');"
        "print({'chardet', 'wordquery_build.lists.layouts'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
