/* Removing the needless strokes from a winning line. python/tidy.py explains each step. */
#pragma once

#include "referee.h"

enum { PASSES = 2 };

/* Whether these steps stay legal and end in the same position, if the first has another target. */
static bool is_as_good(const Problem *problem, const Piles *start, const Step *steps, size_t size,
                       uint8_t target) {
    Piles changed = *start;
    Move move;
    for (size_t at = 0; at < size; at++) {
        if (!play(problem, &changed, at ? steps[at] : (Step){steps[0].card, target}, &move)) {
            return false;
        }
    }
    if (!problem->has_autoplay) {
        return true; /* Every card lies where its last step put it, either way. */
    }
    Piles original = *start;
    for (size_t at = 0; at < size; at++) {
        play(problem, &original, steps[at], &move);
    }
    return !memcmp(changed.under, original.under, sizeof original.under);
}

/* The best target for the first of these steps. Where its card lies now is the best of all. */
static uint8_t best_target(const Problem *problem, const Piles *piles, const Step *steps,
                           size_t size) {
    Step step = steps[0];
    uint8_t here = piles->under[step.card];
    for (size_t next = 1; step.target != AT_HOME && step.target != here && next < size; next++) {
        if (steps[next].card == step.card) {
            uint8_t later = steps[next].target;
            if (is_as_good(problem, piles, steps, next + 1, here)) {
                return here;
            }
            bool can_join = later != AT_HOME && is_as_good(problem, piles, steps, next + 1, later);
            return can_join ? later : step.target;
        }
    }
    return step.target;
}

static void tidy(const Problem *problem, const Piles *start, Line *line) {
    for (size_t pass = 0, size = 0; pass < PASSES && line->size != size; pass++) {
        Piles piles = *start;
        size = line->size;
        line->size = 0;
        for (size_t at = 0; at < size; at++) {
            Step step = {line->steps[at].card,
                         best_target(problem, &piles, line->steps + at, size - at)};
            if (step.target == AT_HOME || step.target != piles.under[step.card]) {
                line->steps[line->size++] = step;
                Move move;
                play(problem, &piles, step, &move);
            }
        }
    }
}
