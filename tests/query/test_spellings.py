"""Tiles that hold a sign, and words that are printed as their lists spelt them."""

import csv
import shutil
from pathlib import Path
from xml.etree import ElementTree

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import ROOT, compile_words, word_sets, wq, wq_json, write_words
from tampering import Tampered
from wordquery import DamagedError, InputError, LimitError, pipeline

FIXTURES = ROOT / "tests" / "fixtures"
BRETON = "c'hoar c’hoad KOAD moc'h moch n'eo"
HEBREW = "טיפ קליפ קליף קלים שלום עם עמד"
KKODLE = "ㄲ=ㄱㄱ,ㄺ=ㄹㄱ,ㅐ=ㅏㅣ,ㅘ=ㅗㅏ,ㅙ=ㅗㅏㅣ"


def build(words, name="w", **options):
    pipeline.build(write_words(Path(f"{name}.txt"), words), artifacts="artifacts", **options)
    return wordquery.open(name, "artifacts")


@pytest.mark.parametrize("join", [False, True])
def test_a_list_keeps_a_sign_only_in_its_tile(join):
    words = compile_words(BRETON + " c´hwi kʼaer", tiles="c'h,ch", join=join)
    joined = ["kaer", "neo"] * join
    assert sorted(words) == sorted(["c'hoad", "c'hoar", "c'hwi", "koad", "moc'h", "moch", *joined])


@pytest.mark.parametrize(
    "text",
    [
        "{0}\n{1}\n{2}\n",
        "{0} {1} {2}\n",
        "{0},{1},{2}\n",
        "word;count\n{0};9\n{1};5\n{2};1\n",
        "{0}\t9\n{1}\t5\n{2}\t1\n",
        "1,{0}\n2,{1}\n3,{2}\n",
        "{0} 9\n{1} 5\n{2} 1\n",
        '["{0}", "{1}", "{2}"]',
        'const words = ["{0}", "{1}", "{2}"];\n',
    ],
)
@pytest.mark.parametrize(
    ("options", "listed"),
    [
        ({"tiles": "c'h"}, "c'hoar moc'h sac'h"),
        ({"language": "ca"}, "cel·la col·legi til·la"),
        ({"language": "uk"}, "м'яч п’ять сімʼя"),
    ],
)
def test_every_layout_gives_words_with_signs(text, options, listed):
    Path("w.txt").write_text(text.format(*listed.split()), "utf-8")
    pipeline.build("w.txt", artifacts="a", **options)
    words = wordquery.open(artifacts="a")
    assert len(words) == 3 and all(word in words for word in listed.split())


def test_a_quotation_is_no_ukrainian_word():
    listed = write_words(Path("w.txt"), "м'яч вода небо ' 'так' арт-об'єкт")
    [report] = pipeline.build(listed, language="uk", artifacts="a").dictionaries
    assert list(wordquery.open(artifacts="a")) == ["вода", "мʼяч", "небо"]
    assert report.skipped == {"apostrophe": 2, "hyphen": 1}


@pytest.mark.parametrize("tile", ["c'h", "C’H", "cʼh"])
def test_a_sign_may_be_typed_in_any_way(tile):
    words = compile_words(BRETON, tiles="c'h")
    assert f"{tile}oar" in words and words.tiles(f"mo{tile}") == ["m", "o", "c'h"]
    assert words.match(f"[{tile}k]oad").words == ["c'hoad", "koad"]
    assert words.anagram(f"o {tile} m").words == words.list(contains=f"m{tile}").words == ["moc'h"]
    assert words.ladder("koad", f"{tile}oar").path == ["koad", "c'hoad", "c'hoar"]
    for board in (f"{tile}o/ar", f"[{tile}]o/ar", f"{tile},o/a,r", f"{tile} o a r"):
        assert words.boggle(board).longest == ["c'hoar"]
        assert next(words.boggle_batch([board])).count == 1
    assert words.wordle(f"{tile}oad=gggb").candidates == ["c'hoar"]
    assert words.wordle(known=f"{tile}...", lacks="r").candidates == ["c'hoad"]
    assert words.wordle_score(f"{tile}oad", "koad").feedback == "bggg"
    assert words.wordle_solve(f"{tile}oad", opener=f"{tile}oar").guesses[-1].guess == "c'hoad"
    assert words.wordle_review(f"{tile}oar,koad", "koad").secret == "koad"


def test_a_sign_outside_its_tile_is_no_letter():
    words = compile_words(BRETON, tiles="c'h")
    for query, text in (("match", "n'?"), ("anagram", "n'e"), ("boggle", "n'/eo")):
        with pytest.raises(InputError, match=r"not a (letter|tile)"):
            getattr(words, query)(text)
    with pytest.raises(InputError, match="letters only"):
        words.wordle("n'eo=bbbb")


