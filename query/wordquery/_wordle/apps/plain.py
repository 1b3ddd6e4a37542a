"""A minimax guess from plain lists, with no artifacts."""

from collections.abc import Iterable

from wordquery._base import MAX_ALPHABET
from wordquery._base.deadline import Deadline
from wordquery._base.errors import InputError, LimitError
from wordquery._base.options import thread_count
from wordquery._base.spelling import Spelling, is_letters
from wordquery._core import Alphabet, Chooser, WordCodes, numbers
from wordquery._wordle import check_length, check_text, check_word, unequal_lengths
from wordquery._wordle.strategies import shortlist


def best_of_lists(
    possible_words: Iterable[str], dictionary: Iterable[str], deadline: Deadline
) -> str:
    for name, words in (("possible_words", possible_words), ("dictionary", dictionary)):
        if isinstance(words, str) or not isinstance(words, Iterable):
            raise InputError(f"{name} must be a list of words, not {type(words).__name__}")
    possible = _by_spelling(map(check_word, deadline.over(possible_words)))
    if not possible:
        raise InputError("possible_words is empty, so there is no secret to look for")
    length = len(first := next(iter(possible)))
    if other := next((word for word in possible if len(word) != length), None):
        raise unequal_lengths(first, other, Spelling())
    check_length(length)
    spellings = possible | _by_spelling(deadline.over(dictionary))
    guesses = sorted(word for word in spellings if len(word) == length and is_letters(word))
    table = WordCodes(_encode("".join(guesses)), length)
    candidates = numbers([n for n, word in enumerate(guesses) if word in possible])
    chooser = Chooser(table, [(candidates, None)], table.everything, "plain minimax")
    finalists = shortlist(chooser, len(guesses) * len(possible), 1, thread_count(None), deadline)
    [winner] = chooser.rank(finalists or table.everything, 1, deadline)
    deadline.check()
    return spellings[guesses[winner]]


def _by_spelling(words: Iterable[str]) -> dict[str, str]:
    """Return each word as the caller first wrote it, by its normal spelling."""
    spellings: dict[str, str] = {}
    plain = Spelling().plain
    for word in words:
        spellings.setdefault(plain(check_text(word)), word)
    return spellings


def _encode(text: str) -> bytes:
    letters = sorted(set(text))
    if len(letters) > MAX_ALPHABET:
        raise LimitError(f"the words use {len(letters)} letters, over the limit of {MAX_ALPHABET}")
    return Alphabet("".join(letters)).encode(text)
