#include "unpack.h"

#include <stdbool.h>
#include <string.h>

static bool copy(void *to, size_t size, Bytes from) {
    if (from.size == size) {
        memcpy(to, from.bytes, size);
    }
    return from.size == size;
}

const char *unpack_tables(const Tables *tables, Problem *problem) {
    if (tables->columns < 1 || tables->columns > MAX_COLUMNS || tables->cells < 0 ||
        tables->cells > MAX_CELLS) {
        return "too many piles, or too few";
    }
    problem->columns = tables->columns;
    problem->cells = tables->cells;
    uint8_t bases[CARDS][SUITS];
    if (!copy(problem->height, sizeof problem->height, tables->height) ||
        !copy(bases, sizeof bases, tables->bases) ||
        !copy(problem->enters_space, sizeof problem->enters_space, tables->enters_space) ||
        !copy(problem->safe_at, sizeof problem->safe_at, tables->safe_at) ||
        !copy(problem->limits, sizeof problem->limits, tables->limits) ||
        !copy(problem->rests_on, sizeof problem->rests_on, tables->rests_on)) {
        return "a table has the wrong size";
    }
    for (int cells = 0; cells <= MAX_CELLS; cells++) {
        if (memchr(problem->limits[cells], 0, sizeof problem->limits[cells])) {
            return "one card must always be able to move";
        }
    }

    memset(problem->foundations, NOTHING, sizeof problem->foundations);
    for (int card = 0; card < CARDS; card++) {
        int height = problem->height[card], rests_on = problem->rests_on[card];
        if (height >= RANKS || problem->foundations[card % SUITS][height] != NOTHING) {
            return "a suit must have each height once";
        }
        problem->foundations[card % SUITS][height] = (uint8_t)card;
        for (int i = 0; i < SUITS; i++) {
            if (bases[card][i] < CARDS) {
                problem->bases[card] |= only(bases[card][i]);
            } else if (bases[card][i] != NOTHING) {
                return "a base must be a card";
            }
        }
        if (rests_on != NOTHING && (rests_on >= CARDS || problem->bases[card] != only(rests_on))) {
            return "a card can rest only on its one base";
        }
    }
    Cards lower = 0;
    for (int height = 0; height < RANKS; height++) {
        Cards level = 0;
        for (int suit = 0; suit < SUITS; suit++) {
            problem->lower[problem->foundations[suit][height]] = lower;
            level |= only(problem->foundations[suit][height]);
        }
        lower |= level;
    }
    return NULL;
}

const char *unpack_weights(Bytes weights, Problem *problem) {
    int values[sizeof(Weights) / sizeof(int)];
    if (weights.size != sizeof values / sizeof *values) {
        return "the wrong number of weights";
    }
    for (size_t i = 0; i < weights.size; i++) {
        values[i] = weights.bytes[i];
    }
    memcpy(&problem->weights, values, sizeof values);
    return NULL;
}

const char *unpack_start(const Problem *problem, Bytes under, State *start) {
    Key *key = &start->key;
    if (!copy(key->under, sizeof key->under, under)) {
        return "the start must place every card";
    }
    int spaces = problem->columns, empty_cells = problem->cells;
    Cards in_columns = 0, covered = 0;
    for (int card = 0; card < CARDS; card++) {
        int place = key->under[card];
        if (place > HOME || (place < CARDS && covered & only(place))) {
            return "a card lies on nothing, or two lie on one";
        }
        covered |= place < CARDS ? only(place) : 0;
        in_columns |= place <= SPACE ? only(card) : 0;
        start->held |= place == CELL ? only(card) : 0;
        spaces -= place == SPACE;
        empty_cells -= place == CELL;
        key->home[card % SUITS] += place == HOME;
    }
    if (spaces < 0 || empty_cells < 0 || covered & ~in_columns) {
        return "the cards do not fit the piles";
    }
    start->spaces = (uint8_t)spaces;
    start->empty_cells = (uint8_t)empty_cells;
    start->exposed = in_columns & ~covered;

    for (Cards tops = start->exposed; tops;) {
        for (int card = take(&tops); card != SPACE; card = key->under[card]) {
            in_columns &= ~only(card);
        }
    }
    for (int card = 0; card < CARDS; card++) {
        if ((key->under[card] == HOME) != (problem->height[card] < key->home[card % SUITS])) {
            return "the cards at home must be the low end of their suits";
        }
    }
    return in_columns ? "some cards lie on each other in a ring" : NULL;
}
