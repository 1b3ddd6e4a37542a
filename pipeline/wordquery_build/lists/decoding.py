"""From bytes to text."""

import codecs
import re
from itertools import islice

from wordquery._base.errors import InputError, quoted

from .files import EXPORT
from .reading import EXAMPLES, Reading

_WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
_UNICODE = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
# With any other code page to choose from, chardet misreads some Windows-1252 lists: short ones, and
# tables that are mostly numbers. So others are candidates only where a language names them.
_WESTERN = "cp1252"


def decode(data: bytes, named: str | None, reading: Reading, errors: str = "strict") -> str:
    """Return the text. A byte order mark outranks a named encoding, which outranks a guess."""
    import chardet

    found = chardet.detect(
        # chardet takes a file that starts with "BM", "MZ" or "OTTO" for a picture, program or font,
        # and a short one with DOS's end mark for binary.
        re.sub(rb"\A[A-Za-z]", b"x", data).replace(b"\x1a", b"x"),
        max_bytes=len(data) + 1,
        include_encodings=[
            *_WITH_BYTE_ORDER_MARK,
            *_UNICODE,
            *(reading.options.code_pages or [_WESTERN]),
        ],
        compat_names=False,
    )["encoding"]
    encoding = found if found in _WITH_BYTE_ORDER_MARK else named or found
    if encoding is None:
        raise InputError(
            f"this is a binary file, not a word list\n  {EXPORT}; if it is text, use --encoding"
        )
    try:
        text = data.decode(encoding, errors)
    except UnicodeError as error:
        raise not_encoded_as(encoding, f"byte {getattr(error, 'start', 0):,}") from None
    reading.encoding = codecs.lookup(encoding).name
    if not named and encoding not in _WITH_BYTE_ORDER_MARK + _UNICODE and not text.isascii():
        reading.notes.append(
            f"it is not Unicode, and was read as {reading.encoding}: {_not_ascii(text)}\n"
            "  if those are misspelt, use --language, or --encoding with a name such as cp1250"
        )
    return text


def check_encoding(name: str) -> None:
    try:
        b"word".decode(name, "replace")
    except (LookupError, ValueError):
        raise InputError(
            f"there is no encoding {quoted(name)}\n  try utf-8, utf-16, cp1252 or iso-8859-2"
        ) from None


def not_encoded_as(encoding: str, where: str) -> InputError:
    return InputError(
        f"this is not {encoding} text: see {where}\n  name its encoding with --encoding"
    )


def _not_ascii(text: str) -> str:
    """Return the first few words that another encoding would spell differently."""
    found = islice(re.finditer(r"[^\0-\x7f][^\0-@]{0,40}", text), EXAMPLES)
    starts = ((re.split(r"[\0-@]", text[max(m.start() - 40, 0) : m.start()]), m) for m in found)
    return ", ".join(quoted(before[-1] + match[0]) for before, match in starts)
