# The shared C headers, as Cython sees them.

from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t


cdef extern from "cpu.h":
    bint wq_use_avx2()

cdef extern from "sizes.h":
    enum: WQ_LONGEST_WORD

cdef extern from "watch.h":
    ctypedef struct wq_watch:
        bint stopped
        int64_t allowance
    wq_watch wq_watch_for(object deadline)
    int64_t wq_allowance_left(const wq_watch *watch)
    int wq_raise_if_stopped(wq_watch *watch, size_t steps) except -1 nogil

cdef extern from "array.h" nogil:
    enum: WQ_BLOCK
    ctypedef struct wq_checksum:
        uint64_t sum, sum_of_sums
    ctypedef struct wq_array:
        const uint8_t *bytes
        size_t size
        const uint8_t *checksums
        uint8_t *checked
        bint damaged
    wq_checksum wq_checksum_of(const uint8_t *bytes, size_t size)
    const void *wq_read(wq_array *array, size_t offset, size_t size)

cdef extern from "trie.h" nogil:
    const uint32_t WQ_WORD_ENDS, WQ_NO_NODE
    ctypedef struct wq_trie:
        wq_array *nodes
        uint32_t masks
    ctypedef const uint32_t *wq_node
    wq_node wq_trie_node(const wq_trie *trie, uint32_t number)
    size_t wq_node_count(const wq_trie *trie)
    uint32_t wq_bits_set(uint32_t bits)
    bint wq_is_word(wq_node node)
    uint32_t wq_first_child(wq_node node)
    uint32_t wq_child(wq_node node, uint32_t letter)


cdef inline wq_array *array_of(array) except NULL:
    """Return the C view of an Array, which is valid while the caller holds that Array."""
    return <wq_array *>PyCapsule_GetPointer(array.handle, "wq_array")
