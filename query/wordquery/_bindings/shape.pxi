# Whether stored values have the form that their readers rely on. Checksums cannot tell.


cpdef bint fits(value, shape) except -1:
    kind = type(shape)
    if kind is type:
        return type(value) is shape
    if kind is range:
        return type(value) is int and value in shape
    if kind is list:
        return type(value) is list and _items_fit(value, (shape[0],))
    if kind is tuple:
        return type(value) is list and len(value) == len(shape) and _items_fit(value, shape)
    if kind is dict:
        return type(value) is dict and _fields_fit(value, shape)
    return shape(value)


cdef bint _items_fit(values, tuple shapes) except -1:
    cdef Py_ssize_t at
    for at, value in enumerate(values):  # if there is one shape, it is for them all
        if not fits(value, shapes[at if len(shapes) > 1 else 0]):
            return False
    return True


cdef bint _fields_fit(dict fields, dict shapes) except -1:
    for key, shape in shapes.items():
        if key is str:
            fitting = _items_fit(fields.values(), (shape,))
        elif (name := key.removesuffix("?")) in fields:
            fitting = fits(fields[name], shape)
        else:
            fitting = name != key
        if not fitting:
            return False
    return True


def numbers_ascend(numbers, size_t end):
    cdef Bytes held = Bytes(numbers)
    cdef const uint32_t *at = <const uint32_t *>held.data
    cdef size_t i, count = held.size // 4
    cdef bint ascend = True
    for i in range(1, count):
        ascend &= at[i - 1] < at[i]
    return ascend and (not count or at[count - 1] < end)


def words_ascend(codes, size_t length, size_t letters):
    cdef Bytes held = Bytes(codes)
    cdef const uint8_t *at = held.data
    cdef size_t i, size = held.size
    cdef uint8_t highest = 0
    for i in range(size):
        highest = max(highest, at[i])
    for i in range(1, size // length):
        if memcmp(at + (i - 1) * length, at + i * length, length) >= 0:
            return False
    return not size or highest < letters
