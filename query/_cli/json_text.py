"""JSON output. The `json` package imports `re`, so this calls its C encoder directly."""

from __future__ import annotations


def to_json(document: object) -> str:
    """Return one line of JSON, in which a result is its attributes."""
    try:
        from _json import encode_basestring_ascii, make_encoder

        encode = make_encoder(
            None, vars, encode_basestring_ascii, None, ": ", ", ", False, False, False
        )
    except (ImportError, TypeError):  # it is private to CPython, so a later one may change it
        import json

        return json.dumps(document, default=vars)
    return "".join(encode(document, 0))
