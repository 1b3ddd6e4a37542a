# Mapped files, and the checked arrays inside them.

cimport cython
from cpython.buffer cimport PyBuffer_FillInfo, PyBuffer_Release, PyBUF_SIMPLE, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_SetFromErrno
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport uint8_t, uint32_t, uintptr_t
from libc.string cimport memcpy
from posix.mman cimport MAP_FAILED, MAP_SHARED, PROT_READ, mmap, munmap

from native cimport WQ_BLOCK, wq_array, wq_checksum, wq_checksum_of, wq_read

from wordquery._base.errors import DamagedError


cdef class MappedFile:
    """A read-only buffer over a file. Unlike the `mmap` module's, it keeps no descriptor open."""

    cdef void *start
    cdef size_t size

    def __cinit__(self, int descriptor, size_t size):
        cdef void *start = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0)
        if start == MAP_FAILED:
            PyErr_SetFromErrno(OSError)
        self.start, self.size = start, size

    def __dealloc__(self):
        if self.start:
            munmap(self.start, self.size)

    def __getbuffer__(self, Py_buffer *view, int flags):
        PyBuffer_FillInfo(view, self, self.start, self.size, True, flags)


@cython.no_gc  # the collector must not release a memoryview whose buffer this still holds
cdef class Array:
    """Bytes and their block checksums. Kernels read them through `handle`: see array.h."""

    cdef wq_array array
    cdef Py_buffer view
    cdef object data, damage_message
    cdef bytes sums
    cdef bytearray checked
    cdef readonly object handle

    def __cinit__(self, data, sums, str damage_message):
        self.damage_message = damage_message
        self.data = data
        PyObject_GetBuffer(data, &self.view, PyBUF_SIMPLE)
        if <uintptr_t>self.view.buf % 8:  # LMDB does not align small values; bytes are aligned
            PyBuffer_Release(&self.view)
            self.data = bytes(data)
            PyObject_GetBuffer(self.data, &self.view, PyBUF_SIMPLE)
        self.sums = bytes(sums)
        self.checked = bytearray(_blocks(self.view.len))
        if <size_t>len(self.sums) != len(self.checked) * sizeof(wq_checksum):
            raise DamagedError(damage_message)
        self.array = wq_array(
            <uint8_t *>self.view.buf, self.view.len, self.sums, self.checked, False
        )
        self.handle = PyCapsule_New(&self.array, "wq_array", NULL)

    def __dealloc__(self):
        PyBuffer_Release(&self.view)

    def __len__(self):
        return self.array.size

    def read(self, size_t offset=0, size=None):
        cdef size_t count = self.array.size - offset if size is None else size
        with nogil:
            wq_read(&self.array, offset, count)
        self.raise_if_damaged()
        return memoryview(self.data)[offset:offset + count]

    cpdef number(self, size_t index):
        cdef const void *found = wq_read(&self.array, 4 * index, 4)
        self.raise_if_damaged()
        return (<const uint32_t *>found)[0]

    cpdef raise_if_damaged(self):
        if self.array.damaged:
            raise self.error()

    def error(self):
        return DamagedError(self.damage_message)


cdef size_t _blocks(size_t size) noexcept:
    return (size + WQ_BLOCK - 1) // WQ_BLOCK


def checksums(data):
    cdef Py_buffer view
    cdef wq_checksum found
    cdef size_t block, blocks, start
    cdef char *out
    PyObject_GetBuffer(data, &view, PyBUF_SIMPLE)
    try:
        blocks = _blocks(view.len)
        result = PyBytes_FromStringAndSize(NULL, blocks * sizeof(found))
        out = result
        with nogil:
            for block in range(blocks):
                start = block * WQ_BLOCK
                found = wq_checksum_of(
                    <uint8_t *>view.buf + start, min(<size_t>WQ_BLOCK, view.len - start)
                )
                memcpy(out + block * sizeof(found), &found, sizeof(found))
        return result
    finally:
        PyBuffer_Release(&view)
