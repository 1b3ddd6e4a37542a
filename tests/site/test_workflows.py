"""The manual's workflows for GitHub. Their scripts run here as they would there."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import wordquery
from static_site import calendars, in_days
from support import ROOT, needed, write_words
from wordquery import pipeline

pytestmark = pytest.mark.slow


def workflow(page):
    [text] = re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"))
    return text


def run_scripts(page):
    """Return whether they all passed. The install is left to .ci/check-wheel."""
    steps = [
        step for job in yaml.safe_load(workflow(page))["jobs"].values() for step in job["steps"]
    ]
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    env = os.environ | {"PATH": path, "GITHUB_STEP_SUMMARY": "summary.md"}
    return all(
        subprocess.run([needed("bash"), "-e", "-c", step["run"]], env=env).returncode == 0
        for step in steps
        if step.get("run") and not step["run"].startswith("pip install")
    )


@pytest.mark.parametrize("page", ["static.md", "site.md"])
def test_actionlint_accepts_it(page):
    done = subprocess.run([needed("actionlint"), "-"], input=workflow(page), text=True)
    assert done.returncode == 0


def test_the_plain_one_exports_a_site(english):
    assert run_scripts("static.md")
    assert "<title>Word games</title>" in Path("public/index.html").read_text("utf-8")


def test_the_daily_one_reports_a_change_and_publishes_once_it_is_mended():
    Path("site.toml").write_text('[site]\nbase = "english"\nlengths = [4, 5]\nchanges = "c.csv"\n')
    write_words(Path("c.csv"), ["Word,Action", "rizz,add"])
    pipeline.build(config="site.toml")
    files = calendars(wordquery.open(), ".", first=3, count=3)
    for file, name in zip(files, ["secrets.json", "ladders.json", "boards.json"], strict=True):
        file.rename(name)
    secret = pipeline.read_words("secrets.json").words[0]
    write_words(Path("c.csv"), ["Word,Action", f"{secret},remove"])

    assert not run_scripts("site.md") and not Path("public").exists()
    summary = Path("summary.md").read_text("utf-8")
    assert f"remove {secret}: removed" in summary and f'"{secret}" is not in the dict' in summary

    for name in ("secrets.json", "ladders.json", "boards.json"):
        assert wordquery.puzzle_check(name, mend=True).mended
    assert run_scripts("site.md")
    assert [path.stem for path in Path("public").glob("puzzles/*/*")] == [in_days(3)] * 3
