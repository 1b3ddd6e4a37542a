"""The engine mentions options as data, and each front end words them in its own terms."""

import ast
import json
import pickle
import re
import shlex

import pytest

import wordquery
from live_server import Server
from support import ROOT, compile_words, wq, wq_json, write_words
from wordquery import InputError, pipeline, worded
from wordquery._base.errors import phrase

FRONT_ENDS = {"_cli", "_server"}
# The makers of the bundled lists, pip's flags, and the compiler's.
NOT_OURS = {"raw", "_installing.py", "wasm.py"}


def engine_code():
    """Yield the place and the node of all the engine's Python, but docstrings and declarations."""
    for path in [*(ROOT / "query").rglob("*.py"), *(ROOT / "pipeline").rglob("*.py")]:
        if (FRONT_ENDS | NOT_OURS).isdisjoint(path.relative_to(ROOT).parts):
            waiting = [ast.parse(path.read_bytes())]
            for node in waiting:
                is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
                if not is_docstring and getattr(node, "arg", None) != "flags":
                    waiting += ast.iter_child_nodes(node)
                    yield f"{path.name}:{getattr(node, 'lineno', 0)}", node


def test_the_engine_names_no_flag_and_mentions_only_what_is_declared():
    commands = wordquery.commands()
    known = {each.name for command in commands.values() for each in command.parameters()}
    known |= {"dict", "artifacts"}
    faults, mentioned = [], set()
    for place, node in engine_code():
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            faults += [(place, flag) for flag in re.findall(r"--[a-z]\S*|`wq \w+", node.value)]
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "phrase":
            template = node.args[0]
            assert isinstance(template, ast.Constant | ast.Name), f"{place} may parse users' text"
            if isinstance(template, ast.Constant):
                message = phrase(template.value, *["text"] * len(node.args[1:]))
                mentioned |= {option["name"] for option in message.options}
    assert faults == []
    assert {"moves", "column"} <= mentioned <= known


def test_a_builds_note_keeps_its_options_when_nothing_is_rebuilt(tmp_path):
    (tmp_path / "stems.dic").write_text("2\ncat/S\ndog/S\n")
    (tmp_path / "stems.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    for _ in range(2):
        [note] = pipeline.build("stems.dic", artifacts="a").dictionaries[0].notes
        assert note.endswith("add them with inflect=True")
    assert "add them with --inflect\n" in wq("build", "stems.dic", "--artifacts", "a").stderr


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
    assert worded(message, "command") == f"{text} {text} --column {shlex.quote(text)} {text}"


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
