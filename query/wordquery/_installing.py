"""The command that adds packages to this installation, whichever tool made it.

It never names wordquery itself, since the package of that name on an index is not ours.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

from ._system import EVENT_LOOP_PACKAGES, quote

# As in pyproject.toml. A checkout that is run in place has no metadata to read them from.
EXTRAS = {
    "cluster": ["distributed>=2024.1"],
    "serve": ["httptools>=0.7", "starlette>=1.0", "uvicorn>=0.58", *EVENT_LOOP_PACKAGES],
    "site": ["ziglang~=0.17.1"],
    "wordfreq": ["wordfreq>=3.1"],
}


def install_command(requirements: list[str], again: bool = False) -> str:
    """With `again`, it replaces what is already installed."""
    environment, force = Path(sys.prefix), "--force-reinstall"
    if (environment / "pipx_metadata.json").exists():
        command, force = ["pipx", "inject", environment.name], "--force"
    elif (environment / "uv-receipt.toml").exists() or find_spec("pip") is None:
        command = ["uv", "pip", "install", "--python", sys.executable]
    else:
        command = [sys.executable, "-m", "pip", "install"]
    return " ".join(map(quote, [*command, *[force] * again, *requirements]))


def how_to_add(extra: str) -> str:
    return f"install it with: {install_command(EXTRAS[extra])}"
