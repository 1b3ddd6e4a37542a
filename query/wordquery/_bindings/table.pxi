# Letters as one-byte codes, and the sorted table of the words of one length.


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
        letters_of = self.alphabet.letters_of
        cdef uint32_t number = self.number(word if letters_of is None else letters_of(word))
        return None if number == WQ_NONE else number

    cdef uint32_t number(self, str letters) except? 0:
        cdef uint8_t codes[WQ_LONGEST_WORD]
        cdef uint32_t number = WQ_NONE
        if <size_t>len(letters) == self.length and self.alphabet.write_codes(letters, codes):
            if wq_find(&self.table, codes, &number):
                raise self.array.error()
        return number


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
        cdef uint32_t number = WQ_NONE if ranks is None else table.number(letters)
        return 0 if number == WQ_NONE else ranks.number(number)
