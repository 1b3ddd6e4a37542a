/* The core as JavaScript calls it: with plain numbers, so that no script knows a struct's layout.
 *
 * Each dictionary has a WebAssembly instance of its own, so its state is static here, and is freed
 * with the instance. A call leaves its lists in `results` and its numbers in `figures`, until the
 * next one. Like Python's binding, this holds no rule. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/watch.h"
#include "binding.h"

#define ALL_MOVES (WQ_CHANGE | WQ_INSERT | WQ_DELETE | WQ_ANAGRAM)

__attribute__((import_module("host"), import_name("shouldStop"))) bool should_stop(void *context);

static const wq_caller caller = {.should_stop = should_stop};
static wq_buffer results[3];
static double figures[4];
static wq_words words;

void *EXPORT(allocate)(size_t size) { return malloc(size + 1); }
void EXPORT(release)(void *bytes) { free(bytes); }
void *EXPORT(result_at)(int which) { return results[which].bytes; }
size_t EXPORT(result_size)(int which) { return results[which].size; }
double EXPORT(figure)(int which) { return figures[which]; }

static wq_buffer *empty_results(void) {
    results[0].size = results[1].size = results[2].size = 0;
    return results;
}

static double number_or_none(uint32_t number) { return number == WQ_NONE ? -1.0 : number; }

/* These bytes never left memory, so they count as checked. Returns NULL if there is no room. */
static wq_array *array_of(const void *bytes, size_t size) {
    wq_array *array = malloc(sizeof *array + wq_blocks(size) + 1);
    if (!array) return NULL;
    *array = (wq_array){.bytes = bytes, .size = size, .checked = (uint8_t *)(array + 1)};
    memset(array->checked, 1, wq_blocks(size) + 1);
    return array;
}

/* Keeps what the core has built, without its spare room, and empties the buffer. */
static wq_status keep(wq_buffer *built, wq_array **array) {
    uint8_t *bytes = realloc(built->bytes, built->size + 1);
    *array = bytes ? array_of(bytes, built->size) : NULL;
    if (!*array) free(bytes ? bytes : built->bytes);
    *built = (wq_buffer){0};
    return *array ? WQ_OK : WQ_NO_MEMORY;
}

/* ---- Words ---- */

void EXPORT(set_alphabet)(size_t letters, const uint8_t *plays_as) {
    words.letters = letters, words.plays_as = plays_as;
}

/* Returns NULL if there is no room. A table with Wordle's own words is not one of `words`. */
wq_table *EXPORT(new_table)(size_t length, size_t count, const uint8_t *codes,
                            const uint32_t *ranks, bool is_for_wordle) {
    wq_table *table = is_for_wordle ? malloc(sizeof *table) : &words.tables[length];
    if (!table) return NULL;
    *table = (wq_table){array_of(codes, count * length),
                        ranks ? array_of(ranks, count * sizeof *ranks) : NULL, length};
    return table->codes && (table->ranks || !ranks) ? table : NULL;
}

/* Returns a word's number, or -1. */
int32_t EXPORT(find)(const wq_table *table, const uint8_t *codes) {
    uint32_t number;
    return wq_find(table, codes, &number) ? -1 : (int32_t)number;
}

wq_status EXPORT(build_trie)(const uint8_t *list, size_t size, uint64_t *counts) {
    wq_buffer nodes = {0};
    wq_status status = wq_trie_build((wq_codes){list, size}, words.letters, &nodes, counts, NULL);
    if (status) return wq_buffer_free(&nodes), status;
    return keep(&nodes, &words.nodes);
}

wq_status EXPORT(look_up)(const uint8_t *codes, size_t size) {
    bool is_word, is_prefix;
    WQ_TRY(wq_words_look_up(&words, (wq_codes){codes, size}, &is_word, &is_prefix));
    figures[0] = is_word + is_prefix;
    return WQ_OK;
}

wq_status EXPORT(search)(const uint8_t *pattern, size_t pattern_size, const uint8_t *fits,
                         size_t fits_size, const uint8_t *rack, size_t rack_size, bool is_partial,
                         const uint8_t *only, size_t only_size, const uint8_t *contains,
                         size_t contains_size, size_t shortest, size_t longest, uint32_t rank_limit,
                         wq_word_order order, size_t limit) {
    wq_word_query query = {.pattern = {pattern, pattern_size},
                           .fits = {fits, fits_size},
                           .rack = {rack, rack_size},
                           .is_partial = is_partial,
                           .only = {only, only_size},
                           .contains = {contains, contains_size},
                           .shortest = shortest,
                           .longest = longest,
                           .rank_limit = rank_limit,
                           .order = order,
                           .limit = limit};
    return wq_words_search(&words, &query, empty_results(), &caller);
}

