#include "tidy.h"

#include <string.h>

/* How many cards the run headed by `head` has, and its top card; 0 if it heads none. */
static int run_from(const Problem *problem, const Layout *layout, int head, int *top) {
    const uint8_t *under = layout->key.under;
    *top = head;
    if ((layout->exposed | layout->held) & only(head)) {
        return 1;
    }
    for (Cards tops = layout->exposed; tops;) {
        int card = *top = take(&tops);
        for (int count = 2; problem->bases[card] & only(under[card]); count++) {
            if ((card = under[card]) == head) {
                return count;
            }
        }
    }
    return 0;
}

static bool has_room(const Problem *problem, const Layout *layout, Step step, int count, int top) {
    const uint8_t *limits = problem->limits[layout->empty_cells];
    switch (step.target) {
    case HOME:
        return count == 1 && problem->height[step.card] == layout->key.home[step.card % SUITS];
    case CELL:
        return count == 1 && layout->empty_cells;
    case SPACE:
        return layout->spaces && count <= limits[layout->spaces - 1];
    default:
        return layout->exposed & ~only(top) & only(step.target) && count <= limits[layout->spaces];
    }
}

/* Play a step, and the safe moves after it, unless it is illegal or needless. */
static bool play(const Problem *problem, Layout *layout, Step step, Line *line) {
    int place = layout->key.under[step.card], top;
    if (step.target == SAFELY_HOME || place == HOME || place == step.target) {
        return true;
    }
    int count = run_from(problem, layout, step.card, &top);
    if (!count || !has_room(problem, layout, step, count, top)) {
        return false;
    }
    carry(layout, step.card, top, step.target, line);
    send_home(problem, layout, line);
    return true;
}

/* Whether the steps after `at` are legal and win. What is played goes into `rest`. */
static bool wins_without(const Problem *problem, Layout layout, const Line *line, size_t at,
                         Line *rest) {
    while (++at < line->size) {
        if (!play(problem, &layout, line->steps[at], rest)) {
            return false;
        }
    }
    return is_won(&layout);
}

void tidy(const Problem *problem, const Layout *start, Line *line, Step *spare) {
    size_t size;
    do {
        size = line->size;
        Layout layout = *start;
        send_home(problem, &layout, NULL);
        for (size_t at = 0; at < line->size;) {
            Line rest = {spare, 0};
            if (line->steps[at].target != SAFELY_HOME &&
                wins_without(problem, layout, line, at, &rest)) {
                memcpy(line->steps + at, spare, rest.size * sizeof *spare);
                line->size = at + rest.size;
            } else {
                play(problem, &layout, line->steps[at++], NULL);
            }
        }
    } while (line->size < size);
}
