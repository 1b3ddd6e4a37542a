"""Asks the commands, calls and requests whose answers a release has promised.

Each release has a module of cases. Its `FOLDERS` are the fixtures to copy and where they go, and
its `DEFAULT` is the dictionary. A command runs as text and with --json. Text after " <<< " is its
standard input, or a request's body. To record a release, install it and run
`python -m release.cases MODULE` in `tests/`.
"""

import importlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

import wordquery
from live_server import Server
from wordquery import pipeline

FIXTURES = Path(__file__).parents[1] / "fixtures"

ERRORS = [
    f"{name}Error"
    for name in "WordQuery Input UnknownWord UnknownDictionary Limit Artifact Damaged".split()
] + ["NewerFormatError"]
# Wording and times are not promised, only that they are there.
UNPROMISED = {"message", "seconds"}


def record_of(release):
    return Path(__file__).with_name(f"{release.VERSION}.jsonl")


@contextmanager
def laid_out(release):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "here").resolve()
        for fixture, place in release.FOLDERS.items():
            shutil.copytree(FIXTURES / fixture, folder / place, dirs_exist_ok=True)
        yield folder


def run_command(release, case):
    """Return the exit code, the output and the files written, as text and then as JSON."""
    line, _, typed = case.partition(" <<< ")
    answers = {}
    for form, flags in (("text", []), ("json", ["--json"])):
        with laid_out(release) as folder:
            done = subprocess.run(
                [sys.executable, "-m", "wordquery", *shlex.split(line), *flags],
                input=typed.replace(r"\n", "\n"),
                capture_output=True,
                encoding="utf-8",
                cwd=folder,
                env=os.environ | {"PYTHONUTF8": "1", "WQ_DICT": release.DEFAULT or ""},
            )
            printed = done.stdout.replace(str(folder), "HERE").splitlines()
            answers[form] = {
                "exit": done.returncode,
                "output": [plain(json.loads(line)) for line in printed]
                if flags or case.startswith("batch")
                else [re.sub(r"in [\d.]+ s", "in ... s", line) for line in printed],
                "files": {path.name: path.read_text("utf-8") for path in folder.glob("out.*")},
            }
    return answers


def run_call(release, case):
    with laid_out(release) as folder:
        with chdir(folder):
            names = {"wordquery": wordquery, "pipeline": pipeline, "ERRORS": ERRORS}
            try:
                answer = plain(eval(case, {**names, "words": wordquery.open(release.DEFAULT)}))
            except (wordquery.WordQueryError, TypeError) as error:
                answer = {"raises": type(error).__name__}
        return json.loads(json.dumps(answer).replace(str(folder), "HERE"))


@contextmanager
def serving(release):
    with (
        laid_out(release) as folder,
        Server("--artifacts", folder / "artifacts", "--dict", release.DEFAULT) as server,
    ):
        yield server


def run_request(server, case):
    path, _, body = case.partition(" <<< ")
    response = server.ask(path, json.loads(body) if body else None)
    return {
        "status": response.status,
        "id": response.headers["X-Dictionary-Id"],
        "body": plain(response.json),
    }


def plain(value):
    if hasattr(value, "as_dict"):
        return plain(value.as_dict())
    if isinstance(value, dict):
        return {k: type(v).__name__ if k in UNPROMISED else plain(v) for k, v in value.items()}
    if isinstance(value, list | tuple | Iterator):
        return [plain(item) for item in value]
    return value


if __name__ == "__main__":
    release = importlib.import_module(f"release.{sys.argv[1]}")
    recorded = [(case, run_command(release, case)) for case in release.COMMANDS]
    recorded += [(case, run_call(release, case)) for case in release.CALLS]
    with serving(release) as server:
        recorded += [(case, run_request(server, case)) for case in release.REQUESTS]
    lines = [json.dumps(pair, ensure_ascii=False) + "\n" for pair in recorded]
    record_of(release).write_text("".join(lines), "utf-8")
