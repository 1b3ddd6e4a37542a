def to_json(document: object) -> str:
    """Return one line of ASCII JSON, in which a result is its attributes."""
