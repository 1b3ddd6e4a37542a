"""The console, pipes, Ctrl-C and the shell."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from support import WQ, wq, write_words
from wordquery import _installing, pipeline

WORDS = ["żółw", "λόγο", "слон"]  # no code page has them all
ENABLE_STYLES = 4


@pytest.fixture
def words():
    pipeline.build(write_words(Path("mine.txt"), [*WORDS, "日本語"]), artifacts="artifacts")


def in_console(*arguments, steps=()):
    job = json.dumps([[*WQ, *arguments], steps])
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("console.py"), job],
        input="",
        capture_output=True,
        text=True,
        creationflags=subprocess.CREATE_NO_WINDOW,  # a console of its own
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_installed_command_writes_utf_8_and_plain_line_ends_to_a_pipe(words):
    command = Path(sysconfig.get_path("scripts"), "wq.exe")
    done = subprocess.run([command, "list", "--length", "4"], input=b"", capture_output=True)
    assert done.stdout == "".join(f"{word}\n" for word in WORDS).encode()


def test_words_survive_arguments_input_and_errors(words):
    assert "日本語" in wq("lookup", "日本語").stdout
    assert '"слож"' in wq("ladder", "слож", "слон").stderr
    answer = wq("batch", stdin="\ufefflookup слон\r\n").stdout
    assert json.loads(answer)["results"][0]["text"] == "слон"
    played = wq("wordle", "assist", "--length", 4, stdin="\ufeffżółw=bbbb\r\nλόγο=bbbb\r\n")
    assert "слон" in played.stdout.splitlines()[-2] and not played.stderr


def test_another_encoding_can_be_asked_for(words):
    environment = {**os.environ, "PYTHONIOENCODING": "cp866"}
    done = subprocess.run([*WQ, "match", "с???"], input=b"", capture_output=True, env=environment)
    assert done.stdout == "слон\n".encode("cp866")


def test_words_are_typed_and_shown_in_the_console(words):
    steps = [["> ", "żółw=bbbb\r"], ["2 candidates", "λόγο=bbbb\r"], ["1 candidate", "\x1a\r"]]
    found = in_console("wordle", "assist", "--length", "4", steps=steps)
    assert found["code"] == 0 and "1 candidate: слон" in found["screen"]
    assert found["mode"] & ENABLE_STYLES


def test_nul_is_not_taken_for_a_terminal(words):
    done = subprocess.run([*WQ, "list"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_reader_that_leaves_is_no_error(english):
    with subprocess.Popen([*WQ, "list"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "search",
    [
        "wordle --strategy optimal --length 4 --max-guesses 9 --threads 2",
        "wordle openers --strategy optimal --length 4 --max-guesses 9 --threads 2",
    ],
)
def test_ctrl_c_stops_a_search(english, search):
    found = in_console(*search.split(), "--seconds", "1000", steps=[["%|", None]])
    assert found["code"] == 130 and "Traceback" not in found["screen"]


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("seconds", [0, 3])
def test_ctrl_c_stops_the_server_while_it_starts_or_later(words, workers, seconds):
    steps = [["serving", ""], [seconds, None]]
    found = in_console("serve", "--port", "0", "--workers", workers, steps=steps)
    assert found["code"] == 130 and found["screen"].split()[-1].startswith("http://")


def test_advice_can_be_pasted_into_cmd(monkeypatch):
    assert "uvloop" not in _installing.how_to_add("serve")
    arguments = ["a>=1", "C:\\My lists\\", "it's", "a&b", "a,b", "@words.txt", ""]
    Path("show.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = " ".join(map(_installing.quote, [sys.executable, "show.py", *arguments]))
    assert json.loads(subprocess.check_output(line, shell=True, input=b"")) == arguments