wq_status EXPORT(suggest)(const uint8_t *typed, size_t size) {
    return wq_words_suggest(&words, (wq_codes){typed, size}, empty_results(), NULL);
}

/* ---- Ladders ---- */

static wq_ladder_tier tiers[WQ_LONGEST_WORD + 1];
static wq_ladder_graph *graphs[WQ_LONGEST_WORD + 1][ALL_MOVES + 1], *graph;
static wq_ladder_filter filter;

/* Builds one length's arrays from `first` to `last`, which go with some moves, unless it has. */
static wq_status link_words(size_t length, unsigned moves, int first, int last) {
    wq_ladder_tier *tier = &tiers[length];
    if (!moves || tier->arrays[last]) return WQ_OK;
    const wq_table *shorter = words.tables[length - 1].codes ? &words.tables[length - 1] : NULL;
    wq_buffer built[WQ_LADDER_ARRAYS] = {0};
    wq_status status = wq_ladder_build(&tier->words, shorter, moves, built, NULL);
    for (int i = first; i <= last && !status; i++) status = keep(&built[i], &tier->arrays[i]);
    for (int i = 0; i < WQ_LADDER_ARRAYS; i++) wq_buffer_free(&built[i]);
    return status;
}

static wq_status build_graph(size_t only_length, unsigned moves) {
    wq_ladder_tier chosen[WQ_LONGEST_WORD];
    size_t count = 0;
    for (size_t length = 1; length <= WQ_LONGEST_WORD; length++) {
        if (!words.tables[length].codes || (only_length && length != only_length)) continue;
        unsigned resizing = words.tables[length - 1].codes ? moves & (WQ_INSERT | WQ_DELETE) : 0;
        tiers[length].words = words.tables[length];
        WQ_TRY(link_words(length, moves & WQ_CHANGE, WQ_CHANGE_OFFSETS, WQ_COMPONENT_SIZES));
        WQ_TRY(link_words(length, moves & WQ_ANAGRAM, WQ_ANAGRAM_ROWS, WQ_ANAGRAM_TARGETS));
        WQ_TRY(link_words(length, resizing, WQ_DELETE_OFFSETS, WQ_INSERT_TARGETS));
        chosen[count++] = tiers[length];
    }
    return wq_ladder_new(chosen, count, moves, &graphs[only_length][moves]);
}

/* Chooses the graph for the calls below: of one length, or with 0 of all. */
wq_status EXPORT(use_graph)(size_t length, unsigned moves) {
    if (length > WQ_LONGEST_WORD) length = WQ_LONGEST_WORD;
    if (!graphs[length][moves]) WQ_TRY(build_graph(length, moves));
    graph = graphs[length][moves];
    return WQ_OK;
}

void EXPORT(use_filter)(const uint32_t *avoid, size_t count, uint32_t rank_limit) {
    filter = (wq_ladder_filter){avoid, count, rank_limit};
}

/* Returns a word's node, or -1. */
int32_t EXPORT(node_of)(const uint8_t *codes, size_t length) {
    uint32_t node;
    return wq_ladder_node(graph, codes, length, &node) ? -1 : (int32_t)node;
}

/* Returns a node's codes. Their number is the last figure. */
const uint8_t *EXPORT(word_of)(uint32_t node) {
    const uint8_t *codes = NULL;
    size_t length = 0;
    wq_ladder_word(graph, node, &codes, &length);
    figures[3] = length;
    return codes;
}

wq_status EXPORT(shortest)(uint32_t start, uint32_t end, bool with_steps) {
    wq_buffer *out = empty_results();
    return wq_ladder_shortest(graph, start, end, &filter, out, out + 1, with_steps ? out + 2 : NULL,
                              &caller);
}

wq_status EXPORT(explain)(uint32_t start, uint32_t end) {
    wq_ladder_obstacle found = {0};
    WQ_TRY(wq_ladder_explain(graph, start, end, &filter, &found, &caller));
    figures[0] = found.cause, figures[1] = found.from_start, figures[2] = found.from_end;
    return WQ_OK;
}

wq_status EXPORT(reach)(uint32_t start) {
    wq_buffer *out = empty_results();
    return wq_ladder_reach(graph, start, &filter, out, out + 1, &caller);
}

/* ---- Boggle ---- */

static wq_boggle *solver;
static wq_boggle_rules rules = {.words = &words};

/* The last of the points is also for all longer words. A solver grows quicker with use, so it is
 * kept for as long as the rules stay the same. */
