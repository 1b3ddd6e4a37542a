"""Turns raw word lists into the stores that queries read, and ships them."""

from wordquery_build.build import build
from wordquery_build.bundle import pack, unpack
from wordquery_build.manage import diff, remove
from wordquery_build.verify import verify

__all__ = ["build", "diff", "pack", "remove", "unpack", "verify"]
