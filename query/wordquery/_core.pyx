"""Python's one way into the core, and its readers of stores. Each import adds to a query's time."""

include "_bindings/base.pxi"
include "_system/native.pxi"
include "_bindings/array.pxi"
include "_bindings/btree.pxi"
include "_bindings/unpack.pxi"
include "_bindings/shape.pxi"
include "_bindings/table.pxi"
include "_bindings/json_text.pxi"
include "_bindings/words.pxi"
include "_bindings/ladder.pxi"
include "_bindings/boggle.pxi"
include "_bindings/wordle.pxi"
include "_bindings/exact.pxi"
include "_bindings/judge.pxi"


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
        return (<Trie?>members).has(word)