wq_status EXPORT(use_rules)(const uint32_t *points, size_t count, size_t min_length) {
    bool is_same = solver && rules.min_length == min_length;
    for (size_t length = 0; length <= WQ_LONGEST_WORD; length++) {
        uint32_t given = points[length < count ? length : count - 1];
        is_same &= rules.points[length] == given;
        rules.points[length] = given;
    }
    if (is_same) return WQ_OK;
    rules.min_length = min_length;
    wq_boggle_free(solver);
    return wq_boggle_new(&rules, &solver);
}

_Static_assert(sizeof(wq_boggle_word) == 20 && offsetof(wq_boggle_word, path) == 4 &&
                   offsetof(wq_boggle_word, length) == 8 && offsetof(wq_boggle_word, cells) == 12,
               "boggle.js reads a word as five numbers");

wq_status EXPORT(solve)(const uint8_t *tiles, size_t size, uint32_t rows, uint32_t columns,
                        uint32_t rank_limit) {
    wq_board board = {tiles, size, rows, columns};
    size_t count;
    WQ_TRY(wq_boggle_solve(solver, &board, rank_limit, 0, empty_results(), &count, &caller));
    figures[0] = count;
    return WQ_OK;
}

/* ---- Wordle ---- */

static wq_wordle wordle;
static wq_secrets_left boards[WQ_MOST_BOARDS];
static wq_position position;
static wq_verdict known_verdict;

/* Chooses the words for the calls below. */
void EXPORT(use_wordle)(const uint8_t *codes, size_t count, size_t length, const uint32_t *ranks,
                        uint32_t everyday) {
    wordle = (wq_wordle){codes, count, length, ranks, everyday};
}

wq_status EXPORT(fitting)(const uint32_t *at, size_t count, const uint8_t *guess, uint32_t pattern,
                          bool hard_mode) {
    return wq_wordle_filter(&wordle, (wq_numbers){at, count}, guess, pattern, hard_mode,
                            empty_results(), NULL);
}

wq_status EXPORT(measure)(const uint32_t *at, size_t count, const double *weights,
                          const uint8_t *guess) {
    wq_measures found;
    WQ_TRY(
        wq_wordle_measure(&wordle, &(wq_secrets_left){{at, count}, weights}, guess, &found, NULL));
    figures[0] = found.worst_case, figures[1] = found.expected, figures[2] = found.entropy;
    return WQ_OK;
}

/* Scores every word as a first guess. The first figure points to the scores, which are kept. */
wq_status EXPORT(score_openers)(const uint32_t *answers, size_t count, const uint32_t *everything) {
    wq_score *scores = malloc(wordle.count * sizeof *scores);
    if (!scores) return WQ_NO_MEMORY;
    wq_status status = wq_wordle_scores(&wordle, (wq_numbers){answers, count},
                                        (wq_numbers){everything, wordle.count}, scores, &caller);
    figures[0] = (uintptr_t)scores;
    if (status) free(scores);
    return status;
}

/* Starts the position for the calls below. `add_board` and `reuse` complete it. */
void EXPORT(use_position)(const uint32_t *allowed, size_t count, uint32_t guesses_left,
                          wq_mode mode, wq_strategy strategy, wq_vocabulary vocabulary,
                          bool has_several_boards) {
    position = (wq_position){.wordle = &wordle,
                             .boards = boards,
                             .has_several_boards = has_several_boards,
                             .allowed = {allowed, count},
                             .guesses_left = guesses_left,
                             .mode = mode,
                             .strategy = strategy,
                             .vocabulary = vocabulary};
}

void EXPORT(add_board)(const uint32_t *candidates, size_t count, const double *weights) {
    if (position.board_count < WQ_MOST_BOARDS)
        boards[position.board_count++] = (wq_secrets_left){{candidates, count}, weights};
}

/* For a position whose candidates are the answers. A sureness of -1 means no verdict. */
void EXPORT(reuse)(const wq_score *opening, int sureness, uint32_t guess) {
    known_verdict = (wq_verdict){sureness, guess};
    position.answers = boards->candidates, position.opening = opening;
    position.verdict = sureness < 0 ? NULL : &known_verdict;
}

static wq_numbers numbers_in(const wq_buffer *buffer) {
    return (wq_numbers){(const uint32_t *)buffer->bytes, buffer->size / sizeof(uint32_t)};
}

wq_status EXPORT(rank)(size_t top) {
    wq_buffer *out = empty_results();
    WQ_TRY(wq_wordle_preferred(&position, out + 1));
    return wq_wordle_rank(&position, numbers_in(out + 1), top, out, &caller);
}

