import os
import stat

import pytest

import wordquery
from support import files_in, wq, wq_json, write_words
from wordquery import InputError, pipeline

WORDS = "cat cot cog dog crane crate grate irate slate".split()
STAGES = ["lexicon", "trie", "ladder", "wordle"]


@pytest.fixture
def build(tmp_path):
    def run(words=WORDS, answers="crane grate", **options):
        options |= {"answers": write_words(tmp_path / "answers.txt", answers), "artifacts": "a"}
        return pipeline.build(write_words(tmp_path / "mine.txt", words), **options).dictionaries[0]

    assert built(run()) == dict.fromkeys(STAGES, "no earlier build")
    return run


def built(report):
    return {stage.name: stage.reason for stage in report.stages if stage.built}


def stores(tmp_path):
    return {path.name: path.stat().st_mtime_ns for path in tmp_path.glob("a/mine/*.lmdb")}


@pytest.mark.parametrize("words", [WORDS, WORDS[::-1], [word.upper() + "\r" for word in WORDS * 2]])
def test_the_same_words_rebuild_nothing(build, words, tmp_path):
    before, first = stores(tmp_path), wordquery.open(artifacts="a").id
    report = build(words)
    assert (built(report), report.id, report.added, report.removed) == ({}, first, 0, 0)
    assert [stage.name for stage in report.stages] == STAGES and stores(tmp_path) == before


def test_other_answers_rebuild_only_wordle(build):
    assert built(build(answers="slate")) == {"wordle": "the answers changed"}


def test_other_lengths_leave_the_matrix_alone(build, tmp_path):
    """The new word's letter comes first in the alphabet, so every letter code moves."""
    report = build(["Aardvarks", *WORDS[1:], "abbreviée"], case="keep")
    assert list(built(report)) == STAGES[:3] and (report.added, report.removed) == (2, 1)
    assert len(stores(tmp_path)) == 4
    assert wordquery.open(artifacts="a").wordle("slate=bbggg").candidates == ["grate"]


def test_commonness_rebuilds_only_the_lexicon(build):
    assert built(build([f"{word} {len(word)}" for word in WORDS])) == {
        "lexicon": "the commonness changed"
    }


def test_force_rebuilds_everything_to_the_same_bytes(build, tmp_path):
    before = files_in(tmp_path / "a")
    assert built(build(force=True)) == dict.fromkeys(STAGES, "forced")
    assert files_in(tmp_path / "a") == before


@pytest.mark.parametrize("file", [*STAGES, "manifest", "build"])
@pytest.mark.parametrize("harm", ["remove", "truncate", "flip"])
def test_a_build_repairs_its_files(build, file, harm, tmp_path):
    before, [path] = files_in(tmp_path / "a"), tmp_path.glob(f"a/mine/{file}*")
    data = path.read_bytes()
    path.write_bytes(data[:50] if harm == "truncate" else data[:-1] + bytes([data[-1] ^ 1]))
    if harm == "remove":
        path.unlink()
    assert list(built(build())) == {"manifest": STAGES, "build": []}.get(file, [file])
    assert files_in(tmp_path / "a") == before


@pytest.mark.parametrize("words", [[], ["it's"], ["%PDF-1.4"]])
def test_a_failed_build_leaves_the_last_good_one(build, words, tmp_path):
    before = files_in(tmp_path / "a")
    with pytest.raises(InputError, match=r"mine\.txt"):
        build(words)
    assert files_in(tmp_path / "a") == before


def test_answers_join_the_dictionary_and_exclusions_win(build, tmp_path):
    build(answers="plate crane", exclude=write_words(tmp_path / "out.txt", "CRANE cat"))
    words = wordquery.open(artifacts="a")
    assert words.wordle().candidates == ["plate"] and "crane" not in words and "cat" not in words


def test_files_are_readable_by_all_whatever_the_umask(tmp_path):
    old = os.umask(0o077)
    try:
        pipeline.build(write_words(tmp_path / "mine.txt", WORDS), artifacts="a")
    finally:
        os.umask(old)
    assert {
        stat.S_IMODE(path.stat().st_mode) for path in [tmp_path / "a", *tmp_path.glob("a/**/*")]
    } == {0o644, 0o755}


def test_a_project_builds_every_dictionary_into_its_artifacts(tmp_path):
    (tmp_path / "raw").mkdir()
    write_words(tmp_path / "raw" / "words.txt", "Éclat cat")
    (tmp_path / "raw" / "dictionaries.toml").write_text(
        '[one]\nfiles = "words.txt"\n'
        '[two]\nfiles = ["words.txt"]\nfold-accents = true\nwordle_lengths = "none"'
    )
    assert str(tmp_path / "artifacts") in wq("build").stdout
    assert [entry["name"] for entry in wq_json("build", "-d", "two")["dictionaries"]] == ["two"]
    found = wq_json("diff", "one", "two")
    assert (found["added"], found["removed"]) == (["eclat"], ["éclat"])
    assert wq_json("info")["dictionaries"][0]["sources"][0]["file"] == "words.txt"
    assert wq_json("remove", "one") == {"name": "one"} and os.listdir("artifacts") == ["two"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[a]\nfiles = "w"\nanswer = "x"', r"(?s)\[a\] answer: .*did you mean: answers"),
        ('[a]\nfiles = "w"\ncase = "upper"', r"\[a\] case: "),
        ('[a]\nfiles = "w"\nfold_accents = "yes"', "fold_accents: it must be true or false"),
        ('[a]\nfiles = "w"\nwordle_lengths = [1]', "wordle_lengths: .*2 to 15"),
        ('[a]\nfiles = "w"\nencoding = "klingon"', "encoding: "),
        ("[a]\nfiles = [1]", "files: it must be a path"),
        ("[a]", "files: "),
        ('files = "w"', '"files" must be under'),
        ('["../a"]\nfiles = "w"', "name"),
        ("[a", "not valid TOML"),
    ],
)
def test_a_mistake_in_the_toml_names_its_key(text, message, tmp_path):
    (tmp_path / "d.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        pipeline.build(config="d.toml")
