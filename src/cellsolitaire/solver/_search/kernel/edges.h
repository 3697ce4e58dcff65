/* The edges of the search. python/edges.py explains each step. */
#pragma once

#include "state.h"

/* First park `target_parks` cards from the column that ends in `target_top`, to uncover the
   target. Then park `source_parks` cards from the column that ends in `source_top`. Then move
   `head` to the target, with the cards that are still on it. */
typedef struct {
    unsigned head : 6, target : 6, source_top : 6, source_parks : 4;
    unsigned target_top : 6, target_parks : 4;
} Edge;

/* Each card can head a move to any four cards, a space, a cell and home. */
enum { MAX_EDGES = CARDS * (SUITS + 3) };

static inline int strokes_of(Edge edge) {
    return edge.target_parks + edge.source_parks + (edge.target != AT_HOME);
}

static inline void follow(const Context *context, State *state, Edge edge, Line *line) {
    int target_top = edge.target_top, top = edge.source_top;
    for (int parked = 0; parked < edge.target_parks; parked++) {
        target_top = carry(context, state, target_top, target_top, IN_CELL, line);
    }
    for (int parked = 0; parked < edge.source_parks; parked++) {
        top = carry(context, state, top, top, IN_CELL, line);
    }
    if (carry(context, state, edge.head, top, edge.target, line) != AT_HOME) {
        send_home(context, state, line);
    }
}

/* A card that could head a move. `depth` cards lie on it, and `top` is the last of them. It can
   be picked up after parking any number of cards from `fewest` to `most`. */
typedef struct {
    int card, top, depth, fewest, most;
} Head;

/* The heads and bases that parking can uncover. */
typedef struct {
    Head heads[CARDS];
    int head_count;
    Cards wanted_heads, bases;
    uint8_t depth[CARDS], top[CARDS]; /* of those bases */
} Reach;

static inline Edge edge_of(int head, int target, int top, int source_parks) {
    return (Edge){head, target, top, source_parks, 0, 0};
}

/* Note a column's heads and bases. Write its edges home and to a cell at `end`, and return the
   new end. `room` is how many cards an edge may park before its main move. */
static inline Edge *scan_column(const Context *context, State state, int top, int room, Cards due,
                                Reach *reach, Edge *end) {
    Cards next = next_home(home_cards(state.key));
    Cards parked_alone = context->problem->parking_can_wait ? bottom_cards(state.key) : PACK;
    int fewest = 0, most = 0;
    for (int card = top, depth = 0; card < CARDS && fewest <= room; depth++) {
        if (depth <= room && next & only(card)) {
            *end++ = edge_of(card, AT_HOME, top, depth);
            room = depth && due & only(card) ? depth - 1 : room;
        }
        if (depth <= room) {
            most = depth;
            reach->bases |= only(card);
            reach->depth[card] = (uint8_t)depth;
            reach->top[card] = (uint8_t)top;
            if (parked_alone & only(card) && depth < state.empty_cells) {
                *end++ = edge_of(card, IN_CELL, top, depth);
            }
        }
        if (reach->wanted_heads & only(card) && fewest <= room) {
            reach->heads[reach->head_count++] = (Head){card, top, depth, fewest, most};
        }
        fewest = state.key.built & only(card) ? fewest : depth + 1;
        card = under(context, state.key, card);
    }
    return end;
}

/* The fewest cards to park so that the head can move with the rest; -1 if it cannot. */
static inline int parks_needed(const Problem *problem, Head head, int cells, int spaces) {
    for (int source_parks = head.fewest; source_parks <= head.most && source_parks <= cells;
         source_parks++) {
        if (head.depth + 1 - source_parks <= problem->limits[cells - source_parks][spaces]) {
            return source_parks;
        }
    }
    return -1;
}

static inline Edge *edges_to_columns(const Context *context, const State *state, const Reach *reach,
                                     Head head, Edge *end) {
    const Problem *problem = context->problem;
    int cells = state->empty_cells, spaces = state->spaces;
    for (Cards bases = problem->bases[head.card] & reach->bases; bases;) {
        int base = take(&bases), target_parks = reach->depth[base];
        Edge edge = edge_of(head.card, base, head.top, 0);
        edge.target_top = reach->top[base];
        edge.target_parks = target_parks;
        if (edge.target_top != head.top) {
            int source_parks = parks_needed(problem, head, cells - target_parks, spaces);
            edge.source_parks = source_parks;
            *end = edge;
            end += source_parks >= 0;
        } else if (target_parks > head.depth + 1) {
            /* The base is deeper in the head's own column, so the head goes by way of a cell. */
            edge.source_top = edge.head;
            *end++ = edge;
        }
    }
    if (spaces && problem->enters_space & ~bottom_cards(state->key) & only(head.card)) {
        int source_parks = parks_needed(problem, head, cells, spaces - 1);
        *end = edge_of(head.card, ON_TABLE, head.top, source_parks);
        end += source_parks >= 0;
    }
    return end;
}

static inline Head single_card(int card) { return (Head){card, card, 0, 0, 0}; }

/* The unbuilt cards and the bottom_cards, if an exposed card or a space takes them. */
static inline Cards direct_heads(const Context *context, const State *state) {
    Cards fit = state->spaces ? context->problem->enters_space : 0;
    for (Cards bases = state->exposed; bases;) {
        fit |= context->problem->takes[take(&bases)];
    }
    return fit & (unbuilt_cards(state->key) | bottom_cards(state->key));
}

/* Write every edge out of a position, and return how many. The array has one spare place, since
   an edge is written before it is known to be possible, which saves a branch. */
static int list_edges(const Context *context, const State *state, bool direct_only,
                      Edge edges[MAX_EDGES + 1]) {
    const Problem *problem = context->problem;
    Cards home = home_cards(state->key), in_cells = cell_cards(state->key);
    Cards due = due_home(problem, home, PACK);
    bool can_park = problem->parking_can_wait && !(due & (state->exposed | in_cells));
    Edge *end = edges;
    Reach reach;
    reach.head_count = 0;
    reach.wanted_heads = direct_only ? direct_heads(context, state) : PACK;
    reach.bases = 0;

    while (in_cells) {
        Head head = reach.heads[reach.head_count] = single_card(take(&in_cells));
        reach.head_count += reach.wanted_heads >> head.card & 1;
        if (next_home(home) & only(head.card)) {
            *end++ = edge_of(head.card, AT_HOME, head.top, 0);
        }
    }
    for (Cards tops = state->exposed; tops;) {
        int room = can_park ? state->empty_cells : 0;
        end = scan_column(context, *state, take(&tops), room, due, &reach, end);
    }
    for (Cards tops = problem->take_back ? home & ~(home >> SUITS) & reach.wanted_heads : 0;
         tops;) {
        int card = take(&tops);
        if (problem->autoplay_is_unsafe ||
            !is_met(problem->search_autoplay_needs[card], home & ~only(card))) {
            reach.heads[reach.head_count++] = single_card(card);
            if (state->empty_cells) {
                *end++ = edge_of(card, IN_CELL, card, 0);
            }
        }
    }
    reach.bases &= direct_only ? state->exposed : PACK;
    for (int i = 0; i < reach.head_count; i++) {
        end = edges_to_columns(context, state, &reach, reach.heads[i], end);
    }
    return (int)(end - edges);
}
