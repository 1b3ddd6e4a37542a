"""Changes what a dictionary holds, and then makes all its checksums right again."""

import gzip
import hashlib
import tarfile
from pathlib import Path

import lmdb
import msgpack

from wordquery import pipeline
from wordquery._core import checksums
from wordquery._store import manifest
from wordquery_build import lmdb_file
from wordquery_build.publish import sealed

WORDS = (
    "a at to act bat cat cag cog cot dog dot god hat mat oat tat été zzz "
    "coat cats dogs goat taco catdog dogcat dogdog catcatcatcat dogdogdogdog catdogcatdog"
)


def build_sample(folder, **rules):
    """Build a small dictionary that has every kind of array, and return its own folder."""
    folder.mkdir(exist_ok=True)
    words = WORDS.split()
    rows = [f"{word},{number}" for number, word in enumerate(words, 1)]
    (folder / "english.csv").write_text("\n".join(["word,count", *rows]), "utf-8")
    (folder / "answers.txt").write_text("\n".join(set(words) - {"cag", "zzz"}), "utf-8")
    pipeline.build(
        folder / "english.csv",
        answers=folder / "answers.txt",
        wordle_lengths=[3, 6, 12],
        opener="cot",
        opener_modes=["normal", "hard"],
        artifacts=folder,
        **rules,
    )
    return folder / "english"


def is_packed(key):
    return key == "meta" or key.startswith("tree/")


class Tampered:
    """`stores[stage][key]` is a bytearray, or a value where the store holds msgpack."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.manifest = msgpack.unpackb((self.folder / manifest.FILE_NAME).read_bytes())
        self.record = msgpack.unpackb((self.folder / "build.msgpack").read_bytes())
        self.stores = {stage: self._read(stage) for stage in self.manifest["stores"]}

    def _read(self, stage):
        path = self.folder / self.manifest["stores"][stage]["file"]
        with lmdb.open(str(path), subdir=False, readonly=True, lock=False) as env, env.begin() as t:
            values = {key.decode(): value for key, value in t.cursor()}
        return {
            key: msgpack.unpackb(value) if is_packed(key) else bytearray(value)
            for key, value in values.items()
            if not key.endswith(".sums")
        }

    def numbers(self, stage, key):
        return memoryview(self.stores[stage][key]).cast("I")

    def seal(self, *stages):
        """Write these stores, the manifest and the build record."""
        for stage in stages:
            self._write(stage)
        data = sealed(self.manifest)
        (self.folder / manifest.FILE_NAME).write_bytes(data)
        record = self.record
        if isinstance(record.get("manifest"), bytes):
            record = {**record, "manifest": data[-manifest.CHECKSUM_SIZE :]}
        (self.folder / "build.msgpack").write_bytes(sealed(record))

    def _write(self, stage):
        values = {}
        for key, value in self.stores[stage].items():
            values[key] = msgpack.packb(value) if is_packed(key) else bytes(value)
            values[key + ".sums"] = checksums(values[key])
        entry, temporary = self.manifest["stores"][stage], self.folder / "new"
        (self.folder / entry["file"]).unlink()
        lmdb_file.write(str(temporary), values)
        data = temporary.read_bytes()
        sha256 = hashlib.sha256(data).hexdigest()
        file = manifest.store_file(stage, sha256)
        entry.update(file=file, size=len(data), sha256=sha256, checksum=manifest.checksum(data))
        temporary.rename(self.folder / file)

    def pack(self, path):
        """Write a bundle, which `wq pack` would refuse to."""
        files = [manifest.FILE_NAME, *(entry["file"] for entry in self.manifest["stores"].values())]
        with open(path, "wb") as file, gzip.GzipFile("", "wb", 3, file, mtime=0) as out:
            for name in files:
                data = (self.folder / name).read_bytes()
                info = tarfile.TarInfo(f"{self.folder.name}/{name}")
                info.size = len(data)
                out.write(info.tobuf(tarfile.USTAR_FORMAT) + data + bytes(-len(data) % 512))
            out.write(bytes(1024))
