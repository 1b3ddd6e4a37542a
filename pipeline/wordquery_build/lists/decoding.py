"""From bytes to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordquery._base.errors import InputError, quoted

from .files import EXPORT
from .reading import EXAMPLES, ListOptions, Reading

# benchmarks/code_pages.py measures what these give.
LEAST_CONFIDENCE = 0.08
LEAD, LEAD_OVER_WESTERN = 1.01, 1.1  # a few accents fit several Latin code pages
# The capitals of KOI8-R are the small letters of the others, so a wrong guess among them scores
# as much as a right one on a short list.
LIKE_KOI8, LEAST_CONFIDENCE_LIKE_KOI8, SHORT_BYTES = ("cp1251", "cp1253", "iso8859-7"), 0.32, 2000
PIECES, PIECE_BYTES = 32, 512

_WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
_UNICODE = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_WESTERN = "cp1252"
_WINDOWS = (_WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256")
# These are offered too, so that a list in one is not taken for the nearest of the others.
_RARER = "cp1257 iso8859-2 iso8859-7 koi8-r cp866 cp850 mac-roman cp874 cp932 cp949 gb18030".split()

_PUNCTUATION_AND_DIGITS = re.compile(rb"[\t-\r\x1a -@\[-`{-~]+")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_XML_DECLARATION = re.compile(rb"""<\?xml[^>]{0,40}encoding=["'](?!(?i:utf))([\w-]{1,40})""")


def decode(data: bytes, named: str | None, reading: Reading, errors: str = "strict") -> str:
    """Return the text. Plain signs of Unicode outrank a named encoding, which outranks a guess."""
    import chardet

    if not named and (declared := _XML_DECLARATION.match(data)):
        check_encoding(named := declared[1].decode())
    words = _words_to_judge(data)
    guesses = chardet.detect_all(
        words,
        ignore_threshold=True,
        include_encodings=[
            *(*_WITH_BYTE_ORDER_MARK, *_UNICODE, *_WINDOWS, *_RARER),
            *reading.options.code_pages,
        ],
        compat_names=False,
    )
    found = guesses[0]["encoding"]
    # One option serves all of a build's lists, and other text is never UTF-8 by chance for long.
    is_utf_8 = found == "utf-8" and errors == "strict" and len(_NOT_ASCII.findall(words)) > 5
    encoding = found if found in _WITH_BYTE_ORDER_MARK or is_utf_8 else named or found
    if encoding is None:
        raise InputError(
            f"this is a binary file, not a word list\n  {EXPORT}; if it is text, use --encoding"
        )
    if is_guess := not named and encoding not in _WITH_BYTE_ORDER_MARK + _UNICODE:
        scores = {each["encoding"]: each["confidence"] for each in guesses if each["encoding"]}
        encoding = _beyond_doubt(words, scores, reading.options)
    try:
        text = data.decode(encoding, errors)
    except UnicodeError as error:
        raise not_encoded_as(encoding, f"byte {getattr(error, 'start', 0):,}") from None
    reading.encoding = codecs.lookup(encoding).name
    if is_guess and not text.isascii():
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
        f"this is not {encoding} text: see {where}\n"
        "  mend it there, or name its encoding with --encoding"
    )


def _words_to_judge(data: bytes) -> bytes:
    """Return words from all over the file, with a space between them.

    chardet's models are of prose, and it scores only the first 16 kB. Line ends and numbers
    mislead it, and a long list may have its few accents anywhere.
    """
    if b"\0" in data[:4096]:  # UTF-16, UTF-32 or binary
        return data[:4096]
    pieces = [data[:PIECE_BYTES]] if data.isascii() else _pieces_with_accents(data)
    space = b"" if data.startswith((codecs.BOM_UTF8, b"\xff\xfe", b"\xfe\xff")) else b" "
    return _PUNCTUATION_AND_DIGITS.sub(b" ", space + b" ".join(pieces) + b" ")


def _pieces_with_accents(data: bytes) -> Iterator[bytes]:
    """Yield the bytes around the first accent in each stretch, with no character cut in two."""
    step, start = max(len(data) // PIECES, PIECE_BYTES), 0
    while accent := _NOT_ASCII.search(data, start):
        begin = max(start, accent.start() - PIECE_BYTES // 2)
        yield data[begin : _word_end(data, begin + PIECE_BYTES)]
        start = _word_end(data, begin + step)


def _word_end(data: bytes, start: int) -> int:
    match = _PUNCTUATION_AND_DIGITS.search(data, start)
    return match.start() if match else len(data)


def _beyond_doubt(words: bytes, scores: dict[str, float], options: ListOptions) -> str:
    """Return the code page, given chardet's scores from best to worst, or stop."""
    spelt: dict[str, str] = {}
    language = options.spelling.language
    expected = options.code_pages or ((_WESTERN,) if language else _WINDOWS)
    for encoding in (*scores, *expected):
        with suppress(UnicodeError):
            spelt[encoding] = words.decode(encoding)
    best = max(
        scores, key=lambda encoding: scores[encoding] * (LEAD if encoding in _WINDOWS else 1)
    )
    may_be_koi8 = best.startswith("koi8") or (best in LIKE_KOI8 and len(words) > SHORT_BYTES)
    is_sure = scores[best] >= (LEAST_CONFIDENCE_LIKE_KOI8 if may_be_koi8 else LEAST_CONFIDENCE)
    for rival in _WINDOWS:
        if spelt.get(rival) != spelt.get(best):
            lead = LEAD_OVER_WESTERN if rival == _WESTERN else LEAD
            is_sure = is_sure and scores[best] >= lead * scores.get(rival, 0)
    possible = [encoding for encoding in expected if encoding in spelt]
    if is_sure:
        possible = [encoding for encoding in possible if spelt[encoding] == spelt.get(best)]
    if len({spelt[encoding] for encoding in possible}) == 1:
        return possible[0]
    raise _in_doubt(spelt, [best] * is_sure + [*expected, *_WINDOWS, *scores], bool(language))


def _in_doubt(spelt: dict[str, str], encodings: list[str], has_language: bool) -> InputError:
    """Show the same few words in each encoding, for the user to tell which is right."""
    shown: dict[str, str] = {}
    for encoding in encodings:
        if encoding in spelt and encoding not in _UNICODE:
            shown.setdefault(_not_ascii(spelt[encoding]), encoding)
    choices = (f"\n    --encoding {encoding} gives {words}" for words, encoding in shown.items())
    return InputError(
        "it is not Unicode, and its encoding is in doubt\n"
        f"  name {'it with' if has_language else 'its --language, or its'} --encoding:"
        + "".join(islice(choices, len(_WINDOWS) + 1))
    )


def _not_ascii(text: str) -> str:
    """Return the first few words that another encoding would spell differently."""
    found = islice(re.finditer(r"[^\0-\x7f][^\0-@]{0,40}", text), EXAMPLES)
    starts = ((re.split(r"[\0-@]", text[max(m.start() - 40, 0) : m.start()]), m) for m in found)
    return ", ".join(quoted(before[-1] + match[0]) for before, match in starts)
