"""Docstrings are the help and the schema's descriptions, so they are needed under `python -OO`."""

import ast
import inspect
import sys
from functools import cache
from typing import Any


def docstring(owner: Any) -> str:
    """Return a function's or a class's, from its source if Python has left it out."""
    if owner.__doc__ or sys.flags.optimize < 2:
        return str(owner.__doc__ or "")
    return _in_source(owner.__module__).get(owner.__qualname__, "")


@cache
def _in_source(module: str) -> dict[str, str]:
    try:
        waiting: list[tuple[str, Any]] = [("", ast.parse(inspect.getsource(sys.modules[module])))]
    except (OSError, TypeError):  # it is built in, or only its bytecode is installed
        return {}
    found = {}
    for prefix, parent in waiting:
        for node in parent.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                found[prefix + node.name] = ast.get_docstring(node) or ""
                waiting.append((f"{prefix}{node.name}.", node))
    return found
