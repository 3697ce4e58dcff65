/* Removing the needless strokes from a winning line. python/tidy.py explains each step. */
#pragma once

#include "referee.h"

enum { LONGEST_TIDIED = 2000 };

/* Looking at the clock is slow beside replaying a step, so it is done only this often. */
enum { STEPS_BETWEEN_CHECKS = 20000 };

/* `must_stop(data)` gives 1 if time is up, 0 if it is not, and -1 after an error. */
typedef struct {
    int (*must_stop)(void *data);
    void *data;
} Clock;

/* Send the first step's card straight to where it goes next, if the line still wins. */
static void try_short_cut(const Problem *problem, const Piles *piles, Step *steps, size_t size) {
    Step first = steps[0];
    size_t next = 1;
    while (next < size && steps[next].card != first.card) {
        next++;
    }
    if (next < size && steps[next].target != AT_HOME) {
        steps[0] = steps[next];
        if (winning_moves(problem, *piles, steps, size, NULL) < 0) {
            steps[0] = first;
        }
    }
}

/* The line wins however this ends. False if the clock gave an error. */
static bool tidy(const Problem *problem, const Piles *start, Line *line, Clock clock) {
    size_t replayed = 0;
    for (size_t size = LONGEST_TIDIED + 1; line->size < size;) {
        bool is_first_pass = size > LONGEST_TIDIED;
        size = line->size;
        Piles piles = *start;
        for (size_t at = 0; at < line->size;) {
            Step *step = line->steps + at;
            size_t rest = line->size - at - 1;
            if (replayed > STEPS_BETWEEN_CHECKS) {
                int stop = clock.must_stop(clock.data);
                if (stop) {
                    return stop > 0;
                }
                replayed = 0;
            }
            if (step->target != AT_HOME) {
                replayed += rest;
                if (piles.under[step->card] == step->target ||
                    winning_moves(problem, piles, step + 1, rest, NULL) >= 0) {
                    memmove(step, step + 1, rest * sizeof *step);
                    line->size--;
                    continue;
                }
                if (is_first_pass) {
                    try_short_cut(problem, &piles, step, rest + 1);
                }
            }
            Move move;
            play(problem, &piles, line->steps[at++], &move);
        }
    }
    return true;
}
