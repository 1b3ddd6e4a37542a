"""The files and messages that commands write, where writing goes wrong."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

from support import WQ, needed, wq, write_words
from wordquery import pipeline
from wordquery._cli.text import wrapped

pytestmark = pytest.mark.usefixtures("english")
each_writer = pytest.mark.parametrize(
    ("command", "file"),
    [
        ("graph --length 3 --export", "out.csv"),
        ("ladder ruby gold --svg", "out.svg"),
        ("boggle cat/ser --svg", "out.svg"),
        ("pack -d mine --artifacts ../a -o", "out.wq"),
    ],
)
ESCAPE = "x\x1b[2J\x07\x9by"


@pytest.fixture(autouse=True)
def in_empty_folder(in_scratch_folder, monkeypatch):
    pipeline.build(write_words(Path("mine.txt"), "cat cot"), artifacts="a")
    os.mkdir("empty")
    monkeypatch.chdir("empty")


@each_writer
def test_a_write_that_fails_leaves_the_old_file(command, file, monkeypatch):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # or Python would save modules cut short
    Path(file).write_text("good")
    done = wq(*command.split(), file, preexec_fn=limit)
    assert done.returncode == 2 and f"cannot write {file}: File too large" in done.stderr
    assert os.listdir() == [file] and Path(file).read_text() == "good"


@each_writer
def test_a_link_is_followed_to_a_file_or_to_standard_output(command, file):
    Path("real").write_text("old")
    os.chmod("real", 0o640)
    os.symlink("real", file)
    assert wq(*command.split(), file).returncode == 0 and os.path.islink(file)
    written = Path("real").read_bytes()
    assert len(written) > 200
    assert os.stat("real").st_mode & 0o777 == (0o644 if file == "out.wq" else 0o640)

    os.unlink(file)
    os.symlink("/dev/stdout", file)
    piped = subprocess.check_output([*WQ, *command.split(), file])
    Path("log").write_bytes(b"earlier\n")
    with open("log", "ab") as log:
        subprocess.run([*WQ, *command.split(), file], stdout=log, check=True)
    assert piped.startswith(written) and Path("log").read_bytes() == b"earlier\n" + piped


@each_writer
def test_a_read_only_file_is_not_replaced(command, file):
    Path(file).write_text("good")
    os.chmod(file, 0o444)
    # Root may write to any file, unless it gives up that right.
    ordinary = [needed("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    done = subprocess.run([*ordinary, *WQ, *command.split(), file], capture_output=True, text=True)
    assert done.returncode == 2 and f"cannot write {file}: Permission denied" in done.stderr
    assert os.listdir() == [file] and Path(file).read_text() == "good"


def test_escape_characters_in_paths_are_shown_escaped():
    os.mkdir(ESCAPE)
    write_words(Path(ESCAPE, f"{ESCAPE}.txt"), "cat cot it's")
    Path(ESCAPE, "bad.toml").write_text("[")
    for line in [
        "build @/@.txt --name mine --artifacts @",
        "build @/@.txt --artifacts @",
        "build @/missing.txt",
        "build --config @/bad.toml",
        "build @/@.txt --name mine --artifacts @/@.txt/a",
        "info --artifacts @",
        "lookup cat --artifacts @/none",
        "lookup cat --artifacts @ -d other",
        "pack --artifacts @ -o @.wq",
        "unpack @.wq --artifacts @",
        "unpack @/bad.toml",
        "diff @ @/none",
        "graph --length 3 --export @/none/out.csv",
        "ladder cat dog --svg @/none/out.svg",
        "wordle openers cat --artifacts @ --checkpoint @/bad.toml",
        "wordle bench --secrets @/none",
        "boggle --batch @/none",
        "info @",
        "info --@",
    ]:
        done = wq(*line.replace("@", ESCAPE).split())
        shown = done.stdout + done.stderr
        assert "\\x1b" in shown and shown.replace("\n", "").isprintable(), line


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("ladder ruby gols", 2),
        ("ladder ruby gols --json", 2),
        ("ladder --nonsense", 2),
        ("lookup cat --artifacts none", 3),
        ("ladder ruby gold --avoid zzzz", 0),
        ("lookup cat", 0),
    ],
)
@pytest.mark.parametrize("first_use", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_exit_code_is_right_when_standard_error_is_full(line, code, first_use, tmp_path):
    env = {**os.environ, **({"XDG_DATA_HOME": str(tmp_path)} if first_use else {})}
    env.pop("PYTHONUNBUFFERED", None)  # it is what stays in a buffer that fails again at exit
    with open("/dev/full", "w") as full:
        done = subprocess.run([*WQ, *line.split()], stdout=subprocess.PIPE, stderr=full, env=env)
    assert done.returncode == code


def test_wrapping_keeps_each_item_whole():
    lines = wrapped(["crane (12%)", "moist (3%)", "a" * 30, "b", "c"], "2: ", width=22)
    assert list(lines) == ["2: crane (12%)", "   moist (3%)", "   " + "a" * 30, "   b c"]
