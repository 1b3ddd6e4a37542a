# Finds a key in a mapped LMDB 0.9 file.
#
# LMDB's own reader trusts its pages, so one flipped bit can crash it, and it touches every page of
# a value that it returns. This one checks each offset, and touches only the pages of the tree.

# Byte offsets, from the start of a page or of a node, as a 64-bit LMDB writes them.
cdef enum:
    PAGE_FLAGS = 10
    PAGE_LOWER = 12  # where the table of node offsets ends
    PAGE_BODY = 16
    META_PAGE_SIZE = 40
    META_ROOT = 128
    META_TRANSACTION = 144
    NODE_FLAGS = 4
    NODE_KEY_SIZE = 6
    NODE_KEY = 8

cdef enum:
    IS_LEAF = 2
    HAS_OWN_PAGES = 1
    MOST_LEVELS = 32


cdef class BTree:
    cdef Bytes file
    cdef object view
    cdef uint64_t page_size, root

    def __cinit__(self, file):
        self.file, self.view = Bytes(file), memoryview(file)
        self.page_size = self.number(META_PAGE_SIZE, 4)
        cdef uint64_t first = self.number(META_TRANSACTION, 8)
        cdef uint64_t second = self.number(self.page_size + META_TRANSACTION, 8)
        self.root = self.number(META_ROOT + (self.page_size if second > first else 0), 8)

    cdef const char *at(self, uint64_t offset, uint64_t size) except NULL:
        if offset > self.file.size or size > self.file.size - offset:
            raise ValueError("an offset is past the end of the file")
        return <const char *>self.file.data + offset

    cdef uint64_t number(self, uint64_t offset, size_t size) except? 0:
        cdef uint64_t value = 0
        memcpy(&value, self.at(offset, size), size)
        return value

    cdef uint64_t node(self, uint64_t page, uint64_t index) except? 0:
        return page + self.number(page + PAGE_BODY + 2 * index, 2)

    cdef bytes key(self, uint64_t node):
        cdef uint64_t size = self.number(node + NODE_KEY_SIZE, 2)
        return self.at(node + NODE_KEY, size)[:size]

    cdef uint64_t last_node_up_to(self, uint64_t page, bytes key) except? 0:
        """Return the page's last node whose key is not after this one, or else its first."""
        cdef uint64_t low = 0, high = (self.number(page + PAGE_LOWER, 2) - PAGE_BODY) // 2, middle
        while high - low > 1:
            middle = (low + high) // 2
            if self.key(self.node(page, middle)) <= key:
                low = middle
            else:
                high = middle
        return self.node(page, low)

    cdef value(self, uint64_t node):
        cdef uint64_t size = self.number(node, 4)
        cdef uint64_t start = node + NODE_KEY + self.number(node + NODE_KEY_SIZE, 2)
        if self.number(node + NODE_FLAGS, 2) & HAS_OWN_PAGES:
            start = self.number(start, 8) * self.page_size + PAGE_BODY
        self.at(start, size)
        return self.view[start:start + size]

    def get(self, bytes key not None):
        cdef uint64_t node, page = self.root * self.page_size
        for _ in range(MOST_LEVELS):
            node = self.last_node_up_to(page, key)
            if self.number(page + PAGE_FLAGS, 2) & IS_LEAF:
                if self.key(node) != key:
                    break
                return self.value(node)
            page = self.number(node, 6) * self.page_size
        raise ValueError("the key is missing")
