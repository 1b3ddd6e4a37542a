import bz2
import gzip
import json
import unicodedata
from pathlib import Path

import pytest

import wordquery
from list_support import read, zipped
from support import needed
from wordquery import InputError, LimitError, pipeline
from wordquery_build.lists import files, read_list
from wordquery_build.lists.reading import ListOptions

WORDS = ["zebra", "café", "word", "straße", "apple", "niño", "crane", "moist"]
CLEAN = "\n".join(WORDS) + "\n"


def each(template, heading=""):
    return heading + "".join(
        template.format(w, 900 - i * 7, i + 1, W=w.replace("ß", "ẞ").upper()) + "\n"
        for i, w in enumerate(WORDS)
    )


PLAIN = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    **{
        name: CLEAN.encode(name)
        for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    },
    "encoded twice": CLEAN.encode().decode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "upper case": each("{W}"),
    "spaces": each(" \xa0{}\t\u200b \n"),
    "duplicates": CLEAN * 2,
    "comments": each("{} # a note", "# made, by hand\n"),
    "title": "My favourite words\n" + CLEAN,
    "one-word title": "Animals\n\n" + CLEAN,
    "header": "Word\n" + CLEAN,
    "quotes": each('"{}"'),
    "trailing commas": each("{},"),
    "bullets": each("- {}"),
    "numbered": each("{2}. {0}"),
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "zip": zipped({"lists/words.txt": CLEAN, "README": "read me", "__MACOSX/._words.txt": "x"}),
    "zip with a dot": zipped({"./words.txt": CLEAN, "./.hidden": "x"}),
    "definitions": each("{W}\ta thing, or {0}; see others"),
    "unbalanced quotes": each('{}\t"a thing'),
    "spaced definitions": each("{W} a kind of thing"),
    "dashed definitions": each("{} - a kind of thing"),
    "colon definitions": each("{}: a kind of thing, or so"),
    "pipes": each("{}|verb|to lessen, reduce"),
    "categories": each("{},noun"),
    "header with text": each('{0},"a thing,\nor two"', "Term,Meaning\n"),
    "later column": each("{2};noun;{0}", "id;pos;word\n"),
    "lengths": each("{0},{1}", "word,length\n"),
    "header with remarks": each("{}\ta small thing\tchecked", "word\tdefinition\tRemarks\n"),
    "quoted hash": each('{},"a thing, see #other"', "word,definition\n"),
    "quoted hash first": each('"see # 5, or\n# 6\n\n- so",{}', "clue,word\n"),
    "stray quote": each('{},"a thing.\nLoyal, friendly"', "word,definition\n") + 'zebra,"so" so\n',
    "a prefix": each("word={}"),
    "one line": " ".join(WORDS),
    "one line of commas": ", ".join(WORDS),
    "wrapped": "Some good words\n"
    + " ".join(WORDS[:3])
    + "\n"
    + " ".join(WORDS[3:6])
    + "\n"
    + " ".join(WORDS[6:]),
    "wrapped commas": ",".join(WORDS[:4]) + "\n" + ",".join(WORDS[4:]),
    "json array": json.dumps(WORDS, indent=1),
    "json wrapper": json.dumps({"name": "mine", "words": WORDS}),
    "json definitions": json.dumps(dict.fromkeys(WORDS, "a kind of thing")),
    "json two deep": json.dumps({"en": {"easy": WORDS}}),
    "json topics": json.dumps([{"topic": t, "words": WORDS[i::2]} for i, t in enumerate("xy")]),
    "json in a fence": f"```json\n// mine\n{json.dumps(WORDS)}\n```\n",
    "json records in a wrapper": json.dumps({"animals": [{"word": word} for word in WORDS]}),
    "json named records": json.dumps({"about": "me", "pond": [{"name": word} for word in WORDS]}),
    "json string": json.dumps({"words": " ".join(WORDS)}),
    "json under a comment": f"/** mine\n*/\n// yours\n{json.dumps(WORDS)}",
    "semicolon comments": "; my list, of words\n;\n; by me\n" + CLEAN,
    "quoted bullets": each("- {}").replace("word", "'word'"),
    "bold bullets": each("- **{}**"),
    "translations in another script": "".join(
        f"{w}\tко{c}, ки{c}, ку{c}\n" for w, c in zip(WORDS, "бвгджзкл", strict=True)
    ),
    "yaml": each("- {}", "---\n").replace("word", "'word' # a note"),
    "yaml groups": f"---\nfirst: [{', '.join(WORDS[:4])}]\nlast: [{', '.join(WORDS[4:])}]",
    "yaml wrapper": each("    - {}", "---\nname: mine\nen:\n  words:\n"),
    "yaml definitions": each("- {}: a kind of thing", "---\n"),
    "yaml documents": each("---\n- {}"),
    "yaml text": each("  {}", "---\nname: mine\nwords: |\n"),
    "a rule above lines": "---\n" + CLEAN,
    "xml": each("<item>{}</item>", '<!-- mine -->\n<r><array name="a">') + "</array></r>",
    "xml attributes": each('<w text="{}"/>', '<parole xmlns="urn:x">') + "</parole>",
    "xml records": each("<e><word>{}</word><pos>noun</pos></e>", "<d>") + "</d>",
    "xml text": f"<?xml version='1.0'?><words>{CLEAN}</words>",
    "xml in its own encoding": (
        each("<w>{}</w>", "<?xml version='1.0' encoding='ISO-8859-1'?><d>") + "</d>"
    ).encode("latin-1"),
    "zip of lists": zipped({"a.txt": "\n".join(WORDS[:3]), "b/c.json": json.dumps(WORDS[2:])}),
    "hunspell": each("{}/MS", "8\n"),
}
RANKED = {
    "semicolon": each("{W};{1}"),
    "count": each("{} {}000"),
    "count first": each("   {1} {0}"),
    "spaced header": each("{} {}", "word count\n"),
    "csv": each("{},{}"),
    "csv header": each("{},{}", "Word,Frequency\n"),
    "unknown header": each("{},{}", "stem,n\n"),
    "titles": each("{};{}", "sep=;\nMy list;\n;\nword;count\n"),
    "repeated header": each("{},{}\nword,count", "word,count\n"),
    "tsv": each("{2}\t{0}\t{1}"),
    "rank": each("{2},{0}", "Rank,Word\n"),
    "commented header": each("{0}\t{2}", "# word\trank\n"),
    "numbered header": each("{2},{0},{2}", "#,Word,Rank\n"),
    "comments in a table": each("{},{} # a note, by me", "# made, by hand\n"),
    "android": each(" word={},f={},flags=", "dictionary=main:xx,locale=xx,version=2\n"),
    "thousands": each('"{}","{},000"'),
    "decimal commas": each("{};1.{},5"),
    "total": each("{},{}", "word,count\n") + "Total,7004\n",
    "two headers": each("{},{}", "Lists,Corpus\nword,count\n"),
    "points for thousands": "".join(
        f"{w};{1500 - 200 * i:,}\n" for i, w in enumerate(WORDS)
    ).replace(",", "."),
    "glosses": "ngram,freq,en\n" + each("{0},{1},{0}y"),
    "glosses first": "en,freq,ngram\n" + each("{0}y,{1},{0}"),
    "glosses of stems": "stem,freq,en\n" + each("{0},{1},{0}y"),
    "xml counts": each('<w f="{1}">{0}</w>', "<wordlist>") + "</wordlist>",
    "yaml records": each("- word: {}\n  count: {}", "---\n"),
    "json object": json.dumps({word: 100 - i for i, word in enumerate(WORDS)}),
    "json records": json.dumps([{"rank": i, "word": word} for i, word in enumerate(WORDS)]),
    "json pairs": json.dumps([[word, 0.5**i] for i, word in enumerate(WORDS)]),
    "json lines": each('{{"word": "{}", "count": {}}}'),
}


