# Tiles as one-byte codes, and the sorted table of the words of one length.

cdef extern from "Python.h":
    enum: PyUnicode_4BYTE_KIND
    str PyUnicode_FromKindAndData(int kind, const void *characters, Py_ssize_t count)
    str PyUnicode_New(Py_ssize_t count, Py_UCS4 highest)
    bint PyUnicode_IS_ASCII(object text)
    uint8_t *_ascii_of "PyUnicode_1BYTE_DATA"(object text)


@cython.final
cdef class Alphabet:
    cdef uint8_t ascii_codes[128]
    cdef Py_UCS4 characters[256]
    cdef bint is_ascii
    cdef dict codes
    cdef object split, join

    def __cinit__(self, tiles, split=None, join=None):
        if len(tiles) >= WQ_NO_CODE:
            raise ValueError("too many tiles")
        self.codes, self.split, self.join = {}, split, join
        self.is_ascii = "".join(tiles).isascii()
        memset(self.ascii_codes, WQ_NO_CODE, 128)
        for code, tile in enumerate(tiles):
            self.codes[tile], self.characters[code] = code, tile[0]
            if len(tile) == 1 and ord(tile) < 128:
                self.ascii_codes[ord(tile)] = code

    def __len__(self):
        return len(self.codes)

    cpdef bytes encode(self, str text):
        cdef Py_ssize_t i
        cdef Py_UCS4 letter
        tiles = text if self.split is None else self.split(text)
        if not isinstance(tiles, str):
            return bytes([self.codes.get(tile, WQ_NO_CODE) for tile in tiles])
        codes = PyBytes_FromStringAndSize(NULL, len(<str>tiles))
        cdef uint8_t *out = <uint8_t *>PyBytes_AS_STRING(codes)
        for i, letter in enumerate(<str>tiles):
            out[i] = self.ascii_codes[<int>letter] if letter < 128 else self.codes.get(
                letter, WQ_NO_CODE
            )
        return codes

    def decode(self, bytes codes not None):
        return self.spell(codes, len(codes))

    cdef str spell(self, const uint8_t *codes, size_t length):
        cdef Py_UCS4 word[WQ_LONGEST_WORD]
        if length > WQ_LONGEST_WORD:
            raise ValueError("too many codes")
        if self.join is not None:
            return self.join(codes[:length])
        if self.is_ascii and length > 1:  # Python shares the strings of one letter
            text = PyUnicode_New(length, 127)
            letters = _ascii_of(text)
            for i in range(length):
                letters[i] = <uint8_t>self.characters[codes[i]]
            return text
        for i in range(length):
            word[i] = self.characters[codes[i]]
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word, length)


@cython.final
cdef class WordTable:
    cdef wq_table table
    cdef Alphabet alphabet
    cdef readonly Array array
    cdef readonly size_t length

    def __cinit__(self, Alphabet alphabet not None, Array array not None, size_t length):
        if not 0 < length <= WQ_LONGEST_WORD:
            raise array.error()
        self.alphabet, self.array, self.length = alphabet, array, length
        self.table = wq_table(&array.array, NULL, length)

    def __len__(self):
        return self.array.array.size // self.length

    cpdef str word(self, size_t number):
        cdef const uint8_t *codes
        if wq_word_at(&self.table, number, &codes):
            raise self.array.error()
        return self.alphabet.spell(codes, self.length)

    def words(self, numbers):
        return [self.word(number) for number in numbers]

    def find(self, str word not None):
        cdef uint32_t number = WQ_NONE
        codes = self.alphabet.encode(word)
        if <size_t>len(codes) == self.length and wq_find(&self.table, codes, &number):
            raise self.array.error()
        return None if number == WQ_NONE else number
