#include "state.h"

void carry(State *state, int head, int top, int target, Line *line) {
    int source = state->key.under[head];
    state->exposed &= ~only(top);
    if (source < CARDS) {
        state->exposed |= only(source);
    } else if (source == SPACE) {
        state->spaces++;
    } else {
        state->held &= ~only(head);
        state->empty_cells++;
    }

    state->key.under[head] = (uint8_t)(target == SAFELY_HOME ? HOME : target);
    if (target < CARDS) {
        state->exposed ^= only(target) | only(top);
    } else if (target == SPACE) {
        state->exposed |= only(top);
        state->spaces--;
    } else if (target == CELL) {
        state->held |= only(head);
        state->empty_cells--;
    } else {
        state->key.home[head % SUITS]++;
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

static bool send_one_home(const Problem *problem, State *state, Line *line) {
    for (int suit = 0; suit < SUITS; suit++) {
        int card = problem->foundations[suit][state->key.home[suit]];
        if ((state->exposed | state->held) & only(card) &&
            is_safe(problem, state->key.home, card)) {
            carry(state, card, card, SAFELY_HOME, line);
            return true;
        }
    }
    return false;
}

void send_home(const Problem *problem, State *state, Line *line) {
    while (send_one_home(problem, state, line)) {
    }
}

static bool drop_one(const Problem *problem, State *state, Line *line) {
    for (Cards held = state->held; held;) {
        int card = take(&held);
        if (state->exposed & only(problem->rests_on[card])) {
            carry(state, card, card, problem->rests_on[card], line);
            return true;
        }
    }
    return false;
}

void settle(const Problem *problem, State *state, Line *line) {
    send_home(problem, state, line);
    while (drop_one(problem, state, line)) {
    }
}

void follow(const Problem *problem, State *state, Edge edge, Line *line) {
    int top = edge.top;
    for (int lifted = 0; lifted < edge.lifts; lifted++) {
        int next = state->key.under[top];
        carry(state, top, top, CELL, line);
        top = next;
    }
    int head = top;
    for (int count = edge.lifts + 1; count < edge.count; count++) {
        head = state->key.under[head];
    }
    carry(state, head, top, edge.target, line);
    settle(problem, state, line);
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

static void edges_from(const Problem *problem, const State *state, int top, Lists *out) {
    const uint8_t *under = state->key.under;
    int cells = state->empty_cells, spaces = state->spaces;

    int resting = 0;
    for (int card = top; under[card] == problem->rests_on[card]; card = under[card]) {
        resting++;
    }
    if (problem->height[top] == state->key.home[top % SUITS]) {
        *out->roomless++ = edge_of(top, 1, 0, HOME);
    }
    if (resting < cells && under[top] != CELL) {
        *out->to_cell++ = edge_of(top, resting + 1, resting, CELL);
    }
    for (int head = top, count = 1;; head = under[head], count++) {
        Cards bases = problem->bases[head] & state->exposed & ~only(top);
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

int list_edges(const Problem *problem, const State *state, Edge edges[MAX_EDGES]) {
    Edge to_space[CARDS], to_cell[CARDS];
    Lists lists = {edges, to_space, to_cell};
    for (Cards tops = state->exposed | state->held; tops;) {
        edges_from(problem, state, take(&tops), &lists);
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