wq_status EXPORT(hint)(size_t top) {
    wq_verdict verdict = {WQ_UNSETTLED, WQ_NONE};
    wq_status status =
        wq_wordle_hint(&position, (wq_numbers){0}, top, empty_results(), &verdict, &caller);
    figures[0] = verdict.sureness, figures[1] = number_or_none(verdict.guess);
    return status;
}

wq_status EXPORT(is_sure)(const uint32_t *guesses, size_t count) {
    wq_sureness sureness;
    WQ_TRY(wq_wordle_is_sure(&position, (wq_numbers){guesses, count}, &sureness, &caller));
    figures[0] = sureness;
    return WQ_OK;
}

wq_status EXPORT(everyday)(bool must_be_sure) {
    uint32_t guess;
    WQ_TRY(wq_wordle_everyday(&position, must_be_sure, &guess, &caller));
    figures[0] = number_or_none(guess);
    return WQ_OK;
}

/* The figures are the first guess of the best strategy, or -1 if it has none, then its total, its
 * cost and a bound on that. With weights those two are means. WQ_OK means that they are proven. */
wq_status EXPORT(optimise)(const uint32_t *opening, size_t count) {
    wq_optimal *search;
    WQ_TRY(wq_optimal_new(&position, &(wq_optimal_options){.opening = {opening, count}}, &search,
                          NULL));
    wq_status status =
        wq_optimal_so_far(search).is_proven ? WQ_OK : wq_optimal_work(search, &caller);
    wq_optimal_state state = wq_optimal_so_far(search);
    wq_prices prices = wq_optimal_prices(search);
    wq_optimal_free(search);
    bool is_weighted = boards->weights;
    figures[0] = state.cost < WQ_IMPOSSIBLE ? number_or_none(state.guess) : -1;
    figures[1] = state.cost % prices.unit;
    figures[2] = is_weighted ? (double)(state.cost / prices.unit) / prices.weight : state.cost;
    figures[3] =
        is_weighted ? (double)(state.at_least / prices.unit) / prices.weight : state.at_least;
    return state.is_proven ? WQ_OK : status;
}

/* ---- Judging ---- */

_Static_assert(sizeof(wq_codes) == 8 && offsetof(wq_codes, size) == 4,
               "judging.js gives each move as its address and its size");

/* Makes a ruling, whose fields are all numbers of 32 bits, the first result. */
static wq_status give(const void *ruling, size_t size) { return wq_append(results, ruling, size); }

wq_status EXPORT(judge_ladder)(const wq_codes *moves, size_t count, uint32_t end, uint32_t everyday,
                               const uint32_t *unfit, size_t unfit_count) {
    wq_ladder_ruling r;
    wq_ladder_game game = {end, everyday, {unfit, unfit_count}};
    empty_results();
    WQ_TRY(wq_ladder_judge(graph, &game, (wq_played){moves, count}, &r, &caller));
    return give((uint32_t[]){r.fault, r.legal, r.par, r.left, r.hint}, 5 * sizeof(uint32_t));
}

_Static_assert(sizeof(wq_boggle_ruling) == 16 && offsetof(wq_boggle_ruling, score) == 4 &&
                   offsetof(wq_boggle_ruling, cells) == 8,
               "judging.js reads a ruling as four numbers");

wq_status EXPORT(judge_boggle)(const uint8_t *tiles, size_t size, uint32_t rows, uint32_t columns,
                               uint32_t rank_limit, const wq_codes *moves, size_t count,
                               const uint8_t *twins) {
    wq_buffer *out = empty_results();
    WQ_TRY(wq_reserve(out, count * sizeof(wq_boggle_ruling)));
    out->size = count * sizeof(wq_boggle_ruling);
    return wq_boggle_judge(solver, &(wq_board){tiles, size, rows, columns}, rank_limit,
                           (wq_played){moves, count}, twins, (wq_boggle_ruling *)out->bytes,
                           out + 1, &caller);
}

wq_status EXPORT(judge_wordle)(const wq_codes *moves, size_t count, const uint8_t *secret,
                               const wq_table *table, const uint8_t *plays_as, wq_mode mode,
                               uint32_t max_guesses) {
    wq_wordle_ruling r;
    wq_wordle_game game = {{secret, table->length}, table, plays_as, mode, max_guesses};
    WQ_TRY(wq_wordle_judge(&game, (wq_played){moves, count}, empty_results() + 1, &r, &caller));
    return give((uint32_t[]){r.fault, r.is_over, r.earlier, r.place, r.revealed},
                5 * sizeof(uint32_t));
}
