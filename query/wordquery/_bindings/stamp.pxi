# Tells one file from the next at the same path, even if their bytes are equal.

from libc.errno cimport ENOENT, ENOTDIR, errno
from posix.stat cimport stat, struct_stat


cdef extern from *:
    """
    #ifdef __APPLE__
    #define WQ_CHANGED_AT(status) ((status)->st_ctimespec)
    #else
    #define WQ_CHANGED_AT(status) ((status)->st_ctim)
    #endif
    #define wq_changed_at(status) \\
        (WQ_CHANGED_AT(status).tv_sec * 1000000000LL + WQ_CHANGED_AT(status).tv_nsec)
    """
    long long wq_changed_at(struct_stat *status)


def file_stamp(bytes path):
    """Unlike `os.stat` this keeps the GIL, which a busy thread would take milliseconds to return."""
    cdef struct_stat status
    if stat(path, &status):
        return None if errno == ENOENT or errno == ENOTDIR else errno
    return status.st_ino, status.st_size, wq_changed_at(&status)
