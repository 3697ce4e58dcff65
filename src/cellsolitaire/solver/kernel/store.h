/* The positions met so far, and the queue of those not yet expanded. */
#ifndef STORE_H
#define STORE_H

#include "state.h"

typedef struct {
    State state;
    uint32_t parent;
    uint32_t moves; /* from the start */
    Edge edge;      /* from the parent */
    int edges_done;
} Node;

/* A score, then an index inverted, so that the newest of equals goes first. */
typedef uint64_t Entry;

static inline Entry entry_of(uint32_t score, uint32_t index) { return (Entry)score << 32 | ~index; }
static inline uint32_t index_of(Entry entry) { return ~(uint32_t)entry; }

/* All zeros is an empty store. */
typedef struct {
    Node *nodes;
    uint64_t *slots; /* open addressing, twice the capacity: a hash, then an index + 1 */
    Entry *queue;    /* a binary heap */
    uint32_t size, capacity, queued;
} Store;

/* Make room for one more node, which may move the others. False if memory ran out. */
bool store_reserve(Store *store);

/* After store_reserve: keep a node and return true, unless its position is known. */
bool store_add(Store *store, const Node *node);

/* A node may be in the queue only once at a time. */
void store_push(Store *store, Entry entry);
Entry store_pop(Store *store);
void store_free(Store *store);

#endif
