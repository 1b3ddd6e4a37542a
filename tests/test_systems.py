"""What differs between systems stays in one package. macOS's part is simulated here."""

import ast
import errno
import fcntl
import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from support import ROOT, write_words
from wordquery import ArtifactError, pipeline
from wordquery_build.lists.layouts import workbook_process

SYSTEM = ROOT / "query" / "wordquery" / "_system"
ASKS_OR_ASSUMES = re.compile(
    r"""(?mx)
    \b(sys\.platform|os\.name|hasattr\((os|signal|socket),|getattr\((os|signal|socket),)
    | ^\s*(import|from)\s+(platform|fcntl|resource|termios|pty|pwd|grp|posix|uvloop|msvcrt|winreg)\b
    | \bos\.(uname|fork|chown|getuid|geteuid|killpg|fsync|sched_\w+|O_(NONBLOCK|DIRECTORY|BINARY))\b
    | \b(SIG(KILL|HUP|ALRM|PIPE|BREAK)|MAP_(PRIVATE|SHARED)|XDG_\w+|LOCALAPPDATA)\b
    | \b(_WIN32|_WIN64|__APPLE__|__linux__|UNAME_SYSNAME)\b
    | <(unistd|windows|pthread|sys/\w+)\.h>
    """
)


def test_no_other_module_asks_which_system_it_is_on_or_assumes_one():
    found = {
        path: match[0]
        for folder in ("query/core", "query/wordquery", "pipeline")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".pyx", ".pxi", ".c", ".h")
        and (match := ASKS_OR_ASSUMES.search(path.read_text("utf-8")))
    }
    assert SYSTEM / "posix.py" in found
    assert {path: text for path, text in found.items() if path.parent != SYSTEM} == {}


def test_each_system_has_the_same_functions_and_constants():
    def interface(file):
        found = {}
        for node in ast.parse((SYSTEM / file).read_text("utf-8")).body:
            if isinstance(node, ast.FunctionDef):
                found[node.name] = ast.unparse(node.args)
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                found[ast.unparse(getattr(node, "target", None) or node.targets[0])] = None
        return {name: about for name, about in found.items() if name[0].isalpha()}

    assert interface("posix.py") == interface("windows.py") != {}


@pytest.mark.parametrize("query", ["ladder ruby gold", "wordle crane=bbybg", "boggle cat/ser"])
def test_an_instant_query_does_not_import_it(english, query):
    command = [sys.executable, "-X", "importtime", "-m", "wordquery", *query.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wordquery._core" in imports and "wordquery._system" not in imports


@pytest.mark.parametrize("refusal", [None, errno.ENOTSUP, errno.EIO])
def test_macos_is_asked_to_empty_the_drives_cache(refusal, monkeypatch):
    calls = []

    def control(_, command):
        calls.append(command)
        if refusal:
            raise OSError(refusal, os.strerror(refusal))

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("fsync"))
    words = write_words(Path("mine.txt"), "cat")
    if refusal == errno.EIO:
        with pytest.raises(ArtifactError, match="check the disk"):
            pipeline.build(words, artifacts="a")
        return
    pipeline.build(words, artifacts="a")
    assert set(calls) == ({51, "fsync"} if refusal else {51})
    calls.clear()
    pipeline.pack("mine.wq", artifacts="a")
    assert calls == ([51, "fsync"] if refusal else [51])


@pytest.mark.skipif(sys.platform != "linux", reason="it imitates macOS with Linux's units")
def test_a_workbooks_memory_is_bounded_where_the_limit_is_refused():
    """The sheet needs 2.5 GB, which calamine fills before its size can be asked."""
    as_on_macos = """
import resource, sys, types
from wordquery._system import posix
from wordquery_build.lists.layouts import workbook_process

def set_limit(which, _):
    if which == resource.RLIMIT_AS:
        raise ValueError("current limit exceeds maximum limit")

def usage(_):
    peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
    return types.SimpleNamespace(ru_maxrss=int(peak) << 10)

def leave(code, leave=workbook_process.os._exit):
    print(usage(0).ru_maxrss, flush=True)
    leave(code)

posix._IS_MACOS, resource.setrlimit, resource.getrusage = True, set_limit, usage
workbook_process.MAX_MEMORY, workbook_process.os._exit = 100 << 20, leave
leave(workbook_process.main())
"""
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["CA1000000"] = "cat"
    book.save("huge.xlsx")
    data = Path("huge.xlsx").read_bytes()
    done = subprocess.run([sys.executable, "-c", as_on_macos], input=data, capture_output=True)
    assert done.returncode == workbook_process.TOO_LARGE, done.stderr
    assert 100 << 20 < int(done.stdout) < 1 << 30
