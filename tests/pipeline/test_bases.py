"""A dictionary that starts from another: what it inherits, and when it is rebuilt."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import ROOT, word_sets, wq, wq_json, write_words
from wordquery import DamagedError, InputError, pipeline

FIXTURES = ROOT / "tests" / "fixtures"
COUNTS = "word,count\ncat,90\ncot,80\ncog,70\ndog,70\ndot,5\ncur,4\ngoat,3\ntog,0\n"


def listed(name, words):
    return write_words(Path(name), words)


def build(*files, **options):
    return pipeline.build(files, artifacts="a", **options).dictionaries


def stages_run(reports):
    return {each.name: [stage.name for stage in each.stages if stage.built] for each in reports}


@pytest.fixture
def old():
    [report] = build(
        listed("old.csv", COUNTS),
        answers=listed("answers.txt", "cat dog"),
        guesses=listed("guesses.txt", "zag"),
        offensive=listed("marks.txt", "cur"),
        everyday=2,
    )
    return report


@pytest.mark.parametrize("base", ["old", "old.wq"])
def test_files_add_and_exclusions_take_away_and_the_rest_is_inherited(old, base):
    pipeline.pack("old.wq", "old", "a")
    build(listed("new.txt", "hat coat cot"), base=base, exclude=listed("ban.txt", "dot"))
    found = pipeline.diff("old", "new", artifacts="a")
    assert (found.added, found.removed, found.changed) == (["coat", "hat"], ["dot"], [])
    words = wordquery.open("new", "a")
    assert words.facts("zag").wordle_only and words.facts("cur").offensive
    assert (words.facts("cot").rank, words.facts("hat").rank) == (1, None)
    assert words.facts("coat").answer and not words.facts("hat").answer


@given(
    words=word_sets("abhñc", least=2),
    rules=st.sampled_from([{}, {"language": "es"}, {"tiles": "ch"}, {"case": "keep"}]),
    data=st.data(),
)
def test_a_base_alone_gives_the_same_stores(tmp_path_factory, words, rules, data):
    folder = tmp_path_factory.mktemp("same")
    counts = [f"{word},{data.draw(st.integers(0, 3))}" for word in words]
    some = {
        "answers": data.draw(word_sets("ab", 2, most=3)),
        "guesses": data.draw(word_sets("abz", 2, most=3)),
        "offensive": data.draw(word_sets("abz", most=3)),
    }
    roles = data.draw(st.sets(st.sampled_from(list(some))))
    options = {role: write_words(folder / f"{role}.txt", some[role]) for role in roles}
    first = write_words(folder / "first.csv", ["word,count", *counts])
    pipeline.build(first, artifacts=folder, wordle_lengths=[3], **options, **rules)
    pipeline.build(base="first", name="second", artifacts=folder)
    one, other = wordquery.info(artifacts=folder).dictionaries
    assert (one.id, one.format) == (other.id, other.format)
    files = [{path.name for path in (folder / n).glob("*.lmdb")} for n in ("first", "second")]
    assert files[0] == files[1] and pipeline.verify(artifacts=folder).ok


@pytest.mark.parametrize("bundle", sorted(FIXTURES.rglob("*.wq")), ids=lambda path: path.name)
def test_every_format_can_be_a_base(bundle):
    assert build(base=bundle, name="copy")[0].id == pipeline.unpack(bundle, artifacts="b").id


def test_english_is_the_bundled_one_whatever_the_folder_holds(english):
    build(listed("english.txt", "cat"))
    listed("added.txt", "zzyzx")
    listed("banned.txt", [word for word in english.list(4) if english.facts(word).common][:1500])
    Path("site.toml").write_text(
        '[site]\nbase = "english"\nfiles = ["added.txt"]\nexclude = "banned.txt"\n'
    )
    build(config="site.toml")
    found = pipeline.diff(Path(english.artifacts, "english"), "site", artifacts="a")
    assert (found.added, len(found.removed), found.changed) == (["zzyzx"], 1500, [])
    assert stages_run(build(config="site.toml")) == {"site": []}


def test_letter_rules_are_inherited_and_can_be_added_to():
    build(listed("es.txt", "año llama"), language="es")
    build(listed("more.txt", "Árbol NIÑO"), base="es")
    assert list(wordquery.open("more", "a")) == ["arbol", "año", "llama", "niño"]
    [tiled] = build(base="es", name="tiled", tiles="ll")
    assert tiled.id == build("es.txt", language="es", tiles="ll", name="direct")[0].id
    with pytest.raises(InputError, match="the base has the rules of es, not de"):
        build(base="es", name="other", language="de")


def test_final_forms_survive():
    [first] = build(listed("he.txt", "שלום מלכה"), language="he", opener="שלום")
    assert build(base="he", name="copy")[0].id == first.id


def test_counts_on_another_scale_are_not_mixed_with_the_bases(old):
    [report] = build(listed("new.csv", "word,count hat,1000 mat,900"), base="old")
    assert "its numbers are not used" in report.notes[0]
    assert wordquery.open("new", "a").facts("cat").rank == 0
    build("new.csv", base="old", frequencies="new.csv")
    words = wordquery.open("new", "a")
    assert (words.facts("hat").rank, words.facts("cat").rank) == (0, None)


def test_bases_build_first_and_a_change_to_one_reaches_the_rest():
    listed("one.txt", "cat cot")
    listed("two.txt", "dog")
    listed("counts.csv", "word,count cat,2 dog,1")
    Path("all.toml").write_text(
        '[c]\nbase = "b"\nfrequencies = "counts.csv"\n'
        '[b]\nbase = "a"\nfiles = ["two.txt"]\n'
        '[a]\nfiles = ["one.txt"]\n[apart]\nfiles = ["two.txt"]\n'
    )
    dry = build(config="all.toml", dry_run=True)
    assert not Path("a").exists()
    assert [each.name for each in build(config="all.toml", name="b")] == ["a", "b"]
    assert [(r.name, r.id) for r in build(config="all.toml")] == [(r.name, r.id) for r in dry]
    assert not any(stages_run(build(config="all.toml")).values())
    listed("counts.csv", "word,count cat,1 dog,2")
    assert stages_run(build(config="all.toml")) == {"a": [], "b": [], "c": ["lexicon"], "apart": []}
    listed("one.txt", "cat cot cut")
    assert [name for name, run in stages_run(build(config="all.toml")).items() if run] == [*"abc"]
    assert "cut" in wordquery.open("c", "a")


@pytest.mark.parametrize(("name", "base"), [("\xe9", "e\u0301"), ("e\u0301", "\xe9")])
def test_a_base_is_the_same_table_however_its_accents_are_spelled(name, base):
    toml = f'[top]\nbase = "{base}"\n["{name}"]\nfiles = "one.txt"\n'
    Path("d.toml").write_text(toml, "utf-8")
    listed("one.txt", "cat")
    assert [each.words for each in build(config="d.toml", dry_run=True)] == [1, 1]
    build(config="d.toml")
    listed("one.txt", "cat dog")
    assert [each.words for each in build(config="d.toml")] == [2, 2]
    with pytest.raises(InputError, match="cannot be its own base"):
        build(base=base, name=name)


@pytest.mark.parametrize("base", ["one", "one.wq"])
def test_a_stored_base_is_followed(base):
    for words, added in (("cat", 1), ("cat", 0), ("cat dog", 1)):
        build(listed("one.txt", words))
        pipeline.pack("one.wq", "one", "a")
        [report] = build(base=base, name="two")
        assert (report.added, any(stage.built for stage in report.stages)) == (added, bool(added))
    [info] = wq_json("info", "--dict", "two", "--artifacts", "a")["dictionaries"]
    assert [(source["role"], source["file"]) for source in info["sources"]] == [("base", base)]


def test_a_bundle_is_found_beside_the_toml_file(old):
    Path("conf").mkdir()
    pipeline.pack("conf/kept.wq", "old", "a")
    Path("conf/d.toml").write_text('[new]\nbase = "kept.wq"\n')
    assert build(config="conf/d.toml")[0].id == old.id


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('[x]\nbase = "y"\n[y]\nbase = "z"\n[z]\nbase = "y"', "each other: y -> z -> y"),
        ('[x]\nbase = "x"', "cannot be its own base"),
        ('[x]\nbase = "nothing"', 'no dictionary or bundle "nothing"'),
        ('[x]\nbase = ""', 'no dictionary or bundle ""'),
        ('[x]\nbase = ["y", "z"]', "base: it must be a path"),
    ],
)
def test_a_bad_base_is_refused(toml, message):
    Path("d.toml").write_text(toml)
    done = wq("build", "--config", "d.toml", "--artifacts", "a")
    assert done.returncode == 2 and message in done.stderr and not Path("a").exists()


def test_other_mistakes_are_explained(old):
    with pytest.raises(InputError, match="give it one with `name`"):
        build(base="old")
    with pytest.raises(DamagedError, match="does not start as a wq bundle"):
        build(base="old.csv", name="new")
    shutil.copy(FIXTURES / "format-2" / "tiled.wq", ".")
    with pytest.raises(InputError, match="it is the base's, so name another"):
        build(base="tiled.wq", name="new", exclude=listed("ban.txt", "llama"))
