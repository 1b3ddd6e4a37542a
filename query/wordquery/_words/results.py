"""What the word searches return."""

from __future__ import annotations

from wordquery._base import Record, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

__all__ = ["Lookup", "LookupResult", "Tiled", "TilesResult", "WordsResult"]


class WordsResult(Result):
    """Words in the order that was asked for. It can be iterated and counted like its `words`."""

    words: list[str]

    @property
    def answered(self) -> bool:
        return bool(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)


class Lookup(Record):
    """A text as it was typed, and its `status`: "word", "prefix" or "none".

    Only a word has the rest. So does one that is `wordle_only`, though its status is not "word".
    """

    text: str
    status: str
    rank: int | None = None
    common: bool = False
    offensive: bool = False
    unfit: bool = False
    answer: bool = False
    wordle_only: bool = False


class LookupResult(Result):
    """A look-up for each text, in order."""

    results: list[Lookup]


class Tiled(Record):
    """A text as it was typed, and what games count as its letters."""

    text: str
    tiles: list[str]


class TilesResult(Result):
    """The tiles of each text, in order."""

    results: list[Tiled]
