# The part of this package that an instant query needs. In the extension it costs no import.

import os
import sys


cdef extern from "native.h" nogil:
    enum: WQ_MACOS, WQ_WINDOWS
    ctypedef struct wq_stamp:
        uint64_t identity, size, changed_at
    int wq_this_system()
    int wq_system_error()
    bint wq_means_no_file(int)
    int wq_open_to_read(const char *)
    bint wq_stamp_file(const char *, wq_stamp *)
    void *wq_map(int, size_t)
    void wq_unmap(void *, size_t)
    int64_t wq_nanoseconds()
    void wq_pause() noexcept
    bint wq_is_terminal(int)
    bint wq_start_styles(int)

cdef enum:
    # Windows allows a path 259 characters, and the name of a temporary store takes up to 70.
    LONGEST_PLAIN_FOLDER = 180


cdef _os_error(int error, path):
    if wq_this_system() == WQ_WINDOWS:
        from ctypes import FormatError

        return OSError(None, FormatError(error).rstrip("."), path, error)
    return OSError(error, os.strerror(error), path)


def open_to_read(path, flags=0):
    cdef bytes encoded = os.fsencode(path)
    cdef const char *text = encoded
    cdef int descriptor, error
    with nogil:
        descriptor = wq_open_to_read(text)
        error = wq_system_error()
    if descriptor < 0:
        raise _os_error(error, path)
    return descriptor


def file_stamp(bytes path):
    """Unlike `os.stat` this keeps the GIL, which a busy thread would take milliseconds to return."""
    cdef wq_stamp stamp
    if wq_stamp_file(path, &stamp):
        return stamp.identity, stamp.size, stamp.changed_at
    cdef int error = wq_system_error()
    return None if wq_means_no_file(error) else error


cdef class MappedFile:
    """A read-only buffer over a file. Unlike the `mmap` module's, it keeps no descriptor open."""

    cdef void *start
    cdef size_t size

    def __cinit__(self, int descriptor, size_t size):
        self.start, self.size = wq_map(descriptor, size), size
        if not self.start:
            raise _os_error(wq_system_error(), None)

    def __dealloc__(self):
        if self.start:
            wq_unmap(self.start, self.size)

    def __getbuffer__(self, Py_buffer *view, int flags):
        PyBuffer_FillInfo(view, self, self.start, self.size, True, flags)


def with_room(folder):
    if wq_this_system() != WQ_WINDOWS or folder.startswith(("\\\\?\\", "\\\\.\\")):
        return folder
    whole = os.path.abspath(folder)
    if len(whole.encode("utf-16-le", "surrogatepass")) <= 2 * LONGEST_PLAIN_FOLDER:
        return folder
    return "\\\\?\\UNC" + whole[1:] if whole.startswith("\\\\") else "\\\\?\\" + whole


def data_folder():
    if wq_this_system() == WQ_WINDOWS:
        variable, usual = "LOCALAPPDATA", "~\\AppData\\Local"
    elif wq_this_system() == WQ_MACOS:
        variable, usual = "XDG_DATA_HOME", "~/Library/Application Support"
    else:
        variable, usual = "XDG_DATA_HOME", "~/.local/share"
    named = os.environ.get(variable, "")
    return os.path.join(named if os.path.isabs(named) else os.path.expanduser(usual), "wordquery")


def usable_cores():
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def use_utf8_streams():
    if wq_this_system() == WQ_WINDOWS:
        chosen = os.environ.get("PYTHONIOENCODING")
        # PowerShell may start what it sends with a byte order mark.
        sys.stdin.reconfigure(encoding=None if chosen else "utf-8-sig")
        for stream in (sys.stdout, sys.stderr):
            stream.reconfigure(encoding=None if chosen else "utf-8", newline="\n")


def is_terminal(stream):
    return stream.isatty() and wq_is_terminal(stream.fileno())


def shows_styles(stream):
    return stream.isatty() and wq_start_styles(stream.fileno())
