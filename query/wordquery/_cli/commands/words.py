"""lookup, list, match and anagram."""

from __future__ import annotations

from wordquery._base.errors import printable
from wordquery._cli.context import Context, Reply


def lookup(context: Context, texts: list[str]) -> Reply:
    """Say whether each text is a word, a prefix of one, or neither.

    texts: What to look up.

    wq lookup hello hel qyxq
    """
    results = [{"text": text, "status": context.words.lookup(text)} for text in texts]
    return Reply({"results": results}, (f"{printable(r['text'])}\t{r['status']}" for r in results))


def list_words(context: Context, *, length: int | None = None, prefix: str = "") -> Reply:
    """List the words, alphabetically.

    length: Only words of this many letters.
    prefix: Only words that start so.

    wq list --length 5 --prefix qu
    """
    return _listed(context, context.words.list(length, prefix).words)


def match(context: Context, pattern: str) -> Reply:
    """Find the words that fit a crossword pattern.

    pattern: ? or . is any letter, * any run, [aeiou] one of those, [^aeiou] any other.

    wq match 'c?o??w??d'
    wq match '[^aeiou]*ight'
    """
    return _listed(context, context.words.match(pattern).words)


def anagram(context: Context, letters: str, *, partial: bool = False) -> Reply:
    """Find the words that some letters spell.

    letters: The rack. ? is a blank.
    partial: Allow words that use only some of the letters.

    wq anagram retains
    wq anagram 'quiz?' --partial
    """
    return _listed(context, context.words.anagram(letters, partial=partial).words)


def _listed(context: Context, words: list[str]) -> Reply:
    if not words:
        context.progress.note("no word fits")
    return Reply({"words": words}, words, answered=bool(words))
