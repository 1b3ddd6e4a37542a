"""Bundles: one dictionary as one file.

A bundle is a gzipped ustar archive of the dictionary's folder, so `tar xzf` opens it where there is
no wq. The manifest comes first and the stores follow in its order. No header holds a time or an
owner, so equal stores give equal bytes. Unpacking takes no path from the archive: it accepts
only the members that the manifest leads it to expect.

A slim bundle has a short manifest, and one other member from which the stores are compiled.
"""

from __future__ import annotations

import gzip
import hashlib
import os
import tarfile
import tempfile
import zlib
from typing import IO, TYPE_CHECKING

from wordquery import _system
from wordquery._base import MAX_BUNDLE_BYTES, MAX_LIST_BYTES
from wordquery._base.deadline import NO_DEADLINE, SILENT, Progress
from wordquery._base.errors import DamagedError, InputError, LimitError, phrase, printable
from wordquery._base.files import replacing
from wordquery._core import fits, unpack
from wordquery._store import Store, locate, manifest
from wordquery._store.locate import Path
from wordquery._store.snapshot import Snapshot

from .publish import DictionaryFolder, sealed, writing
from .results import BundleResult
from .slim import SlimContent, slim_form
from .structure import UNSOUND, unsound_store
from .writer import manifest_of

if TYPE_CHECKING:
    from wordquery._store.manifest import Manifest, StoreEntry


BLOCK = tarfile.BLOCKSIZE
LONGEST_FOLDER = 155  # bytes, in a ustar header
END = bytes(2 * BLOCK)
LEVEL = 3  # higher levels take several times as long, and save little
SLIM_LEVEL = 8  # 9 would change the gzip header
SLIM_MEMBER = "slim.msgpack"
GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
CHUNK = 1 << 20


def write_bundle(snapshot: Snapshot, output: Path, slim: bool) -> BundleResult:
    members = {manifest.FILE_NAME: memoryview(snapshot.manifest_bytes)}
    for stage, entry in snapshot.manifest["stores"].items():
        members[entry["file"]] = memoryview(snapshot.stores[stage].file)
    if slim:
        members = _slim_members(snapshot)
    with (
        replacing(output, mode=0o644) as file,
        gzip.GzipFile("", "wb", SLIM_LEVEL if slim else LEVEL, file, mtime=0) as out,
    ):
        for member, data in members.items():
            out.write(_header(f"{locate.composed(snapshot.name)}/{member}", len(data)))
            for start in range(0, len(data), CHUNK):
                out.write(data[start : start + CHUNK])
            out.write(bytes(-len(data) % BLOCK))
        out.write(END)
    return BundleResult(
        name=snapshot.name, id=snapshot.manifest["id"], path=os.path.abspath(output)
    )


def install_bundle(path: str, name: str | None, folder: str, progress: Progress) -> BundleResult:
    with _open(path) as file:
        reader = _Reader(file, printable(path))
        packed_name, data = reader.manifest()
        # A bad manifest is refused here, before any folder is made.
        packed = reader.slim_content(packed_name, data) or reader.parsed(data)
        with writing(folder, packed_name if name is None else name, progress) as target:
            if isinstance(packed, SlimContent):
                data = _compile_stores(reader, packed, target, progress)
            else:
                _install_stores(reader, packed_name, packed, target)
            target.publish_manifest(data)
            target.forget_record()
    return BundleResult(name=target.name, id=reader.parsed(data)["id"], path=target.path)


def open_bundle(path: str) -> Snapshot:
    """Return a bundle's dictionary without installing it. Its stores outlive their files."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        name = install_bundle(path, "bundle", scratch, SILENT).name  # its own may not fit the disk
        return Snapshot(scratch, name, load=_system.outliving)


def _compile_stores(
    reader: _Reader, slim: SlimContent, target: DictionaryFolder, progress: Progress
) -> bytes:
    """Write and check a slim bundle's stores, and return their manifest."""
    stores = slim.write_stores(target, progress)
    data = manifest_of(slim.content, slim.id, stores)
    paths = {stage: target.file(entry["file"]) for stage, entry in stores.items()}
    reader.check(reader.parsed(data), paths)
    return data


def _install_stores(reader: _Reader, name: str, packed: Manifest, target: DictionaryFolder) -> None:
    stores = packed["stores"]
    temporaries = {stage: reader.store(name, stores[stage], target) for stage in stores}
    reader.finish()
    reader.check(packed, temporaries)
    for stage, temporary in temporaries.items():
        target.install(temporary, stores[stage]["file"])


def _slim_members(snapshot: Snapshot) -> dict[str, memoryview]:
    data = slim_form(snapshot)
    fields = {"format": manifest.FORMAT, "id": snapshot.manifest["id"], "slim": len(data)}
    return {manifest.FILE_NAME: memoryview(sealed(fields)), SLIM_MEMBER: memoryview(data)}


