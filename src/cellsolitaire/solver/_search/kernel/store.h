/* The positions met so far, and the queue of those not yet expanded. */
#pragma once

#include "edges.h"

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

enum { FIRST_CAPACITY = 512, SLOTS_AT_A_TIME = 1 << 18, MOST_STROKES = 1023 };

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
    Node *nodes;     /* the capacity, and MAX_EDGES more so that an expansion always fits */
    Slot *slots;     /* twice the capacity */
    Slot *old_slots; /* while the table grows: the first `unmoved` are still to be moved */
    Entry *queue;    /* a binary heap */
    size_t mask;     /* the number of slots less one: `hash & mask` is the first slot to try */
    size_t size, capacity, unmoved, queued, queue_capacity;
    int merges_runs;
} Store;

static inline bool is_same(Key a, Key b) {
    return a.ones == b.ones && a.twos == b.twos && a.built == b.built;
}

static inline uint32_t hash_of(Key key) {
    uint64_t hash = scrambled(key.ones);
    hash = scrambled(hash ^ hash >> 32 ^ key.twos);
    return (uint32_t)(scrambled(hash ^ hash >> 32 ^ key.built) >> 32);
}

/* Return room for `count` things in place of `old`, or NULL and leave `old` as it is. */
static void *resized(void *old, size_t count, size_t size) {
    return count > SIZE_MAX / size ? NULL : realloc(old, count * size);
}

/* Make room for one more expansion. False if memory ran out. */
static inline bool reserve(Store *store) {
    if (store->queued + MAX_EDGES >= store->queue_capacity) {
        store->queue_capacity = store->queued + store->queued / 2 + 2 * MAX_EDGES;
        Entry *queue = resized(store->queue, store->queue_capacity, sizeof *queue);
        if (!queue) {
            return false;
        }
        store->queue = queue;
    }
    if (store->size >= store->capacity) {
        store->unmoved = 2 * store->capacity;
        store->capacity = store->capacity ? 2 * store->capacity : FIRST_CAPACITY;
        Node *nodes = resized(store->nodes, store->capacity + MAX_EDGES, sizeof *nodes);
        if (!nodes) {
            return false;
        }
        store->nodes = nodes;
        store->old_slots = store->slots;
        store->mask = 2 * store->capacity - 1;
        store->slots = calloc(store->mask + 1, sizeof *store->slots);
    }
    return store->slots != NULL;
}

/* Move some of the old slots, and say whether the table is now ready for use. Moving them all at
   once would keep a large search from its clock for too long. */
static bool finish_growing(Store *store) {
    for (int i = 0; store->unmoved && i < SLOTS_AT_A_TIME; i++) {
        Slot slot = store->old_slots[--store->unmoved];
        if (slot.index) {
            size_t at = slot.hash & store->mask;
            while (store->slots[at].index) {
                at = (at + 1) & store->mask;
            }
            store->slots[at] = slot;
        }
    }
    if (!store->unmoved) {
        free(store->old_slots);
        store->old_slots = NULL;
    }
    return !store->unmoved;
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
    size_t at = hash & store->mask;
    for (; store->slots[at].index; at = (at + 1) & store->mask) {
        /* Whole keys are compared: a collision must never hide a position. */
        if (store->slots[at].hash == hash) {
            const Node *node = &store->nodes[store->slots[at].index - 1];
            if (is_same(identity(store, node->key, node->exposed), key)) {
                return &store->slots[at];
            }
        }
    }
    store->slots[at].hash = hash;
    return &store->slots[at];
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
        if (8 * at + 14 < store->queued) {
            PREFETCH(&queue[8 * at + 7]); /* These two span the entries three levels down. */
            PREFETCH(&queue[8 * at + 14]);
        }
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
    free(store->old_slots);
    free(store->queue);
}
