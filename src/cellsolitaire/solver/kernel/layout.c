#include "layout.h"

void carry(Layout *layout, int head, int top, int target, Line *line) {
    int source = layout->key.under[head];
    layout->exposed &= ~only(top);
    if (source < CARDS) {
        layout->exposed |= only(source);
    } else if (source == SPACE) {
        layout->spaces++;
    } else {
        layout->held &= ~only(head);
        layout->empty_cells++;
    }

    layout->key.under[head] = (uint8_t)(target == SAFELY_HOME ? HOME : target);
    if (target < CARDS) {
        layout->exposed ^= only(target) | only(top);
    } else if (target == SPACE) {
        layout->exposed |= only(top);
        layout->spaces--;
    } else if (target == CELL) {
        layout->held |= only(head);
        layout->empty_cells--;
    } else {
        layout->key.home[head % SUITS]++;
    }

    if (line) {
        line->steps[line->size++] = (Step){(uint8_t)head, (uint8_t)target};
    }
}

static bool is_safe(const Problem *problem, const uint8_t home[SUITS], int card) {
    for (int rule = 0; rule < SAFE_RULES; rule++) {
        const uint8_t *at = problem->safe_at[card][rule];
        if (home[0] >= at[0] && home[1] >= at[1] && home[2] >= at[2] && home[3] >= at[3]) {
            return true;
        }
    }
    return false;
}

static bool send_one_home(const Problem *problem, Layout *layout, Line *line) {
    for (int suit = 0; suit < SUITS; suit++) {
        int card = problem->foundations[suit][layout->key.home[suit]];
        if ((layout->exposed | layout->held) & only(card) &&
            is_safe(problem, layout->key.home, card)) {
            carry(layout, card, card, SAFELY_HOME, line);
            return true;
        }
    }
    return false;
}

void send_home(const Problem *problem, Layout *layout, Line *line) {
    while (send_one_home(problem, layout, line)) {
    }
}

static bool drop_one(const Problem *problem, Layout *layout, Line *line) {
    for (Cards held = layout->held; held;) {
        int card = take(&held);
        if (layout->exposed & only(problem->rests_on[card])) {
            carry(layout, card, card, problem->rests_on[card], line);
            return true;
        }
    }
    return false;
}

void settle(const Problem *problem, Layout *layout, Line *line) {
    send_home(problem, layout, line);
    while (drop_one(problem, layout, line)) {
    }
}

void follow(const Problem *problem, Layout *layout, Edge edge, Line *line) {
    int top = edge.top;
    for (int lifted = 0; lifted < edge.lifts; lifted++) {
        int next = layout->key.under[top];
        carry(layout, top, top, CELL, line);
        top = next;
    }
    int head = top;
    for (int count = edge.lifts + 1; count < edge.count; count++) {
        head = layout->key.under[head];
    }
    carry(layout, head, top, edge.target, line);
    settle(problem, layout, line);
}

/* How few of the `resting` cards must wait in cells for `count` to move; -1 if too many. */
static int lifts_needed(const Problem *problem, int count, int resting, int cells, int spaces) {
    for (int lifts = 0; lifts <= resting && lifts <= cells; lifts++) {
        if (count - lifts <= problem->limits[cells - lifts][spaces]) {
            return lifts;
        }
    }
    return -1;
}

/* Edges that use up room are tried last, so they are listed apart. */
typedef struct {
    Edge *roomless, *to_space, *to_cell;
} Lists;

static Edge edge_of(int top, int count, int lifts, int target) {
    return (Edge){(uint8_t)top, (uint8_t)count, (uint8_t)lifts, (uint8_t)target};
}

static void edges_from(const Problem *problem, const Layout *layout, int top, Lists *out) {
    const uint8_t *under = layout->key.under;
    int cells = layout->empty_cells, spaces = layout->spaces;

    int resting = 0;
    for (int card = top; under[card] == problem->rests_on[card]; card = under[card]) {
        resting++;
    }
    if (problem->height[top] == layout->key.home[top % SUITS]) {
        *out->roomless++ = edge_of(top, 1, 0, HOME);
    }
    if (resting < cells && under[top] != CELL) {
        *out->to_cell++ = edge_of(top, resting + 1, resting, CELL);
    }
    for (int head = top, count = 1;; head = under[head], count++) {
        Cards bases = problem->bases[head] & layout->exposed & ~only(top);
        int lifts = bases ? lifts_needed(problem, count, resting, cells, spaces) : -1;
        while (lifts >= 0 && bases) {
            *out->roomless++ = edge_of(top, count, lifts, take(&bases));
        }
        if (spaces && problem->enters_space[head] && under[head] != SPACE) {
            lifts = lifts_needed(problem, count, resting, cells, spaces - 1);
            if (lifts >= 0) {
                *out->to_space++ = edge_of(top, count, lifts, SPACE);
            }
        }
        if (!(problem->bases[head] & only(under[head]))) {
            return;
        }
    }
}

int list_edges(const Problem *problem, const Layout *layout, Edge edges[MAX_EDGES]) {
    Edge to_space[CARDS], to_cell[CARDS];
    Lists lists = {edges, to_space, to_cell};
    for (Cards tops = layout->exposed | layout->held; tops;) {
        edges_from(problem, layout, take(&tops), &lists);
    }
    Edge *end = lists.roomless;
    for (const Edge *edge = to_space; edge < lists.to_space; edge++) {
        *end++ = *edge;
    }
    for (const Edge *edge = to_cell; edge < lists.to_cell; edge++) {
        *end++ = *edge;
    }
    return (int)(end - edges);
}
