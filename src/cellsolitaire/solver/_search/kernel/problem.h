/* What a search is handed. Every rule arrives as a table: see problem.py. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SUITS = 4, RUNGS = 13, CARDS = 52, MAX_COLUMNS = 13, MAX_CELLS = 12, CONDITIONS = 2 };

/* What a card lies on, or moves to, when that is not another card. */
enum { ON_TABLE = CARDS, IN_CELL, AT_HOME };

/* A set of cards, with a bit for each. */
typedef uint64_t Cards;

static const Cards PACK = (UINT64_C(1) << CARDS) - 1;
/* The 13 clubs. Shifted left by a card, it is that card and the higher ones of its suit. */
static const Cards FIRST_SUIT = UINT64_C(0x1111111111111);

typedef struct {
    int columns, cells, take_back, has_autoplay;
    Cards bases[CARDS], takes[CARDS], enters_space;
    uint8_t limits[MAX_CELLS + 1][MAX_COLUMNS + 1];
    uint8_t limits_by_room[MAX_CELLS + MAX_COLUMNS + 1][MAX_COLUMNS + 1];
    Cards autoplay_needs[CARDS][CONDITIONS];

    Cards search_autoplay_needs[CARDS][CONDITIONS];
    int autoplay_is_unsafe, parking_can_wait;
} Problem;

/* A card, and where it goes with those on it. */
typedef struct {
    uint8_t card, target;
} Step;

/* Steps in an array, which its maker gives enough room and frees. */
typedef struct {
    Step *steps;
    size_t size;
} Line;

/* The set of just this card. */
static inline Cards only(int card) { return (Cards)1 << card; }

/* How many cards a set has. Not every processor has an instruction for this, so the bits are
   added in pairs, then in fours, then in bytes. */
static inline int count_of(Cards cards) {
    cards -= cards >> 1 & UINT64_C(0x5555555555555555);
    cards = (cards & UINT64_C(0x3333333333333333)) + (cards >> 2 & UINT64_C(0x3333333333333333));
    cards = (cards + (cards >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(cards * UINT64_C(0x0101010101010101) >> 56);
}

static inline int lowest(Cards cards) {
#if defined(__GNUC__)
    return __builtin_ctzll(cards);
#else
    return count_of(~cards & (cards - 1));
#endif
}

/* Remove the lowest card from a set that is not empty, and return it. */
static inline int take(Cards *cards) {
    int card = lowest(*cards);
    *cards &= *cards - 1;
    return card;
}

/* Multiplying by 2^64 over the golden ratio makes the top bits depend on every bit. */
static inline uint64_t scrambled(uint64_t bits) { return bits * UINT64_C(0x9e3779b97f4a7c15); }

/* The card that each foundation takes next. */
static inline Cards next_home(Cards home) {
    return (home << SUITS | (only(SUITS) - 1)) & ~home & PACK;
}

/* Whether either of a card's two conditions for autoplay holds. */
static inline bool is_met(const Cards needs[CONDITIONS], Cards home) {
    return !(needs[0] & ~home) || !(needs[1] & ~home);
}
