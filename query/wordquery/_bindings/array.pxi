# The checked arrays inside a mapped file.


@cython.final
cdef class Array:
    """Bytes and their block checksums."""

    cdef wq_array array
    cdef Bytes held
    cdef object data, damage_message
    cdef bytes sums
    cdef bytearray checked

    def __cinit__(self, data, sums, str damage_message):
        self.data, self.held, self.damage_message = data, Bytes(data), damage_message
        if <uintptr_t>self.held.data % 8:  # LMDB does not align small values; bytes are aligned
            self.data = bytes(data)
            self.held = Bytes(self.data)
        self.sums, self.checked = bytes(sums), bytearray(wq_blocks(self.held.size))
        if len(self.sums) != len(self.checked) * WQ_CHECKSUM_SIZE:
            raise self.error()
        self.array = wq_array(self.held.data, self.held.size, self.sums, self.checked, False)

    def __len__(self):
        return self.array.size

    def read(self, size_t offset=0, size=None):
        cdef size_t count = self.array.size - offset if size is None else size
        with nogil:
            status = wq_check(&self.array, offset, count)
        check(status, (self,))
        return memoryview(self.data)[offset:offset + count]

    def number(self, size_t index):
        if wq_check(&self.array, 4 * index, 4):
            raise self.error()
        return (<const uint32_t *>self.array.bytes)[index]

    def error(self):
        return DamagedError(with_repair(self.damage_message))


cdef inline wq_array *array_of(Array array) noexcept:
    """Return the core's view of an Array, which is valid while the caller holds that Array."""
    return NULL if array is None else &array.array


def checksums(data):
    cdef Bytes held = Bytes(data)
    result = PyBytes_FromStringAndSize(NULL, wq_blocks(held.size) * WQ_CHECKSUM_SIZE)
    cdef uint8_t *out = result
    with nogil:
        wq_checksums(held.data, held.size, out)
    return result
