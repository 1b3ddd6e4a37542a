"""A calendar's random numbers, which nobody can predict from its published days.

A few outputs of SplitMix64 give its whole state, so a calendar uses a keyed hash instead. A seed
has 53 bits, since JavaScript holds no larger number exactly. Deriving the key is slow on purpose,
which makes trying every seed cost as much as 2^66 hashes.
"""

from __future__ import annotations

import hashlib
import os
import struct
from collections.abc import Iterator
from itertools import count

from wordquery._base.random import Random

SEED_BITS = 53
KEY_ROUNDS = 1 << 12  # of two hashes each
BLOCK = struct.Struct("<256Q")


def new_seed() -> int:
    return int.from_bytes(os.urandom(8)) >> (64 - SEED_BITS)


class KeyedRandom(Random):
    """One seed gives unrelated numbers for each `purpose`."""

    def __init__(self, seed: int | None, purpose: str) -> None:
        super().__init__(new_seed() if seed is None else seed)
        password = self.seed.to_bytes(8)
        self._numbers = _stream(
            hashlib.pbkdf2_hmac("sha256", password, purpose.encode(), KEY_ROUNDS)
        )

    def bits(self) -> int:
        return next(self._numbers)


def _stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from BLOCK.unpack(hashlib.shake_256(key + block.to_bytes(8)).digest(BLOCK.size))