def test_pictures_and_exports_hold_signs_as_text():
    build("c'hoar c'hoad 'oad", tiles="c'h,'")
    wq("boggle", "c'ho/ar", "--svg", "board.svg")
    wq("ladder", "'oad", "c'hoar", "--svg", "ladder.svg")
    assert "C'h" in ElementTree.parse("board.svg").getroot().itertext()
    assert "c'hoad" in "".join(ElementTree.parse("ladder.svg").getroot().itertext())
    for kind in ("csv", "graphml", "dot"):
        wq("graph", "--length", 4, "--export", f"g.{kind}")
    assert ["'oad", "c'hoad"] in csv.reader(Path("g.csv").read_text().splitlines())
    assert "'oad" in [node.get("id") for node in ElementTree.parse("g.graphml").iter()]
    assert '"\'oad" -- "c\'hoad"' in Path("g.dot").read_text()


def test_hebrew_words_are_printed_as_they_were_listed():
    words = build(HEBREW, language="he")
    assert sorted(words) == sorted(HEBREW.split()) and len(words) == 7
    assert [words.require(word) for word in HEBREW.split()] == HEBREW.split()
    assert words.require("שלומ") == "שלום" and words.require("טיף") == "טיפ"
    assert words.match("???פ").words == words.anagram("ףילק").words == ["קליף", "קליפ"]
    assert words.list(prefix="קלי", limit=2).words == ["קלים", "קליף"]
    assert wq_json("boggle", "קל/יף", "--show", "קליפ")["longest"] == ["קליף", "קליפ"]
    assert next(words.boggle_batch(["קל/יפ"])).count == words.boggle("קל/יפ").count == 2


@pytest.mark.parametrize("twin", ["קליפ", "קליף"])
def test_a_game_prints_the_twin_that_was_typed(twin):
    words = compile_words(HEBREW, language="he")
    assert words.ladder(twin, "קלים").path == [twin, "קלים"] and words.reach(twin).word == twin
    assert words.ladder("קלים", twin, all=True).paths == [*words.ladders("קלים", twin)]
    assert words.ladder("קלים", twin, all=True).paths == [["קלים", twin]]
    assert words.wordle_solve(twin).guesses[-1].guess == twin
    assert words.wordle([f"{twin}=gggb"]).clues[0].guess == twin
    assert words.wordle_score("קליפ", "קליף").feedback == "gggg"
    assert words.ladder("עם", "עמד", moves="insert").path == ["עם", "עמד"]


def test_twins_come_and_go_one_at_a_time():
    both = build(HEBREW, language="he")
    ban = write_words(Path("ban.txt"), "קליף")
    pipeline.build(name="less", base="w", exclude=ban, artifacts="artifacts")
    assert set(both) - set(wordquery.open("less", "artifacts")) == {"קליף"}
    assert pipeline.diff("w", "less", artifacts="artifacts").removed == ["קליף"]
    listed = write_words(Path("w.txt"), HEBREW.replace("קליפ", ""))
    [report] = pipeline.build(listed, language="he", artifacts="artifacts").dictionaries
    assert (report.words, report.added, report.removed) == (6, 0, 1)


@pytest.mark.parametrize(
    ("forms", "stops_a_query"),
    [(["קליף", "<b>"], True), (["קליף", "שלום"], False), (["קליף"] * 2, False), (["קליפ"], False)],
)
def test_spellings_that_no_build_writes_are_damage(forms, stops_a_query):
    build(HEBREW, language="he")
    tampered = Tampered("artifacts/w")
    tampered.stores["lexicon"]["spellings/4"] = bytearray(msgpack.packb({"קליפ": forms}))
    tampered.seal("lexicon")
    with pytest.raises(DamagedError):
        pipeline.verify(artifacts="artifacts")
    if stops_a_query:
        with pytest.raises(DamagedError):
            list(wordquery.open("w", "artifacts"))


def test_a_change_sheet_takes_each_spelling_as_a_word():
    Path("changes.csv").write_text("word,action\nקליף,remove\nטיף,add\n", "utf-8")
    words = build("טיפ קליפ קליף", language="he", changes="changes.csv")
    assert list(words) == ["טיף", "טיפ", "קליפ"]


def test_a_mark_on_one_twin_is_on_both():
    words = compile_words(HEBREW, language="he", offensive="קליפ")
    assert words.list(4, clean=True).words == ["קלים", "שלום"]


