"""From a path to the bytes of a list: unpacks archives, and refuses files that are no list."""

import bz2
import gzip
import io
import lzma
import os
import re
import sys
import zipfile
import zlib
from dataclasses import dataclass
from typing import IO

from wordquery._base.errors import InputError, LimitError, printable, quoted
from wordquery._base.limits import MAX_LIST_BYTES

from .reading import Reading

STDIN = "-"
MAX_NESTING = 3
EXPORT = "save or export the words as plain text or CSV, and build from that"

_COMPRESSED = {rb"\x1f\x8b": gzip, rb"BZh[1-9]1AY&SY": bz2, rb"\xfd7zXZ\0": lzma}
_NOT_LISTS = {
    rb"\s*%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture",
    rb"\x7fELF|MZ\x90\0": "a program",
    rb"SQLite format 3\0": "an SQLite database",
    rb"PAR1\x15": "a Parquet table",
    rb".{257}ustar[\0 ]": "a tar archive",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a 7z, RAR or Zstandard archive",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\3\4", b"PK\5\6")
_WORKBOOK_MEMBERS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_OFFICE_MEMBERS = {
    "word/document.xml": "a Word document",
    "[Content_Types].xml": "an Office document",
}
_HIDDEN = re.compile(r"__MACOSX/|(^|/)\.(?!\.?/)|/$")
_PACKAGING = re.compile(r"(?i)(^|/)(readme|licen[cs]e|copying)|\.aff$")
_COMPRESSED_SUFFIX = re.compile(r"(?i)\.(gz|bz2|xz)$")


@dataclass(frozen=True)
class Source:
    path: str
    data: bytes
    affixes: "Source | None" = None  # the .aff beside a Hunspell .dic

    @property
    def name(self) -> str:
        return printable(os.path.basename(self.path))

    @property
    def shown(self) -> str:
        return "standard input" if self.path == STDIN else printable(self.path)


def load(path: str) -> Source:
    data = _read_file(path)
    beside = next(filter(os.path.exists, _affix_paths(path)), None)
    return Source(path, data, Source(beside, _read_file(beside)) if beside else None)


def _read_file(path: str) -> bytes:
    try:
        if path == STDIN:
            return _read_limited(sys.stdin.buffer) if sys.stdin else b""
        with open(path, "rb") as file:
            _check_size(os.fstat(file.fileno()).st_size)
            return _read_limited(file)
    except LimitError as error:
        raise LimitError(f"{printable(path)}: {error}") from None
    except FileNotFoundError:
        raise InputError(f"the list {printable(path)} does not exist") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the list {printable(path)}: {reason}") from None


def _affix_paths(path: str) -> list[str]:
    """Return where the affix file would be, if the path is a .dic's."""
    plain = _COMPRESSED_SUFFIX.sub("", path)
    if not plain.lower().endswith(".dic"):
        return []
    return [plain[:-3] + suffix for suffix in ("aff", "AFF", "aff" + path[len(plain) :])]


def unwrap(source: Source, reading: Reading) -> Source:
    """Return the list inside any archives, under the name that it has there."""
    for _ in range(MAX_NESTING):
        try:
            inner = _unpacked(source, reading)
        except InputError:
            raise
        except (
            *(OSError, EOFError, ValueError, RuntimeError),  # zipfile raises the last two as well
            *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
        ) as error:
            raise InputError(
                f"cannot unpack this archive: {printable(str(error))}\n  get a whole copy of it"
            ) from None
        if inner is None:
            break
        source = inner
    if re.match(rb"[^\0]*manifest\.msgpack\0", source.data[:100]):
        raise InputError("this is a wq bundle, not a word list\n  install it with `wq unpack`")
    for magic, kind in _NOT_LISTS.items():
        if re.match(magic, source.data, re.DOTALL):
            raise not_a_list(kind)
    return source


def is_workbook(unwrapped: Source) -> bool:
    """The only zip archives that `unwrap` leaves closed are workbooks."""
    return unwrapped.data.startswith((_OLD_OFFICE, *_ZIP))


def not_a_list(kind: str) -> InputError:
    return InputError(f"this is {kind}, not a word list\n  {EXPORT}")


def _unpacked(source: Source, reading: Reading) -> Source | None:
    for magic, codec in _COMPRESSED.items():
        if re.match(magic, source.data):
            with codec.open(io.BytesIO(source.data)) as file:
                name = _COMPRESSED_SUFFIX.sub("", source.path)
                return Source(name, _read_limited(file), source.affixes)
    if not source.data.startswith(_ZIP):
        return None
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        members = [member for member in archive.namelist() if not _HIDDEN.search(member)]
        if _WORKBOOK_MEMBERS.intersection(members):
            _check_size(sum(member.file_size for member in archive.infolist()))
            return None
        name = _only_list(members)
        beside = next(filter(members.__contains__, _affix_paths(name)), None)
        reading.name_unused("file", [quoted(m) for m in members if m not in (name, beside)])
        affixes = Source(beside, _read_member(archive, beside)) if beside else None
        return Source(name, _read_member(archive, name), affixes)


def _read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    _check_size(archive.getinfo(name).file_size)
    with archive.open(name) as file:
        return _read_limited(file)


def _only_list(members: list[str]) -> str:
    for member, kind in _OFFICE_MEMBERS.items():
        if member in members:
            raise not_a_list(kind)
    lists = [member for member in members if not _PACKAGING.search(member)]
    if len(lists) != 1:
        shown = printable(", ".join(lists[:5])) or "none"
        raise InputError(
            f"this zip archive holds {len(lists)} lists, not one: {shown}\n"
            "  unzip it, and name the files to build from"
        )
    return lists[0]


def _read_limited(file: IO[bytes]) -> bytes:
    data = io.BytesIO()
    while chunk := file.read(1 << 20):
        data.write(chunk)
        _check_size(data.tell())
    return data.getvalue()


def _check_size(size: int) -> None:
    if size > MAX_LIST_BYTES:
        raise LimitError(
            f"the list is over the limit of {MAX_LIST_BYTES >> 20} MB, unpacked\n"
            "  keep only its words, or split it into several files"
        )
