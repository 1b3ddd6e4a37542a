"""Turns raw word lists into the stores that queries read, and ships them."""

from wordquery_build.build import build, read_words
from wordquery_build.manage import diff, pack, remove, unpack, verify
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
