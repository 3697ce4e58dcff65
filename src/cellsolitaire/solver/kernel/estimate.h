/* How promising a position looks: the twin of _estimate.py. */
#ifndef ESTIMATE_H
#define ESTIMATE_H

#include "state.h"

enum { BUCKET_BITS = 12 };

/* A card in a column, and all beneath it. */
typedef struct {
    Cards cards, unbuilt;
    int size, cost;
} Stack;

/* Scores each position of one search in turn. All zeros is a new one. */
typedef struct {
    /* One position differs little from the last, so only stacks that changed are redone. */
    Key last;
    Stack stacks[SPACE + 1];
    uint32_t same_work[1 << BUCKET_BITS], times_exposed[CARDS];
} Estimator;

uint32_t estimate(Estimator *estimator, const Problem *problem, const State *state);

#endif
