"""Reads word lists as people really have them: bytes, then text, then entries, then words."""

from wordquery._base.errors import InputError

from .cleaning import WordList
from .decoding import decode
from .files import Source, unwrap
from .layouts import entries
from .reading import ListOptions, Reading


def read_list(source: Source, options: ListOptions) -> WordList:
    reading = Reading(source.name, options)
    words = WordList(reading)
    try:
        text = decode(unwrap(source.data, reading), reading)
        for batch in entries(text, reading):
            words.add(batch)
    except InputError as error:
        raise type(error)(f"{source.shown}: {error}") from None
    return words
