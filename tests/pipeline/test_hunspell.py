import gzip
import os
import random
import subprocess
from pathlib import Path

import pytest

from list_support import read, zipped
from support import needed
from wordquery import InputError, LimitError
from wordquery._base.deadline import Progress
from wordquery._base.spelling import Spelling
from wordquery_build.lists import read_list
from wordquery_build.lists.files import load
from wordquery_build.lists.hunspell import words as hunspell_words
from wordquery_build.lists.reading import ListOptions

DEBIAN = Path("/usr/share/hunspell")
PLURAL = "SFX S Y 1\nSFX S 0 s .\n"

# A name, the affix file, the stems, the words without --inflect, and the forms that it adds.
RULES = [
    (
        "flags for what is no word",
        f"SET UTF-8\nFORBIDDENWORD !\nONLYINCOMPOUND c\nNEEDAFFIX n\n{PLURAL}",
        "house/S recieve/! electro/c scissor/nS",
        "house",
        "houses scissors",
    ),
    ("a forbidden form", f"FORBIDDENWORD !\n{PLURAL}", "sheep/S sheeps/! ox/S!", "sheep", ""),
    (
        "a stem's first entry decides",
        f"FORBIDDENWORD !\n{PLURAL}",
        "cat/S cat/! dog/! dog/S owl/S owl/!S elk/!S elk/S",
        "cat owl",
        "cats dogs owls",
    ),
    ("warnings", "WARN w\nFORBIDWARN\n", "rare/w plain", "plain", ""),
    (
        "conditions",
        "SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX S 0 es [a-z]x\n",
        "fly/S day/S y/S box/S ax/S",
        "fly day y box ax",
        "flies days axes",
    ),
    ("a whole stem stripped", "FULLSTRIP\nSFX P Y 1\nSFX P go went go\n", "go/P", "go", "went"),
    (
        "prefixes that combine or not",
        f"PFX U Y 1\nPFX U 0 un .\nPFX R N 1\nPFX R 0 re .\n{PLURAL}",
        "lock/URS",
        "lock",
        "unlock relock locks unlocks",
    ),
    (
        "two suffixes, and no third",
        f"PFX U Y 1\nPFX U 0 un .\nSFX A Y 1\nSFX A 0 able/SUA .\n{PLURAL}",
        "drink/A",
        "drink",
        "drinkable drinkables undrinkable undrinkables drinkableable undrinkableable",
    ),
    (
        "a suffix that a prefix allows",
        f"PFX U Y 1\nPFX U 0 un/S .\n{PLURAL}",
        "do/U",
        "do",
        "undo undos",
    ),
    (
        "two prefixes",
        "COMPLEXPREFIXES\nPFX A Y 1\nPFX A 0 re/B .\nPFX B Y 1\nPFX B 0 un .\n",
        "do/A",
        "do",
        "redo unredo",
    ),
    (
        "a circumfix",
        "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 2\nSFX T en t/GX en\nSFX T en e en\n",
        "machen/T",
        "machen",
        "gemacht mache",
    ),
    (
        "affixes that are not enough",
        f"NEEDAFFIX n\nONLYINCOMPOUND c\nSFX A Y 2\nSFX A 0 er/nS .\nSFX A 0 o/c .\n{PLURAL}",
        "work/A",
        "work",
        "workers",
    ),
    (
        "an affix that changes nothing",
        "NEEDAFFIX n\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 s .\n",
        "maison/Sn",
        "maison",
        "maisons",
    ),
    ("long flags", "FLAG long\nSFX ab Y 1\nSFX ab 0 s .\n", "cat/ab ox/xabx", "cat ox", "cats"),
    ("numbers", "FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\n", "cat/3,12 ox/1,2", "cat ox", "cats"),
    (
        "Unicode flags",
        "SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\n",
        "cat/é ox/è",
        "cat ox",
        "cats",
    ),
    (
        "aliases",
        f"NEEDAFFIX n\nAF 2\nAF S # 1\nAF Sn # 2\n{PLURAL}",
        "cat/1 scissor/2",
        "cat",
        "cats scissors",
    ),
    (
        "input conversions",
        f"SET UTF-8\nICONV 2\nICONV ij ĳ\nICONV ﬁ fi\n{PLURAL}",
        "tĳd/S fiets",
        "tijd fiets",
        "tijds",
    ),
    (
        "output conversions",
        "SET UTF-8\nICONV 1\nICONV ch ç\nOCONV 1\nOCONV ç ch\n",
        "çat",
        "chat",
        "",
    ),
    ("ignored letters", f"IGNORE x\n{PLURAL}", "cxat/S", "cat", "cats"),
]


def dic(stems):
    return "\n".join([str(len(stems.split())), *stems.split(), ""])


def rejected_by_hunspell(dictionary, words):
    needed("hunspell")
    return subprocess.run(
        ["hunspell", "-d", dictionary.with_suffix(""), "-i", "utf-8", "-l"],
        input="\n".join(words) + "\n",
        capture_output=True,
        encoding="utf-8",
        check=True,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
    ).stdout.split()


each_rule = pytest.mark.parametrize(
    ("affixes", "stems", "words", "forms"), [pytest.param(*row[1:], id=row[0]) for row in RULES]
)


@each_rule
def test_the_affix_file_is_obeyed(affixes, stems, words, forms):
    assert set(read(dic(stems), "xx.dic", affixes).words) == set(words.split())
    inflected = read(dic(stems), "xx.dic", affixes, inflect=True)
    assert set(inflected.words) == {*words.split(), *forms.split()}


