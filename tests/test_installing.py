"""However it was installed and Python was started, its help and its advice work."""

import re
import shlex
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from support import ROOT
from wordquery import _installing


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_the_advice_names_what_the_extras_do():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = project["optional-dependencies"]
    here = {
        extra: [
            f"{r.name}{r.specifier}"
            for r in map(Requirement, declared[extra])
            if not r.marker or r.marker.evaluate()
        ]
        for extra in declared.keys() - {"bench", "dev"}
    }
    assert here == _installing.EXTRAS


@pytest.mark.parametrize(
    ("file", "has_pip", "start"),
    [
        ("pyvenv.cfg", True, [sys.executable, "-m", "pip", "install"]),
        ("pyvenv.cfg", False, ["uv", "pip", "install", "--python", sys.executable]),
        ("uv-receipt.toml", True, ["uv", "pip", "install", "--python", sys.executable]),
        ("pipx_metadata.json", True, ["pipx", "inject", "my tools"]),
    ],
)
def test_the_advice_is_for_the_tool_that_installed_it(tmp_path, monkeypatch, file, has_pip, start):
    (environment := tmp_path / "my tools").mkdir()
    (environment / file).touch()
    monkeypatch.setattr(sys, "prefix", str(environment))
    monkeypatch.setattr(_installing, "find_spec", lambda _: has_pip or None)
    assert shlex.split(_installing.install_command(["a>=1"])) == [*start, "a>=1"]


def test_serve_without_its_extra_says_what_to_install():
    script = "import sys; sys.modules['uvicorn'] = None; from wordquery._cli import main; main()"
    done = python("-c", script, "serve")
    assert done.returncode == 2 and _installing.how_to_add("serve") in done.stderr


def test_nothing_advises_fetching_wordquery_from_an_index():
    by_name = re.compile(r"wordquery\[[^]]*\](?! @)|install( -[\w-]+)* ['\"]?wordquery(?![-\w[])")
    files = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    files += [*ROOT.glob("query/**/*.py"), *ROOT.glob("pipeline/**/*.py")]
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []


def test_help_and_the_schema_are_the_same_without_docstrings():
    script = """
from wordquery._cli import run, usage
from wordquery._server import queries, schema
for name in ["", *usage.GROUPS, *(each.command.name for each in usage.every_usage())]:
    print(run([*name.split(), "--help"]))
print(schema.openapi(queries.served()))
"""
    usual, stripped = python("-c", script), python("-OO", "-c", script)
    assert "What to look up" in usual.stdout
    assert (stripped.stdout, stripped.stderr) == (usual.stdout, "")
