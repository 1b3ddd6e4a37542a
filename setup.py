"""Map the source folders onto the `wordquery` package, and compile every Cython module in them.

A module names the C files that it needs in a `# distutils: sources = ...` comment.
"""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

FOLDERS = {"wordquery": "query", "wordquery.pipeline": "pipeline", "wordquery.raw": "raw"}
SHARED_HEADERS = "query/_native"


def find(pattern: str) -> dict[str, Path]:
    """Return the source files that match, by dotted module name."""
    return {
        ".".join((package, *path.relative_to(folder).with_suffix("").parts)): path
        for package, folder in FOLDERS.items()
        for path in sorted(Path(folder).rglob(pattern))
    }


def extension(name: str, source: Path) -> Extension:
    folders = [SHARED_HEADERS, *map(str, source.parents[:-2])]
    return Extension(
        name,
        [str(source)],
        include_dirs=folders,
        depends=[str(header) for folder in folders for header in Path(folder).glob("*.h")],
        extra_compile_args=["-O3", "-g0", "-pthread", "-fvisibility=hidden"],
        extra_link_args=["-pthread"],
    )


def compiled(sources: dict[str, Path]) -> list[Extension]:
    modules: list[Extension] = cythonize(
        [extension(name, source) for name, source in sources.items()],
        build_dir="build/cython",
        include_path=[SHARED_HEADERS, *{str(source.parent) for source in sources.values()}],
        # Bound functions and pickling support cost start-up time, and no kernel needs them.
        compiler_directives={"language_level": 3, "binding": False, "auto_pickle": False},
    )
    return modules


if __name__ == "__main__":
    setup(
        package_dir=FOLDERS,
        packages=[name.removesuffix(".__init__") for name in find("__init__.py")],
        package_data={
            "": ["*.pyi", "py.typed"],
            "wordquery.raw": ["english*.txt", "*.toml", "SCOWL-*"],
        },
        include_package_data=False,
        options={"build_ext": {"parallel": os.cpu_count()}},
        ext_modules=compiled(find("*.pyx")),
    )
