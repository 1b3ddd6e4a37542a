"""The stores that the stages write, read with LMDB itself."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import MANY_LETTERS, ROOT, files_in, needed, word_sets, write_words
from twins import ladders, wordle
from twins import words as twin
from wordquery import pipeline

EXAMPLE = ROOT / "docs" / "example_reader.py"
spec = importlib.util.spec_from_file_location("example_reader", EXAMPLE)
example = importlib.util.module_from_spec(spec)
spec.loader.exec_module(example)

GROWTH = {"change": 0, "insert": 1, "delete": -1, "anagram": 0}


def read_back(words, **options):
    folder = Path(tempfile.mkdtemp(dir="."))
    pipeline.build(write_words(folder / "test.txt", words), artifacts=folder, **options)
    return example.Reader(folder / "test")


@given(word_sets("abж", longest=8), st.sampled_from([0, 31, 32, 33, 250]))
def test_the_trie_matches_the_twin(words, letters):
    words = sorted({*words, *MANY_LETTERS[:letters]})
    reader = read_back(words)
    numbers, size = reader.numbers("trie", "nodes"), 1 + reader.meta("trie")["masks"]
    nodes, waiting = {}, [("", 0)]
    for prefix, at in waiting:
        bits = int.from_bytes(numbers[at + 1 : at + size], "little")
        letters = [letter for code, letter in enumerate(reader.alphabet) if bits >> code & 1]
        nodes[prefix] = numbers[at] >= 2**31, letters
        waiting += [(prefix + c, size * n) for n, c in enumerate(letters, numbers[at] % 2**31)]
    assert nodes == twin.trie_nodes(words) and len(numbers) == size * len(nodes)


@given(word_sets("abж", least=10))
def test_the_adjacency_lists_match_the_twin(words):
    reader, lengths = read_back(words), set(map(len, words))
    for move, length in [(m, n) for m in GROWTH for n in lengths if n + GROWTH[m] in lengths]:
        offsets, targets = (
            reader.numbers("ladder", f"{move}/{length}/{k}") for k in ("offsets", "targets")
        )
        for number, word in enumerate(reader.words(length)):
            row = (
                reader.numbers("ladder", f"anagram/{length}/rows")[number]
                if move == "anagram"
                else number
            )
            found = [
                reader.words(length + GROWTH[move])[n]
                for n in targets[offsets[row] : offsets[row + 1]]
            ]
            assert found == sorted(
                ladders.neighbours(words, word, [move]) + [word] * (move == "anagram")
            )


@pytest.mark.parametrize("length", [2, 5, 6, 11])
def test_the_matrix_matches_the_twin(length, tmp_path):
    words = [(word * 3)[:length] for word in ["xxxix", "ixixi", "paper", "apple"]]
    reader = read_back(
        words, answers=write_words(tmp_path / "answers.txt", words[1:]), wordle_lengths=[length]
    )
    assert all(reader.feedback(g, s) == wordle.feedback(g, s) for g in words for s in words[1:])


def test_the_example_reader_needs_no_wordquery(english):
    script = "import sys, runpy; sys.modules['wordquery'] = None;"
    script += f"runpy.run_path({str(EXAMPLE)!r}, run_name='__main__')"
    arguments = [f"{english.artifacts}/english", "gold", "ruby", "paper", "apple"]
    lines = subprocess.check_output(
        [sys.executable, "-c", script, *arguments], text=True
    ).splitlines()
    assert lines == ["word prefix none", " ".join(next(english.ladders("gold", "ruby"))), "yygyb"]


def test_lmdbs_own_tools_read_the_stores(english, tmp_path):
    needed("mdb_stat")
    store = shutil.copy(next(Path(english.artifacts).glob("english/trie-*")), tmp_path)
    assert "Entries: 6" in subprocess.check_output(["mdb_stat", "-n", store], text=True)


def test_folder_threads_and_instructions_do_not_change_a_byte(english, tmp_path, monkeypatch):
    words = [*english.list(5).words[::2], *english.list(6).words[::9]]
    answers = write_words(tmp_path / "answers.txt", words[:3000:9])
    built = []
    for threads, simd in [(1, "vector"), (3, "portable")]:
        monkeypatch.setenv("WQ_SIMD", simd)
        folder = tmp_path / simd
        folder.mkdir()
        options = {
            "answers": answers,
            "wordle_lengths": "5,6",
            "opener": words[0],
            "threads": threads,
        }
        pipeline.build(write_words(folder / "w.txt", words), artifacts=folder, **options)
        built.append(files_in(folder))
    assert built[0] == built[1]
