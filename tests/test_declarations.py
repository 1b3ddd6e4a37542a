"""What holds for every declared command, so that a new one cannot be left out."""

import inspect
import json
import pickle
import re
import sys
from dataclasses import fields

import pandas
import pytest

import wordquery
from support import ROOT, compile_words, wq
from wordquery import pipeline, results
from wordquery._base.commands import DECLARED, declare
from wordquery._cli import app, run
from wordquery_build.config import Recipe
from wordquery_build.options import BuildOptions

COMMANDS = wordquery.commands()
MANUAL = (ROOT / "docs" / "api.md").read_text("utf-8")
# Arguments with which each query has an answer.
SAMPLES = {
    "ladder": {"start": "cat", "end": "dog", "all": True},
    "reach": {"word": "cat"},
    "graph": {"length": 3},
    "puzzle ladder": {"length": 3, "steps": 2},
    "puzzle wordle": {"length": 3, "count": 2, "force": True},
    "boggle": {"board": "ca/to"},
    "puzzle boggle": {"size": "2x2", "seconds": 0.1},
    "wordle next": {"clues": "cat=gbb"},
    "wordle solve": {"secret": "dog"},
    "wordle review": {"guesses": "cat", "secret": "dog"},
    "wordle bench": {"length": 3},
    "wordle tree": {"length": 3},
    "wordle openers": {"length": 3},
    "wordle score": {"guess": "cat", "secret": "dog"},
    "judge ladder": {"words": "cat cot", "end": "dog"},
    "judge boggle": {"board": "ca/to", "words": "cat cot"},
    "judge wordle": {"guesses": "cat", "secret": "dog", "hard": True},
    "lookup": {"text": "cat"},
    "tiles": {"text": "cat"},
    "list": {},
    "match": {"pattern": "c*"},
    "anagram": {"letters": "tac"},
    "info": {},
    "verify": {},
}
JUNK = [5, -1, 10**30, 1.5, [5], [], [[]], [[5]], [None], None, "", "\0", b"x", object(), {}, True]


@pytest.fixture(scope="module")
def tiny(english):
    return compile_words("cat cot cog dog dot")


def call(name, words, /, **changes):
    command = COMMANDS[name]
    return command.function(*[words] * command.takes("self"), **SAMPLES[name] | changes)


def result_types(value):
    if isinstance(value, results.Result):
        yield type(value)
        value = vars(value)
    for item in value.values() if type(value) is dict else value if type(value) is list else ():
        yield from result_types(item)


def test_every_query_has_a_sample():
    assert set(SAMPLES) == {name for name, command in COMMANDS.items() if command.is_query}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_result_is_public_and_documented_and_can_be_pickled(tiny, name):
    result = call(name, tiny)
    assert result.answered and pickle.loads(pickle.dumps(result)) == result
    for kind in set(result_types(result)):
        assert kind in (getattr(results, kind.__name__, 0), getattr(pipeline, kind.__name__, 0))
        assert kind.__doc__ and f"`{kind.__name__}`" in MANUAL
    assert set(vars(result)) <= {
        k for t in type(result).__mro__ for k in inspect.get_annotations(t)
    }


def test_the_repr_of_a_large_result_is_short(english):
    for result in english.list(), english.boggle_random("50x50"), english.wordle_tree():
        assert len(repr(result)) < 200


def test_lists_of_records_load_into_pandas_as_columns(english):
    for records in (
        english.boggle("cat/ser").words,
        list(english.boggle_batch(["cat/ser", "dog/ser"])),
        english.wordle("crane=bbybg").top,
        english.wordle("crane=bbybg,gbbbb").boards,
        english.wordle_solve("pixel").guesses,
        english.wordle_review("crane pixel", "pixel").turns,
        english.wordle_openers("cat dog").openers,
        english.judge_boggle("cat/ser", "dog,xq").words,
        english.judge_wordle("crane pixel", secret="pixel").turns,
        english.lookup_all(["cat", "cats"]).results,
        wordquery.info().dictionaries,
    ):
        assert pandas.DataFrame(records).to_dict("records") == [r.as_dict() for r in records]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_value_of_the_wrong_kind_gets_an_answer_or_one_of_our_errors(tiny, name):
    refused = 0
    for parameter in COMMANDS[name].parameters():
        for value in JUNK:
            try:
                call(name, tiny, **{parameter.name: value})
            except wordquery.InputError:
                refused += 1
    assert refused


def test_a_new_declaration_is_a_command_with_help_text_and_json(english, capsys, monkeypatch):
    def longest(self, start: "str", *, most: "int" = 1):
        """Find the longest words.

        start: Their first letters.
        most: How many.

        wq longest qu
        """
        return results.WordsResult(words=sorted(self.list(prefix=start), key=len)[-most:])

    monkeypatch.setitem(DECLARED, "longest", None)
    declare("longest", "Words", "start")(longest)
    monkeypatch.setattr(app, "_application", app._application.__wrapped__)
    for line in ("longest zyg --most 2 --json", "longest zyg", "longest --help"):
        assert run(line.split()) == 0
    document, text, *usage = capsys.readouterr().out.splitlines()
    assert json.loads(document) == longest(english, "zyg", most=2).as_dict()
    assert text.startswith("words: ") and "How many. Default: 1." in "".join(usage)


def test_help_groups_the_commands_with_the_games_first():
    text = wq("--help").stdout
    assert re.findall(r"(?m)^([A-Z][a-z ]+):$", text) == ["Options", *app.TOPICS]
    assert app.TOPICS[0] == "Games"
    assert all(re.search(rf"(?m)^  {name.split()[0]} ", text) for name in COMMANDS)


def test_every_option_of_a_build_reaches_its_recipe():
    assert {f.name for f in fields(Recipe)} - {"folder"} == {
        "name",
        "files",
        *BuildOptions.__annotations__,
    }


def test_compiled_modules_import_only_the_base():
    """import-linter cannot read them."""
    sources = [*ROOT.glob("query/**/*.p[xy][xi]"), *ROOT.glob("pipeline/**/*.pyx")]
    compiled = [path.read_text("utf-8") for path in sources if path.suffix != ".pyi"]
    imported = re.findall(r"(?m)^\s*(?:from (\S+) import|import (\S+))", "\n".join(compiled))
    assert {"".join(names) for names in imported} - sys.stdlib_module_names == {
        "wordquery._base.deadline",
        "wordquery._base.errors",
    }
