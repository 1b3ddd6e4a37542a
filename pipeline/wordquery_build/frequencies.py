"""Commonness from the wordfreq package. Its data is read at a build, and never copied."""

from collections.abc import Iterable

from wordquery._base.errors import InputError, quoted

from .lists.cleaning import WordList, keep_commonest
from .lists.files import Source, load
from .lists.reading import Reading

WORDFREQ = "wordfreq:"


def load_wordfreq(name: str) -> Source:
    """Return the package's data for a language, whose hash decides a rebuild."""
    try:
        import wordfreq
    except ImportError:
        from wordquery._installing import how_to_add

        raise InputError(
            f"{quoted(name)} needs the wordfreq package\n  {how_to_add('wordfreq')}"
        ) from None
    # Given a code that it lacks, wordfreq would choose a related language.
    files, code = wordfreq.available_languages(), name.removeprefix(WORDFREQ).lower()
    if code not in files:
        raise InputError(
            f"wordfreq has no language {quoted(code)}\n  choose from: {', '.join(sorted(files))}"
        )
    return Source(WORDFREQ + code, load(files[code]).data)


def read_wordfreq(source: Source, words: Iterable[str], reading: Reading) -> WordList:
    """Return the frequencies of those of the words that wordfreq knows."""
    import wordfreq

    plain, known = reading.options.spelling.plain, WordList(reading).words
    for entry, share in wordfreq.get_frequency_dict(source.path.removeprefix(WORDFREQ)).items():
        keep_commonest(known, plain(entry), share)
    found = WordList(reading)
    for word in words:
        # Its entries are case-folded, so it has "strasse" for "Straße".
        if frequency := known.get(word) or known.get(plain(word.casefold())):
            found.words[word] = frequency
    reading.layout, reading.kept, reading.sample = "wordfreq", len(found.words), found.sample()
    return found
