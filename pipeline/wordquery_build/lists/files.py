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

from wordquery._base.errors import InputError, LimitError, printable
from wordquery._base.limits import MAX_LIST_BYTES

from .reading import Reading

STDIN = "-"
MAX_NESTING = 3
EXPORT = "save or export the words as plain text or CSV, and build from that"

_COMPRESSED = {rb"\x1f\x8b": gzip, rb"BZh[1-9]1AY&SY": bz2, rb"\xfd7zXZ\0": lzma}
_NOT_LISTS = {
    rb"\s*%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an Excel spreadsheet or Word document",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture",
    rb"\x7fELF|MZ\x90\0": "a program",
    rb"SQLite format 3\0": "an SQLite database",
    rb"PAR1\x15": "a Parquet table",
    rb".{257}ustar[\0 ]": "a tar archive",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a 7z, RAR or Zstandard archive",
}
_OFFICE_MEMBERS = {
    "xl/workbook.xml": "an Excel spreadsheet",
    "word/document.xml": "a Word document",
    "[Content_Types].xml": "an Office document",
    "content.xml": "an OpenDocument spreadsheet or text",
}
_PACKAGING = re.compile(r"__MACOSX/|(^|/)(\.|readme|licen[cs]e|copying)|/$|\.aff$", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    path: str
    data: bytes

    @property
    def name(self) -> str:
        return printable(os.path.basename(self.path))

    @property
    def shown(self) -> str:
        return "standard input" if self.path == STDIN else printable(self.path)


def load(path: str) -> Source:
    try:
        if path == STDIN:
            return Source(path, _read_limited(sys.stdin.buffer) if sys.stdin else b"")
        with open(path, "rb") as file:
            _check_size(os.fstat(file.fileno()).st_size)
            return Source(path, _read_limited(file))
    except LimitError as error:
        raise LimitError(f"{printable(path)}: {error}") from None
    except FileNotFoundError:
        raise InputError(f"the list {printable(path)} does not exist") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the list {printable(path)}: {reason}") from None


def unwrap(data: bytes, reading: Reading) -> bytes:
    for _ in range(MAX_NESTING):
        try:
            inner = _unpacked(data, reading)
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
        data = inner
    if re.match(rb"[^\0]*manifest\.msgpack\0", data[:100]):
        raise InputError("this is a wq bundle, not a word list\n  install it with `wq unpack`")
    for magic, kind in _NOT_LISTS.items():
        if re.match(magic, data, re.DOTALL):
            raise not_a_list(kind)
    return data


def not_a_list(kind: str) -> InputError:
    return InputError(f"this is {kind}, not a word list\n  {EXPORT}")


def _unpacked(data: bytes, reading: Reading) -> bytes | None:
    for magic, codec in _COMPRESSED.items():
        if re.match(magic, data):
            reading.name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", reading.name)
            with codec.open(io.BytesIO(data)) as file:
                return _read_limited(file)
    if not data.startswith((b"PK\3\4", b"PK\5\6")):
        return None
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        reading.name = _only_list(archive.namelist())
        _check_size(archive.getinfo(reading.name).file_size)
        with archive.open(reading.name) as file:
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
