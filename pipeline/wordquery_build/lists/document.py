"""One list, unpacked, in the forms that layouts read. Each form is made on first use."""

from functools import cached_property

from . import clutter
from .decoding import decode
from .files import Source
from .reading import Reading
from .text import CHUNK, sample, tidied

TABLE_SUFFIXES = (".csv", ".tsv")


class Document:
    def __init__(self, source: Source, reading: Reading) -> None:
        self.source, self.reading = source, reading

    def has_suffix(self, *suffixes: str) -> bool:
        return self.source.path.lower().endswith(suffixes)

    @cached_property
    def text(self) -> str:
        decoded = decode(self.source.data, self.reading.options.encoding, self.reading)
        return tidied(decoded, self.reading)

    @cached_property
    def body(self) -> str:
        """The text of a plain list or a table, without its clutter."""
        body, comments = clutter.without_comments(self.unfenced, self.has_suffix(*TABLE_SUFFIXES))
        self.reading.count_unused("comment", comments)
        return clutter.undecorated(body)

    @property
    def has_body(self) -> bool:
        """Whether it has been taken for plain text, since no format claimed it."""
        return "body" in vars(self)

    @cached_property
    def unfenced(self) -> str:
        """The text without a Markdown fence around it."""
        if not self.text[:CHUNK].lstrip().startswith("```"):
            return self.text
        return self.text.lstrip().partition("\n")[2].rstrip().removesuffix("```")

    @cached_property
    def sample(self) -> list[str]:
        """Some of the body's lines, with each row of a table on one."""
        top = self.body[: 64 * CHUNK]
        return sample(clutter.with_flat_cells(top) if '"' in top else self.body)
