"""Compile every Cython module. Each names its C files in a `# distutils: sources = ...` comment."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

ROOTS = ("query", "pipeline")
SHARED_HEADERS = "query/wordquery/_native"


def extension(root: str, source: Path) -> Extension:
    folders = [SHARED_HEADERS, *map(str, source.parents[:-3])]
    return Extension(
        ".".join(source.relative_to(root).with_suffix("").parts),
        [str(source)],
        include_dirs=folders,
        depends=[str(header) for folder in folders for header in Path(folder).glob("*.h")],
        extra_compile_args=["-O3", "-g0", "-pthread", "-fvisibility=hidden"],
        extra_link_args=["-pthread"],
    )


if __name__ == "__main__":
    sources = [(root, path) for root in ROOTS for path in sorted(Path(root).rglob("*.pyx"))]
    setup(
        options={"build_ext": {"parallel": os.cpu_count()}},
        ext_modules=cythonize(
            [extension(root, source) for root, source in sources],
            build_dir="build/cython",
            include_path=[*ROOTS, SHARED_HEADERS, *{str(source.parent) for _, source in sources}],
            # Bound functions and pickling support cost start-up time, and no kernel needs them.
            compiler_directives={
                "language_level": 3,
                "binding": False,
                "auto_pickle": False,
                "freethreading_compatible": True,
            },
        ),
    )
