/* What the search is handed. Every rule arrives as a table: see _packing.py. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include <stdint.h>

enum { SUITS = 4, RANKS = 13, CARDS = 52, MAX_COLUMNS = 13, MAX_CELLS = 12, SAFE_RULES = 2 };

/* What a card lies on, or moves to, when that is not another card. */
enum { SPACE = CARDS, CELL, HOME, SAFELY_HOME, NOTHING };

/* A set of cards, with a bit for each. */
typedef uint64_t Cards;

/* In the order of Weights in _weights.py, which says what each one prices. */
typedef struct {
    int move, card, held, column, low_foot, unbuilt, blocks, traps, blocks_suit, covers, cramped,
        same_work, familiar;
} Weights;

typedef struct {
    int columns, cells;
    uint8_t height[CARDS];
    Cards bases[CARDS];
    uint8_t enters_space[CARDS];
    uint8_t safe_at[CARDS][SAFE_RULES][SUITS];
    uint8_t limits[MAX_CELLS + 1][MAX_COLUMNS + 1];
    uint8_t rests_on[CARDS];
    Cards lower[CARDS];
    /* By suit, then by height; NOTHING after the last. */
    uint8_t foundations[SUITS][RANKS + 1];
    Weights weights;
} Problem;

/* Multiplying by this spreads a number over all 64 bits, for hashing. */
#define GOLDEN UINT64_C(0x9e3779b97f4a7c15)

static inline Cards only(int card) { return (Cards)1 << card; }

static inline int lowest(Cards cards) {
#if defined(__GNUC__)
    return __builtin_ctzll(cards);
#else
    int card = 0;
    while (!(cards & 0xff)) {
        cards >>= 8;
        card += 8;
    }
    while (!(cards & 1)) {
        cards >>= 1;
        card++;
    }
    return card;
#endif
}

/* Remove the lowest card from a set that is not empty, and return it. */
static inline int take(Cards *cards) {
    int card = lowest(*cards);
    *cards &= *cards - 1;
    return card;
}

#endif
