# What other kernels use of _mapped.pyx. Calling it through Python would be much of a ladder's time.

from libc.stdint cimport uint8_t

from native cimport wq_array


cdef class Alphabet:
    cdef readonly str letters
    cdef uint8_t ascii_codes[128]
    cdef Py_UCS4 characters[256]
    cdef object letters_of, word_of

    cpdef bytes encode(self, str text)
    cdef bint write_codes(self, str letters, uint8_t *out) except -1
    cdef str spell(self, const uint8_t *codes, size_t length)


cdef class WordTable:
    cdef Alphabet alphabet
    cdef wq_array *codes
    cdef readonly object array
    cdef readonly size_t length
    cdef size_t count

    cpdef str word(self, size_t number)
    cdef Py_ssize_t number(self, str word) except -2
