"""What every layout is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from ..document import Document
from ..reading import Batch, Reading


class Layout(ABC):
    """A decision about how to read a list."""

    name: str

    @property
    def settled_by(self) -> str | None:
        """For a layout that is a guess, which options to use if it was wrong."""
        return None

    @abstractmethod
    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        """Yield the entries, and tell `reading` of everything else that the document holds."""
