"""Starts the `wq` command. It is outside the package so that it can speed up the package's import.

Imports take most of a query's time, and Python's way of finding and loading files a third of that.
"""

import builtins
import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import MAGIC_NUMBER, SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from types import CodeType, ModuleType

_usual_import = builtins.__import__
_FUTURE = type(sys)("__future__")  # the compiler has done all that our use of it asks for
vars(_FUTURE)["annotations"] = None


def _fresh_code(path: str) -> "CodeType | None":
    """Return a source file's bytecode if that is up to date. PEP 552 describes its header."""
    folder, _, file = path.rpartition("/")
    try:
        cached = f"{folder}/__pycache__/{file[:-3]}.{sys.implementation.cache_tag}.pyc"
        descriptor = os.open(cached, os.O_RDONLY)
        try:
            data = os.read(descriptor, 1 << 16)
        finally:
            os.close(descriptor)
        source = os.stat(path)
        stamp = (source.st_size << 64 | int(source.st_mtime) << 32).to_bytes(12, "little")
        return marshal.loads(data[16:]) if data.startswith(MAGIC_NUMBER + stamp) else None
    except (OSError, OverflowError, EOFError):
        return None


def _load(name: str) -> None:
    """Import one of our modules if it has fresh bytecode, and otherwise leave it to Python."""
    package, _, last = name.rpartition(".")
    if package not in sys.modules:
        _import(package)
    if name in sys.modules or not hasattr(parent := sys.modules[package], "__path__"):
        return
    stem = f"{parent.__path__[0]}/{last}"
    code = _fresh_code(path := f"{stem}.py") or _fresh_code(path := f"{stem}/__init__.py")
    if code is None:
        return
    module, loader = type(sys)(name), SourceFileLoader(name, path)
    module.__file__, module.__loader__, module.__package__ = path, loader, package
    module.__spec__ = ModuleSpec(name, loader, origin=path)
    if path != f"{stem}.py":
        module.__path__ = module.__spec__.submodule_search_locations = [stem]
        module.__package__ = name
    sys.modules[name] = module
    try:
        exec(code, vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    setattr(parent, last, module)


def _import(
    name: str,
    globals: "Mapping[str, object] | None" = None,
    locals: "Mapping[str, object] | None" = None,
    fromlist: "Sequence[str] | None" = (),
    level: int = 0,
) -> "ModuleType":
    if name == "__future__" and str((globals or {}).get("__name__")).startswith("wordquery."):
        return _FUTURE
    if "threading" in sys.modules:  # only Python's own imports take locks
        builtins.__import__ = _usual_import
    else:
        base = str((globals or {}).get("__package__")).rsplit(".", level - 1)[0] if level else ""
        full = f"{base}.{name}".strip(".")
        if full.startswith("wordquery."):
            if full not in sys.modules:
                _load(full)
            for each in fromlist or ():
                if hasattr(module := sys.modules.get(full), "__path__") and not hasattr(
                    module, each
                ):
                    _load(f"{full}.{each}")
    return _usual_import(name, globals, locals, fromlist, level)


def main() -> None:
    gc.set_threshold(100_000)  # a query ends before it has garbage worth collecting
    builtins.__import__ = _import
    from wordquery._cli import main

    main()
