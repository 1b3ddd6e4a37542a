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
    const struct wq_words *words;   /* its tables are needed only for a rank limit */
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
 * they point to. Twins are one word here. */
wq_status wq_boggle_solve(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          wq_buffer *words, size_t *count, const wq_caller *caller);

/* Gives the points and the number of a board's words, and of their twins. */
wq_status wq_boggle_score(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          wq_boggle_tally *tally, const wq_caller *caller);
