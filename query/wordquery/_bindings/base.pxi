# What every call of the core needs: buffers, a way to stop, and its statuses as exceptions.

cimport cython
from cpython.buffer cimport (
    PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_FillInfo, PyBuffer_Release, PyObject_GetBuffer,
)
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.ref cimport PyObject
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t
from libc.stdlib cimport getenv
from libc.string cimport memcmp, memcpy, memset, strcmp

from wordquery._base.errors import DamagedError


cdef extern from "wordquery.h" nogil:
    enum: WQ_LONGEST_WORD, WQ_CHECKSUM_SIZE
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
    void Py_XDECREF(PyObject *)

cdef enum:
    NANOSECONDS_BETWEEN_CHECKS = 10_000_000


cdef struct Call:  # one call of the core, on one thread
    wq_caller caller
    PyObject *deadline
    int64_t next_check


cdef inline const wq_caller *until(Call *call, deadline) noexcept:
    """Return a caller that stops at a deadline. The call may be made with or without the GIL."""
    call.caller, call.deadline = wq_caller(_should_stop, call, False), <PyObject *>deadline
    call.next_check = 0
    return &call.caller


cdef inline const wq_caller *with_vectors(Call *call, deadline) noexcept:
    """The same for a search that has vector kernels, which WQ_SIMD chooses between."""
    cdef const char *choice = getenv("WQ_SIMD")
    until(call, deadline)
    call.caller.is_portable = choice != NULL and strcmp(choice, "portable") == 0
    return &call.caller


cdef c_bool _should_stop(void *context) noexcept nogil:
    """While the deadline is checked, Python also handles Ctrl-C and lets other threads run.

    If that raises, the exception stays set in this thread until `check` passes it on.
    """
    cdef Call *call = <Call *>context
    cdef PyObject *outcome
    if wq_nanoseconds() < call.next_check:
        return False
    with gil:
        outcome = PyObject_CallMethod(call.deadline, "check", NULL)
        Py_XDECREF(outcome)
    call.next_check = wq_nanoseconds() + NANOSECONDS_BETWEEN_CHECKS
    return outcome == NULL


cdef inline int check(wq_status status, arrays=()) except -1:
    """Raise unless a call succeeded. `arrays` are those that it read, and may hold None."""
    return 0 if status == WQ_OK else -1 if status == WQ_STOPPED else _raise(status, arrays)


cdef int _raise(wq_status status, arrays) except -1:
    if status == WQ_NO_MEMORY:
        raise MemoryError
    if status != WQ_DAMAGED:
        raise ValueError("the core refused an argument")
    read = [array for array in arrays if array is not None]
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
