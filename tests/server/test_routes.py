"""What the routes answer, and what they refuse."""

import json
import shlex
import socket
import subprocess

import pytest

import wordquery
from live_server import Server
from support import ROOT, needed, wq
from wordquery._base.commands import DECLARED, declare
from wordquery._server import hosts, queries, schema

SAME = {
    "ladder?start=ruby&end=gold": "ladder ruby gold",
    "ladder?start=cat&end=horse&moves=change&moves=insert,delete&all=true&limit=2": (
        "ladder cat horse --moves change,insert,delete --all --limit 2"
    ),
    "ladder?start=cat&end=dog&avoid=cot&dict=tiny": "ladder cat dog --avoid cot --dict tiny",
    "ladder?start=ruby&end=gols": "ladder ruby gols",
    "graph?length=5": "graph --length 5",
    "lookup?text=hello&text=hel&text=caf%C3%A9+x": "lookup hello hel 'café x'",
    "list": "list",
    "match?pattern=qqq%3F": "match qqq?",
    "boggle?board=cat/ser": "boggle cat/ser",
    "boggle?random=5x5&seed=7&plain_q=1": "boggle --random 5x5 --seed 7 --plain-q",
    "puzzle/boggle?with_word=cat&seed=1": "puzzle boggle --with cat --seed 1",
    "wordle?clues=crane=bbybg&hard=true": "wordle crane=bbybg --hard",
    "wordle/next?clues=crane=bbybg&threads=200": "wordle crane=bbybg",
    "wordle/score?guess=paper&secret=apple": "wordle score paper apple",
    "wordle/score?guess=ijs&secret=sij": "wordle score ijs sij",
    "wordle/score?guess=ijs&secret=sij&dict=tiny": "wordle score ijs sij --dict tiny",
}


@pytest.fixture(scope="module")
def printed(folder):
    lines = "".join(json.dumps(shlex.split(command)) + "\n" for command in SAME.values())
    answers = wq("batch", "--artifacts", folder, stdin=lines).stdout.splitlines()
    return dict(zip(SAME, answers, strict=True))


@pytest.mark.parametrize("path", SAME)
def test_an_answer_is_the_commands_json(server, folder, printed, path):
    response = server.ask(f"/v1/{path}")
    assert response.text == printed[path]
    if "error" in response.json:
        assert response.status == 400
    else:
        words = wordquery.open("tiny" if "tiny" in path else None, folder)
        assert (response.status, response.headers["X-Dictionary-Id"]) == (200, words.id)


def test_a_json_body_takes_what_the_method_takes(server, english):
    for board in "cat/ser", ["cat", "ser"], [["c", "a", "t"], ["s", "e", "r"]]:
        response = server.ask("/v1/boggle?min_length=4", {"board": board, "seed": None})
        assert response.json == english.boggle(board, min_length=4).as_dict()


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/v1/ladder?start=ruby", None, 400, "end is missing"),
        ("/v1/ladder?start=a&start=b&end=c", None, 400, "more than once"),
        ("/v1/ladder?start=a", {"start": "b"}, 400, "more than once"),
        ("/v1/ladder?start=a&end=b&all=maybe", None, 400, "true or false"),
        ("/v1/ladder?start=%FF&end=b", None, 400, "not UTF-8"),
        ("/v1/list?length=five", None, 400, "whole number"),
        ("/v1/list?seconds=0", None, 400, "above 0"),
        ("/v1/list", '{"seconds": NaN}', 400, "above 0"),
        ("/v1/list", {"length": True}, 400, "whole number"),
        ("/v1/list", {"length": 10**200}, 400, "digits"),
        ("/v1/list", "{", 400, "cannot read the body"),
        ("/v1/list", [], 400, "not an object"),
        pytest.param("/v1/list", "[" * 100_000, 400, "nested", id="deep"),
        ("/v1/lookup", {"text": [1]}, 400, "list of strings"),
        ("/v1/list?artifacts=.", None, 400, "no parameter"),
        ("/v1/graph?length=3&export=out.csv", None, 400, "no parameter"),
        ("/v1/wordle/openers", {"checkpoint": "saved.txt"}, 400, "no parameter"),
        ("/v1/puzzle/boggle", {"prove": True, "checkpoint": "saved.txt"}, 400, "no parameter"),
        ("/v1/puzzle/boggle", {"prove": True, "scheduler": "nowhere"}, 400, "no parameter"),
        ("/v1/wordle?avoid=@words.txt", None, 400, "cannot name a file"),
        ("/v1/list?dict=../artifacts/tiny", None, 400, "cannot be a dictionary's name"),
        ("/v1/list?dict=french", None, 404, "english, tiny"),
        ("/v1/info?dict=french", None, 404, "english, tiny"),
        ("/v1/verify", None, 404, "no route"),
        ("/v1/build", {}, 404, "no route"),
        ("/v1/wordle/play", None, 404, "no route"),
        ("/page/../app.py", None, 404, "no route"),
        ("/healthz", {}, 405, "GET"),
        ("/v1/graph?length=5&seconds=1e-9", None, 503, "at most 30 seconds"),
        ("/v1/boggle?random=501x501", None, 400, "at most 500"),
    ],
)
def test_a_refusal_says_why_and_names_no_path(server, folder, path, body, status, words):
    response = server.ask(path, body)
    assert response.status == status and words in response.json["error"]["message"]
    assert str(folder.parent) not in response.text


def test_input_and_answers_have_limits(server):
    too_long = {"Content-Length": str(2 << 20)}
    assert server.ask("/v1/lookup", "", headers=too_long).failure == (413, "limit")
    assert server.ask("/v1/lookup", iter([b" " * (1 << 20), b"{}"])).failure == (413, "limit")
    assert server.ask("/v1/lookup", {"text": ["cat"] * 20_000}).status == 200
    for padding in {"path": "/healthz?" + "a" * 66_000}, {"headers": {"X-Long": "a" * 66_000}}:
        assert server.ask(**{"path": "/healthz"} | padding).failure == (400, "bad_input")


