import json
import os
import signal
import subprocess
from xml.etree import ElementTree

import pytest

import wordquery
from support import WQ, Terminal, files_in, wq, wq_json, write_words

pytestmark = pytest.mark.usefixtures("english")

# Each command with its exit code and the keys that scripts rely on.
PROMISED = [
    ("info", 0, "dictionaries"),
    ("verify", 0, "ok"),
    ("diff english english", 0, "added removed"),
    ("lookup hello hel qyxq", 0, "results"),
    ("list --length 2 --prefix a", 0, "words"),
    ("match c?t", 0, "words"),
    ("match zzz*", 1, "words"),
    ("anagram cat? --partial", 0, "words"),
    ("ladder RUBY gold", 0, "start end steps path count"),
    ("ladder cold warm --all --limit 2 --via cord --common --avoid worm", 0, "paths"),
    ("ladder ruby envy --all", 1, "start end steps path count paths"),
    ("reach ruby", 0, "reachable max_steps farthest path by_steps"),
    ("graph --length 3", 0, "words edges components largest isolated diameter path"),
    ("puzzle ladder --length 4 --steps 4 --unique --seed 1", 0, "start end steps path count"),
    ("puzzle ladder --length 4 --steps 99", 1, "start end steps path count"),
    ("puzzle ladder --count 2 --start 2031-01-01", 0, "version kind dictionary terms puzzles"),
    ("puzzle boggle --count 2 --max-score 90 --difficulty easy", 0, "kind dictionary puzzles"),
    ("puzzle wordle --difficulty hard", 0, "secret difficulty seed"),
    ("puzzle wordle --count 99999", 1, "puzzles available reason"),
    ("boggle xx xx", 0, "board score count longest words"),
    ("boggle --random 4x5 --seed 1 --scoring wordhunt --plain-q --min-length 4", 0, "board"),
    ("boggle cat xxx --show dog", 1, "board"),
    ("puzzle boggle --size 3x3 --min-score 50 --with cat --seed 1", 0, "board score"),
    ("puzzle boggle --size 2x2 --with horse", 1, "board score count longest words"),
    ("wordle crane=bbybg --top 2", 0, "guess worst_case remaining candidates fallback top"),
    ("wordle crane=bbybg crane=ggggb", 1, "guess worst_case remaining candidates fallback top"),
    ("wordle crane=bbybg --strategy optimal", 0, "total proven"),
    ("wordle crane=bbybg --strategy optimal --max-guesses 2", 1, "guess total proven"),
    ("wordle crane=bbybg,gbbbb", 0, "boards"),
    ("wordle score paper apple", 0, "feedback"),
    ("wordle solve pixel --hard", 0, "guesses"),
    ("wordle bench --length 2", 0, "games total mean max histogram failed"),
    ("wordle tree crane=bbybg", 0, "total max proven tree"),
    ("wordle openers cat dog", 0, "openers"),
    ("wordle review crane pixel --secret pixel", 0, "turns"),
]


@pytest.mark.parametrize(("query", "code", "keys"), PROMISED)
def test_each_command_answers_in_json_and_in_text(query, code, keys):
    assert set(keys.split()) <= set(wq_json(*query.split(), code=code))
    done = wq(*query.split())
    assert (
        done.returncode == code
        and (done.stdout or code)
        and "\033" not in done.stdout + done.stderr
    )


def test_json_is_the_result_of_the_method(english):
    assert wq_json("boggle", "qat/ser/ind") == english.boggle("qat/ser/ind").as_dict()
    assert wq_json("wordle", "crane=bbybg") == english.wordle("crane=bbybg").as_dict()


@pytest.mark.parametrize(
    ("query", "code", "kind"),
    [
        ("ladder ruby", 2, "usage"),
        ("ladder ruby gold --limit many", 2, "usage"),
        ("fly", 2, "usage"),
        ("ladder ruby gols", 2, "unknown_word"),
        ("ladder ruby ruby", 2, "bad_input"),
        ("ladder ruby gold --svg no/such/folder.svg", 2, "bad_input"),
        ("lookup a -d klingon", 2, "unknown_dictionary"),
        ("lookup a --artifacts nowhere", 3, "artifacts"),
        ("boggle --random 999x2", 2, "limit"),
        ("boggle --batch missing.txt", 2, "bad_input"),
        ("wordle --avoid @missing.txt", 2, "bad_input"),
        ("wordle score cat horse", 2, "bad_input"),
        ("build missing.txt", 2, "bad_input"),
        ("unpack missing.wq", 2, "bad_input"),
    ],
)
def test_errors_have_a_kind_and_an_exit_code(query, code, kind):
    assert wq_json(*query.split(), code=code)["error"]["kind"] == kind
    done = wq(*query.split())
    assert (done.returncode, done.stdout) == (code, "") and done.stderr.startswith("error: ")
    assert os.listdir() == []


def test_a_bug_is_exit_70(monkeypatch, capsys):
    from wordquery._cli import run

    monkeypatch.setattr(wordquery, "open", lambda *_, **__: 1 / 0)
    assert run(["lookup", "a", "--json"]) == 70
    error = json.loads(capsys.readouterr().out)["error"]
    assert error["kind"] == "internal" and "ZeroDivisionError" in error["message"]


def test_typed_text_cannot_steer_the_terminal():
    assert "\033" not in wq("lookup", "\033[2J").stdout + wq("ladder", "\033[2J", "gold").stderr


def test_version_and_completion():
    assert wq("--version").stdout == f"wq {wordquery.__version__}\n"
    env = {"_WQ_COMPLETE": "complete_bash", "COMP_WORDS": "wq wordle op", "COMP_CWORD": "2"}
    assert wq(env=env).stdout.split() == ["openers"]


