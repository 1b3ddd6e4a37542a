"""Files and standard input that a query reads."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from io import BufferedReader
from typing import cast

from wordquery import InputError

from .text import printable

CHUNK = 1 << 20


def chunks(path: str) -> Iterator[bytes]:
    """Yield UTF-8 with "\\n" line ends as soon as it arrives. "-" is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            read = cast(BufferedReader, file).read1
            chunk = read(CHUNK)
            is_utf16 = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            decoder = codecs.getincrementaldecoder("utf-16")("replace") if is_utf16 else None
            after_return = False
            while chunk:
                text = decoder.decode(chunk).encode() if decoder else chunk
                if after_return:
                    text = text.removeprefix(b"\n")
                after_return = text.endswith(b"\r")
                yield text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
                chunk = read(CHUNK)
    except OSError as error:
        raise InputError(f"cannot read {printable(path)}: {error.strerror}") from None


def read_text(path: str, most_bytes: int) -> str:
    """Return a short text, or as much as shows that it is too long."""
    data = b""
    for chunk in chunks(path):
        if len(data := data + chunk) > most_bytes:
            break
    return data.decode("utf-8-sig", "replace")