@pytest.mark.parametrize("form", PLAIN)
def test_each_form_gives_the_clean_list(form):
    assert read(PLAIN[form]).words == dict.fromkeys(WORDS)


@pytest.mark.parametrize("form", RANKED)
def test_a_numeric_column_becomes_commonness(form):
    words = read(RANKED[form]).words
    assert sorted(words, key=lambda word: (-words[word], word)) == WORDS


def test_equal_values_say_nothing_about_commonness(tmp_path):
    ids = set()
    for text in (CLEAN, json.dumps(dict.fromkeys(WORDS, 1))):
        (tmp_path / "list").write_text(text, "utf-8")
        ids.add(pipeline.build("list", artifacts="a").dictionaries[0].id)
    assert len(ids) == 1


@pytest.mark.parametrize(
    "text",
    [
        "word\nward\ncord\n",
        "word,100\nward,50\ncord,5\n",
        "word\ta unit of language here\nward\ta room for the sick\ncord\ta long string\n",
    ],
)
def test_the_word_word_is_not_always_a_header(text):
    assert set(read(text).words) == {"word", "ward", "cord"}


@pytest.mark.parametrize("template", ["{}", "{};50", "{} 50", "{},50", "{}\ta kind of thing"])
def test_a_phrase_is_skipped_whole(template):
    found = read("\n".join(map(template.format, [*WORDS, "ice cream"])))
    assert (list(found.words), found.reading.skipped) == (WORDS, {"space": 1})


