/* ---- Words ---- */

#define WQ_MOST_LETTERS 250 /* in an alphabet */
#define WQ_SUGGESTIONS 3

/* Bytes that are no letter's code. A "list" is words' codes, each followed by WQ_NO_CODE. */
#define WQ_CHOICE 252  /* in a pattern, before and after the codes that one place may have */
#define WQ_STAR 253    /* in a pattern, any run of letters, or none */
#define WQ_BLANK 254   /* in a pattern or a rack, any one letter */
#define WQ_NO_CODE 255 /* a letter that the alphabet lacks */

/* A dictionary's words. Start from zeros. Any number of threads may use one. */
typedef struct wq_words {
    size_t letters;          /* the size of the alphabet */
    const uint8_t *plays_as; /* for each of 256 codes, the one that it counts as; may be NULL */
    wq_array *nodes;         /* the trie */
    wq_array *dawg;          /* makes wq_words_has quicker; may be NULL */
    wq_table tables[WQ_LONGEST_WORD + 1]; /* by length; the two look-ups do not need them */
    bool is_dawg_checked;                 /* the library's own */
} wq_words;

typedef struct {
    const uint8_t *bytes; /* NULL if it is not given */
    size_t size;
} wq_codes;

typedef enum { WQ_ALPHABETICAL, WQ_COMMONEST_FIRST, WQ_LONGEST_FIRST } wq_word_order;

/* What words must be like. All zeros asks for every word. `plays_as` does not apply to patterns. */
typedef struct {
    wq_codes pattern, fits; /* two patterns, each for the whole word */
    wq_codes rack;          /* tiles that spell the word, each used once */
    bool is_partial;        /* some of the rack may be left over */
    wq_codes only;          /* the word has no other letters */
    wq_codes contains;      /* it has each of these, as often as it is here */
    size_t shortest, longest;
    uint32_t rank_limit; /* its rank is below this */
    wq_word_order order; /* ties are alphabetical */
    size_t limit;        /* only the first so many; memory then grows with this alone */
} wq_word_query;

/* Says whether some codes are a word. The first call checks the whole dawg. */
wq_status wq_words_has(wq_words *words, wq_codes codes, bool *is_word);

/* Says also whether any word starts with them, which a word itself does. */
wq_status wq_words_look_up(const wq_words *words, wq_codes codes, bool *is_word, bool *is_prefix);

/* Appends the list of the words that a query asks for. */
wq_status wq_words_search(const wq_words *words, const wq_word_query *query, wq_buffer *list,
                          const wq_caller *caller);

/* Appends a list of up to WQ_SUGGESTIONS inoffensive words that may have been meant, the likeliest
 * first. They are one typing slip away or, if none is, two. */
wq_status wq_words_suggest(const wq_words *words, wq_codes typed, wq_buffer *list,
                           const wq_caller *caller);

/* Fills an empty buffer with the trie of a list, whose words must be different and in alphabetical
 * order. `counts` gets how often each of the `letters` occurs. */
wq_status wq_trie_build(wq_codes list, size_t letters, wq_buffer *nodes, uint64_t *counts,
                        const wq_caller *caller);

/* Gives WQ_DAMAGED unless the trie has the words of the tables and no other node. `counts` is as
 * above. */
wq_status wq_trie_check(const wq_words *words, uint64_t *counts, const wq_caller *caller);

/* Fills an empty buffer with the dawg of a trie of `size` bytes. WQ_PAST_LIMIT means that it would
 * have about 2^23 units or more, and the dictionary must do without. */
wq_status wq_dawg_build(const uint32_t *nodes, size_t size, size_t letters, wq_buffer *dawg,
                        const wq_caller *caller);
