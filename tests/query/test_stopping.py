"""Every query can be stopped: by its time, from another thread, or by Ctrl-C.

No time is measured here but a generous bound. test_phases.py measures how late each one is.
"""

import json
import random
import resource
import signal
import subprocess
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from itertools import cycle, product
from string import ascii_lowercase

import numpy
import pytest

import wordquery
from support import WQ, compile_words, wq, wq_json, write_words
from wordquery import Cancel, LimitError, OutOfTimeError, pipeline, to_json

QUERIES = {name: command for name, command in wordquery.commands().items() if command.is_query}
GENEROUS_SECONDS = 10
MAZE = "aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/....../b....."

# Each would take many seconds, and most of them minutes or years.
SLOW = {
    "ladder": {"start": "a" * 11, "end": "b" * 11, "all": True, "limit": 10**6},
    "graph": {"length": 4},
    "puzzle ladder": {"length": 4, "steps": 4, "unique": True},
    "puzzle wordle": {"length": 8, "count": 100_000, "difficulty": "hard", "force": True},
    "boggle": {"board": MAZE},
    "judge boggle": {"board": MAZE, "words": "a" * 29 + "b"},
    "puzzle boggle": {"best": True},
    "wordle next": {"length": 8, "strategy": "optimal"},
    "wordle solve": {"secret": "aaa", "strategy": "optimal", "max_guesses": 30},
    "wordle review": {"guesses": "abc def", "secret": "xyz", "strategy": "optimal"},
    "wordle bench": {"length": 8},
    "wordle tree": {"length": 8, "strategy": "optimal", "hard": True},
    "wordle openers": {"length": 8, "strategy": "optimal"},
}
# These take time in step with the dictionary or with what is typed, so no small input is slow.
LINEAR = {
    "reach": {"word": "aaa"},
    "judge ladder": {"words": "aaa", "end": "zzz"},
    "judge wordle": {"secret": "aaa"},
    "tiles": {"text": "a"},
    "list": {},
    "match": {"pattern": "*"},
    "anagram": {"letters": "?" * 8},
    "lookup": {"text": "a"},
    "wordle score": {"guess": "a", "secret": "b"},
    "info": {},
    "verify": {},
}


@pytest.fixture(scope="module")
def hard(tmp_path_factory):
    generator, folder = random.Random(1), tmp_path_factory.mktemp("hard")
    words = [
        *map("".join, product(ascii_lowercase, repeat=3)),
        *map("".join, product(ascii_lowercase[:17], repeat=4)),
        *map("".join, product("ab", repeat=11)),
        *("".join(generator.choices("abcdefgh", k=8)) for _ in range(60_000)),
        *("a" * count + "b" for count in range(1, 100)),
    ]
    pipeline.build(write_words(folder / "hard.txt", words), artifacts=folder)
    return wordquery.open("hard", folder)


def ask(name, words, **options):
    command, values = QUERIES[name], (SLOW | LINEAR)[name] | options
    if command.takes("self"):
        return command.function(words, **values)
    return command.function(
        **values, **{"artifacts": words.artifacts} if command.takes("artifacts") else {}
    )


def typed(name, words):
    line = [*name.split(), "--artifacts", words.artifacts]
    for parameter in QUERIES[name].parameters():
        value = (SLOW | LINEAR)[name].get(parameter.name)
        if value is not None:
            line += [parameter.flag] if parameter.flag else []
            line += [] if value is True else [str(value)]
    return line


def check_stopped(name, query):
    started = time.monotonic()
    if QUERIES[name].is_search:
        result = query()
        assert result.reason or (name == "puzzle boggle" and result.score > 0)
        assert not result.as_dict().get("proven")
    else:
        with pytest.raises(OutOfTimeError):
            query()
    assert time.monotonic() - started < GENEROUS_SECONDS


def test_every_query_has_an_input_here():
    assert sorted([*SLOW, *LINEAR]) == sorted(QUERIES)


@pytest.mark.parametrize("name", SLOW)
def test_seconds_stop_a_slow_query(hard, name):
    check_stopped(name, lambda: ask(name, hard, seconds=0.2))


@pytest.mark.parametrize("name", SLOW)
def test_another_thread_cancels_a_slow_query(hard, name):
    cancel = Cancel()
    threading.Timer(0.2, cancel.set).start()
    check_stopped(name, lambda: ask(name, hard, cancel=cancel))


@pytest.mark.parametrize("name", QUERIES)
def test_a_command_with_no_time_left_says_so(hard, name):
    done = wq(*typed(name, hard), "--seconds", "0.000001", "--json")
    document = json.loads(done.stdout)
    if QUERIES[name].is_search:
        assert done.returncode in (0, 1) and document["reason"]
    else:
        assert (done.returncode, document["error"]["kind"]) == (2, "timeout")


@pytest.mark.parametrize("name", ["graph", "boggle", "wordle next", "wordle bench"])
def test_ctrl_c_stops_a_command(hard, name):
    with subprocess.Popen([*WQ, *typed(name, hard)], stdout=subprocess.PIPE) as process:
        try:
            time.sleep(1.5)
            process.send_signal(signal.SIGINT)
            output, _ = process.communicate(timeout=GENEROUS_SECONDS)
        finally:
            process.kill()
    assert process.returncode == 130 and bool(output) == QUERIES[name].is_search


def test_streams_stop_too(hard):
    for stream in (
        hard.ladders("a" * 11, "b" * 11, seconds=0.1),
        hard.boggle_batch(cycle(["abc/def/ghi"]), seconds=0.1),
        hard.boggle_batch([MAZE], seconds=0.1),
        hard.boggle_stream([(b"aaaaa/" * 5 + b"xxxxx/bxxxx\n") * 9000], threads=2, seconds=0.1),
    ):
        with pytest.raises(OutOfTimeError):
            sum(1 for _ in stream)


