"""The one use of py-lmdb: writing a new file.

Importing py-lmdb turns the GIL on in a free-threaded Python, so this module is imported only when
a store must be written.
"""

import errno
import os
import warnings

from wordquery._base.errors import ArtifactError

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "The global interpreter lock", RuntimeWarning)
    import lmdb

LMDB_0_9 = 0  # py-lmdb also bundles a later engine, whose files most other readers cannot open
MAP_STEP = 1 << 24
ROOM_PER_KEY = 1 << 17


def write(path: str, values: dict[str, memoryview]) -> None:
    """Write the values, and empty the dict as it goes. A failure of the disk is an OSError."""
    _check_engine()
    try:
        _write(path, values)
    except lmdb.Error as error:
        raise _cause(error, path) from None


def _check_engine() -> None:
    try:
        lmdb.version(lib_version=LMDB_0_9)
    except lmdb.Error:
        from wordquery._installing import install_command

        raise ArtifactError(
            f"py-lmdb was built against LMDB {'.'.join(map(str, lmdb.version()))}, and stores need "
            f"LMDB 0.9\n  install one that includes it: {install_command(['lmdb'], again=True)}"
        ) from None


def _cause(error: lmdb.Error, path: str) -> OSError:
    """LMDB reports any short write as EIO or ENOSPC. Writing a little more shows the cause."""
    reason = str(error).rpartition(": ")[2].strip()
    number = next((n for n in errno.errorcode if os.strerror(n) == reason), None)
    if number in (errno.EIO, errno.ENOSPC):
        try:
            with open(path, "ab") as file:
                file.write(bytes(ROOM_PER_KEY))
        except OSError as cause:
            return cause
    return OSError(number, reason if number else f"LMDB failed: {reason}")


def _write(path: str, values: dict[str, memoryview]) -> None:
    """One transaction, in key order, with a map size that follows from the data: equal bytes."""
    room = sum(len(value) + ROOM_PER_KEY for value in values.values())
    with lmdb.open(
        os.fsencode(path),
        map_size=(room // MAP_STEP + 1) * MAP_STEP,
        subdir=False,
        lock=False,
        sync=False,
        mode=0o600,
        lib_version=LMDB_0_9,
    ) as environment:
        with environment.begin(write=True) as transaction:
            for key in sorted(values):
                transaction.put(key.encode(), values.pop(key), append=True)
        used = (environment.info()["last_pgno"] + 1) * environment.stat()["psize"]
    if os.path.getsize(path) > used:  # on some systems, LMDB makes it as large as the map
        os.truncate(path, used)
