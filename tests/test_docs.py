"""Runs the examples in the README and the guides. In their output, `...` stands for any text."""

import doctest
import os
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from live_server import Server
from support import ROOT, needed

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
USUAL_ADDRESS = "localhost:8000"  # a page's server gets a free port instead


@pytest.fixture
def running():
    with ExitStack() as servers:
        yield servers


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def with_commands():
    """A page that exports a site compiles the engine."""
    for page in PAGES:
        if text := "".join(blocks(page, "console")):
            yield pytest.param(page, id=page.name, marks=[pytest.mark.slow] * ("wq site " in text))


@pytest.mark.parametrize("page", list(with_commands()))
def test_commands_print_what_the_page_shows(english, page, running):
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    address = USUAL_ADDRESS
    for example in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        command, _, shown = example.partition("\n")
        if command == "wq serve &":
            needed("curl")
            address = running.enter_context(Server()).url
            continue
        done = subprocess.run(
            command.replace(USUAL_ADDRESS, address),
            shell=True,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PATH": path, "no_proxy": "127.0.0.1"},
        )
        printed = re.sub(r"(?m) +$", "", done.stdout + done.stderr)
        assert re.fullmatch(re.escape(shown).replace(r"\.\.\.", ".*"), printed), (command, printed)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_python_gives_what_the_page_shows(english, page):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "](" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", prose):
        text = (page.parent / target).read_text("utf-8", "replace")
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in text.lower()
