"""Files that the JavaScript package must refuse, each with the kind of its error."""

import gzip
import io
import tarfile

import msgpack

from support import ROOT
from wordquery._site.wasm import MAX_SLIM_BYTES
from wordquery._store.manifest import FORMAT
from wordquery_build.bundle import GZIP_HEADER
from wordquery_build.publish import sealed

FIXTURES = ROOT / "tests" / "fixtures"
SAMPLE = FIXTURES / "format-3" / "marked-slim.wq"


def fields_of(path):
    with tarfile.open(path) as archive:
        return msgpack.unpackb(archive.extractfile(archive.getmembers()[1]).read())


def slim_bundle(fields, after=b"", **manifest):
    content, archive = msgpack.packb(fields), b""
    manifest = sealed({"format": FORMAT, "id": "0", "slim": len(content)} | manifest)
    for name, data in (("manifest", manifest), ("slim", content)):
        member = tarfile.TarInfo(f"test/{name}.msgpack")
        member.size = len(data)
        archive += member.tobuf(tarfile.USTAR_FORMAT) + data + bytes(-len(data) % 512)
    with gzip.GzipFile("", "wb", 6, zipped := io.BytesIO(), mtime=0) as file:
        file.write(archive + bytes(1024) + after)
    assert zipped.getvalue().startswith(GZIP_HEADER)
    return zipped.getvalue()


def bad_bundles():
    whole, fields = SAMPLE.read_bytes(), fields_of(SAMPLE)
    return {
        "empty": (b"", "damaged"),
        "page": (b"<!doctype html>", "damaged"),
        "half": (whole[: len(whole) // 2], "damaged"),
        "no-last-byte": (whole[:-1], "damaged"),
        "wrong-checksum": (whole[:-5] + bytes([whole[-5] ^ 1]) + whole[-4:], "damaged"),
        "bytes-after": (whole + b"more", "damaged"),
        "zeros-after": (slim_bundle(fields, after=bytes(1 << 24)), "damaged"),
        "no-words": (slim_bundle(fields | {"endings": ""}), "damaged"),
        "full": ((FIXTURES / "format-3" / "marked.wq").read_bytes(), "bad_input"),
        "newer": (slim_bundle(fields, format=FORMAT + 1), "newer_format"),
        "too-large": (slim_bundle(fields, slim=MAX_SLIM_BYTES + 1), "limit"),
        "too-many-letters": (slim_bundle(fields | _long_words()), "limit"),
    }


def _long_words():
    """Return 35^4 words of 100 letters, which take few bytes since they start alike."""
    letters, endings = "ABCDEFGHIabcdefghijklmnopqrstuvwxyz", [""]
    for _ in range(4):
        endings = [each for letter in letters for each in (letter + endings[0], *endings[1:])]
    shared = bytes([0, *(100 - len(each) for each in endings[1:])])
    text = "a" * 96 + "\n".join(endings)
    return {"shared": shared, "endings": text, "marks": bytes(len(shared)), "ranks": b""}
