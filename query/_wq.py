"""Starts the `wq` command. It is outside the package so that it can speed up the package's import.

Imports take most of a query's time, and Python's search for a module takes a third of that.
"""

import gc
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import EXTENSION_SUFFIXES, ExtensionFileLoader, SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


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
                loader = SourceFileLoader if ending.endswith(".py") else ExtensionFileLoader
                spec = ModuleSpec(name, loader(name, stem + ending), origin=stem + ending)
                spec.submodule_search_locations = [stem] if ending.startswith("/") else None
                return spec
        return None


def main() -> None:
    gc.set_threshold(100_000)  # a query ends before it has garbage worth collecting
    sys.meta_path.insert(0, _Finder())
    from wordquery._cli import main

    main()
