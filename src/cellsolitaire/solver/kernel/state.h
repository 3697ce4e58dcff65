/* Positions and their moves: the twin of state.py, which gives the reasoning. */
#ifndef STATE_H
#define STATE_H

#include <stdbool.h>
#include <stddef.h>

#include "problem.h"

/* All that tells two positions apart. It is blind to the order of piles. */
typedef struct {
    uint8_t under[CARDS]; /* a card, SPACE, CELL or HOME */
    uint8_t home[SUITS];
} Key;

typedef struct {
    Key key;
    Cards exposed; /* in columns */
    Cards held;    /* in cells */
    uint8_t spaces, empty_cells;
} State;

/* The top `count` cards of the pile that ends in `top` go to `target`, the first
   `lifts` of them by way of the cells. */
typedef struct {
    uint8_t top, count, lifts, target;
} Edge;

/* Each card can head a move to any four cards, a space, a cell and home. */
enum { MAX_EDGES = CARDS * (SUITS + 3) };

/* A card, and where it goes with those on it. */
typedef struct {
    uint8_t card, target;
} Step;

/* Whoever makes a line gives it room for every step that will be added. */
typedef struct {
    Step *steps;
    size_t size;
} Line;

static inline bool is_won(const State *state) { return !(state->exposed | state->held); }

/* Write every edge out of a settled state, and return how many. */
int list_edges(const Problem *problem, const State *state, Edge edges[MAX_EDGES]);

/* These check nothing, and add their steps to `line` unless it is NULL. */
void carry(State *state, int head, int top, int target, Line *line);
void send_home(const Problem *problem, State *state, Line *line);
void settle(const Problem *problem, State *state, Line *line);
void follow(const Problem *problem, State *state, Edge edge, Line *line);

#endif
