import csv
import subprocess
from itertools import islice, pairwise, product
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import compile_words, needed, word_sets, wq
from twins import ladders as twin
from wordquery import InputError, LimitError, UnknownWordError, _core

MOVES = st.sets(st.sampled_from(["change", "insert", "delete", "anagram"]), min_size=1).map(sorted)
THREE_LETTERS = word_sets("abcé", 3, 3, least=12, most=36)


@given(word_sets("abé", least=15), MOVES, st.randoms(use_true_random=True))
def test_ladders_match_the_twin(words, moves, random):
    dictionary = compile_words(words)
    for _ in range(10):
        start, end, *avoid = random.sample(words, random.randint(2, 4))
        usable = set(words) - set(avoid)
        layers = twin.layers(usable, start, moves)
        reach = dictionary.reach(start, moves=moves, avoid=avoid)
        assert reach.by_steps == list(map(len, layers))
        assert reach.farthest == (layers[-1] if reach.reachable else [])
        if len(start) == len(end) or {"insert", "delete"} & set(moves):
            expected = twin.shortest_ladders(usable, start, end, moves)
            result = dictionary.ladder(start, end, moves=moves, avoid=avoid, all=True, limit=0)
            assert (result.paths, result.count) == (expected, len(expected))
            assert result.path == next(iter(expected), None)
            assert bool(result.reason) == (not expected)


@given(THREE_LETTERS, st.randoms(use_true_random=True))
def test_commonness_via_and_common_match_the_twin(words, random):
    counts = {word: random.randint(1, 4) for word in words[3:]}
    rank = {
        w: sum(n > counts[w] for n in counts.values()) if w in counts else 1 << 30 for w in words
    }
    dictionary = compile_words(
        ["word,count", *(f"{word},{counts.get(word, '')}" for word in words)]
    )
    for _ in range(10):
        start, via, end = random.sample(words, 3)
        first, second = (twin.shortest_ladders(words, *leg) for leg in [(start, via), (via, end)])
        assert dictionary.ladder(start, via).path == min(
            first, key=lambda p: sum(map(rank.get, p)), default=None
        )
        joined = dictionary.ladder(start, end, via=via, all=True, limit=0)
        assert joined.paths == [a + b[1:] for a, b in product(first, second)]
        assert joined.count == len(first) * len(second)
        everyday = twin.shortest_ladders({start, end, *counts}, start, end)
        assert dictionary.ladder(start, end, common=True, all=True).paths == everyday


@pytest.mark.slow
def test_many_ladders_in_a_row_leave_nothing_behind():
    """Scratch space is cleared only now and then, and a much-used graph is read another way."""
    generator = Random(1)
    words = generator.sample(list(map("".join, product("abcde", repeat=4))), 130)
    dictionary = compile_words(words)
    for _ in range(300):
        start, end = generator.sample(words, 2)
        expected, result = twin.shortest_ladders(words, start, end), dictionary.ladder(start, end)
        assert (result.path, result.count) == (next(iter(expected), None), len(expected))
        assert result == dictionary.ladder(start.upper(), end, seconds=100)


@pytest.fixture(params=["single sweeps", "crowds"])
def sweeps(request, monkeypatch):
    monkeypatch.setattr(_core, "LADDER_PATIENCE", 0 if request.param == "crowds" else 10**9)


@given(THREE_LETTERS)
def test_statistics_match_the_twin(sweeps, words):
    layers = {word: twin.layers(words, word) for word in words}
    sizes = [
        len(group)
        for group in {frozenset(w for layer in ls for w in layer) for ls in layers.values()}
    ]
    graph = compile_words(words).graph(3)
    assert graph.edges == sum(len(twin.neighbours(words, word)) for word in words) // 2
    assert (graph.components, graph.largest, graph.isolated) == (
        len(sizes),
        max(sizes),
        sizes.count(1),
    )
    assert graph.diameter == max(map(len, layers.values())) - 1
    assert graph.path[-1] in layers[graph.path[0]][graph.diameter]


@given(THREE_LETTERS, st.integers(1, 6), st.booleans())
def test_a_puzzle_is_found_exactly_when_one_exists(sweeps, words, steps, unique):
    rude = set(words[::5])
    fitting = [
        path
        for start in words
        for layer in twin.layers(words, start)[steps : steps + 1]
        for end in layer
        for ladders in [twin.shortest_ladders(words, start, end)]
        for path in ladders
        if not rude & set(path) and not (unique and len(ladders) > 1)
    ]
    puzzle = compile_words(words, offensive=sorted(rude)).puzzle_ladder(
        3, steps, unique=unique, seed=1
    )
    assert puzzle.path in fitting if fitting else puzzle.path is None and puzzle.reason


