"""From entries to words. An entry that is not all letters is skipped and counted, never mended."""

from itertools import repeat

from wordquery._base.errors import LimitError
from wordquery._base.limits import MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.spelling import is_letters, normalise

from .reading import Batch, Reading

Commonness = dict[str, float | None]

_REASONS = (("apostrophe", "'’ʼ`´‘"), ("hyphen", "-‐‑–—"))
_LONGEST_ENTRY = 4 * MAX_WORD_LENGTH  # composing accents can shorten an entry this much


class WordList:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.words: Commonness = {}

    def add(self, batch: Batch) -> None:
        options = self.reading.options
        if not batch.commonness and self._add_if_clean(batch.entries):
            return
        for entry, commonness in zip(batch.entries, batch.commonness or repeat(None), strict=False):
            if not (entry := entry.strip()):
                continue
            word = normalise(entry[:_LONGEST_ENTRY], options.case, options.fold_accents)
            if len(word) > MAX_WORD_LENGTH or len(entry) > _LONGEST_ENTRY:
                self.reading.skip("too_long", entry)
            elif not is_letters(word):
                self.reading.skip(_reason(word), entry)
            elif options.case == "skip" and entry != entry.lower():
                self.reading.skip("capital", entry)
            else:
                keep_commonest(self.words, word, commonness)
        check_count(self.words)

    def _add_if_clean(self, entries: list[str]) -> bool:
        """Most batches are nothing but words, and whole-batch string methods do those quickest."""
        options, letters = self.reading.options, "".join(entries)
        if not letters.isalpha() or max(map(len, entries)) > MAX_WORD_LENGTH // 3:
            return False
        if options.case == "skip" and letters != letters.lower():
            return False
        words = normalise("\n".join(entries), options.case, options.fold_accents).split()
        self.words.update(dict.fromkeys(words))
        check_count(self.words)
        return True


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
