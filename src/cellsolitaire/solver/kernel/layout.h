/* Positions and their moves: the twin of _layout.py, which gives the reasoning. */
#ifndef LAYOUT_H
#define LAYOUT_H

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
} Layout;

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

static inline bool is_won(const Layout *layout) { return !(layout->exposed | layout->held); }

/* Write every edge out of a settled layout, and return how many. */
int list_edges(const Problem *problem, const Layout *layout, Edge edges[MAX_EDGES]);

/* These check nothing, and add their steps to `line` unless it is NULL. */
void carry(Layout *layout, int head, int top, int target, Line *line);
void send_home(const Problem *problem, Layout *layout, Line *line);
void settle(const Problem *problem, Layout *layout, Line *line);
void follow(const Problem *problem, Layout *layout, Edge edge, Line *line);

#endif
