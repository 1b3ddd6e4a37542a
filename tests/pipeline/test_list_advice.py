"""A list that would give the wrong words stops the build, and the error's advice gives them."""

import json
import re
from pathlib import Path

import pytest

from list_support import read
from wordquery import InputError, pipeline

POND = "newt toad heron carp reed otter pike moss lily frog swan duck"
PLURALS = "goose geese gooses mouse mice mouses index indices indexes ox oxen oxes"
LIFE = f"{POND} wren robin owl oak ash elm eel cod ray ant bee fly " + (
    "fox hare mole vole stag wolf bat cow pig hen yak gnu"
)


def rows(template, words=POND):
    """Fill the template again and again, until the words are used up."""
    words, width = words.split(), template.count("{}")
    return "".join(
        template.format(*words[start : start + width]) + "\n"
        for start in range(0, len(words), width)
    )


def advice(text, name="list.txt"):
    """Return the options that the error names, in its order, as keywords."""
    with pytest.raises(InputError) as refusal:
        read(text, name)
    return [{each["name"]: each["value"]} for each in refusal.value.options if "value" in each]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (rows("{} -> {},{}", PLURALS), PLURALS),
        (rows("{}: {}, {}", PLURALS), PLURALS),
        (rows("{} - {}, {}", PLURALS), PLURALS),
        (rows("{} ({}, {})", PLURALS), PLURALS),
        (rows("{}\t{} {}", PLURALS), PLURALS),
        ("ox -> oxen,oxes\nmouse -> mice,mouses\n", "ox oxen oxes mouse mice mouses"),
        ("Birds: heron, swan, duck\nFish: carp, pike\n", "birds heron swan duck fish carp pike"),
        (rows("{}: {} {} {}", LIFE), LIFE),
        (rows("{}: {}, {}", LIFE), LIFE),
        (rows("{} {},{}", LIFE), LIFE),
        (rows("{},{} {}", LIFE), LIFE),
        ("Word,Count,Word,Count\n" + rows("{},5,{},4"), POND),
        (rows("{} -> {},{}"), POND),
        ("; lemmas, with counts\n" + rows("{}/52 -> {},{}"), POND),
        (rows("{}: {}, {}, {}"), POND),
        (rows("{}\t{},{},{}"), POND),
        (rows("{}: {} {} {} {} {}"), POND),
        (rows("{} => {}|{}|{}"), POND),
        (rows("INSERT INTO lexicon VALUES('{}');"), POND),
        (rows("insert into lexicon values (7, '{}');"), POND),
        (rows('DATA "{}"'), POND),
        (rows("word('{}')."), POND),
        ("module Pond where\nall =\n" + rows('  , "{}"').replace(",", "[", 1) + "  ]", POND),
        ("let all = [|" + rows('"{}";').replace("\n", " ").rstrip("; ") + "|]", POND),
    ],
    ids=lambda text: text[:24],
)
def test_the_first_advice_gives_all_the_words(text, words):
    assert list(read(text, **advice(text)[0]).words) == words.split()


@pytest.mark.parametrize(
    "text",
    [
        rows("{}: creature, living"),
        rows("{}: creature, living, wet"),
        rows("{}: small wet creature"),
        rows("Wet creature,{}"),
    ],
    ids=lambda text: text[:24],
)
def test_meanings_repeat_their_words_and_are_not_missed(text):
    assert list(read(text).words) == POND.split()


def test_two_meanings_each_are_not_missed():
    text = "chat\tcat, tom\nmaison\thouse, home\nroute\troad, way\nlivre\tbook, pound\n"
    assert list(read(text).words) == ["chat", "maison", "route", "livre"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("words: |\n  newt\n  toad\n  heron\n", "pond.yml"),
        ("words: newt toad heron\n", "pond.yml"),
        ("<words>\nnewt\ntoad\nheron\n</words>", "pond.xml"),
    ],
)
def test_a_short_text_of_words_is_a_list(text, name):
    assert list(read(text, name).words) == ["newt", "toad", "heron"]


def test_a_string_with_bars_is_an_array():
    code = f"const all = '{POND.replace(' ', '|')}';\nrequire('lodash');"
    assert list(read(code, "pond.js").words) == POND.split()


def test_a_script_is_no_table():
    with pytest.raises(InputError, match="source code"):
        read('#!/bin/sh\nALL="newt toad heron"\nfor w in $ALL; do\necho $w\ndone\n', "pond")


