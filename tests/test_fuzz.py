"""Whatever the parsers are given, they answer or raise one of our errors. `make fuzz` runs long."""

import gzip
import io
import zipfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from support import ROOT
from wordquery import WordQueryError, pipeline
from wordquery._base.spelling import is_letters, normalise
from wordquery_build.lists import read_list
from wordquery_build.lists.files import Source
from wordquery_build.lists.reading import ListOptions

BUNDLE = (ROOT / "tests" / "fixtures" / "format-1" / "tiny.wq").read_bytes()


def made_of(pieces, most=30):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=most).map("".join)


@st.composite
def mutated(draw, data):
    data = bytearray(data)
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 4))] = draw(st.binary(max_size=4))
    return bytes(data)


def zipped(data):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("words.txt"), data)
    return out.getvalue()


JSON = st.recursive(
    st.sampled_from(['"cat"', '"word"', '"\\ud800"', "1", "null", "NaN", "1e999"]),
    lambda inner: (
        st.lists(inner).map(lambda items: f"[{','.join(items)}]")
        | st.dictionaries(st.sampled_from(["word", "words", "rank", "cat", ""]), inner).map(
            lambda pairs: "{" + ",".join(f'"{key}":{value}' for key, value in pairs.items()) + "}"
        )
    ),
)
TEXT = (
    made_of(
        [
            *"\n\n\n\n,,;\t| \"'#/[]{}:-\r\0",
            "cat",
            "Dog",
            "word",
            "rank",
            "12",
            "1,5",
            "é",
            "e\u0301",
            "İ",
        ]
    )
    | JSON
)
LISTS = st.builds(
    lambda text, encoding, wrap: wrap(text.encode(encoding, "replace")),
    TEXT,
    st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]),
    st.sampled_from([bytes, bytes, bytes, gzip.compress, zipped]),
).flatmap(mutated)


@given(
    LISTS,
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.dic"]),
    st.sampled_from([None, None, "1", "2", "word", "all", "line"]),
    st.booleans(),
)
def test_lists(data, name, column, fold_accents):
    with suppress(WordQueryError):
        words = read_list(
            Source(name, data), ListOptions(column=column, fold_accents=fold_accents)
        ).words
        assert all(is_letters(w) and normalise(w, "fold", fold_accents) == w for w in words)


@given(made_of([*"aaeestqQu///  ,.[]\n", "qu", "[th]"], 20))
def test_boards(english, text):
    with suppress(WordQueryError):
        result = english.boggle(text)
        assert len(set(map(len, result.board))) == 1
        assert english.boggle(result.board) == result
    with suppress(WordQueryError):
        assert len(list(english.boggle_batch([text]))) == 1


@given(
    st.lists(
        made_of(["cat=", "ox=", "bgy", "gg", *"gyb012.,= 🟩\ufe0f"], 4), min_size=1, max_size=3
    )
)
def test_clues(english, clues):
    with suppress(WordQueryError):
        result = english.wordle(clues)
        assert (result.guess is None) == bool(result.reason)


@given(made_of([*"?*.[]^-ae"], 8))
def test_patterns_and_racks(english, text):
    for search in (english.match, english.anagram):
        with suppress(WordQueryError):
            assert all(word in english for word in search(text).words[:5])


@given(
    mutated(BUNDLE)
    | mutated(gzip.decompress(BUNDLE)[:2500]).map(
        lambda start: BUNDLE[:10] + gzip.compress(start + gzip.decompress(BUNDLE)[2500:])[10:]
    )
)
def test_bundles(data):
    Path("fuzzed.wq").write_bytes(data)
    try:
        name = pipeline.unpack("fuzzed.wq", artifacts="a").name
    except WordQueryError:
        assert not list(Path("a").glob("*"))
    else:
        assert pipeline.verify(name, "a").ok
        pipeline.remove(name, "a")
