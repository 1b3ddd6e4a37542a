"""The `wq` command: parses, calls one API method, and renders."""

from .run import main

__all__ = ["main"]
