#include "tidy.h"

#include <string.h>

/* How many cards the run headed by `head` has, and its top card; 0 if it heads none. */
static int run_from(const Problem *problem, const State *state, int head, int *top) {
    const uint8_t *under = state->key.under;
    *top = head;
    if ((state->exposed | state->held) & only(head)) {
        return 1;
    }
    for (Cards tops = state->exposed; tops;) {
        int card = *top = take(&tops);
        for (int count = 2; problem->bases[card] & only(under[card]); count++) {
            if ((card = under[card]) == head) {
                return count;
            }
        }
    }
    return 0;
}

static bool has_room(const Problem *problem, const State *state, Step step, int count, int top) {
    const uint8_t *limits = problem->limits[state->empty_cells];
    switch (step.target) {
    case HOME:
        return count == 1 && problem->height[step.card] == state->key.home[step.card % SUITS];
    case CELL:
        return count == 1 && state->empty_cells;
    case SPACE:
        return state->spaces && count <= limits[state->spaces - 1];
    default:
        return state->exposed & ~only(top) & only(step.target) && count <= limits[state->spaces];
    }
}

/* Play a step, and the safe moves after it, unless it is illegal or needless. */
static bool play(const Problem *problem, State *state, Step step, Line *line) {
    int place = state->key.under[step.card], top;
    if (step.target == SAFELY_HOME || place == HOME || place == step.target) {
        return true;
    }
    int count = run_from(problem, state, step.card, &top);
    if (!count || !has_room(problem, state, step, count, top)) {
        return false;
    }
    carry(state, step.card, top, step.target, line);
    send_home(problem, state, line);
    return true;
}

/* Whether the steps after `at` are legal and win. What is played goes into `rest`. */
static bool wins_without(const Problem *problem, State state, const Line *line, size_t at,
                         Line *rest) {
    while (++at < line->size) {
        if (!play(problem, &state, line->steps[at], rest)) {
            return false;
        }
    }
    return is_won(&state);
}

void tidy(const Problem *problem, const State *start, Line *line, Step *spare) {
    size_t size;
    do {
        size = line->size;
        State state = *start;
        send_home(problem, &state, NULL);
        for (size_t at = 0; at < line->size;) {
            Line rest = {spare, 0};
            if (line->steps[at].target != SAFELY_HOME &&
                wins_without(problem, state, line, at, &rest)) {
                memcpy(line->steps + at, spare, rest.size * sizeof *spare);
                line->size = at + rest.size;
            } else {
                play(problem, &state, line->steps[at++], NULL);
            }
        }
    } while (line->size < size);
}
