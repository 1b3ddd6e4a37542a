"""Turns raw word lists into the stores that queries read, and ships them."""

from wordquery_build.build import build, read_words
from wordquery_build.bundle import pack, unpack
from wordquery_build.manage import diff, remove
from wordquery_build.results import (
    BuildResult,
    BundleResult,
    ChangeReport,
    DictionaryReport,
    DiffResult,
    FileReport,
    ListedWords,
    RemoveResult,
    StageReport,
    VerifyResult,
)
from wordquery_build.verify import verify

__all__ = [
    "BuildResult",
    "BundleResult",
    "ChangeReport",
    "DictionaryReport",
    "DiffResult",
    "FileReport",
    "ListedWords",
    "RemoveResult",
    "StageReport",
    "VerifyResult",
    "build",
    "diff",
    "pack",
    "read_words",
    "remove",
    "unpack",
    "verify",
]
