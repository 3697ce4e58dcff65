/* How promising a position looks. python/estimate.py explains each step. */
#pragma once

#include "state.h"

/* In the order of Weights in weights.py, which says what each one prices. */
typedef struct {
    uint16_t stroke, bound, indirect_delay;
    uint16_t card, cell_card, cell_card_rung, column, low_bottom_card, little_room, no_room;
    uint16_t unbuilt, blocks, blocks_suit, trapped, covers_next, covers_second, stranded;
    uint16_t seen_unbuilt, seen_home, seen_exposed;
} Weights;

enum { BUCKET_BITS = 11 };

/* Scores each position of one search in turn. */
typedef struct {
    Weights weights;
    /* By card: its price while it is unbuilt, and the cards that lay above it at the start. */
    int price[CARDS];
    Cards above[CARDS];
    /* The last position's unbuilt cards, and their total price, which is adjusted for the next. */
    Cards unbuilt;
    int unbuilt_price;
    uint32_t seen_unbuilt[1 << BUCKET_BITS], seen_home[1 << BUCKET_BITS], times_exposed[CARDS];
} Estimator;

/* Fill in an estimator that has its weights, and is otherwise all zeros. */
static void start_estimator(Estimator *estimator, const Context *context) {
    const Weights *weights = &estimator->weights;
    for (int card = 0; card < CARDS; card++) {
        Cards beneath = 0;
        for (int base = card; (base = context->places[base][AS_AT_START]) < CARDS;) {
            beneath |= only(base);
            estimator->above[base] |= only(card);
        }
        Cards lower = beneath & (only(card - card % SUITS) - 1);
        bool is_trapped = lower && !(context->problem->bases[card] & ~beneath);
        estimator->price[card] = weights->unbuilt + weights->blocks * count_of(lower) +
                                 (lower & FIRST_SUIT << card % SUITS ? weights->blocks_suit : 0) +
                                 (is_trapped ? weights->trapped : 0);
    }
}

static inline int price_of_room(const Weights *weights, const State *state) {
    int room = state->empty_cells + state->spaces;
    int price = (room <= 1) * weights->little_room + (room == 0) * weights->no_room;
    for (Cards cards = cell_cards(state->key); cards;) {
        price += weights->cell_card + weights->cell_card_rung * (take(&cards) / SUITS);
    }
    for (Cards cards = bottom_cards(state->key); cards;) {
        price += weights->column + weights->low_bottom_card * (RUNGS - 1 - take(&cards) / SUITS);
    }
    return price;
}

static inline int price_of_cards(Estimator *estimator, Cards unbuilt, Cards home) {
    const Weights *weights = &estimator->weights;
    for (Cards changed = unbuilt ^ estimator->unbuilt; changed;) {
        int card = take(&changed), price = estimator->price[card];
        estimator->unbuilt_price += unbuilt & only(card) ? price : -price;
    }
    estimator->unbuilt = unbuilt;
    Cards covers_next = 0, covers_second = 0;
    for (Cards cards = next_home(home); cards;) {
        int card = take(&cards);
        covers_next |= estimator->above[card];
        covers_second |= card + SUITS < CARDS ? estimator->above[card + SUITS] : 0;
    }
    return estimator->unbuilt_price + weights->card * (CARDS - count_of(home)) +
           weights->covers_next * count_of(covers_next & unbuilt) +
           weights->covers_second * count_of(covers_second & unbuilt);
}

static inline uint64_t times_met(uint32_t counts[1 << BUCKET_BITS], Cards cards) {
    return counts[scrambled(cards) >> (64 - BUCKET_BITS)]++;
}

static inline uint32_t estimate(Estimator *estimator, const Problem *problem, const State *state) {
    const Weights *weights = &estimator->weights;
    Cards home = home_cards(state->key), unbuilt = unbuilt_cards(state->key);
    int price = price_of_room(weights, state) + price_of_cards(estimator, unbuilt, home);
    int stranded = problem->columns;
    uint32_t least_seen = state->exposed ? UINT32_MAX : 0;
    for (Cards cards = state->exposed; cards;) {
        int card = take(&cards);
        uint32_t seen = estimator->times_exposed[card]++;
        least_seen = seen < least_seen ? seen : least_seen;
        stranded -= (int)(unbuilt >> card & ((problem->bases[card] & state->exposed) != 0));
    }
    uint64_t staleness = weights->seen_unbuilt * times_met(estimator->seen_unbuilt, unbuilt) +
                         weights->seen_home * times_met(estimator->seen_home, home) +
                         weights->seen_exposed * (uint64_t)least_seen;
    return (uint32_t)(price + weights->stranded * stranded) + (uint32_t)(staleness / 256);
}