@pytest.mark.parametrize(
    ("length", "steps", "unique"), [(3, 7, True), (4, 13, False), (5, 21, True)]
)
def test_crowds_change_no_diameter_and_no_calendar(english, monkeypatch, length, steps, unique):
    answers = []
    for patience in (0, 10**9):
        monkeypatch.setattr(_core, "LADDER_PATIENCE", patience)
        calendar = english.puzzle_ladder(length, steps, unique=unique, count=5, seed=1)
        answers.append((english.graph(length).diameter, calendar))
    assert answers[0] == answers[1]


def test_a_graph_in_which_every_word_is_alike():
    words = compile_words(map("".join, product("abcdefgh", repeat=3)))
    assert words.graph(3).diameter == 3 and words.puzzle_ladder(3, 3).count == 6
    assert "more than 3" in words.puzzle_ladder(3, 4).reason
    assert "exactly one" in words.puzzle_ladder(3, 2, unique=True).reason


def test_a_seed_sets_the_same_puzzle_of_everyday_words(english):
    puzzle = english.puzzle_ladder(5, 6, unique=True, seed=3)
    assert (
        puzzle
        == english.puzzle_ladder(5, 6, unique=True, seed=3)
        != english.puzzle_ladder(5, 6, seed=4)
    )
    assert english.ladder(puzzle.start, puzzle.end, common=True, all=True).paths == [puzzle.path]
    assert "more than" in english.puzzle_ladder(4, 90).reason


@pytest.mark.parametrize("diamonds", [62, 64, 70, 300])
def test_the_count_stays_exact_past_64_bits(diamonds):
    """The words form diamonds in a row, and each doubles the count."""
    letters = [chr(0x4E00 + i) for i in range(diamonds // 2 + 1)]
    halves = [(a, b, x + y) for a, b in pairwise(letters) for x, y in product(a + b, repeat=2)]
    dictionary = compile_words([w for a, b, half in halves for w in (half + a * 2, b * 2 + half)])
    ends = letters[0] * 4, letters[-1] * 4
    assert dictionary.ladder(*ends).count == 2**diamonds
    assert len(dictionary.ladder(*ends, all=True).paths) == 1000
    assert len(list(islice(dictionary.ladders(*ends), 3000))) == 3000
    with pytest.raises(LimitError):
        dictionary.ladder(*ends, all=True, limit=0)


@pytest.mark.parametrize(
    ("end", "options", "reason"),
    [
        ("zzz", {}, '"zzz" has no neighbours'),
        ("pin", {}, "separate groups, of 3 and 2 words"),
        ("pin", {"moves": "change,anagram"}, "separate groups, of 3 and 2 words"),
        ("cog", {"avoid": "cot"}, "avoided"),
        ("cog", {"moves": "insert"}, "reach 0 words"),
    ],
)
def test_no_ladder_explains_itself(end, options, reason):
    result = compile_words("cat cot cog pin pen zzz").ladder("cat", end, **options)
    assert (result.steps, result.path, result.count) == (None, None, 0)
    assert reason in result.reason


@pytest.mark.parametrize(
    ("end", "options", "error", "message"),
    [
        ("CAT", {}, InputError, "identical"),
        ("cats", {}, InputError, "differ in length"),
        ("cut", {}, UnknownWordError, "not in the dictionary"),
        ("cott", {}, UnknownWordError, "did you mean: cot"),
        ("cot", {"avoid": ["cot"]}, InputError, "avoid"),
        ("cot", {"moves": "hop"}, InputError, "hop"),
        ("cot", {"common": True}, InputError, "which words are common"),
        ("cot", {"all": True, "limit": -1}, InputError, "limit"),
    ],
)
def test_bad_input_names_its_cause(end, options, error, message):
    with pytest.raises(error, match=message):
        compile_words("cat cot cats").ladder("cat", end, **options)


def test_networkx_and_graphviz_open_the_exports():
    dictionary = compile_words("node nods nodé edge")
    pairs = [("node", "nods"), ("node", "nodé"), ("nods", "nodé")]
    for suffix in ("graphml", "csv", "dot"):
        dictionary.graph(4, export=f"graph.{suffix}")
    graph = networkx.read_graphml("graph.graphml")
    assert (len(graph), sorted(graph.edges)) == (4, pairs)
    with open("graph.csv", encoding="utf-8") as file:
        assert [(row["source"], row["target"]) for row in csv.DictReader(file)] == pairs
    with pytest.raises(InputError, match="graphml"):
        dictionary.graph(4, export="graph.xyz")
    needed("gc")
    assert subprocess.check_output(["gc", "-n", "-e", "graph.dot"]).split()[:2] == [b"4", b"3"]


def test_layers_are_written_in_the_same_order_by_every_process(english):
    query = "ladder cat horse --moves change,insert,delete,anagram --layers --json".split()
    assert len({wq(*query, env={"PYTHONHASHSEED": seed}).stdout for seed in "1234"}) == 1
