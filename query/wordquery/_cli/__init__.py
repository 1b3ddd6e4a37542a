"""The `wq` command. It parses a command line, calls the public API, and prints the result."""

from .run import main

__all__ = ["main"]
