"""The Wordle store, and the optional strategy store.

The matrix has a row for each answer, so a query reads only the rows of the answers that remain.
Nothing here depends on letter codes or on commonness, so words of other lengths leave it alone.

    meta          {answers, matrices, openings}: the lengths that have each kind of array
    answers/L     u32[]                    word numbers, ascending; without it, every word is one
    matrix/L      pattern[answers][words]  as in _wordle/feedback.h
    opening/L     u64[words][3]            each word as a first guess: wq_score in _wordle/rank.h

The strategy store holds optimal trees from the configured opener. A tree is a msgpack list,
[word number, total of guesses, {feedback: tree}], with feedback in the letters g, y and b.

    meta          {opener, max_guesses, modes}
    tree/MODE     msgpack
"""

ANSWERS = "answers/{}"
MATRIX = "matrix/{}"
OPENING = "opening/{}"
TREE = "tree/{}"
