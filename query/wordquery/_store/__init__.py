"""Artifacts on disk. Here is one store: an immutable LMDB file of flat arrays.

Nothing writes to a store once it has a name, so readers take no locks. Every array has a second
key that holds its checksums. The array `meta` is msgpack, and says which other arrays there are.

Right checksums do not prove that a build wrote the bytes. So a reader says what size or shape it
relies on, and anything else is damage.
"""

from __future__ import annotations

import os

from wordquery._base.errors import DamagedError, with_repair
from wordquery._core import Array, BTree, MappedFile, fits, open_to_read, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordquery._base.deadline import Deadline

    Load = Callable[[int, int], MappedFile | bytes]  # from a descriptor and a size

META = "meta"
CHECKSUMS = ".sums"
HASHED_AT_ONCE = 1 << 19


class Store:
    def __init__(self, path: str, size: int, load: Load = MappedFile) -> None:
        self._damage_message = f"the store {path} is damaged"
        self._arrays: dict[str, Array] = {}
        self._values: dict[str, Any] = {}
        descriptor = open_to_read(path)
        try:
            # Reading past the end of a truncated mapping is SIGBUS, not an exception.
            found = os.fstat(descriptor).st_size
            if found != size:
                problem = "truncated" if found < size else "damaged"
                raise DamagedError(
                    with_repair(
                        f"the store {path} is {problem}: it has {found:,} bytes, not {size:,}"
                    )
                )
            self.file = load(descriptor, size)
        finally:
            os.close(descriptor)

    def error(self) -> DamagedError:
        return DamagedError(with_repair(self._damage_message))

    def array(self, key: str, size: int | None = None) -> Array:
        if (array := self._arrays.get(key)) is None:
            array = self._arrays[key] = self._find(key)
        if size is not None and len(array) != size:
            raise self.error()
        return array

    def numbers(self, key: str) -> memoryview:
        """Return the whole of an array of u32."""
        data = self.array(key).read()
        if len(data) % 4:
            raise self.error()
        return data.cast("I")

    def _find(self, key: str) -> Array:
        try:
            tree = BTree(self.file)
            data, sums = tree.get(key.encode()), tree.get((key + CHECKSUMS).encode())
        except ValueError:
            raise self.error() from None
        return Array(data, sums, self._damage_message)

    def sha256(self, deadline: Deadline) -> str:
        import hashlib

        hashed, data = hashlib.sha256(), memoryview(self.file)
        for start in deadline.over(range(0, len(data), HASHED_AT_ONCE)):
            hashed.update(data[start : start + HASHED_AT_ONCE])
        return hashed.hexdigest()

    def unpacked(self, shape: object, key: str = META) -> Any:
        """Return the value of an array that holds msgpack. It is shared, so do not change it.

        It is compared with the shape, which `fits` explains, when it is first read.
        """
        if key not in self._values:
            try:
                value = unpack(bytes(self.array(key).read()))
            except ValueError:
                raise self.error() from None
            if not fits(value, shape):
                raise self.error()
            self._values[key] = value
        return self._values[key]
