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
    MISSING = -1


cdef class Alphabet:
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
        if self.letters_of is not None:
            text = self.letters_of(text)
        codes = PyBytes_FromStringAndSize(NULL, len(text))
        return codes if self.write_codes(text, codes) else None

    cdef bint write_codes(self, str letters, uint8_t *out) except -1:
        """Return whether all the letters are in the alphabet."""
        cdef Py_ssize_t i, code
        cdef Py_UCS4 letter
        for i, letter in enumerate(letters):
            code = self.ascii_codes[<int>letter] if letter < 128 else self.letters.find(letter)
            if code == NO_CODE or code < 0:
                return False
            out[i] = code
        return True

    cdef str spell(self, const uint8_t *codes, size_t length):
        cdef Py_UCS4 word[WQ_LONGEST_WORD]
        for i in range(length):
            word[i] = self.characters[codes[i]]
        letters = PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word, length)
        return letters if self.word_of is None else self.word_of(letters)


cdef class WordTable:
    def __cinit__(self, Alphabet alphabet not None, array, size_t length):
        if not 0 < length <= WQ_LONGEST_WORD:
            raise array.error()
        self.alphabet, self.array, self.length = alphabet, array, length
        self.codes = array_of(array)
        self.count = self.codes.size // length

    def __len__(self):
        return self.count

    cpdef str word(self, size_t number):
        return self.alphabet.spell(_row(self, number), self.length)

    def words(self, numbers):
        return [self.alphabet.spell(_row(self, number), self.length) for number in numbers]

    def find(self, str word not None):
        cdef Py_ssize_t number = self.number(word)
        return None if number == MISSING else number

    cdef Py_ssize_t number(self, str word) except -2:
        """Return a word's number, or -1."""
        letters_of = self.alphabet.letters_of
        return _number(self, word if letters_of is None else letters_of(word))


cdef inline Py_ssize_t _number(WordTable table, str letters) except -2:
    cdef uint8_t codes[WQ_LONGEST_WORD]
    if <size_t>len(letters) != table.length or not table.alphabet.write_codes(letters, codes):
        return MISSING
    cdef size_t low = 0, count = table.count, half
    while count > 1:  # with no branch on the comparison, which cannot be predicted
        half = count // 2
        low += half * _at_most(_row(table, low + half), codes, table.length)
        count -= half
    return low if count and memcmp(_row(table, low), codes, table.length) == 0 else MISSING


cdef inline const uint8_t *_row(WordTable table, size_t number) except NULL:
    cdef const void *codes = wq_read(table.codes, number * table.length, table.length)
    if not codes:
        raise table.array.error()
    return <const uint8_t *>codes


cdef inline bint _at_most(const uint8_t *a, const uint8_t *b, size_t length) noexcept:
    cdef bint at_most = True
    while length:
        length -= 1
        at_most = a[length] < b[length] + at_most
    return at_most


@cython.final
cdef class Ranks:
    cdef object lexicon
    cdef list by_length

    def __cinit__(self, lexicon):
        self.lexicon, self.by_length = lexicon, [None] * (WQ_LONGEST_WORD + 1)

    def of(self, str letters not None):
        cdef WordTable table
        cdef Array ranks
        length = len(letters)
        if self.by_length[length] is None:
            self.by_length[length] = self.lexicon.table(length), self.lexicon.ranks(length)
        table, ranks = self.by_length[length]
        cdef Py_ssize_t number = MISSING if ranks is None else _number(table, letters)
        return 0 if number == MISSING else ranks.number(number)
