import json
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller
from pathlib import Path

import numpy
import pytest

import wordquery
from support import write_words
from wordquery import pipeline

QUERIES = [
    methodcaller("ladder", "ruby", "gold", all=True),
    methodcaller("ladder", "cold", "warm"),
    methodcaller("boggle", "pers/latg/sine/ters"),
    methodcaller("wordle", "crane=bbybg", strategy="optimal"),
    methodcaller("match", "c?t*"),
]


@pytest.mark.parametrize(
    "ask",
    [
        lambda d, n: d.wordle("crane=bbybg", top=n(2), max_guesses=n(5), threads=n(1), length=n(5)),
        lambda d, n: d.wordle_openers("crane", top=n(1), avoid=numpy.array(["sable"])),
        lambda d, n: d.wordle_play(seed=n(1)).secret,
        lambda d, n: len(d.wordle_matrix(n(2)).patterns),
        lambda d, n: d.ladder("cold", "warm", all=True, limit=n(2), max_bytes=n(10_000)),
        lambda d, n: d.graph(n(2)),
        lambda d, n: d.ladder_graph(n(2)).words,
        lambda d, n: d.boggle_random((n(3), n(3)), seed=n(1), min_length=n(4)),
        lambda d, n: [each.score for each in d.boggle_batch(["ca/ts"], threads=n(1))],
        lambda d, n: [[*each] for each in d.boggle_stream([b"ca/ts"], threads=n(1))],
        lambda d, n: d.list(n(4), limit=n(2), min_length=n(3), max_length=n(5)),
        lambda d, n: d.puzzle_ladder(n(3), n(3), seed=n(1), count=n(2)),
        lambda d, n: d.puzzle_boggle(n(3), min_score=n(1), max_score=n(99), seed=n(1)),
        lambda d, n: [
            d.puzzle_wordle(n(3), count=n(1), seed=n(1), output="c.json", force=True).seed,
            d.puzzle_extend("c.json", n(1)).puzzles[0].secret,
        ],
        lambda d, n: (
            pipeline.build(
                write_words(Path("w.txt"), ["cat,2", "dog,7"]),
                everyday=n(9),
                threads=n(1),
                dry_run=True,
            )
            .dictionaries[0]
            .id
        ),
    ],
)
def test_a_whole_number_may_be_numpys(english, ask):
    plain, other = (json.dumps(ask(english, n), default=vars) for n in (int, numpy.int16))
    assert plain == other


def test_the_public_names_are_these():
    assert {name for name in dir(wordquery) if not name.startswith("_")} <= {
        *wordquery.__all__,
        "pipeline",
        "results",
    }
    assert all(getattr(wordquery, name).__doc__ for name in wordquery.__all__)
    assert all(getattr(pipeline, name).__doc__ for name in pipeline.__all__)


def test_threads_share_a_dictionary(english):
    fresh = wordquery.open()
    with ThreadPoolExecutor(8) as pool:
        assert (
            list(pool.map(lambda query: query(fresh), QUERIES * 20))
            == [q(english) for q in QUERIES] * 20
        )


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worker_processes_get_it_by_pickle(english, method):
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert [pool.apply(query, [english]) for query in QUERIES] == [q(english) for q in QUERIES]


def test_it_answers_after_a_fork(english):
    expected, context = [query(english) for query in QUERIES], multiprocessing.get_context("fork")
    answers = context.SimpleQueue()
    child = context.Process(target=lambda: answers.put([query(english) for query in QUERIES]))
    child.start()
    assert answers.get() == expected
    child.join()


def test_it_keeps_its_version_through_a_rebuild_and_a_removal(tmp_path):
    pipeline.build(write_words(tmp_path / "mine.txt", "cat cot cog"), artifacts="a")
    old = wordquery.open(artifacts="a")
    pickled = pickle.dumps(old)
    pipeline.build(write_words(tmp_path / "mine.txt", "cat cag cog"), artifacts="a")
    new = wordquery.open(artifacts="a")
    with pytest.raises(wordquery.ArtifactError, match="no longer"):
        pickle.loads(pickled)
    pipeline.remove("mine", "a")
    assert [words.ladder("cat", "cog").path[1] for words in (old, new)] == ["cot", "cag"]


def test_closing_one_leaves_the_others_open(english):
    with wordquery.open() as words:
        assert words.ladder("cat", "dog").steps == 3
    words.close()
    for query in [len, lambda words: "cat" in words, *QUERIES]:
        with pytest.raises(wordquery.WordQueryError, match="closed"):
            query(words)
    assert "cat" in english


def test_errors_survive_pickling(english):
    with pytest.raises(wordquery.UnknownWordError) as caught:
        english.ladder("gols", "ruby")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.suggestions) == (str(caught.value), caught.value.suggestions)
