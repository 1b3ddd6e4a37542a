"""All that reads mapped stores. It is one module because each import adds to every query's time."""

include "array.pxi"
include "btree.pxi"
include "unpack.pxi"
include "table.pxi"


cdef class Container:
    """Passes `in` to the subclass's `_trie`. A Python method would take longer than the look-up."""

    cdef public object _members

    def __contains__(self, word):
        if self._members is None:
            self._members = self._trie
        return word in self._members
