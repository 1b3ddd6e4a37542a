"""The matrix and the graph, as numpy and scipy take them."""

from pathlib import Path

import numpy
import pytest
from scipy.sparse import csgraph, csr_array

import wordquery
from support import compile_words
from twins import ladders, wordle
from wordquery import InputError, LimitError


@pytest.mark.parametrize("length", [2, 6, 11])
@pytest.mark.parametrize("is_stored", [True, False])
def test_the_matrix_matches_the_twin(length, is_stored):
    words = sorted((word * 3)[:length] for word in ["xxxix", "ixixi", "paper", "apple"])
    lengths = [length] if is_stored else "none"
    matrix = compile_words(words, answers=words[1:], wordle_lengths=lengths).wordle_matrix(length)
    assert (matrix.guesses, matrix.answers, matrix.patterns.readonly) == (words, words[1:], True)
    assert numpy.asarray(matrix.patterns).tolist() == [
        [wordle.pattern(wordle.feedback(guess, secret)) for guess in words] for secret in words[1:]
    ]


def mapped_file(array):
    for line in Path("/proc/self/maps").read_text().splitlines():
        start, end = (int(address, 16) for address in line.split()[0].split("-"))
        if start <= array.ctypes.data < end:
            return Path(line.split()[-1]).name


@pytest.mark.skipif(
    not Path("/proc/self/maps").exists(), reason="it reads Linux's list of mappings"
)
def test_the_buffers_are_the_mapped_stores_and_outlive_the_dictionary(english):
    with wordquery.open() as words:
        matrix, graph, expected = words.wordle_matrix(5), words.ladder_graph(4), words.graph(4)
    assert mapped_file(numpy.asarray(matrix.patterns)).startswith("wordle-")
    sparse = csr_array((numpy.ones(len(graph.targets)), graph.targets, graph.offsets))
    assert mapped_file(sparse.indices).startswith("ladder-")
    assert mapped_file(sparse.indptr).startswith("ladder-")
    assert csgraph.connected_components(sparse)[0] == expected.components


def test_the_graph_matches_the_twin():
    words = "cat cog cot dog zzz".split()
    dictionary = compile_words(words)
    graph = dictionary.ladder_graph(3)
    for number, word in enumerate(graph.words):
        row = graph.targets[graph.offsets[number] : graph.offsets[number + 1]]
        assert [graph.words[other] for other in row] == ladders.neighbours(words, word)
    assert graph.words == words and list(dictionary.ladder_graph(9).offsets) == [0]


def test_a_matrix_that_cannot_be_given_says_why(english, monkeypatch):
    with pytest.raises(InputError, match="is an answer"):
        compile_words("cat", offensive="cat").wordle_matrix(3)
    monkeypatch.setattr("wordquery._wordle.apps.matrix.MAX_MATRIX_BYTES", 1000)
    with pytest.raises(LimitError, match="list of `answers`"):
        english.wordle_matrix(6)
