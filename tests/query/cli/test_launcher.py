import json
import shlex
import subprocess
import sys
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import wq
from wordquery import to_json
from wordquery._cli import app, parse, usage
from wordquery._cli.usage import DEFAULTS, every_usage, flags_of
from wordquery._cli.views.batch import split_as_a_shell

USAGES = {usage.command.name: usage for usage in every_usage()}
SUBCOMMANDS = [name.split()[1] for name in USAGES if " " in name]

HEAVY = {
    "typer",
    "typing",
    "re",
    "json",
    "collections",
    "dataclasses",
    "pathlib",
    "enum",
    "functools",
    "threading",
    "lmdb",
    "msgpack",
    "tqdm",
    "wordquery_build",
}
INSTANT = [
    "ladder ruby gold",
    "lookup hello",
    "match c?t",
    "anagram retains",
    "list --only laptoin --contains a --min-length 4 --common",
    "match s???e --sort common --limit 5 --clean",
    "wordle crane=bybbb --common --clean",
    "reach ruby",
    "boggle pers/latg/sine/ters",
    "wordle crane=bbybg",
    "wordle",
]
ODD_WORDS = [
    "ruby",
    "5",
    "007",
    "1.5",
    "-1",
    "1_0",
    "٣",
    "",
    "-",
    "--",
    "a=b",
    "-x",
    "-dx",
    "--js",
    "--json=1",
]


@pytest.mark.parametrize("name", USAGES)
@given(st.data())
def test_the_launcher_parses_as_typer_does_or_not_at_all(name, data):
    command = USAGES[name]
    flags, word = (
        [flag for option in command.options for flag in flags_of(option)],
        st.sampled_from(ODD_WORDS + SUBCOMMANDS[:3]),
    )
    plain = [["5"] for a in command.arguments] + [
        [o.flag, "5"] for o in command.options if o.is_required
    ]
    flag = st.sampled_from(flags)
    extra = (
        st.tuples(flag, word)
        | st.tuples(flag)
        | st.tuples(word)
        | st.tuples(flag, word).map(lambda p: ["=".join(p)])
    )
    parts = data.draw(st.permutations(plain + data.draw(st.lists(extra, max_size=3))))
    words = [*name.split(), *(word for part in parts for word in part)]
    quick = usage.parse(words)
    assert quick or len(parts) > len(plain)
    if quick:
        full = app.parse(words)
        assert (quick[0].command.name, quick[1]) == (full[0].command.name, full[1])


@pytest.mark.parametrize("name", [name for name in USAGES if " " in name])
@given(st.data())
def test_a_subcommand_is_found_wherever_it_stands_and_whatever_the_values_are(name, data):
    usage, (group, subcommand) = USAGES[name], name.split()
    texts = [option for option in usage.options if option.type in (str, list)]
    chosen = data.draw(st.lists(st.sampled_from(texts), max_size=3, unique=True))
    chosen += [option for option in texts if option.is_required and option not in chosen]
    options = [[option.flag, data.draw(st.sampled_from(SUBCOMMANDS))] for option in chosen]
    options += [[each.flag, "5"] for each in usage.options if each.is_required and each.type is int]
    arguments = ["5" for _ in usage.arguments]
    expected = app.parse([group, subcommand, *chain(*options), *arguments])
    at = data.draw(st.integers(0, len(options)))
    typed = [] if DEFAULTS.get(group) == subcommand and data.draw(st.booleans()) else [subcommand]
    found = parse([group, *chain(*options[:at]), *typed, *chain(*options[at:]), *arguments])
    assert (found[0].command.name, found[1]) == (name, expected[1])


@given(st.text("ab '\"\\\t\n#é", max_size=12))
def test_a_batch_line_is_split_as_shlex_splits_it(line):
    def outcome(split):
        try:
            return split(line)
        except ValueError:
            return None

    assert outcome(split_as_a_shell) == outcome(shlex.split)


@pytest.mark.parametrize("query", INSTANT)
def test_the_output_is_the_same_through_typer(english, query):
    """Typer alone reads `-dNAME`."""
    assert (
        wq(*query.split(), "-denglish").stdout == wq(*query.split(), "-d", "english").stdout != ""
    )


@pytest.mark.parametrize("query", INSTANT)
@pytest.mark.parametrize("form", ["", "--json"])
def test_an_instant_query_imports_nothing_heavy(english, query, form):
    script = (
        "import sys; before = set(sys.modules); from wordquery._cli import run;"
        "code = run(sys.argv[1:]); print(code, *set(sys.modules) - before, file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *query.split(), *form.split()],
        capture_output=True,
        text=True,
    )
    code, *modules = done.stderr.split()
    assert code == "0" and not HEAVY & set(modules)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wordle", "wordle next"),
        ("wordle --hard a=b", "wordle next --hard a=b"),
        ("wordle --json solve crane", "wordle solve --json crane"),
        ("wordle --opener solve", "wordle next --opener solve"),
        ("wordle --opener score", "wordle next --opener score"),
        ("wordle a=b --avoid score", "wordle next a=b --avoid score"),
        ("puzzle --with ladder boggle", "puzzle boggle --with ladder"),
        ("wordle -d bench tree", "wordle tree -d bench"),
        ("wordle solve score", "wordle solve score"),
    ],
)
def test_options_may_come_before_a_subcommand(typed, meant):
    assert usage.with_subcommand_first(typed.split()) == meant.split()


@given(
    st.recursive(
        st.none() | st.integers() | st.text() | st.floats(-1, 1),
        lambda v: st.lists(v) | st.dictionaries(st.text(), v),
    )
)
def test_json_is_what_the_json_module_writes(value):
    assert to_json(value) == json.dumps(value)


@pytest.mark.parametrize("name", USAGES)
def test_every_command_has_help_with_an_example(name, capsys):
    assert app.parse([*name.split(), "--help"]) is None
    assert "Examples:\n    wq " in capsys.readouterr().out
    command = USAGES[name]
    assert all(p.help for p in command.arguments + command.options)
