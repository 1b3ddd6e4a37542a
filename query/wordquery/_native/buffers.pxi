cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer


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
