"""One store: an immutable LMDB file of flat arrays.

Nothing writes to a store once it has a name, so readers take no locks. Every array has a second
key that holds its checksums. The array `meta` is msgpack, and says which other arrays there are.
"""

from __future__ import annotations

import os

from wordquery._base.errors import DamagedError

from ._mapped import Array, BTree, MappedFile, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

META = "meta"
CHECKSUMS = ".sums"
REPAIR = "repair it with `wq build`, or `wq unpack` its bundle again"


class Store:
    def __init__(self, path: str, size: int) -> None:
        self._damage_message = f"the store {path} is damaged\n  {REPAIR}"
        self._arrays: dict[str, Array] = {}
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            # Reading past the end of a truncated mapping is SIGBUS, not an exception.
            found = os.fstat(descriptor).st_size
            if found != size:
                problem = "truncated" if found < size else "damaged"
                raise DamagedError(
                    f"the store {path} is {problem}: it has {found:,} bytes, not {size:,}\n"
                    f"  {REPAIR}"
                )
            self.file = MappedFile(descriptor, size)
        finally:
            os.close(descriptor)

    def array(self, key: str) -> Array:
        if key not in self._arrays:
            self._arrays[key] = self._find(key)
        return self._arrays[key]

    def _find(self, key: str) -> Array:
        try:
            tree = BTree(self.file)
            data, sums = tree.get(key.encode()), tree.get((key + CHECKSUMS).encode())
        except ValueError:
            raise DamagedError(self._damage_message) from None
        return Array(data, sums, self._damage_message)

    def unpacked(self, key: str = META) -> Any:
        """Return the value of an array that holds msgpack."""
        try:
            return unpack(bytes(self.array(key).read()))
        except ValueError:
            raise DamagedError(self._damage_message) from None
