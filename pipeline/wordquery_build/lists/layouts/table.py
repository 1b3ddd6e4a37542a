"""Text whose lines are split into cells."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..cells import Row
from ..columns import Columns
from ..document import Document
from ..reading import Batch, Reading
from ..rows import CHOOSE_COLUMN, read_rows
from .layout import Layout


@dataclass
class Table(Layout):
    name: str
    rows_of: Callable[[str], Iterable[Row]]
    columns: Columns

    @property
    def remedy(self) -> str | None:
        return CHOOSE_COLUMN if self.columns.is_guess else None

    def guesses(self, document: Document) -> Iterator[tuple[Iterable[Row], Columns]]:
        yield self.rows_of(document.body), self.columns

    def tables(self, document: Document) -> Iterator[tuple[str, Iterable[Row]]]:
        yield "", self.rows_of(document.body)

    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        return read_rows(self.rows_of(document.body), self.columns, reading)
