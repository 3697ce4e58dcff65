#include "store.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

static uint32_t hash_of(const Key *key) {
    uint64_t words[sizeof *key / sizeof(uint64_t)], hash = 0;
    memcpy(words, key, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = (hash ^ words[i]) * GOLDEN;
        hash ^= hash >> 32;
    }
    return (uint32_t)hash;
}

static void rehash(const Store *store, uint64_t *slots, size_t mask) {
    for (size_t old = 0; old < 2 * (size_t)store->capacity; old++) {
        if (store->slots[old]) {
            size_t at = store->slots[old] >> 32 & mask;
            while (slots[at]) {
                at = (at + 1) & mask;
            }
            slots[at] = store->slots[old];
        }
    }
}

bool store_reserve(Store *store) {
    if (store->size < store->capacity) {
        return true;
    }
    size_t capacity = store->capacity ? 2 * (size_t)store->capacity : FIRST_CAPACITY;
    if (capacity > UINT32_MAX || capacity > SIZE_MAX / sizeof(Node)) {
        return false;
    }
    Node *nodes = realloc(store->nodes, capacity * sizeof *nodes);
    if (!nodes) {
        return false;
    }
    store->nodes = nodes;
    Entry *queue = realloc(store->queue, capacity * sizeof *queue);
    if (!queue) {
        return false;
    }
    store->queue = queue;
    uint64_t *slots = calloc(2 * capacity, sizeof *slots);
    if (!slots) {
        return false;
    }
    rehash(store, slots, 2 * capacity - 1);
    free(store->slots);
    store->slots = slots;
    store->capacity = (uint32_t)capacity;
    return true;
}

bool store_add(Store *store, const Node *node) {
    const Key *key = &node->state.key;
    uint64_t hash = hash_of(key);
    size_t mask = 2 * (size_t)store->capacity - 1, at = hash & mask;
    for (; store->slots[at]; at = (at + 1) & mask) {
        /* Whole keys are compared: a collision must never hide a position. */
        const Node *known = &store->nodes[(uint32_t)store->slots[at] - 1];
        if (store->slots[at] >> 32 == hash && !memcmp(&known->state.key, key, sizeof *key)) {
            return false;
        }
    }
    store->nodes[store->size++] = *node;
    store->slots[at] = hash << 32 | store->size;
    return true;
}

void store_push(Store *store, Entry entry) {
    Entry *queue = store->queue;
    size_t at = store->queued++;
    for (; at && entry < queue[(at - 1) / 2]; at = (at - 1) / 2) {
        queue[at] = queue[(at - 1) / 2];
    }
    queue[at] = entry;
}

Entry store_pop(Store *store) {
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

void store_free(Store *store) {
    free(store->nodes);
    free(store->slots);
    free(store->queue);
}
