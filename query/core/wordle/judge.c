/* Judges a player's guesses, and colours them. */
#include "base/buffer.h"
#include "base/watch.h"
#include "wordle/feedback.h"

#define STEPS_TO_COMPARE 10 /* two guesses */

typedef struct {
    uint8_t codes[WQ_LONGEST_WORDLE];
} letters;

static letters as_played(const wq_wordle_game *game, wq_codes word) {
    letters played = {{0}};
    for (size_t i = 0; i < word.size; i++)
        played.codes[i] = game->plays_as ? game->plays_as[word.bytes[i]] : word.bytes[i];
    return played;
}

/* Returns which rule, if any, an earlier guess's pattern sets against this one. */
static wq_fault broken_rule(const wq_wordle_game *game, letters before, uint32_t pattern,
                            letters now, wq_wordle_ruling *ruling) {
    size_t length = game->secret.size;
    uint8_t colours[WQ_LONGEST_WORDLE];
    for (uint32_t i = 0, rest = pattern; i < length; i++, rest /= 3) {
        colours[i] = rest % 3, ruling->place = i;
        if (colours[i] == WQ_GREEN && now.codes[i] != before.codes[i]) return WQ_MOVES_A_GREEN;
    }
    for (size_t i = 0; i < length; i++) {
        uint32_t held = ruling->revealed = 0;
        for (size_t j = 0; j < length; j++) {
            ruling->revealed += before.codes[j] == before.codes[i] && colours[j] != WQ_GREY;
            held += now.codes[j] == before.codes[i];
        }
        ruling->place = i;
        if (held < ruling->revealed) return WQ_DROPS_A_LETTER;
    }
    bool fits = game->mode != WQ_STRICT || wq_feedback(before.codes, now.codes, length) == pattern;
    return fits ? WQ_LEGAL : WQ_DOES_NOT_FIT;
}

/* Sets the fault of the guess that follows the legal ones, whose patterns are given. */
static wq_status rule_on_next(const wq_wordle_game *game, const wq_codes *guesses,
                              const uint32_t *patterns, wq_wordle_ruling *ruling) {
    wq_codes guess = guesses[ruling->legal];
    uint32_t number = 0;
    bool is_whole = guess.size == game->secret.size;
    if (is_whole && game->words && memcmp(guess.bytes, game->secret.bytes, guess.size))
        WQ_TRY(wq_find(game->words, guess.bytes, &number));
    ruling->fault = ruling->is_over     ? WQ_GAME_OVER
                    : !is_whole         ? WQ_WRONG_LENGTH
                    : number == WQ_NONE ? WQ_NOT_A_WORD
                                        : WQ_LEGAL;
    for (size_t i = 0; game->mode != WQ_NORMAL && i < ruling->legal && !ruling->fault; i++) {
        ruling->earlier = i;
        ruling->fault = broken_rule(game, as_played(game, guesses[i]), patterns[i],
                                    as_played(game, guess), ruling);
    }
    return WQ_OK;
}

wq_status wq_wordle_judge(const wq_wordle_game *game, wq_played guesses, wq_buffer *patterns,
                          wq_wordle_ruling *ruling, const wq_caller *caller) {
    size_t length = game->secret.size, first = patterns->size;
    if (!length || length > WQ_LONGEST_WORDLE || game->mode > WQ_STRICT ||
        (game->words && game->words->length != length))
        return WQ_BAD_ARGUMENT;
    letters secret = as_played(game, game->secret);
    wq_watch watch = wq_watch_for(caller);
    WQ_TRY(wq_reserve(patterns, (guesses.count + 1) * sizeof(uint32_t)));
    uint32_t *shown = (uint32_t *)(patterns->bytes + first);
    for (*ruling = (wq_wordle_ruling){0}; ruling->legal < guesses.count;) {
        WQ_TRY(wq_step(&watch, STEPS_TO_COMPARE * (1 + ruling->legal)));
        WQ_TRY(rule_on_next(game, guesses.at, shown, ruling));
        if (ruling->fault) break;
        letters guess = as_played(game, guesses.at[ruling->legal]);
        shown[ruling->legal++] = wq_feedback(guess.codes, secret.codes, length);
        patterns->size += sizeof *shown;
        ruling->is_over =
            !memcmp(guess.codes, secret.codes, length) || ruling->legal == game->max_guesses;
    }
    return WQ_OK;
}