@given(word_sets("אמםפף", 1, 3, least=5), st.sampled_from(["", "אא"]), st.data())
def test_hebrew_plays_as_its_ordinary_letters_and_survives_a_bundle(
    tmp_path_factory, listed, tiles, data
):
    ordinary, folder = str.maketrans("םף", "מפ"), tmp_path_factory.mktemp("he")
    counted = [f"{word} {data.draw(st.integers(1, 5))}" for word in listed]
    lists = {
        role: write_words(folder / role, data.draw(word_sets("אמםפף", 2, 3, most=4)))
        for role in ("guesses", "offensive")
    }
    lists["offensive"] = [lists["offensive"], write_words(folder / "first", listed[:1])]
    source = write_words(folder / "w.txt", ["word count", *counted])
    pipeline.build(source, language="he", tiles=tiles, artifacts=folder / "a", **lists)
    words = wordquery.open(artifacts=folder / "a")
    assert sorted(words) == listed and len(words) == len(listed)
    plain = compile_words([word.translate(ordinary) for word in listed], tiles=tiles)
    for query, text in (("match", "*ם"), ("anagram", "ףמ?")):
        found = set(getattr(plain, query)(text.translate(ordinary)).words)
        expected = [word for word in listed if word.translate(ordinary) in found]
        assert sorted(getattr(words, query)(text).words) == expected
    for options in ({}, {"clean": True}):
        solved = words.boggle("אמפ/םףא", min_length=1, **options)
        tally = next(words.boggle_batch(["אמפ/מפא"], min_length=1, **options))
        assert (tally.score, tally.count) == (solved.score, len(solved.words))
    assert pipeline.verify(artifacts=folder / "a").ok
    pipeline.pack(output=folder / "w.wq", slim=True, artifacts=folder / "a")
    pipeline.unpack(folder / "w.wq", artifacts=folder / "b")
    again = wordquery.open(artifacts=folder / "b")
    assert list(again) == list(words) and again.id == words.id


def test_a_korean_map_splits_jamo_for_games_and_prints_syllables():
    words = compile_words("사과 왜 닭 학교 까치 개", language="ko", map=KKODLE)
    assert {word: "".join(words.tiles(word)) for word in words} == {
        "사과": "ㅅㅏㄱㅗㅏ",
        "왜": "ㅇㅗㅏㅣ",
        "닭": "ㄷㅏㄹㄱ",
        "학교": "ㅎㅏㄱㄱㅛ",
        "까치": "ㄱㄱㅏㅊㅣ",
        "개": "ㄱㅏㅣ",
    }
    assert words.require("ㅅㅏㄱㅗㅏ") == words.require("ㅅㅏㄱㅘ") == "사과"
    assert words.match("??과").words == words.anagram("ㅗㅏㅏㅅㄱ").words == ["사과"]
    assert words.wordle("ㅎㅏㄱㄱㅛ=bggbb").candidates == ["사과"]
    assert words.wordle("ㅅㅏㄱㅗㅏ=ggggg").clues[0].guess == "사과"
    assert words.boggle("ㄷㅏ/ㄹㄱ").longest == ["닭"]
    with pytest.raises(LimitError, match="limit of 100"):
        compile_words("왜" * 30, language="ko", map=KKODLE)


@pytest.mark.parametrize(
    ("language", "id", "words"),
    [
        ("fa", "7ec66042373fc7c55c87161de2bd7dd2", "ايران كتاب میروم کتاب کِتاب"),
        ("he", "0a1d9efe81ff56cb5e354f922190c21e", "טיף מלכה קליף שלום"),
        ("ko", "524996a8ad16908732542ff9a535aaa8", "닭 사과 학교 한글"),
    ],
)
def test_a_released_dictionary_keeps_its_own_rules_and_id(language, id, words):
    released = FIXTURES / "format-2" / "scripts"
    shutil.copytree(released / "artifacts", "copied")
    pipeline.pack(name=language, output="again.wq", slim=True, artifacts="copied")
    opened = [wordquery.open(language, "copied")]
    bundles = released / f"{language}.wq", released / f"{language}-slim.wq", "again.wq"
    for number, bundle in enumerate(bundles):
        pipeline.unpack(bundle, artifacts=f"unpacked{number}")
        opened.append(wordquery.open(artifacts=f"unpacked{number}"))
    for base in (language, *map(str, bundles)):
        for options in ({}, {"language": language}):
            pipeline.build(name="derived", base=base, artifacts="copied", **options)
            opened.append(wordquery.open("derived", "copied"))
    for each in opened:
        assert (each.id, list(each)) == (id, words.split())
        assert "ایران" not in each and len(each.tiles("사과")) == (4 if language == "ko" else 2)
    assert pipeline.verify(artifacts="copied").ok


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("marked", "cat cot cut dog"),
        ("signs", "cel·la c'hoad c'hoar koad"),
        ("spelt", "טיפ קליף קליפ שלום"),
    ],
)
def test_format_3_still_opens_whole(name, words):
    samples = FIXTURES / "format-3"
    shutil.copytree(samples / "artifacts", "copied")
    pipeline.unpack(samples / f"{name}.wq", artifacts="whole")
    pipeline.unpack(samples / f"{name}-slim.wq", artifacts="slim")
    pipeline.build(name="derived", base=name, artifacts="copied")
    places = (name, "copied"), (name, "whole"), (name, "slim"), ("derived", "copied")
    opened = [wordquery.open(*place) for place in places]
    assert {(each.id, " ".join(each), each.info().format) for each in opened} == {
        (opened[0].id, words, 3)
    }
    assert {each.facts("cut").unfit or False for each in opened} == {name == "marked"}
    assert pipeline.verify(artifacts="copied").ok
