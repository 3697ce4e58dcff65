/* Every way from one position to the next: the twin of edges.py, which gives the reasoning. */
#ifndef EDGES_H
#define EDGES_H

#include "state.h"

/* First `digs` cards go to the cells from the pile that ends in `cover`, which bares the
   target; then `lifts` from the pile that ends in `top`; then `head` goes to the target. */
typedef struct {
    uint8_t head, target, top, lifts, cover, digs;
} Edge;

/* Each card can head a move to any four cards, a space, a cell and home. */
enum { MAX_EDGES = CARDS * (SUITS + 3) };

static inline int strokes_of(Edge edge) {
    return edge.digs + edge.lifts + (edge.target != AT_HOME);
}

static inline void follow(const Origin *origin, State *state, Edge edge, Line *line) {
    int cover = edge.cover, top = edge.top;
    for (int dug = 0; dug < edge.digs; dug++) {
        cover = carry(origin, state, cover, cover, IN_CELL, line);
    }
    for (int lifted = 0; lifted < edge.lifts; lifted++) {
        top = carry(origin, state, top, top, IN_CELL, line);
    }
    if (carry(origin, state, edge.head, top, edge.target, line) != AT_HOME) {
        send_home(origin, state, line);
    }
}

/* A card that can be picked up, once from `fewest` to `most` cards are lifted off its pile. */
typedef struct {
    int card, top, depth, fewest, most;
} Head;

/* What the empty cells put within reach. */
typedef struct {
    Head heads[CARDS];
    int head_count;
    Cards movable, wanted; /* the cards that may take a stroke, and the heads to note */
    Cards bases;
    uint8_t depth[CARDS], top[CARDS]; /* of those bases */
} Reach;

static inline Edge edge_of(int head, int target, int top, int lifts) {
    return (Edge){(uint8_t)head, (uint8_t)target, (uint8_t)top, (uint8_t)lifts, 0, 0};
}

/* Note what can be reached in one column, and write its edges home and to a cell. */
static inline Edge *reach_into(const Origin *origin, State state, int top, int room, Cards due,
                               Reach *reach, Edge *end) {
    Cards next = next_home(home_cards(state.key));
    Cards lifted_alone =
        (origin->problem->lifts_can_wait ? feet(state.key) : PACK) & reach->movable;
    int fewest = 0, most = 0;
    for (int card = top, depth = 0; card < CARDS && fewest <= room; depth++) {
        if (depth <= room && next & only(card)) {
            *end++ = edge_of(card, AT_HOME, top, depth);
            room = depth && due & only(card) ? depth - 1 : room;
        }
        if (depth <= room) {
            most = depth;
            room = reach->movable & only(card) ? room : depth;
            reach->bases |= only(card);
            reach->depth[card] = (uint8_t)depth;
            reach->top[card] = (uint8_t)top;
            if (lifted_alone & only(card) && depth < state.empty_cells) {
                *end++ = edge_of(card, IN_CELL, top, depth);
            }
        }
        if (reach->wanted & only(card) && fewest <= room) {
            reach->heads[reach->head_count++] = (Head){card, top, depth, fewest, most};
        }
        fewest = state.key.built & only(card) ? fewest : depth + 1;
        card = under(origin, state.key, card);
    }
    return end;
}

/* How few lifts let the head move with what stays on it; -1 if none do. */
static inline int lifts_needed(const Problem *problem, Head head, int cells, int spaces) {
    for (int lifts = head.fewest; lifts <= head.most && lifts <= cells; lifts++) {
        if (head.depth + 1 - lifts <= problem->limits[cells - lifts][spaces]) {
            return lifts;
        }
    }
    return -1;
}

static inline Edge *edges_to_columns(const Origin *origin, const State *state, const Reach *reach,
                                     Head head, Edge *end) {
    const Problem *problem = origin->problem;
    int cells = state->empty_cells, spaces = state->spaces;
    for (Cards bases = problem->bases[head.card] & reach->bases; bases;) {
        int base = take(&bases), digs = reach->depth[base];
        Edge edge = edge_of(head.card, base, head.top, 0);
        edge.cover = reach->top[base];
        edge.digs = (uint8_t)digs;
        if (edge.cover != head.top) {
            int lifts = lifts_needed(problem, head, cells - digs, spaces);
            edge.lifts = (uint8_t)lifts;
            *end = edge;
            end += lifts >= 0;
        } else if (digs > head.depth + 1) {
            /* The base is in the head's own column, so the head goes by way of a cell. */
            edge.top = edge.head;
            *end++ = edge;
        }
    }
    if (spaces && problem->enters_space & ~feet(state->key) & only(head.card)) {
        int lifts = lifts_needed(problem, head, cells, spaces - 1);
        *end = edge_of(head.card, ON_TABLE, head.top, lifts);
        end += lifts >= 0;
    }
    return end;
}

static inline Head loose(int card) { return (Head){card, card, 0, 0, 0}; }

/* The unbuilt cards and the feet, less those that have nowhere to go without digging. */
static inline Cards direct_heads(const Origin *origin, const State *state) {
    Cards fit = state->spaces ? origin->problem->enters_space : 0;
    for (Cards bases = state->exposed; bases;) {
        fit |= origin->takes[take(&bases)];
    }
    return fit & (unbuilt_cards(state->key) | feet(state->key));
}

/* Write every edge out of a position, and return how many. */
static int list_edges(const Origin *origin, const State *state, bool direct_only, Cards movable,
                      Edge edges[MAX_EDGES + 1]) {
    const Problem *problem = origin->problem;
    Cards home = home_cards(state->key), held = held_cards(state->key);
    Cards due = due_home(problem, home, PACK);
    bool can_lift = problem->lifts_can_wait && !(due & (state->exposed | held));
    Edge *end = edges;
    Reach reach;
    reach.head_count = 0;
    reach.movable = movable;
    reach.wanted = direct_only ? direct_heads(origin, state) : movable;
    reach.bases = 0;

    while (held) {
        Head head = reach.heads[reach.head_count] = loose(take(&held));
        reach.head_count += reach.wanted >> head.card & 1;
        if (next_home(home) & only(head.card)) {
            *end++ = edge_of(head.card, AT_HOME, head.top, 0);
        }
    }
    for (Cards tops = state->exposed; tops;) {
        int room = can_lift ? state->empty_cells : 0;
        end = reach_into(origin, *state, take(&tops), room, due, &reach, end);
    }
    for (Cards tops = problem->take_back ? home & ~(home >> SUITS) & reach.wanted : 0; tops;) {
        int card = take(&tops);
        if (problem->is_forced || !is_met(problem->sending_needs[card], home & ~only(card))) {
            reach.heads[reach.head_count++] = loose(card);
            if (state->empty_cells) {
                *end++ = edge_of(card, IN_CELL, card, 0);
            }
        }
    }
    reach.bases &= direct_only ? state->exposed : PACK;
    for (int i = 0; i < reach.head_count; i++) {
        end = edges_to_columns(origin, state, &reach, reach.heads[i], end);
    }
    return (int)(end - edges);
}

#endif
