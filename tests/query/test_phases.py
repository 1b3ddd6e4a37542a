"""Whatever a query is doing when its deadline passes, it ends soon after.

Times here are processor time. `make bench ONLY=stopping` measures by the clock, on Polish too.
"""

import random
import time
from functools import partial
from itertools import product
from string import ascii_lowercase

import pytest

import phases
import wordquery
from support import write_words
from wordquery import pipeline
from wordquery._base.options import begin

QUERIES = {name: command for name, command in wordquery.commands().items() if command.is_query}
ALLOWED = 0.25
SECONDS = 0.6  # long enough for an exact search to pause, make a quick plan, and go on
ANY_MOVE = "change,insert,delete,anagram"
NO_NEWS = "z" * 12 + "=" + "b" * 12

_random = random.Random(1)
LONG = sorted({"".join(_random.choices("aábcdeéf", k=12)) for _ in range(300_000)})
LETTERS = "".join(LONG)[:250_000]
WORDLE = [{"length": 12}, {"length": 12, "strategy": "optimal"}]

# Between them, a query's inputs are slow to read, to prepare, to search and to write out.
SLOW = {
    "ladder": [
        {"start": "a" * 11, "end": "b" * 11, "all": True, "limit": 10**6},
        {"start": "aaa", "end": "qqqq", "via": "zzz", "moves": ANY_MOVE, "avoid": LONG[:100_000]},
    ],
    "reach": [{"word": "aaa", "moves": ANY_MOVE, "avoid": LONG[:100_000]}],
    "graph": [{"length": 4}],
    "boggle": [
        {"board": "aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/....../b....."},
        {"board": " ".join(LETTERS)},
        {"board": LETTERS.replace("b", ".")},
        {"board": [list(LETTERS[:500])] * 500},
        {"random": "200x200", "seed": 1},
    ],
    "wordle next": [
        *WORDLE,
        {"length": 12, "max_guesses": 1},
        {"clues": "aaaa=bbbb", "hard": True, "max_guesses": 12},
        {"length": 12, "top": 10**6},
        {"clues": [NO_NEWS] * 2000, "hard": True},
        {"clues": [NO_NEWS + f",{'b' * 12}" * 31], "max_bytes": 16 << 20},
    ],
    "wordle solve": [
        {"secret": LONG[0]},
        {"secret": ",".join(LONG[:32])},
        {"secret": "aaa", "strategy": "optimal", "max_guesses": 30},
    ],
    "wordle review": [
        {"guesses": LONG[1:6], "secret": LONG[0]},
        {"guesses": "abc def", "secret": "xyz", "strategy": "optimal"},
    ],
    "wordle bench": [*WORDLE, {"secrets": LONG[:20_000]}],
    "wordle tree": [{"length": 12}, {"length": 12, "strategy": "optimal", "hard": True}],
    "wordle openers": WORDLE,
    "judge ladder": [{"words": ["aaa", *LONG[:9999]], "end": "qqqq", "moves": ANY_MOVE}],
    "judge boggle": [
        {"board": "aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/....../b.....", "words": "a" * 29 + "b"},
        {"board": LETTERS, "words": LONG[::30][:10_000]},
    ],
    "judge wordle": [{"secret": LONG[0]}, {"guesses": LONG[1:10_000], "secret": LONG[0]}],
    "puzzle ladder": [
        {"length": 4, "steps": 4, "unique": True},
        {"length": 4, "steps": 2, "count": 100_000, "force": True},
    ],
    "puzzle wordle": [{"length": 12}, {"length": 3, "count": 17_000, "force": True}],
    "puzzle boggle": [
        {"best": True},
        {"size": "4x4", "prove": True, "threads": 1},
        {"size": "2x3", "prove": True, "threads": 1},
        {"size": "500x500"},
        {"size": "10x10", "count": 1000, "force": True},
    ],
    "lookup": [{"text": LONG}],
    "tiles": [{"text": LONG}],
    "list": [{"sort": "length"}, {"sort": "length", "limit": 100_000}],
    "match": [{"pattern": "*a*", "sort": "length"}, {"pattern": "[a-é]" * 4000}],
    "anagram": [{"letters": "?" * 12, "partial": True}],
}
ALWAYS_QUICK = "info", "verify", "wordle score"  # on any dictionary that a test has time to build
CASES = [
    pytest.param(name, values, id=f"{name} {index}")
    for name, inputs in SLOW.items()
    for index, values in enumerate(inputs)
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    words = [
        *map("".join, product(ascii_lowercase, repeat=3)),
        *map("".join, product(ascii_lowercase[:17], repeat=4)),
        *map("".join, product("ab", repeat=11)),
        *("a" * count + "b" for count in range(1, 100)),
        *LONG,
    ]
    folder = tmp_path_factory.mktemp("slow")
    pipeline.build(write_words(folder / "slow.txt", words), artifacts=folder)
    return folder


def ask(folder, name, values, **options):
    """It is opened anew, so that nothing is remembered from the last run."""
    threads = {"threads": 1} if name.startswith("wordle") else {}
    return QUERIES[name].function(wordquery.open("slow", folder), **values, **threads, **options)


def test_every_query_has_inputs_here():
    assert sorted([*SLOW, *ALWAYS_QUICK]) == sorted(QUERIES)


@pytest.mark.parametrize(("name", "values"), CASES)
@pytest.mark.slow
def test_a_query_never_goes_long_without_a_check_and_ends_in_time(folder, name, values):
    assert list(phases.overruns(partial(ask, folder, name, values), SECONDS, ALLOWED)) == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "values"), CASES)
def test_a_query_ends_soon_after_it_is_stopped_in_any_phase(folder, name, values):
    assert list(phases.slow_to_stop(partial(ask, folder, name, values), SECONDS, ALLOWED)) == []


def test_the_measure_finds_a_phase_that_goes_on_regardless(monkeypatch):
    def work(seconds, each_turn):
        end = time.process_time() + seconds
        while time.process_time() < end:
            each_turn()

    def careless(**options):
        deadline = begin(options)
        deadline.check()
        work(0.1, lambda: deadline.has_passed())
        work(0.1, lambda: None)

    monkeypatch.setattr(phases, "SOURCE", __file__)
    [unchecked], [late] = phases.overruns(careless, 9, 0.05), phases.slow_to_stop(careless, 9, 0.05)
    assert "no check for" in unchecked and "late when stopped in" in late
