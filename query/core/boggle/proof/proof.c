#include "proof.h"

#include <stdlib.h>

static wq_status set_up(wq_proof *proof, const wq_proof_terms *terms, wq_watch *watch) {
    const wq_words *words = terms->rules.words;
    uint64_t cells = (uint64_t)terms->rows * terms->columns;
    if (!words || !wq_has_trie_and_tables(words) || !cells || !wq_is_alphabet(terms->tile_count))
        return WQ_BAD_ARGUMENT;
    if (cells > WQ_MOST_PROOF_CELLS) return WQ_PAST_LIMIT;
    proof->terms = *terms, proof->cells = cells;
    wq_number_cells(proof);
    WQ_TRY(wq_spell_words(proof, watch));
    return wq_list_parts(proof, watch);
}

wq_status wq_proof_new(const wq_proof_terms *terms, wq_proof **proof, const wq_caller *caller) {
    wq_watch watch = wq_watch_for(caller);
    *proof = calloc(1, sizeof **proof);
    wq_status status = *proof ? set_up(*proof, terms, &watch) : WQ_NO_MEMORY;
    if (status != WQ_OK) wq_proof_free(*proof), *proof = NULL;
    return status;
}

void wq_proof_free(wq_proof *proof) {
    if (!proof) return;
    wq_buffer_free(&proof->spellings);
    wq_buffer_free(&proof->patterns);
    wq_buffer_free(&proof->parts);
    free(proof);
}

wq_status wq_proof_part(const wq_proof *proof, size_t number, wq_part *part) {
    if (number >= wq_proof_parts(proof)) return WQ_BAD_ARGUMENT;
    *part = (wq_part){0};
    wq_box box = wq_box_of_part(proof, number, &part->at_most);
    for (unsigned cell = 0; cell < proof->cells; cell++)
        part->cells[proof->place[cell]] =
            (wq_codes){proof->given_as + box.from[cell], box.to[cell] - box.from[cell]};
    return WQ_OK;
}
