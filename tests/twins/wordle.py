"""Wordle's rules and one-step ranking."""

from collections import Counter, defaultdict
from functools import cache
from math import log2


@cache
def feedback(guess, secret):
    """Return the colours as text: feedback("paper", "apple") == "yygyb"."""
    spare = Counter(s for g, s in zip(guess, secret, strict=True) if g != s)
    colours = ""
    for g, s in zip(guess, secret, strict=True):
        if g == s:
            colours += "g"
        elif spare[g] > 0:
            spare[g] -= 1
            colours += "y"
        else:
            colours += "b"
    return colours


def pattern(colours):
    return sum("byg".index(colour) * 3**i for i, colour in enumerate(colours))


def split(guess, candidates):
    groups = defaultdict(list)
    for secret in candidates:
        groups[feedback(guess, secret)].append(secret)
    return dict(groups)


@cache
def allowed(word, guess, colours, mode):
    """Return whether a word may be played after one clue."""
    if mode == "normal":
        return True
    if mode == "hard":
        revealed = Counter(g for g, colour in zip(guess, colours, strict=True) if colour != "b")
        greens = all(w == g for w, g, c in zip(word, guess, colours, strict=True) if c == "g")
        return greens and revealed <= Counter(word)
    return feedback(guess, word) == colours


def scores(guess, candidates):
    """Return the largest group, the sum of squared sizes, and the entropy."""
    sizes = [len(group) for group in split(guess, candidates).values()]
    entropy = sum(size / len(candidates) * log2(len(candidates) / size) for size in sizes)
    return max(sizes), sum(size * size for size in sizes), entropy


def weighted_scores(guess, weights):
    """Return the entropy, the expected size of a group, and the guess's worth."""
    whole, groups = sum(weights.values()), split(guess, weights).values()
    chances = [[weights[word] / whole for word in group] for group in groups]
    entropy = -sum(sum(group) * log2(sum(group)) for group in chances)
    wins = weights.get(guess, 0) / whole + sum(map(max, chances))
    return entropy, sum(sum(group) * len(group) for group in chances), entropy + 8 * wins


def minimax(guesses, candidates):
    """Return the guess with the least worst case. Of the first 12 that tie, it takes the one whose
    total is least, if each later guess is one of the two most informative candidates."""

    def order(guess):
        worst, squares, _ = scores(guess, candidates)
        return worst, guess not in candidates, squares, guess

    ranked = sorted(guesses, key=order)[:12]
    tied = [guess for guess in ranked if order(guess)[0] == order(ranked[0])[0]]
    return min(tied, key=lambda guess: estimated_total(guess, candidates))


def estimated_total(guess, candidates):
    total = len(candidates)
    for group in split(guess, candidates).values():
        if group != [guess]:
            ranked = sorted(
                group, key=lambda g: (-round(scores(g, group)[2], 9), scores(g, group)[1])
            )
            total += min(estimated_total(later, group) for later in ranked[:2])
    return total
