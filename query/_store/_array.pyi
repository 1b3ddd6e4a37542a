from typing_extensions import Buffer

class MappedFile(Buffer):
    def __init__(self, descriptor: int, size: int) -> None: ...
    def __buffer__(self, flags: int, /) -> memoryview: ...

class Array:
    handle: object
    def __init__(self, data: Buffer, sums: Buffer, complaint: str) -> None: ...
    def __len__(self) -> int: ...
    def read(self, offset: int = 0, size: int | None = None) -> memoryview:
        """Return a checked range of bytes, by default all of them, without copying."""
    def number(self, index: int) -> int:
        """Return one element of an array of u32."""
    def raise_if_damaged(self) -> None: ...
    def error(self) -> Exception:
        """Return the error for a kernel that has found impossible values in this array."""

def checksums(data: Buffer) -> bytes:
    """Return the checksum of each block, end to end."""
