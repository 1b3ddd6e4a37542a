"""Published and independently computed answers on public word lists."""

import re

import pytest

import wordquery
from twins.optimal import replay
from wordquery import pipeline


def test_words(reference):
    words = reference("enable")
    assert [words.lookup(text) for text in ("hello", "hel", "qyxq")] == ["word", "prefix", "none"]
    assert words.match("c?o??w??d").words == ["crosswind", "crossword"]
    assert len(words.anagram("retains")) == 9


@pytest.mark.parametrize(
    ("case", "count"), [("fold", 416_293), ("keep", 416_297), ("skip", 341_124)]
)
def test_case(lists, case, count):
    result = pipeline.build(
        lists / "dwyl-words.txt", case=case, artifacts="a", wordle_lengths="none"
    )
    assert result.dictionaries[0].words == count


@pytest.mark.parametrize(("name", "edges"), [("enable", 135_785), ("alpha", 293_737)])
def test_edges(reference, name, edges):
    assert sum(reference(name).graph(length).edges for length in range(1, 40)) == edges


@pytest.mark.parametrize(
    ("name", "query", "steps", "count", "first"),
    [
        ("enable", "cat dog", 3, 2, "cat cot cog dog"),
        ("enable", "ruby gold", 6, 35, "ruby rube robe role bole bold gold"),
        ("enable", "head tail", 4, 1, "head heal heil hail tail"),
        ("enable", "which group", 13, 13, None),
        ("enable", "cold warm", 4, 6, None),
        ("enable", "cold warm cord", 4, 2, None),
        ("alpha", "ruby gold", 4, 1, None),
        ("alpha", "which group", 8, 6, None),
    ],
)
def test_ladders(reference, name, query, steps, count, first):
    start, end, *avoid = query.split()
    result = reference(name).ladder(start, end, avoid=avoid, all=True)
    assert (result.steps, result.count, len(result.paths)) == (steps, count, count)
    assert result.path == (first.split() if first else min(result.paths))


def test_reach(reference):
    result = reference("enable").reach("ruby")
    assert (result.reachable, result.farthest, result.max_steps) == (3822, ["unau"], 14)


@pytest.mark.parametrize(
    ("length", "expected"),
    [
        (3, [978, 7901, 6, 973, 5, 9]),
        (4, [3919, 21169, 78, 3823, 65, 17]),
        (5, [8672, 25057, 910, 7437, 743, 30]),
    ],
)
def test_graphs(reference, length, expected):
    result = reference("enable").graph(length)
    assert [
        result[key] for key in "words edges components largest isolated diameter".split()
    ] == expected


@pytest.mark.parametrize(
    ("board", "score", "count", "longest"),
    [
        ("str/eae/dlp", 545, 267, None),
        ("pers/late/sind", 1651, 600, None),
        ("pers/latg/sine/ters", 3625, 1045, "replastering"),
        ("ligdr/manes/ietil/dsrac/sepes", 10406, 2344, "interspecies presidential streamliners"),
        ("qeu/xex/xxx", 2, 1, "queue"),
        ("qat/xxx/xxx", 2, 2, "qua tax"),
    ],
)
def test_boggle(reference, simd, board, score, count, longest):
    result, [tally] = reference("enable").boggle(board), reference("enable").boggle_batch([board])
    assert (result.score, result.count) == (tally.score, tally.count) == (score, count)
    assert longest is None or result.longest == longest.split()


def test_boggle_details(reference):
    assert list(map(len, reference("enable").boggle("str/eae/dlp").longest)) == [8] * 5
    assert reference("enable").boggle("qat/xxx/xxx", plain_q=True).longest == ["qat", "tax"]


@pytest.mark.parametrize(
    "case",
    [
        "paper apple yygyb",
        "geese those bbbgg",
        "added dread yybyg",
        "label skill ybbbg",
        "error elder gbbbg",
        "speed abide bbyby",
        "speed erase ybyyb",
    ],
)
def test_feedback(case):
    guess, secret, colours = case.split()
    assert wordquery.feedback(guess, secret) == tuple(map("byg".index, colours))


def test_hard_mode(reference):
    def allowed(clue):
        return [
            guess.guess for guess in reference("2022-all").wordle(clue, hard=True, top=20_000).top
        ]

    assert "candy" not in allowed("cecum=gbybb") and "cocky" in allowed("cecum=gbybb")
    assert "pagle" in allowed("tarse=bgbby")


def test_minimax(reference, lists):
    words = reference("2021")
    assert (words.wordle().guess, words.wordle().worst_case) == ("raise", 168)
    assert (reference("2022-all").wordle().guess, reference("2022-all").wordle().worst_case) == (
        "seria",
        862,
    )
    game = words.wordle_solve("guano")
    assert game.fallback and game.guesses[-1].guess == "guano"
    tree = words.wordle_tree()
    answers = (lists / "wordle-2021-answers.txt").read_text().split()
    assert sum(replay(tree.as_dict()["tree"], answers)) == tree.total <= 8153


