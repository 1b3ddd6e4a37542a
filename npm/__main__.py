"""`python -m npm pack FOLDER` writes the package's .tgz there. `python -m npm declare FOLDER`
writes only what the engine's source imports from Python's declarations, for the type checker."""

import gzip
import io
import json
import re
import sys
import tarfile
from pathlib import Path

import wordquery
from wordquery._site import wasm

from .typescript import declarations

ROOT = Path(__file__).parents[1]
MANIFEST = {
    "name": "wordquery",
    "version": wordquery.__version__,
    "description": "Word ladders, Boggle, Wordle and word searches, in browsers and Node.",
    "license": "MIT",
    "type": "module",
    "types": "./index.d.ts",
    "exports": {
        ".": {"types": "./index.d.ts", "default": "./index.js"},
        "./wordquery.wasm": "./wordquery.wasm",
        "./package.json": "./package.json",
    },
    "sideEffects": False,
    "engines": {"node": ">=20"},
}
# The tables whose keys are not known beforehand.
LOOKED_UP = {
    "DICE": "Record<string, string>",
    "MOVES_IN_WORDS": "Record<string, string>",
    "SCORING": "Record<string, number[]>",
}


def pack(folder: Path) -> None:
    """An archive has no times or owners, so equal sources give equal bytes."""
    manual = (ROOT / "docs" / "javascript.md").read_text("utf-8")
    files = wasm.engine_files() | {
        "index.d.ts": (wasm.ENGINE / "api.d.ts").read_bytes(),
        "types.d.ts": declarations().encode(),
        "package.json": json.dumps(MANIFEST, indent=2).encode() + b"\n",
        "README.md": re.sub(r"\[([^]]+)\]\([\w.#-]+\)", r"\1", manual).encode(),
        "LICENSE": (ROOT / "LICENSE").read_bytes(),
    }
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, data in sorted(files.items()):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    path = folder / f"wordquery-{wordquery.__version__}.tgz"
    path.write_bytes(gzip.compress(archive.getvalue(), mtime=0))
    print(path)


def declare(folder: Path) -> None:
    module = wasm.declared_module()
    for name, kind in LOOKED_UP.items():
        start = f"export const {name} "
        module = module.replace(start, f"/** @type {{{kind}}} */\n{start}")
    (folder / "declared.js").write_text(module, "utf-8")
    (folder / "types.d.ts").write_text(declarations(), "utf-8")


action, given = sys.argv[1:]
Path(given).mkdir(parents=True, exist_ok=True)
{"pack": pack, "declare": declare}[action](Path(given))
