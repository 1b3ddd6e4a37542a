def to_json(document: object, max_bytes: int | None = None) -> str:
    """Return one line of ASCII JSON, in which a result is its attributes."""
