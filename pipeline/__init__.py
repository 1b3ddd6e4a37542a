"""Turns raw word lists into the stores that queries read, and ships them.

The names in `__all__` are public. Every module of this package is private.
"""

from ._build import build
from ._bundle import pack, unpack
from ._manage import diff, remove
from ._verify import verify

__all__ = ["build", "diff", "pack", "remove", "unpack", "verify"]
