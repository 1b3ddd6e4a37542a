# Letters as one-byte codes, and the sorted table of the words of one length.

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t
from libc.string cimport memcmp, memset

from native cimport WQ_LONGEST_WORD, array_of, wq_array, wq_read


cdef extern from "Python.h":
    enum: PyUnicode_4BYTE_KIND
    str PyUnicode_FromKindAndData(int kind, const void *characters, Py_ssize_t count)

cdef enum:
    NO_CODE = 255


@cython.final
cdef class Alphabet:
    cdef readonly str letters
    cdef uint8_t ascii_codes[128]
    cdef Py_UCS4 characters[256]
    cdef object letters_of, word_of

    def __cinit__(self, str letters not None, letters_of=None, word_of=None):
        cdef Py_UCS4 letter
        if len(letters) >= NO_CODE:
            raise ValueError("too many letters")
        self.letters, self.letters_of, self.word_of = letters, letters_of, word_of
        memset(self.ascii_codes, NO_CODE, 128)
        for code, letter in enumerate(letters):
            self.characters[code] = letter
            if letter < 128:
                self.ascii_codes[<int>letter] = code

    def __len__(self):
        return len(self.letters)

    cpdef bytes encode(self, str text):
        cdef Py_ssize_t i, code
        cdef Py_UCS4 letter
        if self.letters_of is not None:
            text = self.letters_of(text)
        codes = PyBytes_FromStringAndSize(NULL, len(text))
        cdef uint8_t *out = codes
        for i, letter in enumerate(text):
            code = self.ascii_codes[<int>letter] if letter < 128 else self.letters.find(letter)
            if code == NO_CODE or code < 0:
                return None
            out[i] = code
        return codes

    cdef str spell(self, const uint8_t *codes, size_t length):
        cdef Py_UCS4 word[WQ_LONGEST_WORD]
        for i in range(length):
            word[i] = self.characters[codes[i]]
        letters = PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word, length)
        return letters if self.word_of is None else self.word_of(letters)


@cython.final
cdef class WordTable:
    cdef Alphabet alphabet
    cdef wq_array *codes
    cdef readonly object array
    cdef readonly size_t length
    cdef size_t count

    def __cinit__(self, Alphabet alphabet not None, array, size_t length):
        if not 0 < length <= WQ_LONGEST_WORD:
            raise array.error()
        self.alphabet, self.array, self.length = alphabet, array, length
        self.codes = array_of(array)
        self.count = self.codes.size // length

    def __len__(self):
        return self.count

    cdef inline const uint8_t *row(self, size_t number) except NULL:
        cdef const void *codes = wq_read(self.codes, number * self.length, self.length)
        if not codes:
            raise self.array.error()
        return <const uint8_t *>codes

    def word(self, size_t number):
        return self.alphabet.spell(self.row(number), self.length)

    def words(self, numbers):
        return [self.alphabet.spell(self.row(number), self.length) for number in numbers]

    def find(self, str word not None):
        codes = self.alphabet.encode(word)
        if codes is None or <size_t>len(codes) != self.length:
            return None
        cdef size_t low = 0, count = self.count, half
        while count > 1:  # with no branch on the comparison, which cannot be predicted
            half = count // 2
            low += half * _at_most(self.row(low + half), codes, self.length)
            count -= half
        return low if count and memcmp(self.row(low), <char *>codes, self.length) == 0 else None


cdef inline bint _at_most(const uint8_t *a, const uint8_t *b, size_t length) noexcept:
    cdef bint at_most = True
    while length:
        length -= 1
        at_most = a[length] < b[length] + at_most
    return at_most
