"""Any bytes give words or one of our errors, and any good list gives its words."""

import csv
import gzip
import io
import json

from hypothesis import given
from hypothesis import strategies as st

from list_support import read, zipped
from support import made_of, mutated
from wordquery import WordQueryError
from wordquery._base.spelling import Spelling, is_letters

JSON = st.recursive(
    st.sampled_from(['"cat"', '"word"', '"\\ud800"', "1", "null", "NaN", "1e999"]),
    lambda inner: (
        st.lists(inner).map(lambda items: f"[{','.join(items)}]")
        | st.dictionaries(st.sampled_from(["word", "words", "rank", "cat", ""]), inner).map(
            lambda pairs: "{" + ",".join(f'"{key}":{value}' for key, value in pairs.items()) + "}"
        )
    ),
)
PIECES = [
    *'\n\n\n\n,,;\t| ""\'`#/\\[]{}():=-\r\0éİ',
    *[
        "cat",
        "Dog",
        "word",
        "rank",
        "12",
        "1,5",
        "e\u0301",
        '"cat"',
        "word=",
        ",f=",
        "/A",
        ".split",
        "%w[",
        "<w>",
        "</w>",
        "\n- ",
        " -> ",
    ],
]
AFFIXES = st.lists(
    st.lists(
        st.sampled_from(
            "SFX PFX SFX PFX A A Y N 0 1 t s s/A . [^a] [ ] [^] \\ é AF FLAG num long SET UTF-8 "
            "utf-16 ICONV OCONV IGNORE NEEDAFFIX FORBIDDENWORD FULLSTRIP COMPLEXPREFIXES".split()
        ),
        max_size=5,
    ).map(" ".join)
    | st.sampled_from(["SFX A Y 1", "PFX A Y 1"])
    | made_of([*"[]^.-t\\"], 5).map("SFX A Y 1\nSFX A 0 s/A {}".format),
    max_size=6,
).map(lambda lines: "\n".join(lines).encode("utf-8", "replace"))
WRAPPERS = st.sampled_from([bytes, bytes, bytes, gzip.compress, lambda data: zipped({"a": data})])
ENCODINGS = st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"])
ANY_LIST = st.builds(
    lambda text, encoding, wrap: wrap(text.encode(encoding, "replace")),
    made_of(PIECES) | JSON,
    ENCODINGS,
    WRAPPERS,
).flatmap(mutated)


def check_words_or_error(data, name, affixes=None, **options):
    try:
        found = read(data, name, affixes, **options)
    except WordQueryError as error:
        assert str(error).startswith(f"{name}: ")
        return
    for word in found.words:
        assert is_letters(word) and Spelling(False, options.get("fold_accents")).plain(word) == word
    assert found.reading.kept == len(found.words)
    reading = found.reading
    shown = [reading.column, reading.commonness_column, *reading.unused]
    assert all(text.isprintable() for text in shown if text)


@given(
    ANY_LIST,
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.dic", "a.js", "a.combined", "a.yml", "a.xml"]),
    st.sampled_from([None, None, None, "1", "2", "word", "words:1", "all", "line", "quoted"]),
    st.booleans(),
    st.booleans(),
)
def test_any_bytes_give_words_or_an_error(data, name, column, fold_accents, join):
    check_words_or_error(data, name, column=column, fold_accents=fold_accents, join=join)


@given(ANY_LIST | st.just("2\ncat/A\nt/1\n"), AFFIXES, st.booleans())
def test_any_affix_file_gives_words_or_an_error(data, affixes, inflect):
    check_words_or_error(data, "a.dic", affixes, inflect=inflect)


def as_csv(counts, clue):
    text = io.StringIO()
    rows = [(clue, word, count) for word, count in counts.items()]
    csv.writer(text).writerows([("clue", "word", "count"), *rows])
    return text.getvalue()


def each(template, counts):
    return "".join(template.format(*pair) for pair in counts.items())


WRITERS = {
    "lines.txt": lambda counts, _: each("{}\n", counts),
    "counts.txt": lambda counts, _: each("{} {}\n", counts),
    "counts.tsv": lambda counts, _: each("{}\t{}\r\n", counts),
    "counts.csv": as_csv,
    "counts.json": lambda counts, _: json.dumps(counts),
    "counts.combined": lambda counts, _: each(" word={},f={},flags=\n", counts),
    "array.json": lambda counts, clue: json.dumps({"about": clue, "words": list(counts)}),
    "array.py": lambda counts, clue: f"about = {clue!r}\nwords = {list(counts)}\n",
    "stems.dic": lambda counts, _: f"{len(counts)}\n" + each("{}/{}\n", counts),
}


@given(
    st.dictionaries(st.text("bdekpuéßжλ", min_size=1, max_size=8), st.integers(1, 999), min_size=3),
    st.lists(st.sampled_from([*"\n,;# \"/'-[", "see", "1. "]), max_size=8).map("".join),
    st.sampled_from(list(WRITERS)),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.booleans(),
)
def test_a_good_list_gives_its_words(counts, clue, name, encoding, is_compressed):
    data = WRITERS[name](counts, "a " + clue).encode(encoding)
    found = read(gzip.compress(data), f"{name}.gz") if is_compressed else read(data, name)
    assert found.words == (counts if name.startswith("counts") else dict.fromkeys(counts))
