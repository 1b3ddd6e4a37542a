"""A Hunspell dictionary: a count, then a stem a line, with flags that its affix file explains."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wordquery._base.errors import InputError, phrase

from ..cells import share
from ..decoding import decode
from ..document import Document
from ..files import unwrap
from ..hunspell.affix_file import AffixFile, declared_encoding, read_affix_file
from ..hunspell.words import read_stems, words_of
from ..reading import HUNSPELL, Batch, ListOptions, Reading
from ..rows import batches
from ..text import sample
from .layout import Layout

_COUNT = re.compile(r"\s*\d+[^\S\n]*(#.*)?\n")
_COUNT_AND_REMARK = re.compile(r"\s*\d+\s")
_FLAGGED = re.compile(r"\w+/\w")


@dataclass
class Hunspell(Layout):
    name = HUNSPELL
    inflect: bool

    def read(self, document: Document, reading: Reading) -> Iterator[Batch]:
        if affix_source := document.source.affixes:
            text, affixes = _decoded(document, unwrap(affix_source, reading).data, reading)
            remedy = phrase("add them with {inflect!}")
        else:
            text, affixes = document.text, AffixFile()
            remedy = "put its .aff beside it, which also says which stems are not words"
        if not self.inflect and (affixes.suffixes or affixes.prefixes or not affix_source):
            reading.notes.append(
                "a Hunspell dictionary lists only stems, so inflections (plurals, tenses) are "
                "missing; " + remedy
            )
        stems = read_stems(text, affixes, reading)
        return batches(words_of(stems, affixes, self.inflect, reading))


def detect(document: Document, options: ListOptions) -> Hunspell | None:
    if document.source.affixes:
        return Hunspell(options.inflect)
    is_dic = document.has_suffix(".dic")
    if not is_dic and not _COUNT_AND_REMARK.match(document.text):
        return None
    is_declared = is_dic and _COUNT.match(document.text)
    if not is_declared and share(_FLAGGED.match, sample(document.text)) <= 0.2:
        return None
    if options.inflect:
        raise InputError(
            phrase("{inflect} needs this dictionary's affix file\n")
            + "  put it in the same folder, with the same name but .aff for .dic"
        )
    return Hunspell(inflect=False)


def _decoded(document: Document, affix_data: bytes, reading: Reading) -> tuple[str, AffixFile]:
    """Flags may be any bytes, even in a UTF-8 file, so bytes that are not text are kept."""
    encoding = reading.options.encoding or declared_encoding(affix_data)
    text = decode(document.source.data, encoding, reading, "surrogateescape")
    if encoding is None:
        affix_text = decode(affix_data, None, Reading(reading.options, reading.progress), "replace")
        return text, read_affix_file(affix_text, "utf-8")
    return text, read_affix_file(affix_data.decode(encoding, "surrogateescape"), encoding)