@each_rule
def test_hunspell_agrees_with_those_answers(tmp_path, affixes, stems, words, forms):
    (tmp_path / "xx.aff").write_text(affixes, "utf-8")
    (tmp_path / "xx.dic").write_text(dic(stems), "utf-8")
    right = {*words.split(), *forms.split()}
    bare = {stem.partition("/")[0] for stem in stems.split() if stem.isascii() and "x" not in stem}
    assert set(rejected_by_hunspell(tmp_path / "xx.dic", right | bare)) == bare - right


def test_stems_are_read_without_an_affix_file():
    found = read("5 # made by hand\nbord/10,11\nhest/10,12\nhus/3,4\nkat/10,11\nog\n", "xx.dic")
    assert list(found.words) == ["bord", "hest", "hus", "kat", "og"]
    assert "inflections" in found.reading.notes[0] and ".aff" in found.reading.notes[0]
    with pytest.raises(InputError, match="needs this dictionary's affix file"):
        read("1\nbord/10\n", "xx.dic", inflect=True)


def test_comments_and_grammar_are_named_as_unused():
    found = read("3\n\tby me\n# yes\ncat/S po:noun\ndog\t[n]\nand\\/or/S\n", "xx.dic", PLURAL)
    assert (list(found.words), found.reading.examples) == (["cat", "dog"], {"symbol": ["and/or"]})
    assert found.reading.unused == ["2 comments", "the notes on grammar"]


@pytest.mark.parametrize(
    ("declared", "codec", "word"),
    [("ISO8859-2", "iso8859-2", "łąka"), ("microsoft-cp1251", "cp1251", "кот")],
)
def test_the_declared_encoding_needs_no_guess(declared, codec, word):
    affixes = f"SET {declared}\r\nSFX A Y 1\r\nSFX A 0 {word[0]} .\r\n".encode(codec)
    found = read(f"1\r\n{word}/A\r\n".encode(codec), "xx.dic", affixes, inflect=True)
    assert list(found.words) == [word, word + word[0]]
    assert (found.reading.encoding, found.reading.notes) == (codec, [])


@pytest.mark.parametrize(
    ("affixes", "problem"),
    [
        ("SET UTF-8\n", 'not utf-8 text: see "caf'),
        ("SET ISCII-DEVANAGARI\n", "unknown encoding"),
        ("SET ISO8859-1\nSFX A Y 1\nSFX A s\n", "line 3 of its affix file"),
    ],
)
def test_a_bad_affix_file_is_refused(affixes, problem):
    with pytest.raises(InputError, match=problem):
        read(b"1\ncaf\xe9/A\n", "xx.dic", affixes, inflect=True)


def test_the_affix_file_is_found_beside_or_in_an_archive(tmp_path):
    (tmp_path / "xx.aff").write_text(PLURAL)
    (tmp_path / "xx.dic.gz").write_bytes(gzip.compress(b"1\ncat/S\n"))
    (tmp_path / "yy.zip").write_bytes(zipped({"d/yy.dic": "1\ncat/S\n", "d/yy.aff": PLURAL}))
    for name in ("xx.dic.gz", "yy.zip"):
        assert list(read_list(load(name), ListOptions(inflect=True)).words) == ["cat", "cats"]


def test_elisions_are_made_only_to_be_joined():
    found = read("1\nami/L\n", "xx.dic", affixes := "PFX L Y 1\nPFX L 0 l' .\n", inflect=True)
    assert (list(found.words), found.reading.unused) == (["ami"], ["1 elision rule"])
    assert "lami" in read("1\nami/L\n", "xx.dic", affixes, inflect=True, join=True).words


def test_one_stem_with_billions_of_forms_is_refused(monkeypatch):
    monkeypatch.setattr(hunspell_words, "MAX_WORDS", 100_000)
    endings = [
        a + b + c for a in "abcdefghij" for b in "klmnopqrst" for c in "abcdefghijklmnopqrst"
    ]
    affixes = "".join(
        f"{kind} {flag} Y 2000\n" + "".join(f"{kind} {flag} 0 {e}{then} .\n" for e in endings)
        for kind, flag, then in [("PFX", "P", ""), ("SFX", "A", "/B"), ("SFX", "B", "")]
    )
    with pytest.raises(LimitError, match="without `inflect`"):
        read("1\ncat/PA\n", "xx.dic", affixes, inflect=True)


def test_inflecting_reports_progress(tmp_path):
    seen = []

    class Recorder(Progress):
        def update(self, task, done, total, detail=""):
            seen.append((task, done, total))

    (tmp_path / "xx.aff").write_text(PLURAL)
    (tmp_path / "xx.dic").write_text(dic("cat/S " * 250))
    read_list(load("xx.dic"), ListOptions(inflect=True), Recorder())
    assert ("inflecting", 200, 250) in seen


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "least_stems", "least_forms", "a_form"),
    [
        ("da_DK", 149_000, 900_000, "hestene"),
        ("de_DE", 48_000, 290_000, "Häuser"),
        ("en_US", 78_000, 130_000, "ladders"),
        ("es_ES", 67_000, 700_000, "comíamos"),
        ("fr", 75_000, 430_000, "chevaux"),
        ("nl", 160_000, 320_000, "tijden"),
        ("pl_PL", 300_000, 3_700_000, "łąkami"),
    ],
)
def test_hunspell_accepts_our_words_from_debians_dictionaries(
    name, least_stems, least_forms, a_form
):
    path = DEBIAN / f"{name}.dic"
    needed(path)
    for inflect, least in ((False, least_stems), (True, least_forms)):
        words = read_list(
            load(str(path)), ListOptions(Spelling(keep_case=True), inflect=inflect)
        ).words
        assert len(words) >= least
        sample = random.Random(0).sample(list(words), 40_000)
        assert len(rejected_by_hunspell(path, sample)) <= len(sample) // 1000
    assert a_form in words
