import pytest

from list_support import read
from wordquery import InputError, pipeline


@pytest.mark.parametrize(
    "words", ["vivrò", "café année", "größe für", "año niño", "cœur øl ångest"]
)
def test_windows_1252_is_read_with_a_warning_that_shows_its_words(words):
    found = read(words.replace(" ", "\n").encode("cp1252"))
    assert (list(found.words), found.reading.encoding) == (words.split(), "cp1252")
    [note] = found.reading.notes
    assert "cp1252" in note and f'"{words.split()[0]}"' in note and "--encoding" in note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
def test_unicode_gets_no_warning(encoding):
    found = read("żółć\nłąka\ncat\n".encode(encoding))
    assert list(found.words) == ["żółć", "łąka", "cat"]
    assert (found.reading.encoding, found.reading.notes) == (encoding, [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_list_decides(encoding):
    found = read(("ladder\nstone\nriver\n" * 100_000 + "café\n").encode(encoding))
    assert list(found.words) == ["ladder", "stone", "river", "café"]


@pytest.mark.parametrize(
    ("encoding", "words"), [("cp1250", "żółć łąka kot"), ("mac-roman", "café élan cat")]
)
def test_a_named_encoding_is_obeyed_without_a_warning(encoding, words):
    data = words.replace(" ", "\n").encode(encoding)
    assert "--encoding" in read(data).reading.notes[0]
    found = read(data, encoding=encoding)
    assert (list(found.words), found.reading.notes) == (words.split(), [])


def test_a_byte_order_mark_outranks_the_encoding_named_for_other_lists():
    assert list(read("łąka\n".encode("utf-8-sig"), encoding="cp1250").words) == ["łąka"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "żółć łąka książka miłość więcej"),
        ("cp1251", "слово кошка собака"),
        ("cp1253", "λόγος κόσμος θάλασσα"),
        ("cp1255", "שלום מלכה ילדים ספרים"),
    ],
)
def test_more_code_pages_can_be_considered(encoding, words):
    found = read(words.replace(" ", "\n").encode(encoding), code_pages=(encoding,))
    assert (list(found.words), found.reading.encoding) == (words.split(), encoding)


@pytest.mark.parametrize("first", ["BMW", "MZ", "OTTO", "dex"])
def test_a_first_word_is_not_a_file_signature(first):
    assert first.lower() in read(f"{first}\nAUDI\nFIAT\nSAAB\n").words


def test_text_that_is_not_in_the_named_encoding_is_refused():
    with pytest.raises(InputError, match="not utf-8 text: see byte 3"):
        read(b"caf\xe9\n", encoding="utf-8")


def test_a_short_file_with_the_end_mark_of_dos_is_text(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"cat\r\ndog\r\n\x1a")
    assert pipeline.read_words("a.txt").words == ["cat", "dog"]
