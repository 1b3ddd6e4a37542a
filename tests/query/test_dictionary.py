import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller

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
