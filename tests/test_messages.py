"""The engine mentions options as data, and each front end words them in its own terms."""

import json
import pickle

import pytest

import wordquery
from live_server import Server
from support import compile_words, wq, wq_json, write_words
from wordquery import InputError, pipeline, worded
from wordquery._base.errors import phrase


@pytest.mark.parametrize(
    ("mention", "python", "command", "http"),
    [
        ("{max_score}", "`max_score`", "--max-score", "`max_score`"),
        ("{with_word=a}", 'with_word="a"', "--with a", "with_word=a"),
        ("{force!}", "force=True", "--force", "force=true"),
        ("{dict}", "`name`", "--dict", "`dict`"),
        ("{build.offensive FILE}", "`offensive`", "--offensive FILE", "`offensive`"),
        ("{puzzle extend()}", "puzzle_extend()", "`wq puzzle extend`", "`puzzle extend`"),
        (
            "{build(a.txt).name=b}",
            'pipeline.build(a.txt, name="b")',
            "`wq build a.txt --name b`",
            "`build a.txt name=b`",
        ),
        (
            "{avoid@=a.txt}",
            'avoid=pipeline.read_words("a.txt").words',
            "--avoid @a.txt",
            "those words as `avoid`",
        ),
    ],
)
def test_each_front_end_has_its_terms(mention, python, command, http):
    error = pickle.loads(pickle.dumps(InputError("use " + phrase(mention) + ".")))
    assert str(error) == worded(error, "python") == f"use {python}."
    assert (worded(error, "command"), worded(error, "http")) == (f"use {command}.", f"use {http}.")


@pytest.mark.parametrize("text", ["{force!}", "--force", "{}", "a) b.c=!@", '\0"\\', "true"])
def test_a_users_text_is_never_taken_for_an_option(text):
    message = text + phrase(" {} {column=} ", text, text) + text
    assert message.options == [{"name": "column", "value": text}]
    assert worded(message, "command") == f"{text} {text} --column {text} {text}"


def test_the_command_has_flags_and_data(english):
    done = wq("wordle", "--length", 5, "--common", "--rare", "--json")
    error = json.loads(done.stdout)["error"]
    assert error["message"].startswith("--common and --rare cannot")
    assert error["options"] == [{"name": "common"}, {"name": "rare"}]
    assert done.stderr == f"error: {error['message']}\n"
    assert "--known, --has" in wq_json("wordle", "--known", "zzz..", code=1)["reason"]
    assert "--known, --has" in wq("wordle", "assist", "--known", "zzz..").stdout
    lines = wq("batch", stdin="wordle --common --rare\nwordle --known zzz..\n").stdout.splitlines()
    assert ("--rare" in lines[0], "--known" in lines[1]) == (True, True)


def test_a_reason_keeps_its_options_and_is_written_as_plain_text():
    result = pickle.loads(pickle.dumps(compile_words("cat dog").wordle(known="z..")))
    assert result.reason == "no word fits what `known`, `has` and `lacks` say"
    assert [option["name"] for option in result.reason.options] == ["known", "has", "lacks"]
    assert type(result.as_dict()["reason"]) is str
    assert json.loads(wordquery.to_json(result))["reason"] == result.reason


def test_http_has_parameters_and_its_log_has_commands(tmp_path):
    for name in ("good", "bad"):
        pipeline.build(write_words(tmp_path / f"{name}.txt", "cat dog"), artifacts="a")
    next(tmp_path.glob("a/bad/lexicon*")).write_bytes(b"")
    with Server("--artifacts", "a", "--dict", "good") as server:
        error = server.ask("/v1/list?sort=common").json["error"]
        assert "leave out sort=common, or" in error["message"]
        assert "`known`" in server.ask("/v1/wordle?known=z..").json["reason"]
        assert server.ask("/v1/list?dict=bad").failure == (503, "damaged")
        assert server.log.count("repair it with `wq build --force`") == 2  # at the start, and now