def test_minimax_without_the_deeper_search(reference, monkeypatch):
    monkeypatch.setattr("wordquery._wordle.game.STRATEGIES", ("plain minimax",))
    assert reference("2021").wordle_bench(strategy="plain minimax").total == 8155


@pytest.mark.parametrize(
    ("clue", "remaining", "worst", "total"),
    [("raise=bbbbb", 168, [13, 13, 15], 465), ("crane=bbybg", 49, [5, 7, 9], 126)],
)
def test_positions(reference, clue, remaining, worst, total):
    words = reference("2021")
    assert [
        words.wordle(clue, max_guesses=40, **mode).worst_case  # so that every guess is sure
        for mode in ({}, {"hard": True}, {"answers_only": True})
    ] == worst
    result = words.wordle(clue, strategy="optimal")
    assert (result.remaining, result.total, result.proven) == (remaining, total, True)


@pytest.mark.parametrize(
    ("year", "mode", "totals"),
    [
        (
            "2021",
            "normal",
            {
                "salet": 7920,
                "reast": 7923,
                "crate": 7926,
                "trace": 7926,
                "slate": 7928,
                "crane": 7930,
            },
        ),
        (
            "2021",
            "hard",
            {"salet": 8122, "least": 8127, "reast": 8134, "crate": 8143, "crane": 8155},
        ),
        ("2022", "normal", {"tarse": 7883, "salet": 7894, "reast": 7896}),
        ("2022", "hard", {"salet": 8097, "least": 8104, "reast": 8112}),
    ],
)
def test_alex_selbys_optimal_totals(reference, lists, year, mode, totals):
    words, options = reference(year), {"strategy": "optimal", "hard": mode == "hard"}
    ranked = words.wordle_openers(sorted(totals), **options).openers
    assert [(o.guess, o.total, o.proven) for o in ranked] == [
        (*pair, True) for pair in totals.items()
    ]
    tree = words.wordle_tree(opener="salet", **options)
    turns = replay(
        tree.as_dict()["tree"], (lists / f"wordle-{year}-answers.txt").read_text().split(), mode
    )
    assert sum(turns) == tree.total == totals["salet"] and max(turns) <= 6 and tree.proven


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opener", "hard", "total"),
    [
        ("tarse", False, 11_219),
        ("salet", False, 11_235),
        ("caret", False, 11_252),
        ("adieu", False, 11_815),
        ("tarse", True, 11_627),
        ("plast", True, 11_653),
        ("adieu", True, None),
    ],
)
def test_alex_selbys_totals_on_the_2023_lists(reference, opener, hard, total):
    result = reference("2023").wordle(strategy="optimal", opener=opener, hard=hard)
    assert (result.total, result.proven) == (total, True)


@pytest.mark.slow
def test_a_poor_opener(reference):
    result = reference("2022").wordle(strategy="optimal", opener="fuzzy")
    assert (result.total, result.at_least, result.proven) == (9140, 9140, True)


@pytest.mark.slow
def test_four_guesses_never_suffice(reference):
    result = reference("2021").wordle(strategy="optimal", max_guesses=4)
    assert (result.guess, result.proven) == (None, True)


class Until(wordquery.Progress):
    """Stops a search one report after it shows a total, when that strategy has been read out."""

    def __init__(self, total):
        self.total, self.cancel, self.is_reached = total, wordquery.Cancel(), False

    def update(self, task, done, total, detail=""):
        if self.is_reached:
            self.cancel.set()
        best = re.match(r"best ([\d,]+),", detail)
        self.is_reached = bool(best) and int(best[1].replace(",", "")) <= self.total


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opener", "mode", "guesses", "total"),
    [("lants", "normal", 6, 52_896), ("thump", "hard", 7, 58_715)],
)
def test_the_best_known_trees_with_every_word_as_an_answer(
    reference, lists, opener, mode, guesses, total
):
    until = Until(total)
    options = {
        "hard": mode == "hard",
        "max_guesses": guesses,
        "progress": until,
        "cancel": until.cancel,
    }
    tree = reference("2021-all").wordle_tree(strategy="optimal", opener=opener, **options)
    turns = replay(
        tree.as_dict()["tree"], (lists / "wordle-2021-guesses.txt").read_text().split(), mode
    )
    assert tree.at_least <= sum(turns) == tree.total <= total and max(turns) <= guesses


def test_the_bundled_dictionary_solves_99_percent_of_the_real_answers(english, lists):
    result = english.wordle_bench((lists / "wordle-2021-answers.txt").read_text().split())
    assert len(result.failed) <= 0.01 * result.games
