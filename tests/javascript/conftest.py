import json
import shutil
import subprocess
import sys

import pytest

import wordquery
from support import ROOT, needed
from test_questions import FOLDER, LINES, in_no_terms, read
from wordquery import pipeline
from wordquery._site.wasm import METHODS


class Project:
    """A folder outside the checkout, with the packed package installed beside `project`."""

    def __init__(self, folder):
        self.folder = folder

    def run(self, *command, stdin=None):
        done = subprocess.run(
            command,
            cwd=self.folder,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    def tool(self, name, *arguments):
        return self.run(needed(ROOT / "node_modules" / ".bin" / name), *arguments)

    def node(self, script, *options):
        """Return what a script prints. It has `open` and `assert`."""
        start = 'import { open } from "wordquery"; import assert from "node:assert/strict";\n'
        done = self.run(needed("node"), *options, "--input-type=module", stdin=start + script)
        assert not done.stderr
        return done.stdout

    def pack(self, name, artifacts):
        pipeline.pack(self.folder / f"{name}.wq", name, artifacts, slim=True)
        return self.folder / f"{name}.wq"

    def ask(self, questions):
        """Return the JSON of each answer or error. A question's `dict` names a packed bundle."""
        lines = self.run(needed("node"), "ask.js", stdin=json.dumps(questions)).stdout
        return lines.split("\n")[:-1]


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    subprocess.run([sys.executable, "-m", "npm", "pack", project.folder], cwd=ROOT, check=True)
    shutil.copytree(ROOT / "tests" / "javascript" / "project", project.folder, dirs_exist_ok=True)
    (project.folder / "package.json").write_text('{"type": "module"}')
    [packed] = project.folder.glob("*.tgz")
    project.run(needed("npm"), "install", "--offline", "--no-audit", "--no-update-notifier", packed)
    return project


@pytest.fixture(scope="session")
def english_bundle(project, english):
    return project.pack("english", english.artifacts)


@pytest.fixture(scope="module")  # another file's tests may pack other words under these names
def check_questions(project, tmp_path_factory):
    """Writes the shared questions and their bundles, and returns a check of the answers to them."""
    routes = {name.replace(" ", "/").removesuffix("/next") for name in METHODS.values()}
    lines = [line for line in LINES if json.loads(line)["route"] in routes]
    assert len(lines) > 0.9 * len(LINES)
    artifacts = tmp_path_factory.mktemp("questions")
    pipeline.build(config=FOLDER / "dictionaries.toml", artifacts=artifacts)
    for name in wordquery.dictionary_names(artifacts):
        project.pack(name, artifacts)
    (project.folder / "questions.json").write_text(f"[{','.join(lines)}]", "utf-8")

    def check(answers):
        for question, answer in zip(map(read, lines), answers, strict=True):
            assert question == {**question, **in_no_terms(read(answer))}

    return check
