"""Starts the `wq` command. It is outside the package so that it can speed up the package's import.

Imports take most of a query's time, and finding and reading the files take a third of that.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import (
    EXTENSION_SUFFIXES,
    MAGIC_NUMBER,
    ExtensionFileLoader,
    SourceFileLoader,
)
from io import FileIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import CodeType


class _Loader(SourceFileLoader):
    """Reads bytecode that is up to date in fewer steps. PEP 552 describes its header."""

    def get_code(self, fullname: str) -> "CodeType | None":
        folder, _, file = self.path.rpartition("/")
        cached = f"{folder}/__pycache__/{file[:-3]}.{sys.implementation.cache_tag}.pyc"
        try:
            source = os.stat(self.path)
            with FileIO(cached) as stream:
                data = stream.readall()
            stamp = (source.st_size << 64 | int(source.st_mtime) << 32).to_bytes(12, "little")
        except (OSError, OverflowError):
            return super().get_code(fullname)
        is_fresh = data.startswith(MAGIC_NUMBER + stamp)
        return marshal.loads(data[16:]) if is_fresh else super().get_code(fullname)


class _Finder:
    """Finds our own modules where they must be, with no listing of folders."""

    @staticmethod
    def find_spec(
        name: str, path: "Sequence[str] | None", target: object = None
    ) -> ModuleSpec | None:
        if not path or not name.startswith("wordquery."):
            return None
        stem = f"{path[0]}/{name.rpartition('.')[2]}"
        for ending in (".py", "/__init__.py", EXTENSION_SUFFIXES[0]):
            if os.access(stem + ending, os.F_OK):
                loader = _Loader if ending.endswith(".py") else ExtensionFileLoader
                spec = ModuleSpec(name, loader(name, stem + ending), origin=stem + ending)
                spec.submodule_search_locations = [stem] if ending.startswith("/") else None
                return spec
        return None


def main() -> None:
    gc.set_threshold(100_000)  # a query ends before it has garbage worth collecting
    sys.meta_path.insert(0, _Finder())
    from wordquery._cli import main

    main()
