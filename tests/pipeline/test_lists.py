import bz2
import gzip
import io
import json
import unicodedata
import zipfile
from pathlib import Path

import pytest

import wordquery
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


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def read(data, name="list.txt", **options):
    return read_list(
        files.Source(name, data.encode() if isinstance(data, str) else data), ListOptions(**options)
    )


PLAIN = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    **{
        name: CLEAN.encode(name)
        for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1", "cp1252"]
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
    "json in a fence": f"```json\n// mine\n{json.dumps(WORDS)}\n```\n",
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
    "thousands": each('"{}","{},000"'),
    "decimal commas": each("{};1.{},5"),
    "total": each("{},{}", "word,count\n") + "Total,7004\n",
    "two headers": each("{},{}", "Lists,Corpus\nword,count\n"),
    "points for thousands": "".join(
        f"{w};{1500 - 200 * i:,}\n" for i, w in enumerate(WORDS)
    ).replace(",", "."),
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


def test_hunspell_warns_of_missing_inflections():
    assert "inflections" in read(PLAIN["hunspell"], "en.dic").reading.notes[0]


@pytest.mark.parametrize(
    ("data", "option", "value", "words"),
    [
        ("żółć\nłąka\n".encode("cp1250"), "encoding", "cp1250", "żółć łąka"),
        ("слово\nкот\n".encode("cp1251"), "encoding", "cp1251", "слово кот"),
        ("café\nélan\n".encode("mac-roman"), "encoding", "mac-roman", "café élan"),
        ("cat,chat\ndog,chien\n", "column", "2", "chat chien"),
        ("english,french\ncat,chat\ndog,chien\n", "column", "French", "chat chien"),
        ("ice cream\nhot dog\n", "column", "all", "ice cream hot dog"),
        ("cat a small animal\ndog a loyal pet\n", "column", "1", "cat dog"),
        ('{"guesses": ["cat"], "answers": ["dog"]}', "column", "answers", "dog"),
    ],
)
def test_an_ambiguous_list_names_the_option_that_settles_it(data, option, value, words):
    with pytest.raises(InputError, match=f"--{option}"):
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
        (zipped({"a.txt": "cat", "b.txt": "dog"}), "2 lists"),
        (gzip.compress(CLEAN.encode())[:-9], "cannot unpack"),
        ('["cat", "dog"', "not valid JSON"),
    ],
)
def test_what_is_no_list_is_refused_by_name(data, kind):
    with pytest.raises(InputError, match=f"list.txt: .*{kind}"):
        read(data)


def test_an_archive_is_not_unpacked_past_the_limit(monkeypatch):
    monkeypatch.setattr(files, "MAX_LIST_BYTES", 1 << 20)
    for data in (gzip.compress(b"a\n" * 2**20), zipped({"a.txt": "a\n" * 2**20})):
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
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"{path} is not installed")
    pipeline.build(path, artifacts="a", wordle_lengths="none")
    words = wordquery.open(artifacts="a")
    assert words.ladder(*ladder).path[-1] == ladder[1].lower()
    assert found in [word.word for word in words.boggle(board.upper().replace("SS", "ß")).words]
    assert words.wordle_solve(secret).guesses[-1].guess == secret


def test_debians_hunspell_dictionary():
    path = Path("/usr/share/hunspell/en_US.dic")
    if not path.exists():
        pytest.skip(f"{path} is not installed")
    words = read(path.read_bytes(), path.name).words
    assert "ladder" in words and "ladders" not in words
