/* Checking what Python hands over, so that the search can trust it. */
#ifndef UNPACK_H
#define UNPACK_H

#include "state.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Bytes;

/* The members of Tables in _packing.py. */
typedef struct {
    int columns, cells;
    Bytes height, bases, enters_space, safe_at, limits, rests_on;
} Tables;

/* Each fills in a zeroed result and returns NULL, or returns what is wrong. */
const char *unpack_tables(const Tables *tables, Problem *problem);
const char *unpack_weights(Bytes weights, Problem *problem);
const char *unpack_start(const Problem *problem, Bytes under, State *start);

#endif
