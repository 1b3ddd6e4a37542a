"""The base class of layouts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from ..cells import Row
from ..columns import Columns
from ..document import Document
from ..reading import Batch, Reading
from ..text import every_line


class Layout(ABC):
    """A decision about how to read a list."""

    name: str

    @property
    def remedy(self) -> str | None:
        """Which options to use if this layout was a wrong guess. None if it is no guess."""
        return None

    def guesses(self, document: Document) -> Iterator[tuple[Iterable[Row], Columns]]:
        """Yield the rows of each table whose column of words was guessed."""
        return iter(())

    def loose_words(self) -> list[str]:
        """Return words that are written as a list's are, and that may be in no row."""
        return []

    def tables(self, document: Document) -> Iterator[tuple[str, Iterable[Row]]]:
        """Yield each sheet's or array's name and rows, with its header and its empty rows."""
        yield "", ([line] for line in every_line(document.body))

    @abstractmethod
    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        """Yield the entries, and tell `reading` of everything else that the document holds."""
