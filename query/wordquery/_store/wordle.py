"""The Wordle store, and the optional strategy store.

The matrix has a row for each answer, so a query reads only the rows of the answers that remain.
Nothing here depends on letter codes, or on more of commonness than its order within a length, so
words of other lengths leave it alone.

    meta          {answers, matrices, openings, weights if any}: the lengths that have each array;
                  and {sure}, what each search for a sure opener found: a `Verdict`
    answers/L     u32[]                    word numbers, ascending; without it, every word is one
    matrix/L      pattern[answers][words]  as in the core's wordquery.h
    opening/L     u64[words][3]            each word as a first guess: its wq_score
    weights/L     f64[words]               how likely each word is as a secret, in proportion

The strategy store holds optimal trees from the configured opener. A tree is a msgpack list,
[word number, total of guesses, {feedback: tree}], with feedback in the letters g, y and b.

    meta          {opener, max_guesses, modes}
    tree/MODE     msgpack
"""

from __future__ import annotations

from wordquery._base import MAX_GUESSES, MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH
from wordquery._core import numbers_ascend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from . import Store

    Tree = list[Any]
    Verdict = tuple[int | None, bool | None]  # a guess, and whether it is sure to win

ANSWERS = "answers/{}"
MATRIX = "matrix/{}"
OPENING = "opening/{}"
WEIGHTS = "weights/{}"
SURE = "{} {} {} {}"  # the length, strategy, mode and vocabulary
TREE = "tree/{}"

# Which words a hint may be, as in the core's wq_vocabulary.
ANY_WORD, EVERYDAY_FIRST, ONLY_EVERYDAY = "any", "everyday first", "everyday"

SCORE_SIZE = 24
MOST_WEIGHT = 1e100


def _is_guess(guess: object) -> bool:
    return guess is None or (type(guess) is int and guess >= 0)


def _is_verdict(is_sure: object) -> bool:
    return is_sure is None or type(is_sure) is bool


LENGTHS = [range(MIN_WORDLE_LENGTH, MAX_WORDLE_LENGTH + 1)]
META_SHAPE = {
    "answers": LENGTHS,
    "matrices": LENGTHS,
    "openings": LENGTHS,
    "weights?": LENGTHS,
    "sure?": {str: (_is_guess, _is_verdict)},
}
STRATEGY_META_SHAPE = {"opener": str, "max_guesses": range(1, MAX_GUESSES + 1), "modes": [str]}


def read_meta(store: Store) -> Any:
    return store.unpacked(META_SHAPE)


def read_answers(store: Store, length: int, words: int) -> memoryview | None:
    """Return None if every word is an answer."""
    if length not in read_meta(store)["answers"]:
        return None
    answers = store.numbers(ANSWERS.format(length))
    if not numbers_ascend(answers, words):
        raise store.error()
    return answers


def read_opening(store: Store, length: int, words: int) -> memoryview:
    return store.array(OPENING.format(length), SCORE_SIZE * words).read()


def read_verdict(store: Store, key: str, words: int) -> Verdict | None:
    if (verdict := read_meta(store).get("sure", {}).get(key)) is None:
        return None
    guess, is_sure = verdict
    if guess is not None and guess >= words:
        raise store.error()
    return guess, is_sure


def read_weights(store: Store, length: int, words: int) -> memoryview[float]:
    weights = memoryview(bytes(store.array(WEIGHTS.format(length), 8 * words).read())).cast("d")
    if not (0 < sum(weights) <= MOST_WEIGHT * words and min(weights) >= 0):
        raise store.error()
    return weights


def read_strategy_meta(store: Store) -> Any:
    return store.unpacked(STRATEGY_META_SHAPE)


def read_tree(store: Store, mode: str, words: int) -> Tree:
    branches: dict[type, object] = {}
    shape = branches[str] = range(words), range(1, 1 << 32), branches
    tree: Tree = store.unpacked(shape, TREE.format(mode))
    return tree
