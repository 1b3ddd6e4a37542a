"""Python and HTTP give the answers in questions/questions.jsonl, as any other front end must.

Each line has a `route` and its `parameters`, as HTTP names them, and then the whole `answer` or the
`error`. Words about options differ by front end, so an error has no `message`, and a `reason` that
names options is given only as its `reason_options`. Whole numbers are exact, however large.
"""

import json

import pytest

import wordquery
from live_server import Server
from support import ROOT
from wordquery import pipeline

FOLDER = ROOT / "tests" / "questions"
LINES = (FOLDER / "questions.jsonl").read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def artifacts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("questions")
    pipeline.build(config=FOLDER / "dictionaries.toml", artifacts=folder)
    return folder


def read(text):
    """The last digits of a fraction may depend on the order of a sum."""
    return json.loads(text, parse_float=lambda digits: round(float(digits), 8))


def in_no_terms(document):
    if "error" in document:
        assert document["error"].pop("message")
        return document
    if "reason_options" in document:
        assert document.pop("reason")
    return {"answer": document}


def check_all(ask):
    for number, line in enumerate(LINES, 1):
        expected = read(line)
        route, parameters = expected.pop("route"), expected.pop("parameters")
        assert in_no_terms(read(ask(route, parameters))) == expected, f"line {number}"


def test_python_gives_each_answer(artifacts):
    def ask(route, parameters):
        name = {"wordle": "wordle next"}.get(route, route.replace("/", " "))
        method = wordquery.commands()[name].function.__name__
        try:
            words = wordquery.open(parameters.pop("dict"), artifacts)
            result = getattr(words, method)(**parameters)
        except wordquery.WordQueryError as error:
            return wordquery.to_json(error.as_dict())
        options = getattr(getattr(result, "reason", None), "options", None)
        return wordquery.to_json(vars(result) | ({"reason_options": options} if options else {}))

    check_all(ask)


def test_http_gives_each_answer(artifacts):
    with Server("--artifacts", artifacts, "--seconds", 60) as server:
        check_all(lambda route, parameters: server.ask(f"/v1/{route}", parameters).text)


def test_the_count_past_64_bits_is_the_one_that_its_list_was_made_for():
    assert 6**34 in [read(line).get("answer", {}).get("count") for line in LINES]
