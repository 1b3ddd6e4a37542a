"""A year of each kind of puzzle, and how its three grades differ."""

import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from operator import ne
from typing import Any

import wordquery

from .harness import SEED, WQ, Row, dictionary, in_turns, measured, process

GRADES = "easy", "medium", "hard"
SAMPLE = 300
LONG_SEED = SEED << 52  # a short one gets a note
YEARS = [
    f"{kind}{grade}"
    for kind in ("ladder", "boggle", "wordle")
    for grade in ("", " --difficulty hard")
]


def years() -> Iterator[Row]:
    dictionary("english")
    for query in YEARS:
        year = f"puzzle {query} --count 365 --seed {LONG_SEED} -o year.json --force"
        [times] = in_turns(5, process([WQ, *year.split()]))
        yield measured(f"365 of `wq puzzle {query}`", statistics.median(times), "s")


def grades() -> Iterator[Row]:
    """The figures come from the ordinary queries, not from the measure that gives the grade."""
    words = wordquery.open(dictionary("english"))
    everyday, answers = set(words.list(common=True)), words.wordle().candidates
    families = Counter(pattern for word in answers for pattern in _with_one_blank(word))

    graph = words.ladder_graph(4)
    neighbours = {
        word: [graph.words[n] for n in graph.targets[graph.offsets[at] : graph.offsets[at + 1]]]
        for at, word in enumerate(graph.words)
        if word in everyday
    }

    def everyday_words(board: Any) -> int:
        return sum(found.word in everyday for found in board.words)

    figures: dict[str, dict[str, Callable[[Any], float]]] = {
        "ladder": {
            "steps beyond one for each letter that differs": lambda p: (
                p.steps - sum(a != b for a, b in zip(p.start, p.end, strict=True))
            ),
            "percent of greedy walks that are shortest": lambda p: (
                100 * _greedy_chance(p.start, p.end, p.steps, neighbours)
            ),
            "shortest ladders": lambda p: p.count,
            "rank of the solution's rarest word": lambda p: max(
                words.facts(word).rank or 0 for word in p.path
            ),
        },
        "boggle": {
            "words": lambda p: p.count,
            "everyday words": everyday_words,
            "percent of words that are everyday ones": lambda p: 100 * everyday_words(p) / p.count,
            "letters in a word": lambda p: statistics.mean(len(found.word) for found in p.words),
        },
        "wordle": {
            "guesses of `wordle solve --strict`": lambda p: len(
                words.wordle_solve(p.secret, strict=True).guesses
            ),
            "rank": lambda p: words.facts(p.secret).rank or 0,
            "percent with a repeated letter": lambda p: 100 * (len(set(p.secret)) < len(p.secret)),
            "answers that differ in one letter": lambda p: sum(
                families[pattern] - 1 for pattern in _with_one_blank(p.secret)
            ),
        },
    }
    for kind, measures in figures.items():
        setter = getattr(words, f"puzzle_{kind}")
        samples = [setter(count=SAMPLE, difficulty=grade, seed=SEED).puzzles for grade in GRADES]
        for name, measure in measures.items():
            means = [statistics.mean(map(measure, sample)) for sample in samples]
            shown = (f"{grade} {mean:,.2f}" for grade, mean in zip(GRADES, means, strict=True))
            yield Row(f"`puzzle {kind}`, mean {name}", ", ".join(shown))


def _greedy_chance(word: str, end: str, steps: int, neighbours: dict[str, list[str]]) -> float:
    """Each step is to any everyday word that has most of the last word's letters in place."""
    if word == end or not steps:
        return word == end
    wrong = {other: sum(map(ne, other, end)) for other in neighbours[word] if other in neighbours}
    nearest = [other for other in wrong if wrong[other] == min(wrong.values())]
    return statistics.fmean(_greedy_chance(other, end, steps - 1, neighbours) for other in nearest)


def _with_one_blank(word: str) -> list[str]:
    return [f"{word[:place]}?{word[place + 1 :]}" for place in range(len(word))]
