# Writes JSON. Importing the `json` package would take longer than a query does.

from cpython.mem cimport PyMem_Free, PyMem_Realloc

from wordquery._base.deadline import NO_DEADLINE, too_long


cdef extern from "Python.h":
    int Py_EnterRecursiveCall(const char *where) except -1
    void Py_LeaveRecursiveCall()

cdef size_t BYTES_BETWEEN_PAUSES = 1 << 18
cdef const char *HEX = "0123456789abcdef"
cdef dict ESCAPES = {'"': b'\\"', "\\": b"\\\\", "\b": b"\\b", "\f": b"\\f", "\n": b"\\n",
                     "\r": b"\\r", "\t": b"\\t"}


@cython.final
cdef class _Writer:
    cdef char *text
    cdef size_t size, room, next_pause
    cdef object max_bytes

    def __dealloc__(self):
        PyMem_Free(self.text)

    cdef int pause(self, size_t needed) except -1:
        """Check the limit, make room, and let other threads run."""
        cdef void *larger
        if self.max_bytes is not None and needed > self.max_bytes:
            raise too_long(self.max_bytes)
        if needed > self.room:
            larger = PyMem_Realloc(self.text, 2 * needed)
            if not larger:
                raise MemoryError
            self.text, self.room = <char *>larger, 2 * needed
        self.next_pause = min(self.room, needed + BYTES_BETWEEN_PAUSES)
        if self.max_bytes is not None:
            self.next_pause = min(<object>self.next_pause, self.max_bytes)
        if needed > BYTES_BETWEEN_PAUSES:
            NO_DEADLINE.check()  # Python switches threads only in its own code
        return 0

    cdef inline int write(self, const char *text, size_t size) except -1:
        if self.size + size > self.next_pause:
            self.pause(self.size + size)
        memcpy(self.text + self.size, text, size)
        self.size += size
        return 0

    cdef inline int put(self, char character) except -1:
        return self.write(&character, 1)

    cdef int literal(self, bytes text) except -1:
        return self.write(text, len(text))

    cdef int digits(self, unsigned int number) except -1:
        if number >= 10:
            self.digits(number // 10)
        return self.put(48 + number % 10)

    cdef int escape(self, unsigned int unit) except -1:
        self.write("\\u", 2)
        for shift in range(12, -1, -4):
            self.put(HEX[unit >> shift & 15])
        return 0

    cdef int string(self, str text) except -1:
        cdef Py_UCS4 character
        self.put(b'"')
        for character in text:
            if " " <= character <= "~" and character not in '"\\':
                self.put(<char>character)
            elif character < 0x80 and character in ESCAPES:
                self.literal(ESCAPES[character])
            elif character < 0x10000:
                self.escape(character)
            else:
                self.escape(0xD7C0 + (<unsigned int>character >> 10))
                self.escape(0xDC00 + (<unsigned int>character & 0x3FF))
        return self.put(b'"')

    cdef int items(self, list items) except -1:
        cdef Py_ssize_t at
        self.put(b"[")
        for at, item in enumerate(items):
            self.write(", ", 2 if at else 0)
            self.value(item)
        return self.put(b"]")

    cdef int pairs(self, dict pairs) except -1:
        cdef Py_ssize_t at
        self.put(b"{")
        for at, (key, item) in enumerate(pairs.items()):
            self.write(", ", 2 if at else 0)
            self.string(key)
            self.write(": ", 2)
            self.value(item)
        return self.put(b"}")

    cdef int value(self, value) except -1:
        if type(value) is int and 0 <= value < 1000:  # most of a Boggle answer
            return self.digits(value)
        if isinstance(value, str):
            return self.string(value if type(value) is str else str.__str__(value))
        if value is None or value is True or value is False:
            return self.literal(b"null" if value is None else b"true" if value else b"false")
        if type(value) is int or type(value) is float:
            return self.literal(repr(value).encode())
        Py_EnterRecursiveCall(" while writing JSON")
        try:
            if isinstance(value, (list, tuple)):
                return self.items(value if type(value) is list else list(value))
            return self.pairs(value if type(value) is dict else value.__dict__)
        finally:
            Py_LeaveRecursiveCall()


def to_json(document, max_bytes=None):
    """Return a result, or plain dicts and lists that hold results, as `--json` prints it.

    It raises LimitError rather than write more than `max_bytes`.
    """
    cdef _Writer writer = _Writer()
    writer.max_bytes = max_bytes
    writer.value(document)
    return writer.text[:writer.size].decode("ascii")
