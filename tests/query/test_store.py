import random

import lmdb
import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from twins import words as twin
from wordquery import DamagedError
from wordquery._core import Array, BTree, checksums, unpack

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats(allow_nan=False)
    | st.text()
    | st.binary(),
    lambda inner: st.lists(inner, max_size=20) | st.dictionaries(st.text(), inner, max_size=20),
)


@given(VALUES)
def test_unpack_reads_what_msgpack_writes(value):
    assert unpack(msgpack.packb(value)) == value


@pytest.mark.parametrize("size", [15, 16, 31, 32, 255, 256, 65535, 65536])
def test_unpack_reads_every_size_class(size):
    value = ["x" * size, b"y" * size, [-size] * size, dict.fromkeys(map(str, range(size)), size)]
    assert unpack(msgpack.packb(value)) == value


@pytest.mark.parametrize(
    "data", [b"", b"\x91", b"\xdd\xff\xff\xff\xff", b"\x91" * 1000, b"\0\0", b"\xc1", b"\xd4\0"]
)
def test_unpack_refuses_what_is_not_msgpack(data):
    with pytest.raises(ValueError):
        unpack(data)


@given(st.integers(0, 20_000))
def test_checksums_match_the_twin(size):
    data = random.Random(size).randbytes(size)
    assert checksums(data) == twin.checksums(data)


def test_an_array_checks_only_the_blocks_that_are_read():
    data = bytearray(range(256)) * 100
    sums = checksums(data)
    data[9000] ^= 1
    array = Array(bytes(data), sums, "damaged")
    assert array.read(100, 8000) == data[100:8100]
    with pytest.raises(DamagedError):
        array.read(8190, 4)


def test_an_array_refuses_reads_past_its_end():
    with pytest.raises(DamagedError):
        Array(b"abcd", checksums(b"abcd"), "damaged").number(1)


@pytest.mark.parametrize("keys", [1, 30, 3000])
def test_the_tree_finds_what_lmdb_wrote(keys, tmp_path):
    values = {b"%d" % i + b"k" * 200: bytes([i % 256]) * (i * i % 9001) for i in range(keys)}
    with (
        lmdb.open("store", map_size=1 << 27, subdir=False, lib_version=0) as env,
        env.begin(write=True) as txn,
    ):
        for key, value in values.items():
            txn.put(key, value)
    tree = BTree((tmp_path / "store").read_bytes())
    assert {key: bytes(tree.get(key)) for key in values} == values
    for key in (b"", b"5", b"z"):
        with pytest.raises(ValueError):
            tree.get(key)
