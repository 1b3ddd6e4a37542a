"""Whatever the parsers are given, they answer or raise one of our errors. `make fuzz` runs long."""

import gzip
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from support import ROOT, made_of, mutated
from wordquery import WordQueryError, pipeline

BUNDLE = (ROOT / "tests" / "fixtures" / "format-1" / "tiny.wq").read_bytes()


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
