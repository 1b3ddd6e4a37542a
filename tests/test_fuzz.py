"""Whatever the parsers are given, they answer or raise one of our errors. `make fuzz` runs long."""

import gzip
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import ROOT, compile_words, made_of, mutated
from twins import boggle, wordle
from twins import words as word_search
from wordquery import InputError, WordQueryError, pipeline

BUNDLE = (ROOT / "tests" / "fixtures" / "format-1" / "tiny.wq").read_bytes()
WORDS = (
    "a as at ate ease east eat qua quest sat sea seat see set state tat tea tease tee test".split()
)


@pytest.fixture(scope="module")
def small():
    return compile_words(WORDS)


def answer_or_none(query, *arguments):
    try:
        return query(*arguments)
    except InputError:
        return None


@st.composite
def written_boards(draw):
    """Return a board, and one way to type it."""
    tiles, columns = st.sampled_from([*"aaeest.", "qu", "te"]), draw(st.integers(3, 4))
    board = draw(
        st.lists(st.lists(tiles, min_size=columns, max_size=columns), min_size=2, max_size=4)
    )
    typed = {"qu": draw(st.sampled_from(["q", "[qu]"])), "te": "[te]"}
    between_tiles, between_rows = draw(
        st.sampled_from([("", "/"), ("", "\n"), (" ", "/"), (",", "\n"), (" ", " / ")])
    )
    text = between_rows.join(between_tiles.join(typed.get(t, t) for t in row) for row in board)
    return board, draw(st.sampled_from([text, text.upper(), f" {text}\n"]))


@given(written_boards())
def test_a_valid_board_is_solved(small, written):
    board, text = written
    result, expected = small.boggle(text), boggle.solve(WORDS, board)
    assert result.board == board and {w.word: w.path for w in result.words} == expected
    [tally] = small.boggle_batch([text], threads=1)
    assert (tally.count, tally.score) == (len(expected), sum(map(boggle.points, expected)))


@given(made_of([*"aaeestqQu///  ,.[]\n", "qu", "[th]"], 20))
def test_any_text_is_a_board_or_is_refused(small, text):
    result = answer_or_none(small.boggle, text)
    tallies = answer_or_none(lambda: list(small.boggle_batch([text], threads=1)))
    assert (result is None) == (tallies is None)
    if result is not None:
        assert len(set(map(len, result.board))) == 1 and small.boggle(result.board) == result
        assert [tally.count for tally in tallies] == [result.count]


COLOURS = {"g": [*"gG2🟩🟧"], "y": [*"yY1🟨🟦"], "b": [*"bB0.-x⬛", "⬜\ufe0f"]}
THREE_LETTERS = [word for word in WORDS if len(word) == 3]


@given(
    st.sampled_from(THREE_LETTERS),
    st.lists(st.text("aestuz", min_size=3, max_size=3), min_size=1, max_size=3),
    st.data(),
)
def test_valid_clues_leave_the_words_that_fit(small, secret, guesses, data):
    guesses = [guess for guess in guesses if guess != secret]
    shown = {guess: wordle.feedback(guess, secret) for guess in guesses}
    typed = {colour: data.draw(st.sampled_from(ways)) for colour, ways in COLOURS.items()}
    case = data.draw(st.sampled_from([str.lower, str.upper]))
    clues = [f"{case(guess)}={''.join(map(typed.get, shown[guess]))}" for guess in guesses]
    result = small.wordle(clues, length=3)
    fitting = [w for w in THREE_LETTERS if all(wordle.feedback(g, w) == shown[g] for g in shown)]
    assert result.candidates == fitting
    assert result.worst_case == min(wordle.scores(guess, fitting)[0] for guess in THREE_LETTERS)


@given(
    st.lists(
        made_of(["sat=", "at=", "bgy", "gg", *"gyb012.,= 🟩\ufe0f"], 4), min_size=1, max_size=3
    )
)
def test_any_text_is_a_clue_or_is_refused(small, clues):
    if (result := answer_or_none(small.wordle, clues)) is not None:
        assert (result.guess is None) == bool(result.reason)


PATTERN_PARTS = [*"aestz?.*", "[ae]", "[^st]", "[a-q]", "[^e-s]"]


@given(st.lists(st.sampled_from(PATTERN_PARTS), min_size=1, max_size=6).map("".join), st.booleans())
def test_a_valid_pattern_finds_its_words(small, pattern, in_capitals):
    found = small.match(pattern.upper() if in_capitals else pattern).words
    assert found == word_search.match(WORDS, pattern)


@given(st.text("aestquz?", min_size=1, max_size=6), st.booleans(), st.sampled_from(["", " "]))
def test_a_valid_rack_finds_its_words(small, rack, partial, space):
    found = small.anagram(space.join(rack), partial=partial).words
    assert found == word_search.anagram(WORDS, rack, partial)


@given(made_of([*"?*.[]^-ae"], 8))
def test_any_text_is_a_pattern_or_a_rack_or_is_refused(small, text):
    for search in (small.match, small.anagram):
        if (result := answer_or_none(search, text)) is not None:
            assert result.words == sorted(set(result.words) & set(WORDS))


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
