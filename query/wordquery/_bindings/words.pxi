# Look-ups, searches and suggestions, and the builders of what they read.

cdef extern from "wordquery.h" nogil:
    ctypedef struct wq_words:
        size_t letters
        const uint8_t *plays_as
        wq_array *nodes
        wq_array *dawg
        wq_table tables[WQ_LONGEST_WORD + 1]
    ctypedef struct wq_codes:
        const uint8_t *bytes
        size_t size
    ctypedef int wq_word_order
    ctypedef struct wq_word_query:
        wq_codes pattern, fits, rack
        bint is_partial
        wq_codes only, contains
        size_t shortest, longest
        uint32_t rank_limit
        wq_word_order order
        size_t limit
    wq_status wq_words_has(wq_words *, wq_codes, const uint8_t *, c_bool *)
    wq_status wq_words_look_up(const wq_words *, wq_codes, c_bool *, c_bool *)
    wq_status wq_words_search(const wq_words *, const wq_word_query *, wq_buffer *, const wq_caller *)
    wq_status wq_words_suggest(const wq_words *, wq_codes, wq_buffer *, const wq_caller *)
    wq_status wq_trie_build(wq_codes, size_t, wq_buffer *, uint64_t *, const wq_caller *)
    wq_status wq_trie_check(const wq_words *, uint64_t *, const wq_caller *)
    wq_status wq_dawg_build(const uint32_t *, size_t, size_t, wq_buffer *, const wq_caller *)

cdef enum:
    WORDS_AT_ONCE = 256


cdef inline wq_codes _words_codes(bytes codes):
    return wq_codes(NULL, 0) if codes is None else wq_codes(codes, len(codes))


@cython.final
cdef class Trie:
    cdef wq_words words
    cdef Alphabet alphabet
    cdef list arrays
    cdef object encode_typed
    cdef bytes plays_as, ascii_codes

    def __cinit__(self, Alphabet alphabet not None, Array nodes not None, Array dawg=None,
                  tables=(), bytes plays_as=None, encode_typed=None, bytes ascii_codes=None):
        cdef WordTable table
        self.alphabet, self.arrays, self.encode_typed = alphabet, [dawg], encode_typed
        self.words.letters, self.words.nodes = len(alphabet), &nodes.array
        self.words.dawg = array_of(dawg)
        if plays_as is not None and len(plays_as) == 256:
            self.plays_as, self.words.plays_as = plays_as, plays_as
        self.ascii_codes = ascii_codes.ljust(256, b"\xff") if ascii_codes and len(ascii_codes) == 128 else None
        for table, ranks in tables:
            self.arrays += table.array, ranks
            self.words.tables[table.length] = wq_table(
                &table.array.array, array_of(ranks), table.length
            )
        self.arrays.append(nodes)

    cdef inline bint is_ascii(self, text):
        return self.ascii_codes is not None and type(text) is str and PyUnicode_IS_ASCII(text)

    cdef inline bint has(self, text) except -1:
        cdef c_bool is_word = False
        cdef wq_status status = WQ_OK
        if self.is_ascii(text):
            status = wq_words_has(&self.words, wq_codes(_ascii_of(text), len(<str>text)),
                                  <const uint8_t *>PyBytes_AS_STRING(self.ascii_codes), &is_word)
        elif isinstance(text, str):
            codes = self.encode_typed(text)
            status = wq_words_has(&self.words, _words_codes(codes), NULL, &is_word)
        return is_word if status == WQ_OK else check(status, self.arrays)

    def look_up(self, text):
        cdef c_bool is_word, is_prefix
        codes = text.encode().translate(self.ascii_codes) if self.is_ascii(text) else self.encode_typed(text)
        check(wq_words_look_up(&self.words, _words_codes(codes), &is_word, &is_prefix), self.arrays)
        return "word" if is_word else "prefix" if is_prefix else "none"

    def search(self, take, deadline, *, pattern=None, fits=None, rack=None, is_partial=False,
               only=None, contains=None, shortest=0, longest=0, rank_limit=0, order=0, limit=0):
        cdef Call call = until(deadline)
        cdef Buffer found = Buffer()
        cdef wq_word_query query
        query.pattern, query.fits = _words_codes(pattern), _words_codes(fits)
        query.rack, query.is_partial = _words_codes(rack), is_partial
        query.only, query.contains = _words_codes(only), _words_codes(contains)
        query.shortest, query.longest, query.rank_limit = shortest, longest, rank_limit
        query.order, query.limit = order, limit
        with nogil:
            status = wq_words_search(&self.words, &query, &found.held, &call.caller)
        check(status, self.arrays)
        self.spell(found, take)

    def suggest(self, bytes typed not None, take):
        cdef Buffer found = Buffer()
        check(wq_words_suggest(&self.words, _words_codes(typed), &found.held, NULL), self.arrays)
        self.spell(found, take)

    cdef spell(self, Buffer found, take):
        cdef const uint8_t *word = found.held.bytes
        cdef size_t length, left = found.held.size
        cdef list words = []
        while left:
            length = <const uint8_t *>memchr(word, WQ_NO_CODE, left) - word
            words.append(self.alphabet.spell(word, length))
            word, left = word + length + 1, left - length - 1
            if len(words) == WORDS_AT_ONCE or not left:
                take(words)
                words = []

    def checked_letter_counts(self, deadline):
        cdef Call call = until(deadline)
        cdef uint64_t counts[256]
        check(wq_trie_check(&self.words, counts, &call.caller), self.arrays)
        return [counts[code] for code in range(self.words.letters)]


def build_trie(bytes listed not None, size_t letters):
    cdef Buffer nodes = Buffer()
    cdef wq_codes codes = _words_codes(listed)
    cdef uint64_t counts[256]
    with nogil:
        check(wq_trie_build(codes, letters, &nodes.held, counts, NULL))
    return memoryview(nodes), [counts[code] for code in range(letters)]


def build_dawg(nodes, size_t letters, deadline):
    cdef Call call = until(deadline)
    cdef Bytes held = Bytes(nodes)
    cdef Buffer dawg = Buffer()
    with nogil:
        status = wq_dawg_build(<const uint32_t *>held.data, held.size, letters, &dawg.held, &call.caller)
    if status == WQ_PAST_LIMIT:
        return None
    check(status)
    return memoryview(dawg)
