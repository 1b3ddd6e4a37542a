"""All that differs between operating systems. No other module asks which one it is on.

`posix.py` and `windows.py` define the same names, and the first says what each is for. An instant
query imports neither: what it needs is in `native.pxi`, which is part of the extension `_core`.
"""

import sys

if sys.platform == "win32":
    from .windows import *  # noqa: F403
else:
    from .posix import *  # noqa: F403