def _header(member: str, size: int) -> bytes:
    info = tarfile.TarInfo(member)
    info.size = size
    return info.tobuf(tarfile.USTAR_FORMAT, "utf-8")


class _Reader:
    def __init__(self, file: IO[bytes], shown: str) -> None:
        self.shown = shown
        if file.read(len(GZIP_HEADER)) != GZIP_HEADER:
            raise self.damaged("it does not start as a wq bundle does")
        file.seek(0)
        self.stream = gzip.GzipFile(fileobj=file)

    def manifest(self) -> tuple[str, bytes]:
        try:
            info = tarfile.TarInfo.frombuf(self.read(BLOCK), "utf-8", "replace")
        except tarfile.HeaderError:
            raise self.damaged("it is not a wq bundle") from None
        name, _, member = info.name.rpartition("/")
        if member != manifest.FILE_NAME or not 0 < info.size <= manifest.MAX_SIZE:
            raise self.damaged("it does not begin with a manifest")
        if not locate.is_name(name) or len(name.encode()) > LONGEST_FOLDER:
            raise self.damaged("its dictionary's name is not a valid one")
        return name, self.read_member(info.size)

    def slim_content(self, name: str, data: bytes) -> SlimContent | None:
        """Read the rest of a slim bundle. Return None if the manifest is not that of one."""
        try:
            fields = unpack(data)
        except ValueError:
            return None
        if not fits(fields, {"format": int, "id": str, "slim": range(1, MAX_LIST_BYTES)}):
            return None
        manifest.check_format(fields["format"], f"the bundle {self.shown}")
        header = _header(f"{name}/{SLIM_MEMBER}", fields["slim"])
        if not manifest.is_sealed(data) or self.read(BLOCK) != header:
            raise self.damaged(f"it does not hold {SLIM_MEMBER} where its manifest says")
        content = self.read_member(fields["slim"])
        self.finish()
        try:
            return SlimContent(content, fields["id"])
        except ValueError:
            raise self.damaged("its words cannot be read") from None

    def parsed(self, data: bytes) -> Manifest:
        packed = manifest.parse(data, f"the bundle {self.shown}")
        sizes = [entry["size"] for entry in packed["stores"].values()]
        if min(sizes) <= 0:
            raise self.damaged("a store in it is empty")
        if sum(sizes) >= MAX_BUNDLE_BYTES:
            raise LimitError(
                f"{self.shown} unpacks to over the limit of {MAX_BUNDLE_BYTES >> 30} GB"
            )
        return packed

    def store(self, name: str, entry: StoreEntry, target: DictionaryFolder) -> str:
        """Copy the next store to a temporary file, and return its path."""
        if self.read(BLOCK) != _header(f"{name}/{entry['file']}", entry["size"]):
            raise self.damaged(f"it does not hold {entry['file']} where its manifest says")
        temporary, hashed = target.temporary(entry["file"]), hashlib.sha256()
        with open(temporary, "xb") as file:
            for start in range(0, entry["size"], CHUNK):
                chunk = self.read(min(CHUNK, entry["size"] - start))
                hashed.update(chunk)
                file.write(chunk)
        self.read(-entry["size"] % BLOCK)
        if hashed.hexdigest() != entry["sha256"]:
            raise self.damaged(f"{entry['file']} does not match its checksum")
        return temporary

    def finish(self) -> None:
        # Reading past the end is what makes gzip check its own checksum.
        if self.read(len(END) + 1, exactly=False) != END:
            raise self.damaged("it does not end after its last member")

    def check(self, packed: Manifest, paths: dict[str, str]) -> None:
        stores = {stage: Store(paths[stage], packed["stores"][stage]["size"]) for stage in paths}
        stage = unsound_store(packed, stores, NO_DEADLINE)
        stores.clear()  # an error's traceback would keep them mapped, and so perhaps on the disk
        if stage:
            raise self.damaged(f"its {stage} store is not sound: {UNSOUND}")

    def read_member(self, size: int) -> bytes:
        """Return a member's bytes, and pass the padding after them."""
        return self.read(size + -size % BLOCK)[:size]

    def read(self, size: int, exactly: bool = True) -> bytes:
        try:
            data = self.stream.read(size)
        except EOFError:
            raise self.damaged("it is truncated") from None
        except (gzip.BadGzipFile, zlib.error):
            raise self.damaged("it cannot be decompressed") from None
        except OSError as error:
            raise InputError(f"cannot read the bundle {self.shown}: {error.strerror}") from None
        if exactly and len(data) < size:
            raise self.damaged("it is truncated")
        return data

    def damaged(self, problem: str) -> DamagedError:
        return DamagedError(
            f"the bundle {self.shown} is damaged: {problem}\n"
            + phrase("  fetch it again, or make a new one with {pack()}")
        )


def _open(path: str) -> IO[bytes]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"the bundle {printable(path)} is not a file")
    try:
        return open(path, "rb")
    except OSError as error:
        raise InputError(f"cannot read the bundle {printable(path)}: {error.strerror}") from None
