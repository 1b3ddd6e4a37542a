/* wordquery's searches: words, ladders, Boggle and Wordle. This is the library's only public
 * header.
 *
 * The library works on codes and numbers. It opens no file, reads no text, starts no thread, keeps
 * no global state, and never aborts. The caller maps the stores (docs/format.md has their layout),
 * and turns letters into codes and back.
 *
 *     code      a letter's place in the dictionary's alphabet, from 0 to 249
 *     number    a word's place in the table of its length, which is alphabetical
 *     rank      how many words of the dictionary are commoner
 *
 * Every function that can fail returns a wq_status, and its results mean nothing unless that is
 * WQ_OK. What a function is given must outlive what it makes from it. Any number of threads may
 * read the same arrays. An object that the library makes is for one thread at a time, unless its
 * comment says otherwise, and its `free` function accepts NULL. */
#ifndef WORDQUERY_H
#define WORDQUERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WQ_LONGEST_WORD 100     /* letters */
#define WQ_NONE UINT32_MAX      /* in place of a number: no word */
#define WQ_OFFENSIVE UINT32_MAX /* the rank of a word that is marked offensive */

typedef enum {
    WQ_OK,
    WQ_STOPPED,      /* the caller's `should_stop` returned true */
    WQ_NO_MEMORY,    /* an allocation failed */
    WQ_DAMAGED,      /* an array failed its checksum, or holds what no build writes */
    WQ_BAD_ARGUMENT, /* an argument is outside what the function's comment allows */
    WQ_PAST_LIMIT    /* the input is past a limit that the function's comment states */
} wq_status;

/* What a long call needs from its caller. NULL stands for one that is all zeros. */
typedef struct {
    /* Is asked every few milliseconds of work at most, on the thread that made the call. May be
     * NULL. */
    bool (*should_stop)(void *context);
    void *context;
    bool is_portable; /* use no AVX2, even where the processor has it */
} wq_caller;

/* A result whose length is not known beforehand. Start from zeros. Functions append to it. */
typedef struct {
    uint8_t *bytes; /* aligned for any number */
    size_t size, room;
} wq_buffer;

void wq_buffer_free(wq_buffer *buffer);

/* ---- Arrays ---- */

#define WQ_BLOCK 8192       /* bytes that share a checksum */
#define WQ_CHECKSUM_SIZE 16 /* bytes */

/* An array of a store. Each block is compared with its checksum when it is first read, so opening
 * takes constant time, and damage gives an error, never a wrong answer. */
typedef struct {
    const uint8_t *bytes; /* aligned to 8 bytes */
    size_t size;
    const uint8_t *checksums; /* one for each block, as wq_checksums writes them */
    uint8_t *checked;         /* a byte for each block, at first zero */
    bool damaged;             /* set by a read that failed, so that the caller can name the array */
} wq_array;

static inline size_t wq_blocks(size_t size) { return (size + WQ_BLOCK - 1) / WQ_BLOCK; }

/* Writes the checksum of each block. */
void wq_checksums(const uint8_t *bytes, size_t size, uint8_t *checksums);

/* Checks a range of an array, after which the caller may read it. */
wq_status wq_check(wq_array *array, size_t offset, size_t size);

/* ---- Tables of words ---- */

/* The words of one length. */
typedef struct {
    wq_array *codes; /* `length` codes for each word */
    wq_array *ranks; /* a uint32_t for each word; NULL if there are none */
    size_t length;
} wq_table;

/* Gives the number of the word that has these codes, or WQ_NONE. */
wq_status wq_find(const wq_table *table, const uint8_t *codes, uint32_t *number);

/* Points to a word's codes. */
wq_status wq_word_at(const wq_table *table, size_t number, const uint8_t **codes);

/* ---- Words ---- */

#define WQ_MOST_LETTERS 250 /* in an alphabet */
#define WQ_SUGGESTIONS 3

