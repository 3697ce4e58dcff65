/* Removing the needless strokes from a winning line. python/tidy.py explains each step. */
#pragma once

#include "referee.h"

/* Give the first step another target. Do the steps up to its card's next one stay legal, and end
   in the same position? */
static bool is_as_good(const Problem *problem, const Piles *start, const Step *steps, size_t size,
                       uint8_t target) {
    Piles changed = *start;
    Move move;
    size_t last = 0;
    bool is_legal = play(problem, &changed, (Step){steps[0].card, target}, &move);
    do {
        is_legal = is_legal && ++last < size && play(problem, &changed, steps[last], &move);
    } while (is_legal && steps[last].card != steps[0].card);
    if (!is_legal || !problem->has_autoplay) {
        return is_legal; /* With no autoplay, every card lies where its last step put it. */
    }
    Piles original = *start;
    for (size_t at = 0; at <= last; at++) {
        play(problem, &original, steps[at], &move);
    }
    return !memcmp(changed.under, original.under, sizeof original.under);
}

/* The best target for the first of these steps. Where its card lies now is the best of all. */
static uint8_t best_target(const Problem *problem, const Piles *piles, const Step *steps,
                           size_t size, bool may_join) {
    Step step = steps[0];
    uint8_t here = piles->under[step.card];
    if (step.target == AT_HOME || step.target == here) {
        return step.target;
    }
    if (is_as_good(problem, piles, steps, size, here)) {
        return here;
    }
    for (size_t next = 1; may_join && next < size; next++) {
        if (steps[next].card == step.card) {
            uint8_t later = steps[next].target;
            bool can_join = later != AT_HOME && is_as_good(problem, piles, steps, size, later);
            return can_join ? later : step.target;
        }
    }
    return step.target;
}

static void tidy(const Problem *problem, const Piles *start, Line *line) {
    for (size_t pass = 0, size = 0; line->size != size; pass++) {
        Piles piles = *start;
        size = line->size;
        line->size = 0;
        for (size_t at = 0; at < size; at++) {
            Step step = line->steps[at];
            step.target = best_target(problem, &piles, line->steps + at, size - at, !pass);
            if (step.target == AT_HOME || step.target != piles.under[step.card]) {
                line->steps[line->size++] = step;
                Move move;
                play(problem, &piles, step, &move);
            }
        }
    }
}