def test_skipped_entries_are_counted_with_examples():
    found = read(CLEAN + "don't\nx-ray\nb2b\na&e\nAres\n" + "z" * 100_000, case="skip")
    assert found.reading.skipped == dict.fromkeys(
        ["apostrophe", "hyphen", "digit", "symbol", "capital", "too_long"], 1
    )
    assert found.reading.examples["hyphen"] == ["x-ray"]


def test_marks_are_letters():
    assert (
        list(read("हिन्दी\nİyi\n").words)
        == list(read("हिन्दी\nİyi\n", fold_accents=True).words)
        == ["हिन्दी", "iyi"]
    )


@pytest.mark.parametrize(
    ("data", "option", "value", "words"),
    [
        ("cat,chat\ndog,chien\n", "column", "2", "chat chien"),
        ("english,french\ncat,chat\ndog,chien\n", "column", "French", "chat chien"),
        ("ice cream\nhot dog\n", "column", "all", "ice cream hot dog"),
        ("cat a small animal\ndog a loyal pet\n", "column", "1", "cat dog"),
        ("cat,owl,bee,a b\ndog,elk,ant,c d\npig,ram,fox,e f\n", "column", "1", "cat dog pig"),
        ("cat\ndog\nowl\n" + "ant_N\nbee_N\n" * 3, "column", "line", "cat dog owl"),
        ("cat\ndog\nant/bee/elk/fox/gnu/hen/pig\n", "column", "line", "cat dog"),
        ("cat\ndog\nowl\nelk\n" + "ant bee emu fox\n" * 2, "column", "line", "cat dog owl elk"),
        ("ice cream\nhot dog\n", "join", True, "icecream hotdog"),
        ('[{"by": "me", "set": ["a", "b", "c", "d", "e", "f"]}]', "column", "set", "a b c d e f"),
        ('{"guesses": ["cat"], "answers": ["dog"]}', "column", "answers", "dog"),
    ],
)
def test_an_ambiguous_list_names_the_option_that_settles_it(data, option, value, words):
    with pytest.raises(InputError, match=f"\\n.*[` ]{option}[`=]"):
        read(data)
    assert list(read(data, **{option: value}).words) == words.split()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\ncat\n", "PDF"),
        (zipped({"xl/workbook.xml": "", "[Content_Types].xml": ""}), "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "spreadsheet"),
        ("<!DOCTYPE html>\n<p>\ncat\n".encode("utf-16"), "web page"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(256)), "binary"),
        (CLEAN * 3 + "ca\0t\n", "line 25 has a zero byte"),
        (zipped({"README": "read me"}), "holds no list"),
        (zipped({"a.txt": "cat", "b.pdf": "%PDF-1.7"}), "b.pdf: this is a PDF"),
        (zipped({"a.txt": "cat", "b.zip": zipped({"c": "dog", "d": "owl"})}), "inside another"),
        ('<?xml version="1.0"?>\n<svg xmlns="x"><text>cat</text></svg>', "picture"),
        ("<words><w>cat</words>", "not valid XML"),
        (gzip.compress(CLEAN.encode())[:-9], "cannot unpack"),
        ('["cat", "dog"', "not valid JSON"),
    ],
)
def test_what_is_no_list_is_refused_by_name(data, kind):
    with pytest.raises(InputError, match=f"list.txt: .*{kind}"):
        read(data)


def test_an_archive_is_not_unpacked_past_the_limit(monkeypatch):
    monkeypatch.setattr(files, "MAX_LIST_BYTES", 1 << 20)
    many = zipped(dict.fromkeys("abc", "a\n" * 2**18))
    packed = zipped(dict.fromkeys("abc", gzip.compress(b"a\n" * 2**18)))
    for data in (gzip.compress(b"a\n" * 2**20), zipped({"a.txt": "a\n" * 2**20}), many, packed):
        with pytest.raises(LimitError):
            read(data)