/* Bytes that are no letter's code. A "list" is words' codes, each followed by WQ_NO_CODE. */
#define WQ_CHOICE 252  /* in a pattern, before and after the codes that one place may have */
#define WQ_STAR 253    /* in a pattern, any run of letters, or none */
#define WQ_BLANK 254   /* in a pattern or a rack, any one letter */
#define WQ_NO_CODE 255 /* a letter that the alphabet lacks */

/* A dictionary's words. Start from zeros. Any number of threads may use one. */
typedef struct {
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

/* Says whether some codes are a word. Unless `code_of` is NULL, they are other bytes, such as ASCII
 * letters, and it has the code of each. The first call checks the whole dawg. */
wq_status wq_words_has(wq_words *words, wq_codes codes, const uint8_t *code_of, bool *is_word);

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

/* ---- Ladders ---- */

/* A set of moves is a sum of these. */
enum { WQ_CHANGE = 1, WQ_INSERT = 2, WQ_DELETE = 4, WQ_ANAGRAM = 8 };

/* The arrays of the ladder store that go with the words of length L. */
enum {
    /* For WQ_CHANGE: change/L/offsets, change/L/targets, components/L and sizes/L */
    WQ_CHANGE_OFFSETS,
    WQ_CHANGE_TARGETS,
    WQ_COMPONENTS,
    WQ_COMPONENT_SIZES,
    /* For WQ_ANAGRAM: anagram/L/... */
    WQ_ANAGRAM_ROWS,
    WQ_ANAGRAM_OFFSETS,
    WQ_ANAGRAM_TARGETS,
    /* For WQ_INSERT or WQ_DELETE, if any word has length L-1: delete/L/... and insert/L-1/... */
    WQ_DELETE_OFFSETS,
    WQ_DELETE_TARGETS,
    WQ_INSERT_OFFSETS,
    WQ_INSERT_TARGETS,
    WQ_LADDER_ARRAYS
};

/* The words of one length, and the steps between them. */
typedef struct {
    wq_table words;
    wq_array *arrays[WQ_LADDER_ARRAYS]; /* may be NULL where the moves do not need one */
} wq_ladder_tier;

#define WQ_MOST_LADDER_STEPS 1000000000 /* of one move and length */

/* Builds the arrays that some moves need, in buffers that are empty. `shorter` has the words of one
 * letter fewer, or is NULL. Gives WQ_PAST_LIMIT past WQ_MOST_LADDER_STEPS. */
wq_status wq_ladder_build(const wq_table *words, const wq_table *shorter, unsigned moves,
                          wq_buffer arrays[WQ_LADDER_ARRAYS], const wq_caller *caller);

/* Reads the arrays of all moves, and gives WQ_DAMAGED unless each step has a step back, changes
 * what its move allows, and keeps to its component. It does not look for missing steps. */
wq_status wq_ladder_verify(const wq_ladder_tier *tier, const wq_table *shorter,
                           const wq_caller *caller);

/* The words of some tiers, joined by some moves. Any number of threads may search one graph. A
 * word's `node` is its number plus the words in the tiers before its own, and is a uint32_t. */
typedef struct wq_ladder_graph wq_ladder_graph;

/* The tiers are copied, and their lengths must ascend. One is enough unless a move changes the
 * length. Gives WQ_PAST_LIMIT for 2^26 words or more. */
wq_status wq_ladder_new(const wq_ladder_tier *tiers, size_t count, unsigned moves,
                        wq_ladder_graph **graph);
void wq_ladder_free(wq_ladder_graph *graph);

/* Gives the node of a word, or WQ_NONE. */
wq_status wq_ladder_node(const wq_ladder_graph *graph, const uint8_t *codes, size_t length,
                         uint32_t *node);

/* Points to a node's codes. */
wq_status wq_ladder_word(const wq_ladder_graph *graph, uint32_t node, const uint8_t **codes,
                         size_t *length);

/* The words that a ladder may not pass through. It may start or end with one. NULL bars none. */
typedef struct {
    const uint32_t *avoid; /* nodes */
    size_t avoid_count;
    uint32_t rank_limit; /* this rank and all above it; 0 for none */
} wq_ladder_filter;

/* One step of a shortest ladder, with how many steps come before it. */
typedef struct {
    uint32_t layer, from, to;
} wq_ladder_step;

/* Finds the shortest ladders between two different nodes. If there are none, it appends nothing.
 *
 *     path     the nodes of the one with the least sum of ranks; of several, the first by codes
 *     count    how many there are, as one or more uint64_t, the least significant first
 *     steps    unless NULL, each wq_ladder_step of them all, by layer. Those from one node are
 *              together, in the order of their words' codes. */
wq_status wq_ladder_shortest(wq_ladder_graph *graph, uint32_t start, uint32_t end,
                             const wq_ladder_filter *filter, wq_buffer *path, wq_buffer *count,
                             wq_buffer *steps, const wq_caller *caller);

typedef struct {
    enum {
        WQ_NEEDS_RARE_WORD,    /* there is a ladder without the rank limit */
        WQ_NEEDS_AVOIDED_WORD, /* there is one only without `avoid` */
        WQ_OUT_OF_REACH,       /* there is none, and some move cannot be undone */
        WQ_SEPARATE_GROUPS
    } cause;
    uint32_t from_start, from_end; /* for the last two: the words that each reaches, with itself */
} wq_ladder_obstacle;

/* Says why wq_ladder_shortest found no ladder. */
wq_status wq_ladder_explain(wq_ladder_graph *graph, uint32_t start, uint32_t end,
                            const wq_ladder_filter *filter, wq_ladder_obstacle *obstacle,
                            const wq_caller *caller);

/* Appends a uint32_t for how many words are 0, 1, 2... steps from a node, and the nodes of the
 * farthest, in the order of their codes. */
wq_status wq_ladder_reach(wq_ladder_graph *graph, uint32_t start, const wq_ladder_filter *filter,
                          wq_buffer *by_steps, wq_buffer *farthest, const wq_caller *caller);

/* The last two searches need both of WQ_INSERT and WQ_DELETE, or neither. They search from one word
 * at a time, and from 64 at once when `patience` such searches have not been enough. */
#define WQ_LADDER_PATIENCE 32

/* Gives the ends of a longest shortest ladder, the lower node first, or WQ_NONE for no ladder. */
wq_status wq_ladder_diameter(wq_ladder_graph *graph, uint32_t patience, uint32_t ends[2],
                             const wq_caller *caller);

/* What a puzzle's two words must have between them. Steps and ladders are counted over all words.
 */
typedef struct {
    uint32_t steps;      /* of a shortest ladder; at least 1 */
    uint32_t rank_limit; /* some shortest ladder has only ranks below this, at its ends too */
    uint32_t patience;
    bool is_unique; /* there is only one shortest ladder */
} wq_ladder_puzzle;

/* Moves `*place` on to the first of the starts from there that has a puzzle, and appends the nodes
 * of all its ends. If none has, `*place` becomes `count`. */
wq_status wq_ladder_puzzle_ends(wq_ladder_graph *graph, const wq_ladder_puzzle *puzzle,
                                const uint32_t *starts, size_t count, size_t *place,
                                wq_buffer *ends, const wq_caller *caller);

/* ---- Boggle ---- */

#define WQ_END_OF_TILE 255
#define WQ_LONGEST_SIDE 4096 /* cells */
#define WQ_TWIN_TRIES 32

/* `tiles` holds each cell's codes and then WQ_END_OF_TILE, row by row. A hole has no codes. A tile
 * of one code stands for every letter that plays as it does. */
typedef struct {
    const uint8_t *tiles;
    size_t size;
    uint32_t rows, columns; /* from 1 to WQ_LONGEST_SIDE */
} wq_board;

typedef struct {
    const wq_words *words;          /* its tables are needed only for a rank limit */
    wq_array *twins[WQ_TWIN_TRIES]; /* at n, the trie store's `twins/W` for W = 2^n, or NULL */
    uint32_t points[WQ_LONGEST_WORD + 1]; /* by length */
    size_t min_length;
} wq_boggle_rules;

typedef struct {
    const uint8_t *codes;
    const uint32_t *path; /* each cell is row * columns + column; of several paths, the least */
    uint32_t length, cells, score;
} wq_boggle_word;

typedef struct {
    uint64_t score, count;
} wq_boggle_tally;

/* A solver. Keep one for many boards, and one for each thread: once it has been given enough work
 * to repay that, it checks the whole trie, and from then on searches several times as fast. */
typedef struct wq_boggle wq_boggle;

wq_status wq_boggle_new(const wq_boggle_rules *rules, wq_boggle **solver);
void wq_boggle_free(wq_boggle *solver);

/* The next two take only the words whose rank is below `rank_limit`, or all if that is 0. They give
 * WQ_PAST_LIMIT if the board spells long, repetitive words in more ways than seconds can try. */

/* Replaces what `words` holds with `count` wq_boggle_words, in alphabetical order, and then what
 * they point to. Twins are one word here. Unless `most` is 0, it keeps only the first so many that
 * it meets, which bounds its memory. */
wq_status wq_boggle_solve(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          size_t most, wq_buffer *words, size_t *count, const wq_caller *caller);

/* Gives the points and the number of a board's words, and of their twins. */
wq_status wq_boggle_score(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          wq_boggle_tally *tally, const wq_caller *caller);

#define WQ_LINE_CHARACTERS 0x800 /* those of one or two bytes in UTF-8 */

/* Appends a wq_boggle_tally for each line of a UTF-8 text that ends in a newline. A line is
 * "pers/latg/sine/ters", the same with spaces, or a square's letters. Any other line, and a board
 * that wq_boggle_score fails on, gets UINT64_MAX twice. `tile_of` has four bytes for each of
 * WQ_LINE_CHARACTERS: its tile, filled up with WQ_END_OF_TILE, or zeros if it is not to be read. */
wq_status wq_boggle_score_lines(wq_boggle *solver, wq_codes text, const uint8_t *tile_of,
                                uint32_t rank_limit, wq_buffer *tallies, const wq_caller *caller);

/* ---- The best Boggle board ----
 *
 * A proof divides all the boards of a size into parts, and leaves out those that only reflect or
 * turn another. The parts may be searched in any order, on any thread or machine. */

#define WQ_MOST_PROOF_CELLS 16
#define WQ_LONGEST_PROOF_TILE 4     /* codes */
#define WQ_MOST_PROOF_WORDS 8000000 /* that score and fit on the board, twins included */

typedef struct {
    wq_boggle_rules rules;
    /* As for wq_boggle_score. Unless it is 0, boards with an offensive word are passed over. */
    uint32_t rank_limit;
    uint32_t rows, columns;
    const wq_codes *tiles; /* what a cell may hold; no two start with letters that play alike */
    size_t tile_count;     /* from 1 to WQ_MOST_LETTERS */
    size_t most_terms;     /* if not 0, lowers a prover's memory to about 90 bytes for each */
} wq_proof_terms;

/* Any number of threads may use one. */
typedef struct wq_proof wq_proof;

/* Gives WQ_PAST_LIMIT past WQ_MOST_PROOF_CELLS or WQ_MOST_PROOF_WORDS. */
wq_status wq_proof_new(const wq_proof_terms *terms, wq_proof **proof, const wq_caller *caller);
void wq_proof_free(wq_proof *proof);

/* Returns how many parts there are. */
size_t wq_proof_parts(const wq_proof *proof);

typedef struct {
    uint64_t at_most;                    /* no board of this part or a later one scores more */
    wq_codes cells[WQ_MOST_PROOF_CELLS]; /* row by row, the numbers of the tiles that each has */
} wq_part;

wq_status wq_proof_part(const wq_proof *proof, size_t number, wq_part *part);

/* One thread's memory for searching parts, which grows to less than 900 MB. */
typedef struct wq_prover wq_prover;

wq_status wq_prover_new(const wq_proof *proof, wq_prover **prover);
void wq_prover_free(wq_prover *prover);

typedef struct {
    bool is_found;
    uint64_t score;
    uint8_t tiles[WQ_MOST_PROOF_CELLS]; /* their numbers, row by row */
} wq_best_board;

/* Finds the best board of a part, if it scores `bar` or more. A higher bar is quicker. Which of
 * several equal boards it finds depends neither on the bar nor on `most_terms`. It gives
 * WQ_PAST_LIMIT where wq_boggle_score does. */
wq_status wq_prover_search(wq_prover *prover, size_t part, uint64_t bar, wq_best_board *best,
                           const wq_caller *caller);

/* ---- Wordle ----
 *
 * A pattern is a guess's colours as a base-3 number, whose least digit is the first letter: 0 grey,
 * 1 yellow, 2 green. A guess that is given as codes need not be a word, and may hold the code 255
 * for a letter that no word has. A function that appends numbers appends a uint32_t for each. */

#define WQ_LONGEST_WORDLE 15 /* letters */
#define WQ_MOST_BOARDS 32
#define WQ_MOST_GUESSES 64

typedef struct {
    const uint32_t *at;
    size_t count;
} wq_numbers;

/* The words of one length that may be played. Their arrays have passed wq_check. */
typedef struct {
    const uint8_t *codes; /* `length` for each word, after any `plays_as` */
    size_t count, length;
    const uint32_t *ranks; /* may be NULL */
    uint32_t everyday;     /* the everyday words are those of a lower rank */
} wq_wordle;

/* Returns the pattern that a guess gets. */
uint32_t wq_feedback(const uint8_t *guess, const uint8_t *secret, size_t length);

/* Appends the words that would give the pattern as the secret, or with `hard_mode`, those that
 * keep its greens and hold each letter that it reveals. */
wq_status wq_wordle_filter(const wq_wordle *wordle, wq_numbers words, const uint8_t *guess,
                           uint32_t pattern, bool hard_mode, wq_buffer *kept,
                           const wq_caller *caller);

/* Appends the words whose rank is below a limit. */
wq_status wq_wordle_commoner(const wq_wordle *wordle, wq_numbers words, uint32_t limit,
                             wq_buffer *kept);

typedef struct {
    uint32_t pattern, count;
} wq_group;

/* Appends a wq_group for each pattern that the secrets give, in ascending order, and then to
 * `ordered` the secrets of each group in turn. */
wq_status wq_wordle_split(const wq_wordle *wordle, wq_numbers secrets, const uint8_t *guess,
                          wq_buffer *groups, wq_buffer *ordered, const wq_caller *caller);

/* The secrets that one board may have. */
typedef struct {
    wq_numbers candidates; /* ascending */
    const double *weights; /* by word number, above 0 for each candidate; NULL if all are alike */
} wq_secrets_left;

typedef struct {
    uint32_t worst_case; /* the size of the largest group */
    double expected;     /* the mean size of the secret's group */
    double entropy;      /* in bits */
} wq_measures;

wq_status wq_wordle_measure(const wq_wordle *wordle, const wq_secrets_left *board,
                            const uint8_t *guess, wq_measures *measures, const wq_caller *caller);

/* Returns the bytes of a pattern in a matrix. */
static inline size_t wq_pattern_size(size_t length) {
    return length <= 5 ? 1 : length <= 10 ? 2 : 4;
}

/* Writes a row for each secret, with a pattern for each word as the guess. */
wq_status wq_wordle_matrix(const wq_wordle *wordle, wq_numbers secrets, uint8_t *rows,
                           const wq_caller *caller);

/* Over the groups that a guess makes: the largest size, the sum of size squared, and the sum of
 * size * log2(size) in units of 2^-24. Whole numbers make ties exact in any order of addition. */
typedef struct {
    uint64_t worst, squares, spread;
} wq_score;

/* Writes each guess's score. Those of every word on the answers are a store's `opening`. */
wq_status wq_wordle_scores(const wq_wordle *wordle, wq_numbers secrets, wq_numbers guesses,
                           wq_score *scores, const wq_caller *caller);

typedef enum { WQ_NORMAL, WQ_HARD, WQ_STRICT, WQ_ANSWERS_ONLY } wq_mode;

/* Ties go to a candidate, then to the smaller sum of squares, to the commoner word, and to the
 * lower number. With few candidates, WQ_MINIMAX first breaks them by looking further ahead. */
typedef enum { WQ_MINIMAX, WQ_ENTROPY, WQ_PLAIN_MINIMAX } wq_strategy;

/* Which words a hint may be. Here a candidate counts as an everyday word. */
typedef enum {
    WQ_ANY_WORD,
    WQ_EVERYDAY_FIRST, /* a rare word if only that is sure to win, and last an offensive one */
    WQ_ONLY_EVERYDAY
} wq_vocabulary;

/* Whether the hints from here on find every candidate in the guesses left. */
typedef enum {
    WQ_UNSETTLED, /* by a fixed amount of work, which is the same on every machine */
    WQ_SURE,
    WQ_NOT_SURE
} wq_sureness;

typedef struct {
    wq_sureness sureness;
    uint32_t guess; /* the best that is sure; WQ_NONE if none is known to be */
} wq_verdict;

/* A game in progress, and how to choose its next guess. Threads may share one. */
typedef struct {
    const wq_wordle *wordle;
    const wq_secrets_left *boards; /* those that are not solved; at least one, and none empty */
    size_t board_count;
    bool has_several_boards; /* counting the solved ones */
    wq_numbers allowed;      /* the words that may be played now, ascending */
    uint32_t guesses_left;
    wq_mode mode;
    wq_strategy strategy;
    wq_vocabulary vocabulary;
    int64_t sure_steps; /* the most work to settle one guess; 0 for the usual amount */

    /* What a build has stored only saves time. Each may be left as zeros. */
    wq_numbers answers;
    const wq_score *opening;   /* each word's score on the answers */
    wq_array *matrix;          /* a row for each answer */
    size_t most_rows;          /* reading more of them takes longer than computing them */
    const wq_verdict *verdict; /* of an earlier hint for this same position */
} wq_position;

/* Appends the words that a hint is chosen from, unless only another is sure to win. */
wq_status wq_wordle_preferred(const wq_position *position, wq_buffer *guesses);

/* Appends the `top` best of some guesses by the strategy alone, best first. With WQ_STOPPED, they
 * are the best of those that it has reached. */
wq_status wq_wordle_rank(const wq_position *position, wq_numbers guesses, size_t top,
                         wq_buffer *ranked, const wq_caller *caller);

#define WQ_SHORTLIST 16

/* Appends the hint, and the next best guesses up to `top` in all. On one board the hint is the best
 * guess that is sure to win, or with one guess left the likeliest candidate. On several it is a
 * board's last candidate. Otherwise it is the strategy's best. With WQ_STOPPED, these are the best
 * so far.
 *
 * `shortlist` may be empty. To use threads, have each rank a part of the preferred words, with a
 * `top` of at least WQ_SHORTLIST, and give all that they append. */
wq_status wq_wordle_hint(const wq_position *position, wq_numbers shortlist, size_t top,
                         wq_buffer *ranked, wq_verdict *verdict, const wq_caller *caller);

/* Says whether a win on one board is certain if these guesses come next, whatever their colours.
 * There may be several only in normal mode. */
wq_status wq_wordle_is_sure(const wq_position *position, wq_numbers guesses, wq_sureness *sureness,
                            const wq_caller *caller);

/* Gives the best everyday word to offer beside a rare hint, or WQ_NONE. It tells something, as the
 * last guess it is a candidate, and with `must_be_sure` it is sure to win. */
wq_status wq_wordle_everyday(const wq_position *position, bool must_be_sure, uint32_t *guess,
                             const wq_caller *caller);

/* ---- Optimal Wordle ---- */

/* What the search minimises. Without weights, it is the guesses that all the candidates take, added
 * up. With them, that total is `cost % unit`, and breaks ties in the weighted mean of guesses,
 * which is `cost / unit` over `weight`. See wq_prices. */
typedef int64_t wq_cost;

#define WQ_IMPOSSIBLE (INT64_C(1) << 61) /* the cost where no strategy fits the guesses left */
#define WQ_OPTIMAL_MOST_WORDS (1 << 24)

/* These change only how the search goes about its work. Zero gives each default. */
typedef struct {
    /* Bytes for what has been proved: 256 MB, or 24 MB where pointers have 32 bits. Each thread may
     * use 3/8 as much for patterns. Memory is taken only as it is needed. */
    size_t memory;
    size_t most_rows;   /* the largest set that is scanned with vectors; up to 255 */
    size_t many;        /* the smallest set on which useless guesses are dropped */
    size_t few;         /* the largest set on which a narrow search tries every guess */
    size_t first_width; /* go straight to narrow searches, from this width */
    size_t turns;       /* give up after so many turns */
} wq_optimal_tuning;

typedef struct {
    wq_numbers opening; /* the guesses that must come first, if any */
    /* Is called when a thread must wait for another, and should sleep for a fraction of a
     * millisecond. If it is NULL, the thread spins. A thread that is alone never waits. */
    void (*wait)(void);
    wq_optimal_tuning tuning;
} wq_optimal_options;

/* A search for the cheapest strategy. Any number of threads may use it at once. */
typedef struct wq_optimal wq_optimal;

/* The position has one board, and up to WQ_OPTIMAL_MOST_WORDS. The search uses its preferred words,
 * and ignores its strategy. */
wq_status wq_optimal_new(const wq_position *position, const wq_optimal_options *options,
                         wq_optimal **search, const wq_caller *caller);
void wq_optimal_free(wq_optimal *search);

/* Searches until the outcome is proven, which does not depend on how many threads do so. After
 * WQ_STOPPED or WQ_NO_MEMORY, all that was found still holds, and another call goes on from it. */
wq_status wq_optimal_work(wq_optimal *search, const wq_caller *caller);

typedef struct {
    wq_cost cost;     /* of the best strategy so far, or WQ_IMPOSSIBLE */
    wq_cost at_least; /* no strategy costs less */
    uint32_t guess;   /* the first of that strategy, or WQ_NONE */
    bool is_proven;
    size_t groups, groups_proven; /* of three or more candidates, that the opening leaves */
    size_t trials, trials_begun;  /* guesses, while just one such group is being searched */
} wq_optimal_state;

wq_optimal_state wq_optimal_so_far(wq_optimal *search);

/* A guess in a strategy. The moves that follow it come next, in order of their patterns. */
typedef struct {
    uint32_t turn;    /* 0 for the first guess */
    uint32_t pattern; /* that the guess before it got; 0 for the first guess */
    uint32_t secrets; /* how many candidates reach it */
    uint32_t guess;   /* WQ_NONE if no strategy is known for them */
} wq_move;

/* Appends the wq_moves of the best strategy. Before that is proven, it takes no search and cannot
 * be stopped, and gives the best that has been written down for each group. */
wq_status wq_optimal_plan(wq_optimal *search, wq_buffer *moves, const wq_caller *caller);

/* Gives the least cost with this guess first, in place of the opening. If that is not below the
 * ceiling, it gives a lower bound that is not either. Calls share what they prove. */
wq_status wq_optimal_cost_with(wq_optimal *search, uint32_t guess, wq_cost ceiling, wq_cost *cost,
                               const wq_caller *caller);

/* How weights became whole numbers. */
typedef struct {
    const wq_cost *by_word;     /* what each guess costs if it is the secret; NULL if all are 1 */
    const uint32_t *candidates; /* heaviest first */
    wq_cost unit, weight;
    wq_cost ideal; /* the cost if the heaviest candidate tells all the others apart */
} wq_prices;

wq_prices wq_optimal_prices(const wq_optimal *search);

/* ---- Judging a player's moves ----
 *
 * A move is any codes. If it has several faults, it gets the first in this list. */

typedef enum {
    WQ_LEGAL,
    WQ_GAME_OVER,
    WQ_WRONG_LENGTH,
    WQ_TOO_SHORT,
    WQ_NOT_A_WORD,
    WQ_TOO_RARE, /* a word, but not below the rank limit */
    WQ_NOT_ON_BOARD,
    WQ_REPEATED,
    WQ_NOT_A_STEP,
    WQ_MOVES_A_GREEN,
    WQ_DROPS_A_LETTER,
    WQ_DOES_NOT_FIT /* in strict mode, it could not be the secret */
} wq_fault;

typedef struct {
    const wq_codes *at;
    size_t count;
} wq_played;

typedef struct {
    uint32_t end;      /* a node */
    uint32_t everyday; /* the everyday words are those of a lower rank */
    wq_numbers unfit;  /* nodes that a hint leads through only if it must */
} wq_ladder_game;

/* The rest describes the game before the move that has the fault. Each may be WQ_NONE. */
typedef struct {
    wq_fault fault;
    uint32_t legal; /* how many words come before that move */
    uint32_t par;   /* the fewest steps from the start */
    uint32_t left;  /* the fewest from the last word, using none again */
    /* The commonest next word of those ladders. If it can, it keeps to one whose words are all
     * everyday and fit; or else everyday; or else inoffensive. */
    uint32_t hint;
} wq_ladder_ruling;

/* The first move is the start, which must be a word of the graph. */
wq_status wq_ladder_judge(wq_ladder_graph *graph, const wq_ladder_game *game, wq_played words,
                          wq_ladder_ruling *ruling, const wq_caller *caller);

/* Only a legal word has a score and a path. */
typedef struct {
    wq_fault fault;
    uint32_t score, cells;
    uint32_t path; /* its place among the cells in `paths` */
} wq_boggle_ruling;

/* Writes a ruling on each word, and appends their paths as a uint32_t for each cell. The same codes
 * twice are a repeat, unless `twins` says that they are different words: it is NULL, or has a byte
 * for each. The limits are those of wq_boggle_solve. */
wq_status wq_boggle_judge(const wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          wq_played words, const uint8_t *twins, wq_boggle_ruling *rulings,
                          wq_buffer *paths, const wq_caller *caller);

typedef struct {
    wq_codes secret;
    const wq_table *words;   /* those that may be guessed beside the secret; NULL for any */
    const uint8_t *plays_as; /* as in wq_words */
    wq_mode mode;            /* any but WQ_ANSWERS_ONLY */
    uint32_t max_guesses;    /* 0 for no limit */
} wq_wordle_game;

typedef struct {
    wq_fault fault;
    uint32_t legal;    /* how many guesses come before the one that has the fault */
    uint32_t is_over;  /* after those, 0 or 1 */
    uint32_t earlier;  /* for the last three faults: the guess whose colours forbid it, */
    uint32_t place;    /* the place there of the green or the letter, */
    uint32_t revealed; /* and how many copies of that letter it revealed */
} wq_wordle_ruling;

/* Appends the pattern of each guess before the first that has a fault. */
wq_status wq_wordle_judge(const wq_wordle_game *game, wq_played guesses, wq_buffer *patterns,
                          wq_wordle_ruling *ruling, const wq_caller *caller);

#ifdef __cplusplus
}
#endif

#endif
