/* Breadth-first search from 64 starts at once, with a bit for each. It answers one question, for
 * graphs so even that a sweep from one node says little about the others. */
#ifndef WQ_LADDER_CROWD_H
#define WQ_LADDER_CROWD_H

#include "ladder/search.h"

#define CROWD 64

/* Start from zeros. The rest of it is made when it is first needed. */
typedef struct {
    uint32_t starts[CROWD];
    int size;
    struct visit *visits;
    struct ways *ways;        /* zero outside the layer */
    queue layer, listed, met; /* `listed` holds every node that may be in the next layer */
} crowd;

/* Returns a bit for each start that has such a puzzle, if it is not too rare itself. Here a rank
 * limit of 0 is none. Every move of the graph must have its reverse. */
uint64_t wq_crowd_with_ends(crowd *c, search *s, const wq_ladder_puzzle *puzzle);

void wq_crowd_free(crowd *c);

#endif
