# What every call of the core needs: buffers, a way to stop, and its statuses as exceptions.

cimport cython
from cpython.buffer cimport (
    PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_FillInfo, PyBuffer_Release, PyObject_GetBuffer,
)
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.ref cimport Py_XDECREF, PyObject
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t
from libc.stdlib cimport getenv
from libc.string cimport memchr, memcmp, memcpy, memset, strcmp

from wordquery._base.errors import DamagedError, too_repetitive, with_repair


cdef extern from "wordquery.h" nogil:
    enum: WQ_LONGEST_WORD, WQ_CHECKSUM_SIZE, WQ_NO_CODE
    const uint32_t WQ_NONE
    ctypedef bint c_bool "bool"
    ctypedef enum wq_status:
        WQ_OK, WQ_STOPPED, WQ_NO_MEMORY, WQ_DAMAGED, WQ_BAD_ARGUMENT, WQ_PAST_LIMIT
    ctypedef struct wq_caller:
        c_bool (*should_stop)(void *) noexcept nogil
        void *context
        bint is_portable
    ctypedef struct wq_buffer:
        uint8_t *bytes
        size_t size
    ctypedef struct wq_array:
        const uint8_t *bytes
        size_t size
        const uint8_t *checksums
        uint8_t *checked
        bint damaged
    ctypedef struct wq_table:
        wq_array *codes
        wq_array *ranks
        size_t length
    void wq_buffer_free(wq_buffer *)
    size_t wq_blocks(size_t)
    void wq_checksums(const uint8_t *, size_t, uint8_t *)
    wq_status wq_check(wq_array *, size_t, size_t)
    wq_status wq_find(const wq_table *, const uint8_t *, uint32_t *)
    wq_status wq_word_at(const wq_table *, size_t, const uint8_t **)

cdef extern from "Python.h":
    PyObject *PyObject_CallMethod(PyObject *, const char *, const char *)

cdef enum:
    NANOSECONDS_BETWEEN_CHECKS = 10_000_000


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class Call:
    """One call of the core, on one thread, with or without the GIL. Give it `&self.caller`."""

    cdef wq_caller caller
    cdef object deadline
    cdef int64_t next_check


cdef inline Call until(deadline):
    """Return a call that stops at a deadline, or with None runs to its end."""
    cdef Call call = Call.__new__(Call)
    if deadline is not None:
        call.caller, call.deadline = wq_caller(_should_stop, <void *>call, False), deadline
    return call


cdef inline Call with_vectors(deadline):
    """The same for a search that has vector kernels, which WQ_SIMD chooses between."""
    cdef Call call = until(deadline)
    cdef const char *choice = getenv("WQ_SIMD")
    call.caller.is_portable = choice != NULL and strcmp(choice, "portable") == 0
    return call


cdef c_bool _should_stop(void *context) noexcept nogil:
    """While the deadline is checked, Python also handles Ctrl-C and lets other threads run.

    If that raises, the exception stays set in this thread until `check` passes it on.
    """
    cdef PyObject *outcome
    if wq_nanoseconds() < (<Call>context).next_check:
        return False
    with gil:
        outcome = PyObject_CallMethod(<PyObject *>(<Call>context).deadline, "check", NULL)
        Py_XDECREF(outcome)
    (<Call>context).next_check = wq_nanoseconds() + NANOSECONDS_BETWEEN_CHECKS
    return outcome == NULL


cdef inline int check(wq_status status, arrays=None) except -1 nogil:
    """Raise unless a call succeeded. `arrays` are those that it read, and may hold None."""
    return 0 if status == WQ_OK else -1 if status == WQ_STOPPED else _raise(status, arrays)


cdef int _raise(wq_status status, arrays) except -1 with gil:
    if status == WQ_NO_MEMORY:
        raise MemoryError
    if status != WQ_DAMAGED:
        raise ValueError("the core refused an argument")
    read = [array for array in arrays or () if array is not None]
    for array in read:
        if (<Array?>array).array.damaged:
            raise array.error()
    raise read[-1].error() if read else DamagedError("a store is damaged")


@cython.no_gc  # the collector must not release a memoryview whose buffer this still holds
cdef class Bytes:
    """Holds any contiguous buffer. Cython's typed memoryviews would, but are slow to import."""

    cdef Py_buffer view
    cdef unsigned char *data
    cdef size_t size

    def __cinit__(self, source, bint writable=False):
        PyObject_GetBuffer(source, &self.view, PyBUF_WRITABLE if writable else PyBUF_SIMPLE)
        self.data, self.size = <unsigned char *>self.view.buf, self.view.len

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


@cython.final
cdef class Buffer:
    """A result of the core, which Python reads without a copy. Give the core `&self.held`."""

    cdef wq_buffer held

    def __dealloc__(self):
        wq_buffer_free(&self.held)

    def __getbuffer__(self, Py_buffer *view, int flags):
        PyBuffer_FillInfo(view, self, self.held.bytes, self.held.size, True, flags)
