/* Spotting a position that needs more strokes than its lower bound says, by playing it under
   generous rules. python/dead_ends.py gives the reasoning. */
#pragma once

#include "state.h"

static bool is_dead_end(const Context *context, const State *state, Cards movable) {
    Cards home = home_cards(state->key), in_cells = cell_cards(state->key);
    Cards tops = state->exposed, uncovered = tops | in_cells, has_base = 0;
    Cards taken_off[CARDS]; /* by the present top card of each column */
    int spaces = state->spaces;
    for (Cards left = tops; left;) {
        int top = take(&left);
        taken_off[top] = 0;
        has_base |= context->problem->takes[top];
    }
    while (tops) {
        for (Cards ready; (ready = next_home(home) & uncovered);) {
            home |= ready;
        }
        Cards leaving = tops & (home | (movable & has_base));
        if (!leaving) {
            /* Look for a card that can be parked, or carried off by the head of its run. */
            int room = context->problem->cells - count_of(in_cells & ~home) + spaces;
            for (Cards left = tops & (movable | state->key.built); left;) {
                int top = take(&left), head = top;
                Cards can_lead = has_base;
                if (count_of(taken_off[top] & ~(home | has_base)) < room) {
                    can_lead |= spaces ? PACK : only(top);
                }
                while (state->key.built & ~(movable & can_lead) & only(head)) {
                    head = under(context, state->key, head);
                }
                leaving |= ((movable & can_lead) >> head & 1) << top;
            }
            if (!leaving) {
                return true;
            }
        }
        tops &= ~leaving;
        while (leaving) {
            int card = take(&leaving), beneath = under(context, state->key, card);
            if (beneath < CARDS) {
                taken_off[beneath] = taken_off[card] | only(card);
                tops |= only(beneath);
                uncovered |= only(beneath);
                has_base |= context->problem->takes[beneath];
            } else {
                spaces++;
            }
        }
    }
    return false;
}
