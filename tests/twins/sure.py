"""Whether a win is certain, by trying every guess at every turn."""

from functools import cache

from twins.wordle import allowed, split


@cache
def can_win(guesses, candidates, left, mode):
    """A candidate may always be guessed, whether or not it is among the `guesses`."""
    pool = candidates if mode == "answers-only" else {*guesses, *candidates}
    return any(wins(guess, guesses, candidates, left, mode) for guess in pool)


def wins(guess, guesses, candidates, left, mode):
    def after(colours):
        return tuple(word for word in guesses if allowed(word, guess, colours, mode))

    return left > 0 and all(
        group == [guess] or can_win(after(colours), tuple(group), left - 1, mode)
        for colours, group in split(guess, candidates).items()
    )
