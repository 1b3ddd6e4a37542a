"""Loaded by every Python under Wine. It enforces two of Windows's rules that Wine does not.

A mapped file cannot be deleted, and a path has at most 259 characters unless it is marked as long.
"""

import _winapi
import os
import sys

# Wine 8 crashes in these, and Python can do without them.
sys.modules["_wmi"] = None
del _winapi.CopyFile2

LONGEST_PATH, LONGEST_NEW_FOLDER = 259, 247
PATHS_IN_EVENT = {"open": 1, "os.listdir": 1, "os.mkdir": 1, "os.remove": 1, "os.rename": 2}

lenient_unlink = os.unlink


def unlink(path, *, dir_fd=None):
    """Wine does refuse to rename over a mapped file, so that is tried first."""
    if os.path.isfile(path):
        empty = os.path.join(os.path.dirname(os.fsdecode(path)), f".{os.urandom(4).hex()}")
        open(empty, "xb").close()
        try:
            os.replace(empty, path)
        except OSError:
            lenient_unlink(empty)
            raise
    lenient_unlink(path)


def refuse_long_paths(event, arguments):
    longest = LONGEST_NEW_FOLDER if event == "os.mkdir" else LONGEST_PATH
    for path in arguments[: PATHS_IN_EVENT.get(event, 0)]:
        is_plain = isinstance(path, str) and not path.startswith("\\\\?\\")
        if is_plain and len(os.path.abspath(path)) > longest:
            raise OSError(None, "The filename or extension is too long", path, 206)


os.unlink = os.remove = unlink
sys.addaudithook(refuse_long_paths)
