#include "search.h"

#include <stdlib.h>

#include "tidy.h"

enum { EXPANSIONS_AT_A_TIME = 4096 };

/* Queue the node that was added last. */
static Entry enqueue(Search *search, const Node *node) {
    uint32_t score = estimate(&search->estimator, &search->problem, &node->state);
    score += (uint32_t)search->problem.weights.move * node->moves;
    Entry entry = entry_of(score, search->store.size - 1);
    store_push(&search->store, entry);
    return entry;
}

static Outcome begin(Search *search) {
    Node root = {.state = search->start};
    settle(&search->problem, &root.state, NULL);
    if (!store_reserve(&search->store)) {
        return OUT_OF_MEMORY;
    }
    store_add(&search->store, &root);
    enqueue(search, &root);
    return is_won(&root.state) ? WON : SEARCHING;
}

static Outcome expand(Search *search, Entry entry) {
    Store *store = &search->store;
    uint32_t index = index_of(entry);
    Node parent = store->nodes[index];
    Edge edges[MAX_EDGES];
    int count = list_edges(&search->problem, &parent.state, edges);
    for (int i = parent.edges_done; i < count; i++) {
        uint32_t moves = parent.moves + edges[i].lifts + (edges[i].target != HOME);
        Node child = {parent.state, index, moves, edges[i], 0};
        follow(&search->problem, &child.state, edges[i], NULL);
        if (!store_reserve(store)) {
            return OUT_OF_MEMORY;
        }
        if (!store_add(store, &child)) {
            continue;
        }
        if (store->size > search->budget) {
            store->size--;
            return GAVE_UP;
        }
        if (is_won(&child.state)) {
            return WON;
        }
        if (enqueue(search, &child) < entry && i + 1 < count) {
            store->nodes[index].edges_done = i + 1;
            store_push(store, entry);
            break;
        }
    }
    return SEARCHING;
}

Outcome search_some(Search *search) {
    Outcome outcome = search->store.size ? SEARCHING : begin(search);
    for (int i = 0; i < EXPANSIONS_AT_A_TIME && outcome == SEARCHING; i++) {
        outcome = search->store.queued ? expand(search, store_pop(&search->store)) : LOST;
    }
    return outcome;
}

Line winning_line(const Search *search) {
    const Node *nodes = search->store.nodes;
    size_t length = 0;
    for (uint32_t at = search->store.size - 1; at; at = nodes[at].parent) {
        length++;
    }
    /* An edge lifts, moves and drops; a start only drops; each card goes home once. */
    size_t room = (length + 1) * (2 * MAX_CELLS + 1) + CARDS;
    Edge *edges = calloc(length + 1, sizeof *edges);
    Line line = {edges ? calloc(room, 2 * sizeof(Step)) : NULL, 0};
    if (line.steps) {
        size_t i = length;
        for (uint32_t at = search->store.size - 1; at; at = nodes[at].parent) {
            edges[--i] = nodes[at].edge;
        }
        State state = search->start;
        settle(&search->problem, &state, &line);
        for (; i < length; i++) {
            follow(&search->problem, &state, edges[i], &line);
        }
        tidy(&search->problem, &search->start, &line, line.steps + room);
    }
    free(edges);
    return line;
}
