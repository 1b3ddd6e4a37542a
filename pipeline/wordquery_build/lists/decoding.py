"""From bytes to text with "\\n" between lines. An encoding is guessed only where it is plain."""

import codecs
import re
from contextlib import suppress

from wordquery._base.errors import InputError, quoted

from .files import not_a_list
from .reading import Reading

SAMPLE = 1 << 20

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_INVISIBLE = "\ufeff\u200b\u2060\u200e\u200f\xad\x1a"
_NOT_LISTS = {
    r"(?i)\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|meta|div|table|ul|p|!--)": (
        "a web page (HTML)"
    ),
    r"\s*<(\?xml|\w+[^>]*>\s*<)": "an XML document",
    r"version \S+git-lfs": "a Git LFS pointer (run `git lfs pull`)",
    r"(?m)(#.*\n|\n)*SET \S+\n(.*\n){0,50}(TRY|SFX|PFX) ": "a Hunspell affix file (use its .dic)",
}

# Signs that text read as Windows-1252 was written in another code page.
_MISREAD = (
    r"[A-Za-z][‚ƒ„†‡ˆ‰‹˜›¡¢£¤¥¦§¨¬¯±³µ¶¸¹¼½¾¿×÷]",  # a symbol in a word
    r"[‚ƒ†‡ˆ‰˜¢¤¦¨¬¯±³¶¸¹¼½¾×÷][a-z]|[a-z][“”•–—…][a-z]{2,}$",
    r"[a-z][À-ÞŠŽŸŒ]",  # a capital in a word
    r"[À-ÿ]{4}|^[À-ÿ]{3}$",  # another script
    r"[Â-Å][\xa1-\xbf]",  # UTF-8, in part of the file
)
_NEVER_TOGETHER = (("ðþý", "çü"), ("ø", "ìù"))  # Turkish and Czech would be read so


def decode(data: bytes, reading: Reading) -> str:
    encoding = _declared(data) or reading.options.encoding or _without_bom(data)
    text = _decode_as(data, encoding) if encoding else _guess(data, reading)
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    for character in _INVISIBLE:
        text = text.replace(character, "")
    text = text.rstrip("\0")
    head = text[:4096]
    if "\0" in text or len(re.findall(r"[\1-\10\16-\37]", head)) > max(len(head) // 50, 2):
        raise not_a_list("a binary file")
    for start, kind in _NOT_LISTS.items():
        if re.match(start, head):
            raise not_a_list(kind)
    return text


def check_encoding(name: str) -> None:
    try:
        b"word".decode(name, "replace")
    except (LookupError, ValueError):
        raise InputError(
            f"there is no encoding {quoted(name)}\n  try utf-8, utf-16, cp1252 or iso-8859-2"
        ) from None


def _declared(data: bytes) -> str | None:
    return next((name for bom, name in _BOMS.items() if data.startswith(bom)), None)


def _without_bom(data: bytes) -> str | None:
    """In UTF-16 the zero bytes of line ends and Latin letters fall all on one side."""
    head = data[:4096].rstrip(b"\0")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(10 * min(even, odd), len(head) // 50) and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise InputError(
            f"this is not {encoding} text: see byte {getattr(error, 'start', 0):,}\n"
            "  name its encoding with --encoding"
        ) from None


def _guess(data: bytes, reading: Reading) -> str:
    try:
        return _undo_double_encoding(data.decode("utf-8"), reading)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    if b"\0" in data:
        raise not_a_list("a binary file")
    text = data.decode("cp1252", "replace")
    if "\ufffd" in text or not _looks_western(text[:SAMPLE].replace("\r", "\n")):
        raise InputError(
            f"line {line:,} is not UTF-8, and the text does not read as Windows-1252 either\n"
            "  name its encoding with --encoding, such as cp1250, iso-8859-2, cp1251 or mac-roman"
        )
    reading.notes.append("read as Windows-1252 (Latin-1); if it is not, use --encoding")
    return text


def _looks_western(text: str) -> bool:
    signs = sum(len(re.findall(sign, text, re.MULTILINE)) for sign in _MISREAD)
    accented = len(text) - len(text.encode("ascii", "ignore"))
    letters = set(text.lower())
    return signs * 100 <= accented and not any(
        letters & set(some) and letters & set(others) for some, others in _NEVER_TOGETHER
    )


def _undo_double_encoding(text: str, reading: Reading) -> str:
    """A spreadsheet that opens UTF-8 as Windows-1252 and saves it turns "é" into "Ã©"."""
    if "Ã" in text:
        for misreading in ("cp1252", "latin-1"):
            with suppress(UnicodeError):
                text = text.encode(misreading).decode("utf-8")
                reading.notes.append('repaired accents that were encoded twice ("Ã©" for "é")')
                break
    return text
