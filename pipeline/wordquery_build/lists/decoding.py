"""From bytes to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise, takewhile
from math import sqrt
from operator import eq

from wordquery._base.errors import InputError, phrase, quoted

from .files import EXPORT
from .reading import EXAMPLES, ListOptions, Reading

# benchmarks/code_pages.py measures what these give.
LEAST_CONFIDENCE = 0.08
LEAD, LEAD_OVER_WESTERN = 1.01, 1.3  # a few accents fit several Latin code pages
# The capitals of KOI8-R are the small letters of the others, so a wrong guess among them scores
# well too. A right one scores more, by the square root of how many different pairs of bytes it saw.
LIKE_KOI8 = ("koi8-r", "koi8-u", "cp1251", "cp1253", "iso8859-7", "cp1255")
CONFIDENCE_PER_PAIR, ENOUGH_CONFIDENCE = 0.035, 0.32
PIECES, PIECE_BYTES = 32, 512

_WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
_UNICODE = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_WESTERN = "cp1252"
_WINDOWS = (_WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256")
# These are offered too, so that a list in one is not taken for the nearest of the others.
_RARER = "cp1257 iso8859-2 iso8859-7 koi8-r cp866 cp850 mac-roman cp874 cp932 cp949 gb18030".split()

_PUNCTUATION_AND_DIGITS = re.compile(rb"[\t-\r\x1a -@\[-`{-~]+")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
# Letters in the code pages of DOS and the Mac, which are ƒ, Ž, ™ and the like in Windows-1252.
_OLDER_LETTERS = re.compile(rb"[\x83\x8e\x9a]|[\x80-\x87\x94\x99][A-Za-z]")
_XML_DECLARATION = re.compile(rb"""<\?xml[^>]{0,40}encoding=["'](?!(?i:utf))([\w-]{1,40})""")


def decode(data: bytes, named: str | None, reading: Reading, errors: str = "strict") -> str:
    """Return the text. Plain signs of Unicode outrank a named encoding, which outranks a guess."""
    import chardet

    if not named and (declared := _XML_DECLARATION.match(data)):
        check_encoding(named := declared[1].decode())
    words = _words_to_judge(data)
    guesses = chardet.detect_all(
        _without_shared_starts(words),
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
            f"this is a binary file, not a word list\n  {EXPORT}; "
            + phrase("if it is text, use {encoding}")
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
            + phrase(
                "  if those are misspelt, use {language}, or {encoding} with a name such as cp1250"
            )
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
        + phrase("  mend it there, or name its encoding with {encoding}")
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


def _without_shared_starts(words: bytes) -> bytes:
    """In a sorted list, the first few letters would outweigh all the rest."""
    if b"\0" in words:
        return words
    ends = []
    for before, word in pairwise([b"", *words.split(b" ")]):
        shared = takewhile(bool, map(eq, before, word))
        cut = max(sum(shared) - 1, 0)
        while cut and (cut % 2 or 0x80 <= word[cut] < 0xC0):  # it could be inside a character
            cut -= 1
        ends.append(word[cut:])
    return b" ".join(ends)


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
    is_sure = scores[best] >= _least_confidence(best, words)
    for rival in (*_WINDOWS, "iso8859-2"):
        if spelt.get(rival) != spelt.get(best):
            lead = LEAD_OVER_WESTERN if rival == _WESTERN else LEAD
            is_sure = is_sure and scores[best] >= lead * scores.get(rival, 0)
    possible = [encoding for encoding in expected if encoding in spelt]
    if is_sure:
        possible = [encoding for encoding in possible if spelt[encoding] == spelt.get(best)]
    elif _WESTERN in possible and _OLDER_LETTERS.search(words):
        possible = []
    if len({spelt[encoding] for encoding in possible}) == 1:
        return possible[0]
    raise _in_doubt(spelt, [best] * is_sure + [*expected, *_WINDOWS, *scores], bool(language))


def _least_confidence(encoding: str, words: bytes) -> float:
    if encoding not in LIKE_KOI8:
        return LEAST_CONFIDENCE
    judged = _without_shared_starts(words)[: PIECES * PIECE_BYTES]
    pairs = {pair for pair in pairwise(judged) if max(pair) > 0x7F}
    return min(max(CONFIDENCE_PER_PAIR * sqrt(len(pairs)), LEAST_CONFIDENCE), ENOUGH_CONFIDENCE)


def _in_doubt(spelt: dict[str, str], encodings: list[str], has_language: bool) -> InputError:
    """Show the same few words in each encoding, for the user to tell which is right."""
    shown: dict[str, str] = {}
    for encoding in encodings:
        if encoding in spelt and encoding not in _UNICODE:
            shown.setdefault(_not_ascii(spelt[encoding]), encoding)
    what = "it with" if has_language else phrase("its {language}, or its")
    message = phrase("it is not Unicode, and its encoding is in doubt\n  name {} {encoding}:", what)
    for words, encoding in islice(shown.items(), len(_WINDOWS) + 1):
        message += phrase("\n    {encoding=} gives {}", encoding, words)
    return InputError(message)


def _not_ascii(text: str) -> str:
    """Return the first few words that another encoding would spell differently."""
    found = islice(re.finditer(r"[^\0-\x7f][^\0-@]{0,40}", text), EXAMPLES)
    starts = ((re.split(r"[\0-@]", text[max(m.start() - 40, 0) : m.start()]), m) for m in found)
    return ", ".join(quoted(before[-1] + match[0]) for before, match in starts)
