"""Builds the engine that browsers and Node run: the core as WebAssembly, and one script."""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from graphlib import TopologicalSorter
from importlib import metadata
from pathlib import Path

from wordquery import _base, _boggle, _system, _wordle
from wordquery._base import judging
from wordquery._base.commands import DECLARED, Command, Parameter
from wordquery._base.errors import ArtifactError, InputError
from wordquery._base.files import replacing
from wordquery._boggle import dice
from wordquery._installing import how_to_add
from wordquery._ladder import judge
from wordquery._store import lexicon, manifest, wordle
from wordquery._wordle import game, weights

SOURCES = Path(__file__).parents[1] / "_sources"
CORE, ENGINE = SOURCES / "core", SOURCES / "js" / "engine"
UNUSED = CORE / "boggle" / "proof"
FLAGS = ["--target=wasm32-wasi", "-std=c11", "-s", "-msimd128"]
LINKING = [
    "-mexec-model=reactor",
    "-Wl,-z,stack-size=1048576",
    f"-Wl,--max-memory={2**31 - 2**16}",  # JavaScript reads an address as a signed number
]
# Wordle's inner loops are compiled for speed. The rest is compiled for size, which saves a fifth.
FOR_SPEED = [CORE / "wordle" / name for name in ("feedback.c", "rank.c", "scan.c")]
MAX_SLIM_BYTES = 128 << 20

# The commands that are methods. A method is named as its route is, in camel case.
METHODS = {
    **{name: name for name in ("lookup", "tiles", "list", "match", "anagram")},
    **{name: name for name in ("ladder", "reach", "boggle")},
    "wordle": "wordle next",
    "wordleScore": "wordle score",
    **{f"judge{name.title()}": f"judge {name}" for name in ("ladder", "boggle", "wordle")},
}
# The constants that the scripts share with Python.
SHARED = {
    _base: "MAX_ALPHABET MAX_BOARD_SIDE MAX_CLUES MAX_GUESSES MAX_LISTED_LADDERS MAX_MOVES "
    "MAX_TYPED MAX_WORDLE_BOARDS MAX_WORDLE_LENGTH MAX_WORDS MAX_WORD_LENGTH MIN_WORDLE_LENGTH",
    _boggle: "SCORING",
    _wordle: "DEFAULT_GUESSES",
    dice: "ONE_ACCENT_IN",
    game: "DEFAULT_LENGTH",
    judge: "MOVES_IN_WORDS",
    judging: "_FAULTS",
    lexicon: "EVERYDAY",
    manifest: "FORMAT",
    weights: "HALF_AS_LIKELY_AT STEEPNESS UNLISTED",
    wordle: "MOST_WEIGHT",
}

_IMPORT = re.compile(r'(?m)^(?:import|export) \{[\w\s,]*\} from "\./([\w.]+)";\n')
_COMMENT = re.compile(r"(?sm)/\*\*.*?\*/|(?:^|(?<= ))// [^\n]*")


def engine_files() -> dict[str, bytes]:
    """Return each file by its name. The entry is index.js, which finds the other beside it."""
    return {"index.js": _script().encode(), "wordquery.wasm": _compiled_core()}


def declared_module() -> str:
    """Return the module declared.js, which gives the scripts what Python declares."""
    values = {
        name.lstrip("_"): getattr(module, name)
        for module, names in SHARED.items()
        for name in names.split()
    }
    values["MAX_SLIM_BYTES"] = MAX_SLIM_BYTES
    values["DICE"] = {f"{rows}x{columns}": each for (rows, columns), each in dice.DICE.items()}
    values["PARAMETERS"] = {name: _parameters(DECLARED[each]) for name, each in METHODS.items()}
    compact = json.JSONEncoder(separators=(",", ":")).encode
    return "".join(f"export const {name} = {compact(value)};\n" for name, value in values.items())


def _parameters(command: Command) -> dict[str, object]:
    offered = [each for each in command.parameters() if not each.is_local]
    return {
        "kinds": {each.name: _kind(each) for each in offered} | {"dict": "str"},
        "required": [each.name for each in offered if each.is_required],
    }


def _kind(parameter: Parameter) -> str:
    labels = {"LIST": "list", "ROWS": "rows", "WORDS": "list" if parameter.is_played else "words"}
    return labels.get(parameter.label, parameter.type.__name__)


def _script() -> str:
    """Join the modules in one scope, without comments, so that a page makes one small request.

    So no two modules may declare one name, and an import may not rename.
    """
    modules = {path.name: path.read_text("utf-8") for path in sorted(ENGINE.glob("*.js"))}
    modules["declared.js"] = declared_module()
    order = TopologicalSorter({name: _IMPORT.findall(text) for name, text in modules.items()})
    joined = "".join(_IMPORT.sub("", modules[name]) for name in order.static_order())
    lines = (line.strip().removeprefix("export ") for line in _COMMENT.sub("", joined).split("\n"))
    return "\n".join([*filter(None, lines), "export { WordQueryError, open };\n"])


def _compiled_core() -> bytes:
    """Compiling takes most of a minute, so the result is kept, under a digest of its inputs."""
    try:
        compiler = metadata.version("ziglang")
    except metadata.PackageNotFoundError:
        raise InputError(
            'compiling the engine needs the extra "site"\n  ' + how_to_add("site")
        ) from None
    files = [path for path in CORE.rglob("*.[ch]") if UNUSED not in path.parents]
    files = sorted([*files, *ENGINE.glob("*.[ch]")], key=Path.as_posix)
    recipe = [compiler, FLAGS, LINKING, [path.name for path in FOR_SPEED]]
    digest = hashlib.sha256(repr([recipe, *map(Path.read_bytes, files)]).encode())
    kept = Path(_system.cache_folder(), f"engine-{digest.hexdigest()[:32]}.wasm")
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with _system.locked(str(kept.parent), wait=True):
            if not kept.exists():
                with replacing(kept) as file:
                    file.write(_compile([path for path in files if path.suffix == ".c"]))
        return kept.read_bytes()
    except OSError as error:
        raise ArtifactError(
            f"cannot keep the compiled engine in {kept.parent}: {error.strerror}\n"
            "  make that folder writable"
        ) from None


def _compile(files: list[Path]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        objects = {path: Path(scratch, f"{path.stem}.o") for path in FOR_SPEED}
        for source, made in objects.items():
            _run_compiler("-O3", "-c", source, "-o", made)
        output = Path(scratch, "wordquery.wasm")
        _run_compiler("-Os", *LINKING, *(objects.get(path, path) for path in files), "-o", output)
        return output.read_bytes()


def _run_compiler(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "ziglang", "cc", *FLAGS, f"-I{CORE}"]
    done = subprocess.run([*command, *arguments], capture_output=True, check=False)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-2000:]
        raise ArtifactError(f"cannot compile the engine\n  {said}")
