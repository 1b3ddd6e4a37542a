"""Schemathesis makes requests from the schema, and checks the responses against it."""

import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from schemathesis.specs.openapi.checks import response_schema_conformance

from live_server import Server
from test_declarations import SAMPLES

# A value can fit the schema and still be no word, and a slow query is refused with 503.
SETTINGS = """
[checks]
positive_data_acceptance.expected-statuses = [200, 400, 404, 503]
negative_data_rejection.expected-statuses = [400, 404, 405]
not_a_server_error.expected-statuses = ["2xx", "4xx", 503]
"""
# Made-up words are seldom in a dictionary, so these reach the answers that fuzzing does not.
ANSWERED = [
    *((name, values) for name, values in SAMPLES.items() if name != "verify"),
    ("ladder", {"start": "cat", "end": "dijk", "layers": True}),
    ("boggle", {"board": "dij/ak"}),
    ("puzzle ladder", {"steps": 30}),
    ("puzzle boggle", {"size": "1x1", "min_score": 9}),
    ("puzzle ladder", {"length": 3, "steps": 2, "count": 2, "start": "2031-01-01"}),
    ("puzzle boggle", {"size": "2x2", "count": 1}),
    ("puzzle wordle", {"length": 3, "count": 99}),
    ("graph", {"length": 9}),
    ("wordle next", {"clues": "cat=gbb,bbb"}),
    ("wordle next", {"clues": "cat=ggy", "strategy": "optimal"}),
    *((name, SAMPLES[name] | {"seconds": 1e-9}) for name in ("wordle bench", "wordle tree")),
]


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_url(f"{server.url}/openapi.json")


@pytest.mark.parametrize(("name", "values"), ANSWERED)
def test_an_answer_fits_the_schema(schema, name, values):
    operation = schema["/v1/" + name.replace(" ", "/")]["POST"]
    case = operation.Case(
        body=values | {"dict": "tiny"} | ({"force": True} if "count" in values else {}),
        media_type="application/json",
    )
    assert case.call_and_validate(checks=[response_schema_conformance]).status_code == 200


@pytest.mark.parametrize(
    ("kind", "field"), [("ladder", "path"), ("boggle", "board"), ("wordle", "secret")]
)
def test_a_calendars_schema_has_its_own_keys_and_no_others(server, kind, field):
    named = server.ask("/openapi.json").json["components"]["schemas"]
    calendar = server.ask(f"/v1/puzzle/{kind}?count=1&start=2031-01-01").json
    declared = named[f"{kind.capitalize()}Calendar"]["properties"]
    assert declared["kind"]["const"] == calendar["kind"]
    assert declared["terms"]["properties"].keys() == calendar["terms"].keys()
    name = declared["puzzles"]["anyOf"][0]["items"]["$ref"].rpartition("/")[2]
    assert named[name]["properties"].keys() == calendar["puzzles"][0].keys() > {field}


def test_numbers_that_javascript_would_round_are_marked(server):
    named = server.ask("/openapi.json").json["components"]["schemas"]
    for name, field in (
        ("LadderResult", "count"),
        ("BoggleResult", "seed"),
        ("WordleCalendar", "seed"),
    ):
        assert "2^53" in named[name]["properties"][field]["description"]


@pytest.mark.slow
def test_the_server_keeps_to_its_schema(folder):
    Path("schemathesis.toml").write_text(SETTINGS)
    with Server("--artifacts", folder, "--dict", "tiny", "--seconds", 0.05) as server:
        done = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
                *("--phases", "fuzzing", "--max-examples", "10", "--generation-deterministic"),
                *("--suppress-health-check", "all", "--no-color"),
            ],
            capture_output=True,
            text=True,
            timeout=600,
        )
    assert done.returncode == 0 and " passed" in done.stdout, done.stdout + done.stderr
