"""The feedback of every guess on every answer, as one buffer."""

from mmap import mmap

from wordquery._base import MAX_MATRIX_BYTES
from wordquery._base.deadline import Deadline
from wordquery._base.errors import InputError, LimitError, phrase
from wordquery._wordle.lists import Lists

from .results import WordleMatrix


def matrix_of(lists: Lists, deadline: Deadline) -> WordleMatrix:
    words, answers = lists.words, lists.answers
    if not answers:
        raise InputError(f"no word of {lists.length} letters is an answer")
    stored = lists.stored_matrix()
    cells = _computed(lists, deadline) if stored is None else stored.read()
    shape = [len(answers), words.count]
    width = words.width
    return WordleMatrix(
        guesses=lists.table.words(words.everything),
        answers=lists.table.words(answers),
        patterns=cells.cast("B" if width == 1 else "H" if width == 2 else "I", shape),
    )


def _computed(lists: Lists, deadline: Deadline) -> memoryview:
    answers, row = lists.answers, lists.words.count * lists.words.width
    if len(answers) * row > MAX_MATRIX_BYTES:
        raise LimitError(
            f"this matrix would take {len(answers) * row / 1e9:.1f} GB, over the limit of "
            f"{MAX_MATRIX_BYTES / 1e9:.0f} GB\n"
            + phrase("  build the dictionary with a list of {build.answers}")
        )
    cells = memoryview(mmap(-1, len(answers) * row))
    lists.words.fill_matrix(answers, cells, deadline)
    return cells.toreadonly()
