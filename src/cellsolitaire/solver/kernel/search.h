/* Best-first search: the twin of _search.py. Nothing here touches Python. */
#ifndef SEARCH_H
#define SEARCH_H

#include "estimate.h"
#include "store.h"

/* The first three are the values of Outcome in _packing.py. */
typedef enum { WON, LOST, GAVE_UP, SEARCHING, OUT_OF_MEMORY } Outcome;

typedef struct {
    Problem problem;
    State start;
    uint32_t budget;
    Store store;
    Estimator estimator;
} Search;

/* Do a few milliseconds' work. The caller fills in the first three members and zeros
   the rest, calls this for as long as it returns SEARCHING, and frees the store. */
Outcome search_some(Search *search);

/* After WON: the tidied win, whose steps the caller frees. They are NULL if memory ran out. */
Line winning_line(const Search *search);

#endif
