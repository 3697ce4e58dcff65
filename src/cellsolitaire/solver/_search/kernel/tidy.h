/* Removing the needless strokes from a winning line. python/tidy.py explains each step. */
#ifndef TIDY_H
#define TIDY_H

#include <string.h>

#include "referee.h"

enum { LONGEST_TIDIED = 2000 };

/* Send the first step's card straight to where it goes next, if the line still wins. */
static void try_short_cut(const Problem *problem, const Piles *piles, Line line) {
    Step first = line.steps[0];
    size_t next = 1;
    while (next < line.size && line.steps[next].card != first.card) {
        next++;
    }
    if (next < line.size && line.steps[next].target != AT_HOME) {
        line.steps[0] = line.steps[next];
        if (winning_moves(problem, *piles, line, NULL) < 0) {
            line.steps[0] = first;
        }
    }
}

static void tidy(const Problem *problem, const Piles *start, Line *line) {
    for (size_t size = LONGEST_TIDIED + 1; line->size < size;) {
        bool is_first_pass = size > LONGEST_TIDIED;
        size = line->size;
        Piles piles = *start;
        for (size_t at = 0; at < line->size;) {
            Step *step = line->steps + at;
            Line rest = {step + 1, line->size - at - 1};
            if (step->target != AT_HOME) {
                if (piles.under[step->card] == step->target ||
                    winning_moves(problem, piles, rest, NULL) >= 0) {
                    memmove(step, rest.steps, rest.size * sizeof *step);
                    line->size--;
                    continue;
                }
                if (is_first_pass) {
                    try_short_cut(problem, &piles, (Line){step, rest.size + 1});
                }
            }
            Move move;
            play(problem, &piles, line->steps[at++], &move);
        }
    }
}

#endif
