import gzip
import hashlib
import io
import os
import tarfile

import msgpack
import pytest

import wordquery
from support import files_in, wq_json, write_words
from wordquery import DamagedError, LimitError, NewerFormatError, pipeline
from wordquery._store.manifest import FORMAT
from wordquery_build.publish import sealed


@pytest.fixture
def bundle(tmp_path):
    pipeline.build(write_words(tmp_path / "mine.txt", "cat cot cog crane"), artifacts="a")
    pipeline.pack("mine.wq", artifacts="a")
    return tmp_path / "mine.wq"


def repack(bundle, change):
    """Rewrite a bundle's members and manifest, keeping its checksums true."""
    with tarfile.open(bundle) as archive:
        members = {info.name: archive.extractfile(info).read() for info in archive}
    manifest = msgpack.unpackb(members["mine/manifest.msgpack"])
    rename = change(manifest, members) or str
    members["mine/manifest.msgpack"] = sealed(manifest)
    data = io.BytesIO()
    with gzip.GzipFile("", "wb", 3, data, mtime=0) as out:
        for name, content in members.items():
            info = tarfile.TarInfo(rename(name))
            info.size = len(content)
            out.write(info.tobuf(tarfile.USTAR_FORMAT) + content + bytes(-len(content) % 512))
        out.write(bytes(1024))
    bundle.write_bytes(data.getvalue())


def test_a_bundle_answers_from_a_read_only_folder_without_its_list(bundle, tmp_path):
    packed = wq_json("pack", "-o", "again.wq", "--artifacts", "a")
    assert wq_json("unpack", "again.wq", "--artifacts", "b")["id"] == packed["id"]
    os.remove("mine.txt")
    before = files_in(tmp_path / "b")
    for path in [*tmp_path.glob("b/**/*"), tmp_path / "b"]:
        path.chmod(0o555)
    assert wq_json("ladder", "cat", "cog", "--artifacts", "b")["steps"] == 2
    assert wq_json("verify", "--artifacts", "b")["ok"] and files_in(tmp_path / "b") == before


def test_the_same_words_pack_to_the_same_bytes(bundle, tmp_path):
    pipeline.build(
        write_words(tmp_path / "other.txt", "CRANE cog cot cat it's"), name="mine", artifacts="b"
    )
    pipeline.unpack(bundle, artifacts="c")
    for folder in "bc":
        pipeline.pack("again.wq", artifacts=folder)
        assert (tmp_path / "again.wq").read_bytes() == bundle.read_bytes()


def test_tar_opens_a_bundle(bundle):
    with tarfile.open(bundle) as archive:
        archive.extractall("b", filter="data")
    assert "cot" in wordquery.open(artifacts="b")


def test_diff_takes_names_folders_and_bundles(bundle, tmp_path):
    pipeline.build(write_words(tmp_path / "mine.txt", "cat cot dog crane"), artifacts="b")
    for old in ("mine", "a", "a/mine", bundle):
        found = pipeline.diff(old, "b", artifacts="a")
        assert (found.added, found.removed, found.changed) == (["dog"], ["cog"], [])


def test_a_damaged_bundle_installs_nothing(bundle, tmp_path):
    pipeline.build(write_words(tmp_path / "mine.txt", "old"), artifacts="b")
    before, data = files_in(tmp_path / "b"), bundle.read_bytes()
    flipped = [
        data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :] for at in range(0, len(data), 7)
    ]
    for damaged in [
        *flipped,
        *(data[:size] for size in range(0, len(data), 7)),
        data[:-1],
        data + b"x",
    ]:
        bundle.write_bytes(damaged)
        try:
            pipeline.unpack(bundle, artifacts="b")
        except (DamagedError, NewerFormatError):
            assert files_in(tmp_path / "b") == before
        else:
            assert gzip.decompress(damaged) == gzip.decompress(data)  # another way to say the same
            pipeline.build("mine.txt", artifacts="b")


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda manifest, _: lambda name: "../" + name, DamagedError),
        (lambda manifest, _: lambda name: "/" + name, DamagedError),
        (lambda manifest, _: lambda name: name.replace("/trie", "/../../trie"), DamagedError),
        (
            lambda manifest, _: manifest["stores"]["trie"].update(file="../../trie.lmdb"),
            DamagedError,
        ),
        (lambda _, members: members.update({"mine/extra": b"x"}), DamagedError),
        (lambda manifest, _: manifest["stores"]["trie"].update(size=1 << 40), LimitError),
        (lambda manifest, _: manifest.update(format=FORMAT + 1), NewerFormatError),
    ],
)
def test_a_bundle_holds_only_what_its_manifest_allows(bundle, change, error, tmp_path):
    repack(bundle, change)
    before = files_in(tmp_path)
    with pytest.raises(error):
        pipeline.unpack(bundle, artifacts="deep/b")
    assert files_in(tmp_path) == before


def test_stores_and_keys_from_a_later_release_are_carried_along(bundle, tmp_path):
    def add(manifest, members):
        sha256 = hashlib.sha256(b"new").hexdigest()
        entry = {
            "file": f"future-{sha256[:16]}.lmdb",
            "size": 3,
            "sha256": sha256,
            "checksum": b"",
            "inputs": {},
        }
        manifest["stores"]["future"], manifest["novelty"] = entry, 1
        members[f"mine/{entry['file']}"] = b"new"

    repack(bundle, add)
    pipeline.unpack(bundle, artifacts="b")
    pipeline.pack("again.wq", artifacts="b")
    assert "cot" in wordquery.open(artifacts="b")
    assert gzip.decompress((tmp_path / "again.wq").read_bytes()) == gzip.decompress(
        bundle.read_bytes()
    )
