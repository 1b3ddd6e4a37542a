from typing import Any

def unpack(data: bytes) -> Any:
    """Return the one value that the bytes encode, or raise ValueError."""
