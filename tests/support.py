"""What the tests share: running the command, building small dictionaries, and making up words."""

import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import strategies as st

import wordquery
from wordquery import pipeline

ROOT = Path(__file__).parents[1]
REFERENCE = Path(os.environ.get("WQ_REFERENCE_LISTS", ROOT.parent / "shared" / "lists"))
ON_WINDOWS = sys.platform == "win32"
WQ = [sys.executable, "-m", "wordquery"]
# 250 lower-case letters that no normalisation changes, some of them outside the 16-bit range.
MANY_LETTERS = "abcdeéñßžжя" + "".join(map(chr, [*range(0x4E00, 0x4EEB), *range(0x20000, 0x20004)]))


def needed(what):
    """Return a Path, or the path of a program given by name. Without it the test is skipped.

    With WQ_REQUIRE_DATA set, as it is in CI, the test fails instead.
    """
    found = what.exists() and what if isinstance(what, Path) else shutil.which(what)
    if not found:
        (pytest.fail if os.environ.get("WQ_REQUIRE_DATA") else pytest.skip)(f"{what} is missing")
    return found


def wq(*arguments, stdin="", env=None, **options):
    done = subprocess.run(
        [*WQ, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=120,
        **options,
    )
    assert "Traceback" not in done.stderr
    return done


def wq_json(*arguments, code=0, **options):
    done = wq(*arguments, "--json", **options)
    assert done.returncode == code, done.stderr
    return json.loads(done.stdout)


def write_words(path, words):
    path.write_text("\n".join(words.split() if isinstance(words, str) else words) + "\n", "utf-8")
    return path


def compile_words(words, **options):
    """Return an open dictionary. Its files are gone, as a mapping does not need them."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        for role in ("answers", "offensive", "unfit", "exclude", "weights"):
            if role in options:
                options[role] = write_words(folder / f"{role}.txt", options[role])
        pipeline.build(write_words(folder / "test.txt", words), artifacts=folder, **options)
        return wordquery.open("test", folder)


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def word_sets(letters="abc", shortest=1, longest=4, least=1, most=40):
    words = st.text(letters, min_size=shortest, max_size=longest)
    return st.sets(words, min_size=least, max_size=most).map(sorted)


def made_of(pieces, most=30):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=most).map("".join)


@st.composite
def mutated(draw, data):
    data = bytearray(data)
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 4))] = draw(st.binary(max_size=4))
    return bytes(data)


class Terminal:
    """The command in a real pseudo-terminal."""

    def __init__(self, *arguments, env=None):
        import pty
        import termios

        self.master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (24, 100))
        self.process = subprocess.Popen(
            [*WQ, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**os.environ, "TERM": "xterm", **(env or {})},
        )
        os.close(slave)

    def read(self, until=None):
        """Return the output up to some text, or to the end."""
        data, deadline = b"", time.monotonic() + 60
        while until is None or until.encode() not in data:
            assert select.select([self.master], [], [], max(deadline - time.monotonic(), 0))[0], (
                data
            )
            try:
                chunk = os.read(self.master, 4096)
            except OSError:
                chunk = b""
            if not chunk:
                assert until is None, data
                break
            data += chunk
        return data.decode("utf-8", "replace").replace("\r\n", "\n")

    def say(self, line, until="\n> "):
        os.write(self.master, line.encode() + b"\n")
        return self.read(until)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