@pytest.mark.parametrize(
    ("text", "name", "results"),
    [
        (
            "ice cream\nhot dog\nsea lion\nred fox\nbig cat\nold elk\nowl\n",
            "list.txt",
            [
                "ice cream hot dog sea lion red fox big cat old elk owl",
                "ice hot sea red big old owl",
                "owl",
                "icecream hotdog sealion redfox bigcat oldelk owl",
            ],
        ),
        ("KIR\nKİR\nIŞIK\nİNEK\n", "list.txt", ["kır kir ışık inek", "kir isik inek"]),
        ("IŞIK\nAĞAÇ\nBALIK\n", "list.txt", ["ışık ağaç balık", "isik agac balik"]),
        ("kır\nışık\nIrak\nkedi\n", "list.txt", ["kır ışık ırak kedi", "kır ısık irak kedi"]),
        (
            "public class Pond { static void fill(List<String> all) {\n"
            'all.add("newt"); all.add("toad"); } }',
            "Pond.java",
            ["newt toad"],
        ),
    ],
    ids=lambda text: str(text)[:24],
)
def test_each_advice_does_what_it_says(text, name, results):
    followed = [read(text, name, **options) for options in advice(text, name)]
    assert [" ".join(found.words) for found in followed] == results


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        (rows("{} -> {},{}", PLURALS), "1", "goose mouse index ox"),
        (rows("{} -> {},{}", PLURALS), "2", "gooses mouses indexes oxes"),
        (rows("{}   [kat]   n. 猫,猫科", "cat dog owl"), "1", "cat dog owl"),
    ],
)
def test_a_column_that_is_chosen_as_advised_is_read(text, column, words):
    with pytest.raises(InputError, match=r"column.* name or number"):
        read(text)
    assert list(read(text, column=column).words) == words.split()


@pytest.mark.parametrize(
    "text",
    [
        f"<all><wet>{POND}</wet><dry>ant bee cat dog elk fox gnu hen</dry></all>",
        f"---\nname: mine\nwet: [{POND.replace(' ', ', ')}]\ndry: [ant, bee, cat]",
        json.dumps({"a": {"wet life": POND.split()}, "version": "1"}),
    ],
    ids=["xml", "yaml", "json"],
)
def test_a_part_is_read_by_the_name_that_the_error_gives(text):
    with pytest.raises(InputError, match=r"`column`|column=") as refusal:
        read(text)
    name = re.findall(r'"([^"]+)"', str(refusal.value))[0]
    assert list(read(text, column=name).words) == POND.split()


def test_a_table_of_phrases_is_joined_as_advised():
    records = [{"name": f"{word} pond"} for word in POND.split()] + [{"name": "weir"}]
    text = json.dumps(records)
    assert {"join": True} in advice(text)
    assert len(read(text, join=True).words) == len(records)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (f'ALL = <<~END.split\n{rows("{}")}END\nputs opts["count"]', "pond.rb"),
        (f'ALL = [{rows(":{},")}]\nputs opts["count"]', "pond.rb"),
        (f'enum Pond {{ {rows("{},")} }}\nString[] modes = {{"easy", "hard"}};', "Pond.java"),
    ],
    ids=["heredoc", "symbols", "enum"],
)
def test_words_that_no_option_would_give_are_not_promised(code, name):
    with pytest.raises(InputError, match="copy its words to a file") as refusal:
        read(code, name)
    assert refusal.value.options == []


def test_column_all_stops_if_it_leaves_most_words_out():
    text = rows("{}+{}+{}+{}") + "weir\n"
    with pytest.raises(InputError, match="a space or a line end between"):
        read(text, column="all")
    assert list(read(text.replace("+", " "), column="all").words) == [*POND.split(), "weir"]


def test_column_all_takes_an_array_of_names_as_it_is():
    names = [f"{word.title()} Pond Nature Reserve" for word in POND.split()]
    assert list(read(json.dumps([*names, "weir"]), column="all").words) == ["weir"]


def test_column_all_leaves_a_phrase_whole():
    text = "sep=\t\n" + rows("{}\tmill pond\tby the dam, sluice\thttp://example.org/a/b")
    assert list(read(text, column="all").words) == POND.split()


@pytest.mark.parametrize(
    "text", ["İzmir\nIndia\n" + rows("{}") * 2, "kır\nışık\nİnek\n", "ID,word\n1,kır\n2,ışık\n"]
)
def test_a_list_whose_capital_i_is_in_no_doubt_is_read(text):
    assert {"india", "ışık"} & read(text).words.keys()


@pytest.mark.parametrize("role", ["files", "exclude"])
def test_a_build_stops_too_and_writes_nothing(role):
    Path("good.txt").write_text("cat\n")
    Path("forms.txt").write_text(rows("{} -> {},{}", PLURALS))
    with pytest.raises(InputError, match=r"forms\.txt: most of its words would be left out"):
        pipeline.build(**{"files": "good.txt", role: "forms.txt"}, artifacts="a")
    assert not list(Path().glob("a/*/*"))
