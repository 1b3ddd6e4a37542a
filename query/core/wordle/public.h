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

/* Appends the words whose rank is below a limit, or that are in `also`. Both ascend. */
wq_status wq_wordle_commoner(const wq_wordle *wordle, wq_numbers words, uint32_t limit,
                             wq_numbers also, wq_buffer *kept);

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
