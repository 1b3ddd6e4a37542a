from typing_extensions import Buffer

class Tree:
    """Both methods raise ValueError where the file is not as LMDB writes it."""

    def __init__(self, file: Buffer) -> None: ...
    def get(self, key: bytes) -> memoryview:
        """Return a key's value, without copying it. A missing key is a ValueError too."""
