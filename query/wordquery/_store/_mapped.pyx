"""All that reads mapped stores. It is one module because each import adds to every query's time."""

include "array.pxi"
include "btree.pxi"
include "stamp.pxi"
include "unpack.pxi"
include "shape.pxi"
include "table.pxi"


cdef class Container:
    """Passes `in` to `_find_members()`. A Python method would take longer than the look-up."""

    cdef public object _members  # None until it is found; False if it must not be kept

    def __contains__(self, word):
        with cython.critical_section(self):
            members = self._members
        if members is None or members is False:
            members = self._find_members()
            with cython.critical_section(self):
                if self._members is None:
                    self._members = members
        return word in members
