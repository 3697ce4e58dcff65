/* Checking what Python hands over, so that the search can trust it. Each check returns
   what is wrong, or NULL. */
#pragma once

#include "referee.h"

/* As in _engine/packed.py. */
enum { CELL_END = 0xfe, COLUMN_END = 0xff };

static const char *check_problem(const Problem *problem) {
    if (problem->columns < 1 || problem->columns > MAX_COLUMNS || problem->cells < 0 ||
        problem->cells > MAX_CELLS) {
        return "too many piles, or too few";
    }
    if (memchr(problem->limits, 0, sizeof problem->limits)) {
        return "one card must always be able to move";
    }
    for (int card = 0; card < CARDS; card++) {
        Cards rung_above = (only(SUITS) - 1) << SUITS * ((card / SUITS + 1) % RUNGS);
        if (problem->bases[card] & ~rung_above) {
            return "a base must be one rung up";
        }
    }
    return NULL;
}

static const char *unpack_piles(const Problem *problem, const uint8_t *bytes, size_t size,
                                Piles *piles) {
    if (size != (size_t)(CARDS + problem->columns + problem->cells)) {
        return "the start has the wrong size";
    }
    *piles = (Piles){.home = 0};
    memset(piles->top, ON_TABLE, sizeof piles->top);
    Cards placed = 0;
    int ended = 0;
    for (const uint8_t *byte = bytes; byte < bytes + size; byte++) {
        int card = *byte, cell = ended - problem->columns;
        int pile = cell < 0 ? ended : cell < problem->cells ? FIRST_CELL + cell : HOME;
        if (pile < HOME && card == (pile < FIRST_CELL ? COLUMN_END : CELL_END)) {
            Cards *empty = pile < FIRST_CELL ? &piles->empty_columns : &piles->empty_cells;
            *empty |= (Cards)(piles->top[pile] == ON_TABLE) << pile;
            ended++;
            continue;
        }
        if (card >= CARDS || placed & only(card)) {
            return "the start must place each card once";
        }
        placed |= only(card);
        piles->pile_of[card] = (uint8_t)pile;
        if (pile == HOME) {
            piles->under[card] = AT_HOME;
            piles->home |= only(card);
        } else if (pile < FIRST_CELL || piles->top[pile] == ON_TABLE) {
            piles->under[card] = pile < FIRST_CELL ? piles->top[pile] : IN_CELL;
            piles->top[pile] = (uint8_t)card;
        } else {
            return "a cell holds two cards";
        }
    }
    return piles->home >> SUITS & ~piles->home ? "the cards at home must be the lowest" : NULL;
}