def test_the_first_query_builds_the_bundled_dictionary_and_says_so(tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path / "data")}
    assert wq("wordle", "score", "cat", "cot", env=env).stdout == "gbg\n" and not files_in(tmp_path)
    first, second = (wq("lookup", "ruby", env=env) for _ in range(2))
    assert (
        "building" in first.stderr
        and second.stderr == ""
        and first.stdout == second.stdout == "ruby\tword\n"
    )


def test_which_folder_and_dictionary_answer(tmp_path):
    wq_json("build", write_words(tmp_path / "one.txt", "zzzz"), "--artifacts", "artifacts")
    assert wq("list").stdout == "zzzz\n"
    wq_json("build", "-", "--name", "two", stdin="yyyy")
    assert "one, two" in wq_json("list", code=2)["error"]["message"]
    assert wq("list", env={"WQ_DICT": "two"}).stdout == "yyyy\n"
    assert wq("list", "-d", "one", env={"WQ_DICT": "two"}).stdout == "zzzz\n"
    assert wq("list", env={"WQ_ARTIFACTS": "elsewhere"}).returncode == 3


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen([*WQ, "list"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_board_and_words_to_avoid_come_from_files(tmp_path):
    assert wq_json("boggle", stdin="C A\r\nT S\r\n")["board"] == [["c", "a"], ["t", "s"]]
    first = wq_json("wordle", "crane=bbybg")["candidates"]
    (tmp_path / "past.txt").write_text(f"# past answers\n{first[0].upper()}\n", "utf-16")
    assert (
        wq_json("wordle", "crane=bbybg", "--avoid", "@past.txt", "--avoid", first[1])["candidates"]
        == first[2:]
    )


def test_a_boggle_batch_prints_what_it_can_and_names_a_bad_line(english):
    board = english.boggle("cat/ser")
    done = wq("boggle", "--batch", "-", stdin="\ufeffcat/ser\r\n\r\nC A T/S E R\ncat/s\ncat/ser")
    assert done.stdout == f"{board.score}\t{board.count}\n" * 2
    assert done.returncode == 2 and "line 4" in done.stderr
    assert wq_json("boggle", "--batch", "-", stdin="cat ser") == {
        "score": board.score,
        "count": board.count,
    }


def test_batch_answers_each_line_before_the_next_arrives():
    lines = {
        "ladder ruby gold": "path",
        "match 'c?t'": "words",
        "wordle score cat cot": "feedback",
        **dict.fromkeys(
            ["", "fly", "match 'c", "ladder --help", "--version", "wordle --help", "batch"], "error"
        ),
        **dict.fromkeys(
            ["build", "remove english", "pack -o x", "unpack x", "wordle play", "boggle"], "error"
        ),
        **dict.fromkeys(
            ["ladder cat dog --svg x", "graph --length 3 --export x.csv", "boggle --batch -"],
            "error",
        ),
        **dict.fromkeys(
            ["boggle ab cd --svg x", "wordle openers --checkpoint x", "x" * 2_000_000], "error"
        ),
        "lookup ruby": "results",
    }
    with subprocess.Popen(
        [*WQ, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        for line, key in lines.items():
            print(line, file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert key in answer and answer.get("error", {}).get("kind") != "internal", line
    assert process.returncode == 0 and os.listdir() == []


def test_a_batch_keeps_one_version_however_it_is_named(tmp_path):
    wq_json("build", write_words(tmp_path / "v.txt", "cat"), "--artifacts", "a")
    with subprocess.Popen(
        [*WQ, "batch", "--artifacts", "a"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        for naming in ("", "-d v", "-d v --artifacts ./a/../a"):
            print("lookup dog", naming, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["results"][0]["status"] == "none"
            wq_json("build", write_words(tmp_path / "v.txt", "cat dog"), "--artifacts", "a")
        print("info", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["dictionaries"][0]["words"] == 1
        wq_json("build", "v.txt", "--artifacts", "a", "--fold-accents")
        print("wordle score ét et -d v", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline()) == {"feedback": "bg"}


def test_pictures_hold_the_words_and_the_path(english):
    def drawn(*query):
        assert wq(*query, "--svg", "picture.svg").returncode == 0
        return ElementTree.parse("picture.svg")

    words = {word for path in english.ladders("ruby", "gold") for word in path}
    assert words < {text.text for text in drawn("ladder", "ruby", "gold").findall("{*}text")}
    assert (
        len(drawn("boggle", "qat/ser", "--show", "quart").find("{*}polyline").get("points").split())
        == 4
    )


@pytest.mark.parametrize(
    ("env", "marked"), [({}, "c\033[1;4;33mo\033[0mt"), ({"NO_COLOR": "1"}, "c[o]t")]
)
def test_a_terminal_marks_the_letter_that_changed(env, marked):
    with Terminal("ladder", "cat", "cot", env=env) as terminal:
        assert terminal.read().startswith(f"cat -> {marked}\n")


def test_a_build_shows_progress_on_a_terminal(tmp_path):
    with Terminal("build", write_words(tmp_path / "a.txt", "cat"), "--artifacts", "a") as terminal:
        assert "%|" in terminal.read()


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("wordle --strategy optimal", "guess: "),
        ("wordle openers --strategy optimal", "stopped early"),
        ("puzzle boggle --best", "points"),
    ],
)
def test_ctrl_c_gives_the_best_so_far(query, best):
    with Terminal(*query.split()) as terminal:
        terminal.read("%|")
        terminal.process.send_signal(signal.SIGINT)
        output = terminal.read()
        assert terminal.process.wait() == 130
    assert best in output and "proven" not in output and "Traceback" not in output
