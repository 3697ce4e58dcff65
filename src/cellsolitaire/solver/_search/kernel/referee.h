/* Playing steps on numbered piles, with every move checked. It shares only the rule
   tables with the search, so that a fault in one cannot hide in the other. */
#pragma once

#include "problem.h"

/* Piles are numbered as in _moves.py. */
enum { FIRST_CELL = MAX_COLUMNS, HOME = FIRST_CELL + MAX_CELLS, FIRST_FOUNDATION };
enum { PILES = FIRST_FOUNDATION + SUITS };

typedef struct {
    uint8_t top[HOME];                      /* or ON_TABLE, if the pile is empty */
    uint8_t pile_of[CARDS], under[CARDS];   /* under: a card, ON_TABLE, IN_CELL or AT_HOME */
    Cards home, empty_columns, empty_cells; /* the last two have a bit for each pile */
} Piles;

/* A step whose card is already in place is a move of 0 cards. */
typedef struct {
    uint8_t source, target, count;
} Move;

/* Make a move, checking nothing. */
static inline void shift(Piles *piles, Step step, Move move) {
    int top = step.card, base = piles->under[step.card];
    if (move.source < HOME) {
        top = piles->top[move.source];
        piles->top[move.source] = (uint8_t)(base < CARDS ? base : ON_TABLE);
        piles->empty_columns |= (Cards)(base == ON_TABLE) << move.source;
        piles->empty_cells |= (Cards)(base == IN_CELL) << move.source;
    } else {
        piles->home &= ~only(step.card);
    }
    for (int card = top, left = move.count; left--; card = piles->under[card]) {
        piles->pile_of[card] = move.target;
    }
    piles->under[step.card] = step.target;
    if (move.target < HOME) {
        piles->top[move.target] = (uint8_t)top;
        piles->empty_columns &= ~only(move.target);
        piles->empty_cells &= ~only(move.target);
    } else {
        piles->home |= only(step.card);
    }
}

/* How many cards the card would carry, itself included; 0 if it cannot be picked up. */
static inline int carried(const Problem *problem, const Piles *piles, int head) {
    if (piles->pile_of[head] == HOME) {
        return problem->take_back && !(piles->home & only(head + SUITS));
    }
    int count = 1;
    for (int card = piles->top[piles->pile_of[head]]; card != head; card = piles->under[card]) {
        if (!(problem->bases[card] & only(piles->under[card]))) {
            return 0;
        }
        count++;
    }
    return count;
}

/* The pile that takes the step, or -1. A cell or a space is the first empty one. */
static inline int target_pile(const Problem *problem, const Piles *piles, Step step, int count) {
    if (step.target == AT_HOME) {
        return count == 1 && next_home(piles->home) & only(step.card) ? HOME : -1;
    }
    if (step.target == IN_CELL) {
        return count == 1 && piles->empty_cells ? lowest(piles->empty_cells) : -1;
    }
    int pile;
    if (step.target == ON_TABLE) {
        if (!piles->empty_columns || !(problem->enters_space & only(step.card))) {
            return -1;
        }
        pile = lowest(piles->empty_columns);
    } else {
        pile = piles->pile_of[step.target];
        if (pile >= FIRST_CELL || pile == piles->pile_of[step.card] ||
            piles->top[pile] != step.target || !(problem->bases[step.card] & only(step.target))) {
            return -1;
        }
    }
    if (count == 1) {
        return pile;
    }
    int other_spaces = count_of(piles->empty_columns & ~only(pile));
    return count <= problem->limits[count_of(piles->empty_cells)][other_spaces] ? pile : -1;
}

static void autoplay(const Problem *problem, Piles *piles) {
    for (Cards next = next_home(piles->home); next;) {
        int card = take(&next), pile = piles->pile_of[card];
        if (is_met(problem->autoplay_needs[card], piles->home) && piles->top[pile] == card) {
            shift(piles, (Step){(uint8_t)card, AT_HOME}, (Move){(uint8_t)pile, HOME, 1});
            next = next_home(piles->home);
        }
    }
}

/* Play a step as one turn, or pass over it if the card is there already. False if it is
   illegal. */
static inline bool play(const Problem *problem, Piles *piles, Step step, Move *move) {
    *move = (Move){0, 0, 0};
    if (piles->under[step.card] == step.target) {
        return true;
    }
    int count = carried(problem, piles, step.card);
    int target = count ? target_pile(problem, piles, step, count) : -1;
    if (target < 0) {
        return false;
    }
    int source = piles->pile_of[step.card];
    source = source == HOME ? FIRST_FOUNDATION + step.card % SUITS : source;
    *move = (Move){(uint8_t)source, (uint8_t)target, (uint8_t)count};
    shift(piles, step, *move);
    if (source < HOME && problem->has_autoplay) {
        autoplay(problem, piles);
    }
    return true;
}

/* Write the moves that a line comes to. Return how many, if they are legal and win; else -1. */
static ptrdiff_t winning_moves(const Problem *problem, Piles piles, const Line *line, Move *moves) {
    ptrdiff_t count = 0;
    for (size_t at = 0; at < line->size; at++) {
        if (!play(problem, &piles, line->steps[at], &moves[count])) {
            return -1;
        }
        count += moves[count].count > 0;
    }
    return piles.home == PACK ? count : -1;
}
