/* The positions met so far, and the queue of those not yet expanded. */
#pragma once

#include "edges.h"

enum { FIRST_CAPACITY = 512, MOST_STROKES = 1023 };

typedef struct {
    Key key;
    Cards exposed : CARDS;
    uint64_t strokes : 10, tried_direct : 1; /* The strokes are counted up to MOST_STROKES. */
    uint32_t parent;
    Edge edge; /* from the parent */
} Node;

/* A score above an inverted index, so that the newest position goes first among equal scores. */
typedef uint64_t Entry;

static inline Entry entry_of(uint32_t score, uint32_t index) { return (Entry)score << 32 | ~index; }
static inline uint32_t score_of(Entry entry) { return (uint32_t)(entry >> 32); }
static inline uint32_t index_of(Entry entry) { return ~(uint32_t)entry; }

/* A slot of a hash table with open addressing. `index` is a node's index plus one, or 0 if the
   slot is empty. */
typedef struct {
    uint32_t hash, index;
} Slot;

/* All zeros is an empty store. */
typedef struct {
    Node *nodes;
    Slot *slots;  /* twice the capacity */
    Entry *queue; /* a binary heap */
    size_t size, capacity, queued, queue_capacity;
    int merges_runs;
} Store;

static inline uint32_t hash_of(Key key) {
    uint64_t hash = scrambled(key.ones);
    hash = scrambled(hash ^ hash >> 32 ^ key.twos);
    return (uint32_t)(scrambled(hash ^ hash >> 32 ^ key.built) >> 32);
}

static bool grow(Store *store) {
    size_t capacity = store->capacity ? 2 * store->capacity : FIRST_CAPACITY;
    Node *nodes = resized(store->nodes, capacity, sizeof *nodes);
    if (!nodes) {
        return false;
    }
    store->nodes = nodes;
    Slot *slots = calloc(2 * capacity, sizeof *slots);
    if (!slots) {
        return false;
    }
    size_t mask = 2 * capacity - 1;
    for (size_t old = 0; old < 2 * store->capacity; old++) {
        if (store->slots[old].index) {
            size_t at = store->slots[old].hash & mask;
            while (slots[at].index) {
                at = (at + 1) & mask;
            }
            slots[at] = store->slots[old];
        }
    }
    free(store->slots);
    store->slots = slots;
    store->capacity = capacity;
    return true;
}

/* Make room for one more node and its entry. False if memory ran out. */
static inline bool reserve(Store *store) {
    if (store->queued == store->queue_capacity) {
        size_t capacity = store->queued + store->queued / 2 + FIRST_CAPACITY;
        Entry *queue = resized(store->queue, capacity, sizeof *queue);
        if (!queue) {
            return false;
        }
        store->queue = queue;
        store->queue_capacity = capacity;
    }
    return store->size < store->capacity || grow(store);
}

/* A key that is equal for two positions if the search treats them as one. When it merges runs,
   that says only which cards are exposed, unbuilt, in cells and home. */
static inline Key identity(const Store *store, Key key, Cards exposed) {
    Cards off_columns = key.twos & ~key.built;
    return store->merges_runs ? (Key){unbuilt_cards(key) | home_cards(key), off_columns, exposed}
                              : key;
}

/* The slot of a position, which is empty unless it is known. */
static inline Slot *slot_of(const Store *store, const State *state) {
    Key key = identity(store, state->key, state->exposed);
    uint32_t hash = hash_of(key);
    size_t mask = 2 * store->capacity - 1, at = hash & mask;
    for (; store->slots[at].index; at = (at + 1) & mask) {
        /* Whole keys are compared: a collision must never hide a position. */
        if (store->slots[at].hash == hash) {
            const Node *node = &store->nodes[store->slots[at].index - 1];
            Key known = identity(store, node->key, node->exposed);
            if (known.ones == key.ones && known.twos == key.twos && known.built == key.built) {
                return &store->slots[at];
            }
        }
    }
    store->slots[at].hash = hash;
    return &store->slots[at];
}

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* These two only start loading memory into the processor's cache. */
static inline void prefetch_slot(const Store *store, const State *state) {
    PREFETCH(&store->slots[hash_of(state->key) & (2 * store->capacity - 1)]);
}

static inline void prefetch_next_node(const Store *store) {
    PREFETCH(&store->nodes[store->queued ? index_of(store->queue[0]) : 0]);
}

/* Keep a position in its slot, in place of any node that is there, and return its index. */
static inline uint32_t keep(Store *store, Slot *slot, const State *state, uint32_t parent,
                            Edge edge, int strokes) {
    if (!slot->index) {
        slot->index = (uint32_t)++store->size;
    }
    strokes = strokes < MOST_STROKES ? strokes : MOST_STROKES;
    store->nodes[slot->index - 1] =
        (Node){state->key, state->exposed, strokes, false, parent, edge};
    return slot->index - 1;
}

static inline void push(Store *store, Entry entry) {
    Entry *queue = store->queue;
    size_t at = store->queued++;
    for (; at && entry < queue[(at - 1) / 2]; at = (at - 1) / 2) {
        queue[at] = queue[(at - 1) / 2];
    }
    queue[at] = entry;
}

static inline Entry pop(Store *store) {
    Entry *queue = store->queue, best = queue[0], last = queue[--store->queued];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < store->queued; at = child) {
        child += child + 1 < store->queued && queue[child + 1] < queue[child];
        if (last < queue[child]) {
            break;
        }
        queue[at] = queue[child];
    }
    queue[at] = last;
    return best;
}

static void free_store(Store *store) {
    free(store->nodes);
    free(store->slots);
    free(store->queue);
}
