"""Threads that share a search or a dictionary. `make tsan` runs these to look for races."""

import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordquery
from support import wq, write_words

THREADS = 4
QUERIES = [
    lambda words: ["cat" in words, "zzz" in words, words.lookup("ca")],
    lambda words: words.match("c?t*"),
    lambda words: words.anagram("retain?"),
    lambda words: words.ladder("ruby", "gold", all=True),
    lambda words: words.ladder("cat", "horse", moves="change,insert,delete,anagram"),
    lambda words: words.reach("cat"),
    lambda words: words.graph(3),
    lambda words: words.puzzle_ladder(3, 3, seed=1),
    lambda words: words.boggle("pers/latg/sine/ters"),
    lambda words: list(words.boggle_batch(["pers/latg/sine/ters"] * 20, threads=2)),
    lambda words: words.puzzle_boggle("1x4", prove=True, threads=2),
    lambda words: words.wordle("crane=bbybg"),
    lambda words: words.wordle_solve("pixel"),
    lambda words: words.wordle_tree("crane=bbybg", strategy="optimal", threads=2),
]


@pytest.fixture(scope="module")
def english(home):
    """Commands do the building, since that would turn the GIL on in this process."""
    assert wq("build").returncode == 0
    return wordquery.open()


@pytest.fixture(scope="module")
def few(english, tmp_path_factory):
    folder = tmp_path_factory.mktemp("few")
    file = write_words(folder / "few.txt", english.list(5).words[::25])
    assert wq("build", file, "--artifacts", folder).returncode == 0
    return wordquery.open("few", folder)


@pytest.mark.parametrize("opener", [None, "first"])
@pytest.mark.parametrize("mode", [{}, {"hard": True}, {"strict": True}])
def test_threads_find_the_tree_that_one_does(few, mode, opener):
    options = {"strategy": "optimal", "opener": opener and few.list().words[0], **mode}
    alone = few.wordle_tree(threads=1, **options)
    assert alone.proven and few.wordle_tree(threads=THREADS, **options) == alone


def test_threads_rank_openers_as_one_does(few):
    def ranked(threads):
        return few.wordle_openers(few.list().words[:8], strategy="optimal", threads=threads)

    assert ranked(THREADS) == ranked(1)


def test_threads_are_read_and_stopped_in_the_middle_of_a_search(english):
    result = english.wordle_tree(length=4, strategy="optimal", threads=THREADS, seconds=2)
    assert not result.proven and result.reason


def test_threads_share_a_dictionary_from_its_first_query(english):
    expected = [query(english) for query in QUERIES]
    start = threading.Barrier(THREADS)

    def ask(words):
        answers = []
        for query in QUERIES:
            start.wait(60)
            answers.append(query(words))
        return answers

    with ThreadPoolExecutor(THREADS) as pool:
        for _ in range(5):
            assert list(pool.map(ask, [wordquery.open()] * THREADS)) == [expected] * THREADS


def test_threads_get_an_answer_or_an_error_while_another_closes_the_dictionary(english):
    def ask(words):
        with pytest.raises(wordquery.InputError, match="closed"):
            for _ in range(100_000_000):
                assert "cat" in words

    with ThreadPoolExecutor(THREADS) as pool:
        for _ in range(10):
            words = wordquery.open()
            asking = [pool.submit(ask, words) for _ in range(THREADS)]
            words.match("c*")
            words.close()
            assert [each.result() for each in asking] == [None] * THREADS


without_gil = pytest.mark.skipif(
    not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="Python has a GIL"
)


@without_gil
@pytest.mark.parametrize("command", ["lookup cat --json", "build --force", "verify"])
def test_no_command_warns_that_it_turned_the_gil_on(english, command):
    done = wq(*command.split())
    assert (done.returncode, done.stderr) == (0, "")


@without_gil
def test_queries_leave_the_gil_off(english):
    script = (
        "import sys, wordquery as w; d = w.open(); w.pipeline.verify(); d.ladder('cat', 'dog');"
        "d.boggle('cat/ser'); d.wordle('crane=bbybg', strategy='optimal'); d.match('c?t');"
        "print(sys._is_gil_enabled())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
