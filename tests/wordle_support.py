"""What the tests of optimal Wordle share."""

import random

MODES = ["normal", "hard", "strict", "answers-only"]


def flags(mode):
    return {"strategy": "optimal"} | ({} if mode == "normal" else {mode.replace("-", "_"): True})


def similar_words(seed, length, count):
    """Words that differ in only a few places, since those are the hard ones to tell apart."""
    generator = random.Random(seed)
    letters = ["abcdefgh"[: generator.choice([1, 1, 2, 3, 8])] for _ in range(length - 2)] + [
        "abc",
        "abcdefgh",
    ]
    words = {"".join(map(generator.choice, letters)) for _ in range(count)}
    extras = {"".join(generator.choices("abcdefgh", k=length)) for _ in range(8)}
    return tuple(sorted(words | extras)), tuple(sorted(words))
