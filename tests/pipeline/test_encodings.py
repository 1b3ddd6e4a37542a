import random
import re

import pytest
import wordfreq

from list_support import read
from wordquery import InputError, pipeline

PAGES = [
    *(("cp1250", language) for language in ("pl", "cs", "hu")),
    *(("cp1251", language) for language in ("ru", "uk")),
    *(("cp1252", language) for language in ("fr", "de", "es")),
    ("cp1253", "el"),
    ("cp1254", "tr"),
    ("cp1255", "he"),
    ("cp1256", "ar"),
]


def sample(language, encoding, size):
    common = wordfreq.top_n_list(language, 3000, "small")
    words = [w for w in common if w.isalpha() and b"?" not in w.encode(encoding, "replace")]
    return random.Random(1).sample(words, size)


def advised_encoding(data, first_accented, **options):
    """Return the encoding beside which the error spells a word rightly."""
    with pytest.raises(InputError, match="encoding is in doubt") as refusal:
        read(data, **options)
    assert ("`language`" in str(refusal.value)) == ("language" not in options)
    return re.findall(rf'encoding="(\S+)" gives "{first_accented}"', str(refusal.value))


@pytest.mark.parametrize("template", ["{}\r\n", "{} 52718\n", "17;{};0,52718;99\n"])
@pytest.mark.parametrize(("encoding", "language"), PAGES)
def test_thirty_words_in_a_windows_code_page_need_no_option(encoding, language, template):
    words = sample(language, encoding, 30)
    found = read("".join(map(template.format, words)).encode(encoding))
    assert list(found.words) == words
    [note] = found.reading.notes
    assert "not Unicode" in note and "`encoding`" in note


@pytest.mark.parametrize(
    ("encoding", "words", "language"),
    [
        ("cp1251", "СЛОВО КОШКА СОБАКА ДЕРЕВО", None),
        ("cp1251", "СЛОВО КОШКА СОБАКА ДЕРЕВО", "ru"),
        ("cp1250", "ŻÓŁĆ ŁĄKA KSIĄŻKA", None),
        ("cp1252", "CŒUR ANNÉE MÈRE", None),
        ("cp1252", "vivrò", None),
        ("koi8-r", "слово кошка собака дерево работа страна человек", None),
        ("iso8859-2", "książka śnieg miłość część gąska źródło wąski środa", None),
        ("koi8-r", "СЛОВО КОШКА СОБАКА ДЕРЕВО РАБОТА СТРАНА ЧЕЛОВЕК", None),
        ("koi8-r", "СЛОВО КОШКА СОБАКА ДЕРЕВО РАБОТА СТРАНА ЧЕЛОВЕК", "ru"),
        ("cp850", "BÄR HÖHLE GRÜN", "de"),
        ("mac-roman", "AÑO NIÑO", "es"),
        ("mac-roman", "café élan année mère école été fenêtre", None),
    ],
)
def test_a_doubt_stops_with_the_encoding_that_gives_the_words(encoding, words, language):
    data = words.replace(" ", "\n").encode(encoding)
    options = {"language": language} if language else {}
    named = advised_encoding(data, words.split()[0], **options)[0]
    found = read(data, encoding=named, **options)
    assert (list(found.words), found.reading.notes) == (words.lower().split(), [])


@pytest.mark.parametrize(
    ("language", "encoding", "words"),
    [
        ("de", "cp1252", "GRÜN BÄR"),
        ("es", "cp1252", "año niño"),
        ("pl", "cp1250", "ŻÓŁĆ ŁZA"),
        ("pl", "iso8859-2", "książka śnieg miłość część gąska źródło wąski środa"),
        ("ru", "cp1251", "слово кошка собака"),
        ("tr", "cp1254", "ÇAĞ ŞU"),
    ],
)
def test_a_language_settles_a_doubt(language, encoding, words):
    found = read(words.replace(" ", "\n").encode(encoding), language=language)
    assert (list(found.words), found.reading.encoding) == (words.lower().split(), encoding)


@pytest.mark.parametrize(
    ("encoding", "stem", "endings"),
    [
        ("cp1250", "żydows", "ka ki kich kie kiego kiej kiemu kim kimi ką"),
        ("cp1252", "överskatt", "a ad ade ades ar as at ats ning ningen"),
        ("utf-8", "国際連", "合 盟 絡 携"),
        ("utf-8", "работ", "а е у ы ой ам ами ах"),
    ],
)
def test_words_that_start_alike_are_judged_by_all_their_letters(encoding, stem, endings):
    words = [stem + ending for ending in endings.split()]
    assert list(read("\n".join(words).encode(encoding)).words) == words


def test_a_long_list_in_the_capitals_of_koi8_is_not_taken_for_small_letters():
    words = [word.upper() for word in sample("ru", "koi8-r", 1000) if not word.isascii()]
    data = "\n".join(words).encode("koi8-r")
    assert advised_encoding(data, words[0], language="ru") == ["koi8-r"]


def test_utf_8_with_one_stray_byte_is_not_read_as_a_code_page():
    with pytest.raises(InputError, match="not utf-8 text"):
        read("café\nannée\n".encode() * 9000 + b"caf\xe9\n" + b"cat\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
def test_unicode_gets_no_warning(encoding):
    found = read("żółć\nłąka\ncat\n".encode(encoding))
    assert list(found.words) == ["żółć", "łąka", "cat"]
    assert (found.reading.encoding, found.reading.notes) == (encoding, [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_list_decides(encoding):
    found = read(("ladder\nstone\nriver\n" * 100_000 + "café\n").encode(encoding))
    assert list(found.words) == ["ladder", "stone", "river", "café"]


def test_utf_8_outranks_the_encoding_named_for_other_lists():
    assert list(read("река\n", encoding="cp1251").words) == ["река"]
    assert list(read("ТЁ\n".encode("cp1251"), encoding="cp1251").words) == ["тё"]  # valid UTF-8


def test_a_byte_order_mark_outranks_the_encoding_named_for_other_lists():
    assert list(read("łąka\n".encode("utf-8-sig"), encoding="cp1250").words) == ["łąka"]


@pytest.mark.parametrize("first", ["BMW", "MZ", "OTTO", "dex"])
def test_a_first_word_is_not_a_file_signature(first):
    assert first.lower() in read(f"{first}\nAUDI\nFIAT\nSAAB\n").words


def test_text_that_is_not_in_the_named_encoding_is_refused():
    with pytest.raises(InputError, match="not utf-8 text: see byte 3"):
        read(b"caf\xe9\n", encoding="utf-8")


def test_a_short_file_with_the_end_mark_of_dos_is_text(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"cat\r\ndog\r\n\x1a")
    assert pipeline.read_words("a.txt").words == ["cat", "dog"]
