"""For every query, the inputs that take the most time or memory, within a request's 1 MB."""

from itertools import cycle, islice
from typing import Any

import wordquery

Request = tuple[str, dict[str, Any]]  # a command's name, and its values

ANY_MOVE = "change,insert,delete,anagram"
MARKS = "a" + "\u0301\u0323" * 240_000
LONG_TEXTS = MARKS, "ż" * 490_000, "a" * 990_000
# Of each dictionary: a ladder with very many ways, and one that searches most of the words.
LADDERS = {
    "english": (
        {"start": "tickets", "end": "tickers", "via": "reeking"},
        {"start": "cat", "end": "strengths"},
    ),
    "polish": (
        {"start": "kot", "end": "kat", "via": "niedopracowanymi", "moves": "change,insert,delete"},
        {"start": "kot", "end": "niedopracowanymi"},
    ),
}


def worst_inputs(words: wordquery.Dictionary) -> list[Request]:
    length = {"english": 8, "polish": 12}[words.name]  # the commonest
    some = words.list(length, limit=40_000).words
    many = list(islice(cycle(some), 40_000))
    return [
        ("info", {}),
        *_words(many),
        *_ladders(*LADDERS[words.name], length, many),
        *_boggle(many),
        *_wordle(length, some),
        *_judging(LADDERS[words.name][1], many),
        *_puzzles(length, many),
        *(request for text in LONG_TEXTS for request in _with_text(text)),
    ]


def _words(many: list[str]) -> list[Request]:
    limits = 0, 3, 500_000
    return [
        *(("list", {"sort": sort, "limit": n}) for sort in ("alpha", "length") for n in limits),
        ("list", {"sort": "common"}),
        ("match", {"pattern": "*a*e*", "sort": "length"}),
        ("match", {"pattern": "[a-ż]" * 160_000}),
        ("anagram", {"letters": "?" * 40, "partial": True}),
        *((name, {"text": t}) for name in ("lookup", "tiles") for t in (many, ["a"] * 200_000)),
    ]


def _ladders(
    plenty: dict[str, str], far: dict[str, str], length: int, many: list[str]
) -> list[Request]:
    return [
        *(("ladder", plenty | {"all": True, "limit": n}) for n in (30_000, 100_000, 1_000_000)),
        ("ladder", far | {"moves": ANY_MOVE, "layers": True}),
        ("ladder", far | {"moves": ANY_MOVE, "avoid": many}),
        ("ladder", {"start": "qzqzqzqzqzqzqzqz", "end": "zqzqzqzqzqzqzqzq"}),
        ("reach", {"word": far["start"], "moves": ANY_MOVE}),
        *(("graph", {"length": n}) for n in (5, length)),
    ]


def _boggle(many: list[str]) -> list[Request]:
    letters = "".join(many)[:250_000]
    return [
        *(("boggle", {"random": size, "seed": 1}) for size in ("100x100", "500x500")),
        *(("boggle", {"random": size, "seed": 1, "no_paths": True}) for size in ("200", "500")),
        ("boggle", {"board": letters}),
        ("boggle", {"board": " ".join(letters)}),
        ("boggle", {"board": [list(letters[:400])] * 400}),
        ("boggle", {"board": ["a"] * 200_000}),
    ]


def _wordle(length: int, some: list[str]) -> list[Request]:
    no_news = "ж" * length + "=" + "b" * length
    first, last = some[0], some[-1]
    requests: list[Request] = [
        ("wordle next", {"clues": [no_news + f",{'b' * length}" * 31]}),
        ("wordle next", {"clues": [no_news] * 2000, "hard": True}),
        ("wordle next", {"clues": [no_news] * 1999 + ["ж" * length + "=" + "g" * length]}),
        ("wordle next", {"length": length, "max_guesses": 1}),
        *(("wordle next", {"length": n, "hard": True}) for n in (5, 6, length)),
        ("wordle next", {"length": length, "top": 10**6}),
        ("wordle next", {"length": length, "avoid": some}),
        ("wordle next", {"length": length, "weighted": True}),
        ("wordle solve", {"secret": ",".join(some[:32])}),
        ("wordle bench", {"secrets": some}),
        ("wordle openers", {"words": some}),
    ]
    for strategy in "minimax", "optimal":
        requests += [
            ("wordle solve", {"secret": last, "strategy": strategy}),
            ("wordle review", {"guesses": some[1:6], "secret": first, "strategy": strategy}),
            *(
                (f"wordle {name}", {"length": n, "strategy": strategy})
                for name in ("next", "bench", "tree", "openers")
                for n in (5, length)
            ),
        ]
    return requests


def _judging(far: dict[str, str], many: list[str]) -> list[Request]:
    most = many[:10_000]
    return [
        (
            "judge ladder",
            {"words": [far["start"], *most[1:]], "end": far["end"], "moves": ANY_MOVE},
        ),
        ("judge boggle", {"board": "".join(many)[:250_000], "words": most}),
        *(("judge wordle", {"guesses": guesses, "secret": many[-1]}) for guesses in ([], most)),
    ]


def _puzzles(length: int, many: list[str]) -> list[Request]:
    calendar = {"count": 100_000, "start": "2031-01-01", "force": True}
    return [
        ("puzzle wordle", {"length": length}),
        ("puzzle wordle", {"length": length, "avoid": many, **calendar}),
        ("puzzle ladder", {"length": length, "steps": 40, "unique": True}),
        ("puzzle ladder", {"length": length, "steps": 2}),
        ("puzzle ladder", {"length": 5, "steps": 4, **calendar}),
        ("puzzle boggle", {"size": "500x500"}),
        ("puzzle boggle", {"size": "500x500", "best": True}),
        ("puzzle boggle", {"size": "100x100", "avoid": many}),
        ("puzzle boggle", {"size": "4x4", **calendar, "count": 12_000}),
        ("puzzle boggle", {"size": "30x30", **calendar, "count": 200}),
    ]


def _with_text(text: str) -> list[Request]:
    half = text[: len(text) // 2]
    return [
        *((name, {"text": text}) for name in ("lookup", "tiles")),
        *(("list", {name: text}) for name in ("prefix", "only", "contains", "fits")),
        ("anagram", {"letters": text}),
        ("ladder", {"start": half, "end": half}),
        ("reach", {"word": text}),
        ("boggle", {"board": text}),
        ("puzzle boggle", {"with_word": text}),
        ("wordle score", {"guess": half, "secret": half}),
        ("wordle solve", {"secret": text}),
        *(("wordle next", {name: text}) for name in ("has", "opener", "avoid")),
        ("wordle next", {"clues": f"{text}=b"}),
        ("wordle next", {"clues": f"crane={text.replace('a', 'b')}"}),
    ]


def described(request: Request) -> str:
    name, values = request
    return f"`{name}` " + " ".join(f"{key}={ascii(v)[:24]}" for key, v in values.items())
