"""From entries to words. An entry that is not all letters is skipped and counted."""

import re
from itertools import groupby, islice

from wordquery._base import MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.errors import InputError, LimitError, phrase, quoted
from wordquery._base.spelling import APOSTROPHES, Spelling

from .cells import LONG_RUN, is_run, list_in
from .reading import Batch, Reading

Commonness = dict[str, float | None]

LONGEST_ENTRY = 4 * MAX_WORD_LENGTH  # composing accents can shorten an entry this much
FEW_WORDS = 5
SAMPLE_WORDS = 8

_HYPHENS = "-‐‑–—"
_REASONS = (("apostrophe", APOSTROPHES), ("hyphen", _HYPHENS))
# "anti-" and "-ing" are parts of words, so a hyphen at either end stays.
_GAPS = re.compile(rf"\s|(?<=.)[{_HYPHENS}](?=.)")
_JOINED = re.compile(f"[{APOSTROPHES}]|{_GAPS.pattern}")


class WordList:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.words: Commonness = {}
        self.understood = 0  # entries that are one word, whether kept or not
        self.unread = 0  # words in the others, which a different layout might have given
        self.in_phrases = 0  # how many of those are in phrases
        self.first_unread = ""
        self._turkish_letters, self._first_with_capital_i = 0, ""

    def add(self, batch: Batch) -> None:
        self._watch_for_turkish(batch.entries)
        if batch.commonness:
            for entry, commonness in zip(batch.entries, batch.commonness, strict=True):
                self._add_entry(entry, commonness)
        elif not self._add_if_clean(batch.entries):
            for _, run in groupby(batch.entries, str.isalpha):
                if not self._add_if_clean(entries := list(run)):
                    for entry in entries:
                        self._add_entry(entry, None)
        check_count(self.words)

    def forget_zero_counts(self) -> None:
        """A count of 0 says nothing. Among negative values, such as ranks, 0 is the commonest."""
        values = self.words.values()
        if self.reading.commonness_column and min(filter(None, values), default=0) >= 0:
            self.words.update({word: None for word, value in self.words.items() if value == 0})

    def sample(self) -> list[str]:
        """Return a few of the words, evenly spread from the first to the last."""
        last = len(self.words) - 1
        places = sorted({last * i // (SAMPLE_WORDS - 1) for i in range(SAMPLE_WORDS)})
        words, shown = list(self.words), self.reading.options.spelling.shown
        return [shown(words[place]) for place in places] if words else []

    def check_capital_i(self) -> None:
        """Stop if I was made i, in a list that has the letters of Turkish."""
        if (entry := self._first_with_capital_i) and 10 * self._turkish_letters > self.understood:
            raise InputError(
                f"it has the Turkish İ, ı or ğ, so the I of {quoted(entry.strip())} may be ı or i\n"
                + phrase(
                    "  use {language=tr} (I is ı), or name its own language, as with {language=en}"
                )
            )

    def accounts_for(self, word: str) -> bool:
        """Return whether a word was kept, or would be skipped in any layout."""
        options, plain = self.reading.options, self._spelled(word)
        is_name = options.skip_capitals and word != word.lower()
        return is_name or not options.spelling.is_letters(plain) or plain in self.words

    def _watch_for_turkish(self, entries: list[str]) -> None:
        options = self.reading.options
        if options.spelling.language or options.spelling.keep_case or options.skip_capitals:
            return
        letters = "".join(entries)
        self._turkish_letters += sum(map(letters.count, "İıĞğ"))
        if "I" in letters and not self._first_with_capital_i:
            words = (entry for entry in entries if "I" in entry and entry.strip().isalpha())
            self._first_with_capital_i = next(words, "")

    def _add_entry(self, entry: str, commonness: float | None) -> None:
        if not (entry := entry.strip()):
            return
        options = self.reading.options
        letters = entry[:LONGEST_ENTRY]
        word = self._joined(letters) if options.join else self._spelled(letters)
        if len(word) > MAX_WORD_LENGTH or len(entry) > LONGEST_ENTRY:
            self._skip("too_long", entry)
        elif not self._is_word(word):
            self._skip(_reason(self._strays(word) or word or entry), entry)
        elif options.skip_capitals and entry != entry.lower():
            self._skip("capital", entry)
        else:
            self.understood += 1
            keep_commonest(self.words, word, commonness)

    def _add_if_clean(self, entries: list[str]) -> bool:
        """Most batches are nothing but words, and whole-batch string methods do those quickest."""
        options, letters = self.reading.options, "".join(entries)
        if not letters.isalpha() or max(map(len, entries)) > MAX_WORD_LENGTH // 3:
            return False
        if options.skip_capitals and letters != letters.lower():
            return False
        if options.join and _JOINED.search(letters):  # Unicode calls one apostrophe a letter
            return False
        text = self._spelled("\n".join(entries))
        if any(sign in text for sign in options.spelling.signs):
            return False
        words = text.split()
        has_rules = type(options.spelling) is not Spelling
        if has_rules and (
            len(words) < len(entries) - entries.count("") or max(map(len, words)) > MAX_WORD_LENGTH
        ):
            return False  # a replacement has emptied a word, or made it too long
        self.understood += len(words)
        self.words.update(dict.fromkeys(words))
        return True

    def _spelled(self, text: str) -> str:
        return self.reading.options.spelling.plain(text)

    def _is_word(self, word: str) -> bool:
        """An apostrophe at each end is a pair of quotes, even where it is a letter."""
        spelling = self.reading.options.spelling
        return spelling.is_letters(word) and not (word[0] == word[-1] and word[0] in spelling.signs)

    def _strays(self, word: str) -> str:
        """Return what is in no tile, so that a sign that is in one is not blamed."""
        spelling = self.reading.options.spelling
        tiles = spelling.split(word) if spelling.signs else ()
        return "".join([tile for tile in tiles if not spelling.is_letters(tile)])

    def _joined(self, entry: str) -> str:
        """Return the word without its gaps, and without the apostrophes that are in no tile."""
        spelling = self.reading.options.spelling
        if set(spelling.signs).isdisjoint(APOSTROPHES):
            return self._spelled(_JOINED.sub("", entry))
        word, tiles = self._spelled(_GAPS.sub("", entry)), spelling.signed_tiles
        if spelling.is_letters(word):
            return word
        kept = "|".join(sorted(tiles, key=len, reverse=True))
        return re.sub(f"({kept})|[{APOSTROPHES}]", r"\1", word) if tiles else word

    def _skip(self, reason: str, entry: str) -> None:
        self.reading.skip(reason, entry)
        if reason in ("apostrophe", "hyphen", "capital"):
            self.understood += 1
        elif count := _words_within(entry):
            self.unread += count
            if count <= 2 * (entry.count(" ") + 1) and (count < LONG_RUN or not list_in(entry)):
                self.in_phrases += count
            self.first_unread = self.first_unread or entry


def keep_commonest(words: Commonness, word: str, commonness: float | None) -> None:
    known = words.get(word)
    if known is None or (commonness is not None and commonness > known):
        words[word] = commonness


def check_count(words: Commonness) -> None:
    if len(words) > MAX_WORDS:
        raise LimitError(f"there are more words than the limit of {MAX_WORDS:,}")


def _reason(entry: str) -> str:
    if any(map(str.isspace, entry)):
        return "space"
    if any(map(str.isdigit, entry)):
        return "digit"
    return next((name for name, marks in _REASONS if any(c in entry for c in marks)), "symbol")


def _words_within(entry: str) -> int:
    """Return how many words were lost with an entry: one for a phrase, and all those of a list."""
    words = [match[0] for match in islice(re.finditer(r"[^\W\d_]{2,}", entry), 1_000_000)]
    return len(words) if is_run(entry, words) else min(len(words), 1)
