"""The base class of layouts."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from ..document import Document
from ..reading import Batch, Reading


class Layout(ABC):
    """A decision about how to read a list."""

    name: str

    @property
    def remedy(self) -> str | None:
        """Which options to use if this layout was a wrong guess. None if it is no guess."""
        return None

    @abstractmethod
    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        """Yield the entries, and tell `reading` of everything else that the document holds."""