def test_cancelling_one_query_leaves_the_others_alone(english):
    expected, cancel = english.wordle("crane=bbbby", strategy="optimal"), Cancel()
    with ThreadPoolExecutor(3) as pool:
        endless = pool.submit(english.wordle, strategy="optimal", cancel=cancel)
        others = [pool.submit(english.wordle, "crane=bbbby", strategy="optimal") for _ in range(20)]
        others[2].result()
        cancel.set()
        assert [other.result() for other in others] == [expected] * 20
        assert expected.proven and not endless.result().proven


def test_a_search_that_is_paused_and_resumed_finds_the_same_tree(english, monkeypatch):
    expected = english.wordle_tree("crane=bbbbb", strategy="optimal")
    for pause in (0.001, 0.01, 0.03):
        monkeypatch.setattr("wordquery._wordle.plans.planning.FIRST_TRY_SECONDS", pause)
        assert english.wordle_tree("crane=bbbbb", strategy="optimal", seconds=1000) == expected


def test_a_stopped_ranking_says_what_it_has(hard):
    done = wq(*typed("wordle openers", hard), "aaaaaaab", "--seconds", "0.001")
    assert done.returncode == 1 and "no opener's total" in done.stdout


def test_long_words_on_many_threads_need_memory_only_for_the_candidates(tmp_path):
    generator = random.Random(1)
    words = ["".join(generator.choices("abcdefgh", k=15)) for _ in range(6000)]
    pipeline.build(write_words(tmp_path / "long.txt", words), artifacts="a")
    query = "wordle --length 15 --artifacts a --threads".split()

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    assert wq_json(*query, 64, preexec_fn=cap) == wq_json(*query, 1)


def test_a_batch_answers_or_refuses_a_huge_line(english):
    clues = " ".join(["crane=bbybg"] * 1000)
    lines = [
        f"lookup '{'a' * 1_000_000}'",
        f"wordle {clues} crane=gbbbb",
        f"wordle {' '.join([clues] * 9)}",
    ]
    long_word, contradiction, too_many = map(
        json.loads, wq("batch", "--seconds", 5, stdin="\n".join(lines)).stdout.splitlines()
    )
    assert long_word["results"][0]["status"] == "none"
    assert contradiction["reason"] == "no word fits after the clue crane=gbbbb: check its colours"
    assert too_many["error"]["kind"] == "limit"


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("last", ["qqqqqqqq=bbbbbbbb", "qqqqqqqq=ggggbbbb"])
def test_many_clues_are_not_all_applied_once_a_query_is_stopped(english, strict, last, monkeypatch):
    monkeypatch.setattr("wordquery._base.deadline.GRACE_SECONDS", 0)
    cancel = Cancel()
    cancel.set()
    for query in english.wordle, english.wordle_tree:
        result = query([*["qqqqqqqq=bbbbbbbb"] * 1999, last], strict=strict, cancel=cancel)
        assert not result.answered and "stopped before" in result.reason


@pytest.mark.parametrize("seconds", [Fraction(3), Decimal(3), numpy.int64(3), numpy.float32(3)])
def test_seconds_may_be_any_real_number(english, seconds):
    assert english.wordle("crane=bbybg", seconds=seconds) == english.wordle("crane=bbybg")
    assert english.puzzle_boggle(seed=1, seconds=seconds) == english.puzzle_boggle(seed=1)


def test_a_deep_strategy_becomes_a_document():
    words = compile_words(["a" + chr(0x4E00 + i) for i in range(249)])
    tree = words.wordle_tree(length=2, hard=True, answers_only=True)
    branch, depth = tree.as_dict()["tree"], 1
    while branch["next"]:
        [branch], depth = branch["next"].values(), depth + 1
    assert depth == tree.max == 249


HUGE = {
    "list": {},
    "match": {"pattern": "*", "sort": "length"},
    "anagram": {"letters": "?" * 8, "partial": True},
    "lookup": {"text": ["aaa"] * 100_000},
    "tiles": {"text": ["aaa"] * 100_000},
    "ladder": {},
    "boggle": {"board": None, "random": "25x25", "seed": 1},
    "puzzle boggle": {"best": False, "count": 5000, "force": True},
}


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", HUGE)
def test_an_answer_that_is_too_long_is_refused_while_it_is_small(hard, name):
    def refused():
        with pytest.raises(LimitError, match="limit of 20,000 bytes"):
            ask(name, hard, **HUGE[name], max_bytes=20_000)

    refused()  # so that imports are not counted
    assert peak_bytes(refused) < 3_000_000


@pytest.mark.parametrize("name", ["list", "match", "anagram", "lookup", "tiles", "boggle"])
def test_an_answer_that_just_fits_is_given(hard, name):
    values = HUGE[name] | ({"text": ["aaa"] * 3072} if "text" in HUGE[name] else {})
    text = to_json(ask(name, hard, **values))
    answer = ask(name, hard, **values, max_bytes=len(text))
    assert to_json(answer, len(text)) == text
    with pytest.raises(LimitError):
        to_json(answer, len(text) - 1)


@pytest.mark.parametrize("sort", ["length", "common"])
def test_a_sorted_list_takes_memory_in_step_with_its_limit(english, sort):
    english.list(sort=sort, limit=3)
    assert peak_bytes(lambda: english.list(sort=sort, limit=3)) < 300_000
