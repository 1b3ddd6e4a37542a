"""Optimal Wordle, by trying every guess at every turn."""

from functools import cache
from math import inf

from twins.wordle import allowed, feedback, split


@cache
def least_total(guesses, candidates, left, mode):
    pool = candidates if mode == "answers-only" else guesses
    return min(total_with(guess, guesses, candidates, left, mode) for guess in pool)


def total_with(guess, guesses, candidates, left, mode):
    total = len(candidates)
    for colours, group in split(guess, candidates).items():
        if group != [guess]:
            after = tuple(word for word in guesses if allowed(word, guess, colours, mode))
            total += least_total(after, tuple(group), left - 1, mode) if left > 1 else inf
    return total


def replay(tree, secrets, mode="normal"):
    """Return the guesses that a tree takes for each secret, checking that every one is legal."""
    turns = []
    for secret in secrets:
        branch, clues = tree, []
        while True:
            guess = branch["guess"]
            assert all(allowed(guess, *clue, mode) for clue in clues)
            assert "g" * len(guess) not in branch["next"]
            clues.append((guess, feedback(guess, secret)))
            if guess == secret:
                break
            branch = branch["next"][clues[-1][1]]
        turns.append(len(clues))
    return turns
