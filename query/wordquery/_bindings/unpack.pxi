# Reads msgpack. Importing the library would double a query's own time.

cdef extern from "Python.h":
    double PyFloat_Unpack4(const char *, bint is_little_endian) except? -1
    double PyFloat_Unpack8(const char *, bint is_little_endian) except? -1

cdef enum:
    MAX_DEPTH = 200


cdef class _Reader:
    cdef const char *at
    cdef size_t left

    cdef const char *take(self, size_t size) except NULL:
        if size > self.left:
            raise ValueError("the data ends early")
        self.at += size
        self.left -= size
        return self.at - size

    cdef uint64_t number(self, size_t size) except? 0:
        cdef const char *digits = self.take(size)
        cdef uint64_t value = 0
        for i in range(size):
            value = value << 8 | <uint8_t>digits[i]
        return value

    cdef signed_number(self, size_t size):
        cdef int unused = 64 - 8 * size
        return <int64_t>(self.number(size) << unused) >> unused

    cdef skip_extension(self, size_t size):
        self.take(1 + size)  # its type comes first

    cdef binary(self, size_t size):
        return self.take(size)[:size]

    cdef text(self, size_t size):
        return self.take(size)[:size].decode("utf-8")

    cdef items(self, size_t count, int depth):
        return [self.value(depth + 1) for _ in range(count)]

    cdef pairs(self, size_t count, int depth):
        result = {}
        for _ in range(count):
            key = self.value(depth + 1)
            value = self.value(depth + 1)
            if isinstance(key, str):
                result[key] = value
        return result

    cdef value(self, int depth):
        if depth > MAX_DEPTH:
            raise ValueError("the data nests too deeply")
        cdef int tag = self.number(1)
        if tag < 0x80:
            return tag
        if tag < 0x90:
            return self.pairs(tag - 0x80, depth)
        if tag < 0xA0:
            return self.items(tag - 0x90, depth)
        if tag < 0xC0:
            return self.text(tag - 0xA0)
        if tag == 0xC0:
            return None
        if tag in (0xC2, 0xC3):
            return tag == 0xC3
        if 0xC4 <= tag <= 0xC6:
            return self.binary(self.number(1 << tag - 0xC4))
        if 0xC7 <= tag <= 0xC9:
            return self.skip_extension(self.number(1 << tag - 0xC7))
        if tag == 0xCA:
            return PyFloat_Unpack4(self.take(4), False)
        if tag == 0xCB:
            return PyFloat_Unpack8(self.take(8), False)
        if 0xCC <= tag <= 0xCF:
            return self.number(1 << tag - 0xCC)
        if 0xD0 <= tag <= 0xD3:
            return self.signed_number(1 << tag - 0xD0)
        if 0xD4 <= tag <= 0xD8:
            return self.skip_extension(1 << tag - 0xD4)
        if 0xD9 <= tag <= 0xDB:
            return self.text(self.number(1 << tag - 0xD9))
        if tag in (0xDC, 0xDD):
            return self.items(self.number(2 << tag - 0xDC), depth)
        if tag in (0xDE, 0xDF):
            return self.pairs(self.number(2 << tag - 0xDE), depth)
        if tag >= 0xE0:
            return tag - 0x100
        raise ValueError(f"unknown type {tag}")


def unpack(bytes data not None):
    cdef _Reader reader = _Reader()
    reader.at, reader.left = data, len(data)
    value = reader.value(0)
    if reader.left:
        raise ValueError("more data follows")
    return value
