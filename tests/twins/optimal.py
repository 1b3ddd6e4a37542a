"""Optimal Wordle, by trying every guess at every turn."""

from collections import defaultdict
from functools import cache
from math import inf

from twins.wordle import allowed, feedback, split


@cache
def least_total(guesses, candidates, left, mode, weight=None):
    """`weight` is a function of a word. Without one, each counts for 1."""
    pool = candidates if mode == "answers-only" else guesses
    return min(total_with(guess, guesses, candidates, left, mode, weight) for guess in pool)


def total_with(guess, guesses, candidates, left, mode, weight=None):
    total = sum(map(weight, candidates)) if weight else len(candidates)
    for colours, group in split(guess, candidates).items():
        if group != [guess]:
            after = tuple(word for word in guesses if allowed(word, guess, colours, mode))
            total += least_total(after, tuple(group), left - 1, mode, weight) if left > 1 else inf
    return total


def total_from(opening, guesses, candidates, left):
    """In normal mode, with the first guesses fixed."""
    if left < 1:
        return inf
    if not opening:
        return least_total(guesses, candidates, left, "normal")
    groups = [group for group in split(opening[0], candidates).values() if group != [opening[0]]]
    return len(candidates) + sum(
        total_from(opening[1:], guesses, tuple(g), left - 1) for g in groups
    )


def least_total_by_bounds(guesses, candidates):
    """The same in normal mode with no limit on guesses, skipping those that cannot be best.

    n words take at least 2n - 1 guesses: one is found at once, and each other needs two.
    """
    colours = {guess: {word: feedback(guess, word) for word in candidates} for guess in guesses}

    @cache
    def least(words):
        if len(words) <= 2:
            return 2 * len(words) - 1
        splits, best = [], inf
        for guess in guesses:
            groups = defaultdict(list)
            for word in words:
                groups[colours[guess][word]].append(word)
            left = [tuple(group) for group in groups.values() if group != [guess]]
            if len(groups) > 1:
                splits.append((len(words) + sum(2 * len(group) - 1 for group in left), left))
        for bound, groups in sorted(splits):
            if bound < best:
                best = min(best, len(words) + sum(map(least, groups)))
        return best

    return least(candidates)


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
