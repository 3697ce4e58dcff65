/* How promising a position looks: the twin of estimate.py. */
#ifndef ESTIMATE_H
#define ESTIMATE_H

#include "state.h"

/* In the order of Weights in _weights.py, which says what each one prices. */
typedef struct {
    uint16_t stroke, bound, indirect;
    uint16_t card, held, high_held, column, low_foot, cramped, full;
    uint16_t unbuilt, blocks, blocks_suit, traps, covers, covers_later, stranded;
    uint16_t same_work, same_home, familiar;
} Weights;

enum { BUCKET_BITS = 11 };

/* Scores each position of one search in turn. */
typedef struct {
    Weights weights;
    /* By card: its price while it is unbuilt, and the cards that lay above it at the start. */
    int price[CARDS];
    Cards above[CARDS];
    /* The last position's unbuilt cards, and their price: the next differs in few. */
    Cards unbuilt;
    int unbuilt_price;
    uint32_t same_work[1 << BUCKET_BITS], same_home[1 << BUCKET_BITS], times_exposed[CARDS];
} Estimator;

/* Fill in an estimator that has its weights, and is otherwise all zeros. */
static void start_estimator(Estimator *estimator, const Origin *origin) {
    const Weights *weights = &estimator->weights;
    for (int card = 0; card < CARDS; card++) {
        Cards beneath = 0;
        for (int base = card; (base = origin->places[base][UNBUILT]) < CARDS;) {
            beneath |= only(base);
            estimator->above[base] |= only(card);
        }
        Cards lower = beneath & (only(card - card % SUITS) - 1);
        bool is_trapped = lower && !(origin->problem->bases[card] & ~beneath);
        estimator->price[card] = weights->unbuilt + weights->blocks * count_of(lower) +
                                 (lower & FIRST_SUIT << card % SUITS ? weights->blocks_suit : 0) +
                                 (is_trapped ? weights->traps : 0);
    }
}

static inline int price_of_room(const Weights *weights, const State *state) {
    int room = state->empty_cells + state->spaces;
    int price = (room <= 1) * weights->cramped + (room == 0) * weights->full;
    for (Cards cards = held_cards(state->key); cards;) {
        price += weights->held + weights->high_held * (take(&cards) / SUITS);
    }
    for (Cards cards = feet(state->key); cards;) {
        price += weights->column + weights->low_foot * (RUNGS - 1 - take(&cards) / SUITS);
    }
    return price;
}

static inline int price_of_work(Estimator *estimator, Cards unbuilt, Cards home) {
    const Weights *weights = &estimator->weights;
    for (Cards changed = unbuilt ^ estimator->unbuilt; changed;) {
        int card = take(&changed), price = estimator->price[card];
        estimator->unbuilt_price += unbuilt & only(card) ? price : -price;
    }
    estimator->unbuilt = unbuilt;
    Cards covers = 0, covers_later = 0;
    for (Cards cards = next_home(home); cards;) {
        int card = take(&cards);
        covers |= estimator->above[card];
        covers_later |= card + SUITS < CARDS ? estimator->above[card + SUITS] : 0;
    }
    return estimator->unbuilt_price + weights->card * (CARDS - count_of(home)) +
           weights->covers * count_of(covers & unbuilt) +
           weights->covers_later * count_of(covers_later & unbuilt);
}

static inline uint64_t times_met(uint32_t counts[1 << BUCKET_BITS], Cards cards) {
    return counts[scrambled(cards) >> (64 - BUCKET_BITS)]++;
}

static inline uint32_t estimate(Estimator *estimator, const Problem *problem, const State *state) {
    const Weights *weights = &estimator->weights;
    Cards home = home_cards(state->key), unbuilt = unbuilt_cards(state->key);
    int price = price_of_room(weights, state) + price_of_work(estimator, unbuilt, home);
    int stranded = problem->columns;
    uint32_t least_seen = state->exposed ? UINT32_MAX : 0;
    for (Cards cards = state->exposed; cards;) {
        int card = take(&cards);
        uint32_t seen = estimator->times_exposed[card]++;
        least_seen = seen < least_seen ? seen : least_seen;
        stranded -= (int)(unbuilt >> card & ((problem->bases[card] & state->exposed) != 0));
    }
    uint64_t staleness = weights->same_work * times_met(estimator->same_work, unbuilt) +
                         weights->same_home * times_met(estimator->same_home, home) +
                         weights->familiar * (uint64_t)least_seen;
    return (uint32_t)(price + weights->stranded * stranded) + (uint32_t)(staleness / 256);
}

#endif
