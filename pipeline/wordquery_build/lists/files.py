"""From a path to the bytes of a list: unpacks archives, and refuses files that are no list."""

import bz2
import gzip
import hashlib
import io
import lzma
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO

from wordquery._base import MAX_LIST_BYTES
from wordquery._base.errors import InputError, LimitError, phrase, printable, quoted, within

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
_PACKAGING = re.compile(
    r"""(^|/)(
        (?i: readme | (un)?licen[cs]e | copying | changelog | contributing | code_of_conduct | ~\$ )
      | (?i: thumbs\.db | desktop\.ini | package(-lock)?\.json | (dictionaries|pyproject)\.toml )$
      | (AUTHORS|CONTRIBUTORS|CREDITS|NOTICE|Makefile)\b
    ) | (?i: \.aff(\.gz|\.bz2|\.xz)? | \.bak | ~ )$""",
    re.VERBOSE,
)
_COMPRESSED_SUFFIX = re.compile(r"(?i)\.(gz|bz2|xz)$")


@dataclass(frozen=True)
class Source:
    path: str
    data: bytes
    affixes: "Source | None" = None  # the .aff beside a Hunspell .dic
    # Of a folder or an archive. Then `data` only identifies them.
    members: tuple["Source", ...] = ()
    left_out: tuple[str, ...] = ()  # its other files that are not hidden

    @property
    def name(self) -> str:
        return printable(os.path.basename(self.path.rstrip("/" + os.sep)))

    @property
    def shown(self) -> str:
        return "standard input" if self.path == STDIN else printable(self.path)


def load(path: str) -> Source:
    if path != STDIN and os.path.isdir(path):
        return _load_folder(path)
    data = _read_file(path)
    beside = next(filter(os.path.exists, _affix_paths(path)), None)
    return Source(path, data, Source(beside, _read_file(beside)) if beside else None)


def _load_folder(path: str) -> Source:
    names = []
    for folder, inner, files in os.walk(path):
        inner[:] = [name for name in inner if not name.startswith(".")]
        names += [os.path.relpath(os.path.join(folder, name), path) for name in files]
    names = [
        name.replace(os.sep, "/") for name in names if os.path.isfile(os.path.join(path, name))
    ]
    try:
        members = _members(sorted(names), lambda name: _read_file(os.path.join(path, name)))
    except InputError as error:
        raise within(printable(path), error) from None
    digest = hashlib.sha256()
    for each in (*members, *(member.affixes for member in members if member.affixes)):
        digest.update(os.fsencode(each.path) + b"\0" + hashlib.sha256(each.data).digest())
    return Source(path, digest.digest(), members=members, left_out=_left_out(names, members))


def _members(names: list[str], read: Callable[[str], bytes]) -> tuple[Source, ...]:
    """Return the lists among the files of a folder or an archive."""
    members, size, known = [], 0, set(names)
    for name in names:
        if not _HIDDEN.search(name) and not _PACKAGING.search(name):
            beside = next(filter(known.__contains__, _affix_paths(name)), None)
            affixes = Source(beside, read(beside)) if beside else None
            members.append(Source(name, read(name), affixes))
            _check_size(size := size + len(members[-1].data) + len(affixes.data if affixes else ""))
    if not members:
        raise InputError("it holds no list\n  name a file of words, or a folder or zip of them")
    return tuple(members)


def _left_out(names: list[str], members: tuple[Source, ...]) -> tuple[str, ...]:
    used = {each.path for one in members for each in (one, one.affixes) if each}
    return tuple(sorted(name for name in names if name not in used and not _HIDDEN.search(name)))


def lists_in(unwrapped: Source, reading: Reading) -> Iterator[Source]:
    """Yield the lists of a folder or an archive, unpacked. The limit is on all of them together."""
    size = 0
    reading.name_unused("file", list(map(quoted, unwrapped.left_out)))
    for member in unwrapped.members:
        try:
            inner = unwrap(member, reading)
            if inner.members:
                raise InputError("this archive is inside another, or a folder\n  name it by itself")
        except InputError as error:
            advice = "or take it out, or name the other files one by one"
            raise type(error)(f"{member.shown}: " + error.message + f"\n  {advice}") from None
        _check_size(size := size + len(inner.data))
        yield inner


def _read_file(path: str) -> bytes:
    try:
        if path == STDIN:
            return _read_limited(sys.stdin.buffer) if sys.stdin else b""
        with open(path, "rb") as file:
            _check_size(os.fstat(file.fileno()).st_size)
            return _read_limited(file)
    except LimitError as error:
        raise LimitError(f"{printable(path)}: " + error.message) from None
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
        if source.members:
            return source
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
        raise InputError(
            phrase("this is a wq bundle, not a word list\n  install it with {unpack()}")
        )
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
        for member, kind in _OFFICE_MEMBERS.items():
            if member in members:
                raise not_a_list(kind)
        lists = _members(members, partial(_read_member, archive))
        reading.name_unused("file", list(map(quoted, _left_out(members, lists))))
        return lists[0] if len(lists) == 1 else Source(source.path, b"", members=lists)


def _read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    _check_size(archive.getinfo(name).file_size)
    with archive.open(name) as file:
        return _read_limited(file)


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