@pytest.mark.parametrize(
    ("name", "ladder", "board", "found", "secret"),
    [
        ("french", ("mère", "père"), "élè/xev/xxx", "élève", "école"),
        ("ngerman", ("Maße", "Muße"), "grö/xeß/xxx", "größe", "größe"),
        ("spanish", ("niño", "pino"), "niñ/xxo/xxx", "niño", "señor"),
    ],
)
def test_all_three_games_work_on_debians_lists(name, ladder, board, found, secret):
    path = needed(Path("/usr/share/dict", name))
    pipeline.build(path, artifacts="a", wordle_lengths="none")
    words = wordquery.open(artifacts="a")
    assert words.ladder(*ladder).path[-1] == ladder[1].lower()
    assert found in [word.word for word in words.boggle(board.upper().replace("SS", "ß")).words]
    assert words.wordle_solve(secret).guesses[-1].guess == secret


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "defs.tsv",
            "word\tdefinition\tRemarks\ncat\ta small feline\tchecked\ndog\ta canine pet\tchecked\n",
            "cat dog",
        ),
        ("defs.csv", "word,origin,register\ncat,latin,plain\ndog,saxon,homely\n", "cat dog"),
        (
            "defs.csv",
            'word,definition\ncat,"a pet, see #feline"\ndog,"a pet.\nLoyal, friendly"\n'
            'owl,"a bird"\n',
            "cat dog owl",
        ),
        ("clues.csv", "id,clue,word\n1,see # 2,cat\n2,see # 1,dog\n", "cat dog"),
        ("times.tsv", "a: b\tcat\nc: d\tdog\n", "cat dog"),
        ("phrases.csv", "word\nice cream\nhot dog\ncat\n", "cat"),
        ("stems.dic", "cat/S\ndog/S\nowl\n", "cat dog owl"),
        ("one.csv", "word\nward\nword\n", "ward word"),
        ("records.json", '[{"word": "word"}, {"word": "ward"}]', "word ward"),
    ],
)
def test_a_suffix_or_a_header_outranks_a_guess(name, text, words):
    assert list(read(text, name).words) == words.split()


def test_a_header_that_starts_with_a_hash_is_no_comment():
    words = read("#,Word,Rank\n1,cat,1\n2,cot,2\n3,cut,3\n4,dog,40\n", "ranks.csv").words
    assert sorted(words, key=words.get, reverse=True) == ["cat", "cot", "cut", "dog"]


def test_an_android_list_has_words_misspellings_and_other_lines():
    found = read(
        "dictionary=main:xx,locale=xx,version=2\n word=river,f=200,flags=\n  bigram=bank,f=9\n"
        " word=teh,f=0,not_a_word=true\n  shortcut=the,f=whitelist\n word=stone,f=180,flags=\n",
        "words.combined",
    )
    assert found.words == {"river": 200, "stone": 180}
    assert found.reading.skipped == {"heading": 1, "not_a_word": 1}
    assert found.reading.unused == ["1 bigram line", "1 shortcut line"]


@pytest.mark.parametrize(
    "template", ["{}", "{};50", "{} 50", '"{}",a thing', "{}\ta kind of thing"]
)
def test_join_reads_phrases_as_crosswords_do(template):
    entries = ["ice cream", "x-ray", "don't", "New York City", "rock ʼn’ roll", "anti-"]
    heading = "word,clue\n" if "," in template else "word\tclue\n" if "\t" in template else ""
    found = read(heading + "\n".join(map(template.format, entries)), join=True)
    assert list(found.words) == ["icecream", "xray", "dont", "newyorkcity", "rocknroll"]
    assert found.reading.examples["hyphen"] == ["anti-"]