def test_an_answer_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(queries, "MAX_ANSWER_BYTES", 20)
    listing = queries.Query(wordquery.commands()["list"])
    with pytest.raises(wordquery.LimitError, match="limit of 20 bytes"):
        listing.answer(queries.Dictionaries(str(folder), "tiny", True), None, {})


@pytest.mark.parametrize("on_disk", ["\xe9", "e\u0301"])
@pytest.mark.parametrize("asked", ["\xe9", "e\u0301"])
def test_damage_is_reported_however_a_names_accents_are_spelled(tmp_path, on_disk, asked):
    (tmp_path / on_disk).mkdir()
    (tmp_path / on_disk / "manifest.msgpack").write_bytes(b"damaged")
    with pytest.raises(wordquery.DamagedError):
        queries.Dictionaries(str(tmp_path), "english", False).newest(asked)


def test_info_lists_the_dictionaries_without_their_place(server, folder):
    expected = wordquery.info(artifacts=folder).as_dict()["dictionaries"]
    response = server.ask("/v1/info")
    assert response.json == {"dictionaries": expected} and str(folder.parent) not in response.text
    assert server.ask("/v1/info?dict=tiny").json == {"dictionaries": expected[1:]}


def test_every_query_but_verify_has_a_route_that_offers_nothing_local(server):
    paths = server.ask("/openapi.json").json["paths"]
    for name, command in wordquery.commands().items():
        operations = paths.get("/v1/" + name.replace(" ", "/"))
        needs_a_file = any(each.is_local and each.is_required for each in command.parameters())
        assert bool(operations) == (command.is_query and name != "verify" and not needs_a_file)
        if operations:
            offered = {each["name"] for each in operations["get"]["parameters"]}
            assert offered == {"dict", *(p.name for p in command.parameters() if not p.is_local)}


def test_a_new_declaration_is_a_route_with_a_schema(monkeypatch):
    def longest(self, start: "str", *, most: "int" = 1) -> "results.WordsResult":  # noqa: F821
        """Find the longest words."""

    monkeypatch.setitem(DECLARED, "longest", None)
    declare("longest", "Words", "start")(longest)
    operation = schema.openapi(queries.served())["paths"]["/v1/longest"]["get"]
    assert operation["parameters"][1]["schema"] == {"type": "integer", "default": 1}
    assert "WordsResult" in json.dumps(operation["responses"]["200"])


def test_a_foreign_host_is_refused_and_cors_is_off(server):
    for host in (
        "games.example",
        "localhost.games.example",
        "127.0.0.1@games.example",
        "xlocalhost",
        "",
    ):
        assert server.ask("/", headers={"Host": host}).failure == (400, "foreign_host")
    for host in (
        "localhost",
        "LOCALHOST:80",
        "127.0.0.1:1",
        "[::1]:8000",
        "a.localhost",
        "localhost.",
    ):
        assert server.ask("/healthz", headers={"Host": host}).status == 200
    response = server.ask("/v1/info", headers={"Origin": "https://games.example"})
    assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("HTTPS://Games.example:443/", "https://games.example"),
        ("http://games.example:80", "http://games.example"),
        ("http://games.example:443", "http://games.example:443"),
        ("http://[0:0:0:0:0:0:0:1]:08000", "http://[::1]:8000"),
        ("capacitor://localhost", "capacitor://localhost"),
    ],
)
def test_an_origin_is_compared_as_a_browser_sends_it(typed, sent):
    assert hosts.as_a_browser_sends(typed) == sent


def test_cors_allows_the_named_origins_and_dict_sets_the_default(folder):
    allowed = "https://games.example"
    with Server("--artifacts", folder, "--cors", f"{allowed}:443", "--dict", "tiny") as server:
        response = server.ask("/v1/list", headers={"Origin": allowed})
        assert len(response.json["words"]) == 7
        assert response.headers["Access-Control-Allow-Origin"] == allowed
        assert "X-Dictionary-Id" in response.headers["Access-Control-Expose-Headers"]
        for origin, status in (allowed, 200), ("https://other.example", 400):
            asking = {
                "Origin": origin,
                "Access-Control-Request-Method": "POST",
                "Access-Control-Request-Headers": "content-type",
            }
            assert server.ask("/v1/list", method="OPTIONS", headers=asking).status == status


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ("--port 70000", 2, "from 0 to 65535"),
        ("--workers 0", 2, "from 1 to"),
        ("--seconds 0", 2, "above 0"),
        ("--cors games.example", 2, "not an origin"),
        ("--cors https://*.games.example", 2, "one host"),
        ("--cors https://gämes.example", 2, "xn--"),
        ("--dict french", 2, "no dictionary"),
        ("--artifacts nowhere", 3, "no artifacts"),
        ("--port TAKEN", 2, "choose another with --host or --port"),
    ],
)
def test_it_does_not_start_with_bad_options(english, options, code, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = wq("serve", *options.replace("TAKEN", str(taken.getsockname()[1])).split())
    assert done.returncode == code and words in done.stderr


def test_node_runs_the_manuals_example(server):
    manual = (ROOT / "docs" / "serving.md").read_text("utf-8")
    example = manual.partition("```js\n")[2].partition("```")[0]
    script = example.replace("http://localhost:8000", server.url)
    done = subprocess.run(
        [needed("node"), "--input-type=module"], input=script, capture_output=True, text=True
    )
    assert done.stdout == "ruby rube rule role hole hold gold\ngoes gods gold\n", done.stderr
