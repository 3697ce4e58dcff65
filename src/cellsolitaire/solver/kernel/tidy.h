/* A winning line, less each stroke that it wins without: the twin of tidy.py. */
#ifndef TIDY_H
#define TIDY_H

#include <string.h>

#include "referee.h"

enum { LONGEST_TIDIED = 2000 };

static void tidy(const Problem *problem, const Piles *start, Line *line) {
    for (size_t size = LONGEST_TIDIED + 1; line->size < size;) {
        size = line->size;
        Piles piles = *start;
        for (size_t at = 0; at < line->size;) {
            Step step = line->steps[at];
            Line rest = {line->steps + at + 1, line->size - at - 1};
            Move move;
            if (step.target != AT_HOME && (piles.under[step.card] == step.target ||
                                           winning_moves(problem, piles, rest, NULL) >= 0)) {
                memmove(line->steps + at, rest.steps, rest.size * sizeof step);
                line->size--;
            } else {
                play(problem, &piles, line->steps[at++], &move);
            }
        }
    }
}

#endif
