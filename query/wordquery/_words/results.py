"""What the word searches return."""

from __future__ import annotations

from wordquery._base.result import Record, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

__all__ = ["Lookup", "LookupResult", "WordsResult"]


class WordsResult(Result):
    """Words in alphabetical order. It can be iterated and counted like its `words`."""

    words: list[str]

    @property
    def answered(self) -> bool:
        return bool(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)


class Lookup(Record):
    """A text as it was typed, and its `status`: "word", "prefix" or "none"."""

    text: str
    status: str


class LookupResult(Result):
    """A look-up for each text, in order."""

    results: list[Lookup]