@pytest.mark.parametrize(
    ("data", "skipped", "unused"),
    [
        ("# mine\ncat # a pet\n// yours\ndog\n", {}, ["3 comments"]),
        ("word,clue,n\ncat,a pet,2\n,a bird,1\n", {"heading": 1, "no_word": 1}, ['column "clue"']),
        ("cat,4\ndog,3\nowl,2\nelk,many\n", {}, ["1 unreadable number"]),
        ("cat,4\n" * 4000 + "dog,3,,late\n", {}, ["column 4"]),
        ("cat - a pet\ndog - a friend\n", {}, ['column "definition"']),
        ('{"by": "me", "words": ["cat", true, ["dog"]]}', {"symbol": 2}, ["the other keys"]),
        (zipped({"a.txt": "cat", "README": "read me"}), {}, ['file "README"']),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_not_kept_is_counted_or_named(data, skipped, unused):
    reading = read(data).reading
    assert (reading.skipped, reading.unused) == (skipped, unused)


def test_prose_above_a_list_does_not_stop_it():
    licence = "This list is free to use and to share, and it comes with no promise of any kind.\n"
    assert list(read(licence * 2 + CLEAN).words) == WORDS
    assert len(read("Short English words, sorted by their initials\ncat\ndog\n").words) == 2


def test_a_first_word_that_every_line_has_is_not_the_list():
    with pytest.raises(InputError, match=r"`column`|column="):
        read(each("INSERT into words values ('{}');") * 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Animals\ncat\ndog\n", "animals cat dog"),
        ("Animals\n\ncat\ndog\n", "cat dog"),
        ("Animals\n-------\ncat\ndog\n", "cat dog"),
        ("Animals:\ncat\ndog\n", "cat dog"),
        ("Words\ncat\ndog\n", "cat dog"),
    ],
)
def test_a_capital_alone_does_not_make_the_first_word_a_title(text, words):
    assert list(read(text).words) == words.split()


def test_yaml_has_no_truth_values_and_does_not_expand_aliases():
    assert list(read("- no\n- 'yes'\n- null\n- on\n", "a.yml").words) == ["no", "yes", "null", "on"]
    levels = "".join(f"- &n{i + 1} [{f'*n{i}, ' * 9}]\n" for i in range(30))
    assert list(read("- &n0 cat\n- dog\n" + levels, "a.yml").words) == ["cat", "dog"]
    with pytest.raises(InputError, match="too deeply"):
        read("[" * 100_000, "a.yml")


def test_xml_that_expands_without_end_is_refused():
    entities = "".join('<!ENTITY e{} "{}">'.format(i + 1, f"&e{i};" * 10) for i in range(10))
    with pytest.raises(InputError, match="not valid XML"):
        read(f'<!DOCTYPE d [<!ENTITY e0 "cat ">{entities}]><d>&e10;</d>')


def test_a_folder_gives_the_words_of_its_lists_and_an_edit_to_one_is_noticed(tmp_path):
    for name, text in {
        "a.csv": "word,clue\ncat,a pet\n",
        "more/b.txt": "dog\nx-ray\n",
        "more/c.dic": "1\nowl/!\n",
        "more/c.aff": "FORBIDDENWORD !\n",
        "README.md": "read\n",
        ".git/config": "core\n",
    }.items():
        (tmp_path / "pets" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pets" / name).write_text(text)
    [report] = pipeline.build("pets/", artifacts="a").dictionaries
    [folder] = report.read
    assert (report.name, folder.file, folder.sample) == ("pets", "pets", ["cat", "dog"])
    assert (folder.skipped, folder.unused) == (3, ['file "README.md"', 'column "clue" of a.csv'])
    (tmp_path / "pets" / "more" / "c.aff").write_text("")
    assert pipeline.build("pets", artifacts="a").dictionaries[0].added == 1


@pytest.mark.parametrize(
    "name", ["package.json", "CHANGELOG.md", "AUTHORS", "UNLICENSE", "a.txt~", "pyproject.toml"]
)
def test_a_projects_other_files_are_named_and_not_read(tmp_path, name):
    members = {"a.txt": "cat\n", "authors.txt": "austen\n", name: '["junk", "stray"]'}
    (tmp_path / "lists").mkdir()
    for each, text in members.items():
        (tmp_path / "lists" / each).write_text(text)
    folder = read_list(files.load(str(tmp_path / "lists")), ListOptions())
    for found in (folder, read(zipped(members))):
        assert (list(found.words), found.reading.unused) == (["cat", "austen"], [f'file "{name}"'])


def test_a_picture_among_lists_can_be_taken_out():
    with pytest.raises(InputError, match="take it out"):
        read(zipped({"a.txt": "cat", "b.png": b"\x89PNG\r\n"}))
