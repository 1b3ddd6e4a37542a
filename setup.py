"""Compile the core, and the one extension through which Python uses it."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CORE = Path("query/core")
BINDING = Path("query/wordquery/_core.pyx")
SYSTEM = Path("query/wordquery/_system")
FLAGS = ["-O3", "-g0", "-fvisibility=hidden"]


class BuildOnEveryCore(build_ext):
    """setuptools compiles an extension's files one by one, and all of them after any change."""

    def build_extensions(self) -> None:
        compile_all = self.compiler.compile

        def compile_changed(sources: list[str], **options) -> list[str]:
            def compile_one(source: str) -> str:
                [made] = self.compiler.object_filenames([source], output_dir=options["output_dir"])
                newest = max(map(os.path.getmtime, [source, *options["depends"]]))
                if not os.path.exists(made) or os.path.getmtime(made) < newest:
                    compile_all([source], **options)
                return made

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return list(pool.map(compile_one, sources))

        self.compiler.compile = compile_changed
        super().build_extensions()


def core() -> Extension:
    return Extension(
        "wordquery._core",
        [str(BINDING), str(SYSTEM / "native.c"), *map(str, sorted(CORE.rglob("*.c")))],
        include_dirs=[str(CORE), str(SYSTEM)],
        depends=[str(header) for header in [*CORE.rglob("*.h"), SYSTEM / "native.h"]],
        extra_compile_args=FLAGS,
    )


if __name__ == "__main__":
    if sys.platform == "win32":  # MSVC lacks the vector extensions that the core is written with
        sys.exit("error: wordquery cannot be compiled on Windows\n  install its wheel")
    setup(
        cmdclass={"build_ext": BuildOnEveryCore},
        ext_modules=cythonize(
            [core()],
            build_dir="build/cython",
            # Bound functions and pickling support cost start-up time, and nothing needs them.
            compiler_directives={
                "language_level": 3,
                "binding": False,
                "auto_pickle": False,
                "freethreading_compatible": True,
            },
        ),
    )
