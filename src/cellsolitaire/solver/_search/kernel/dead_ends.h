/* Spotting a position that needs more strokes than it can afford, by playing it under generous
   rules. python/dead_ends.py defines the terms and gives the reasoning. */
#pragma once

#include "bound.h"

typedef struct {
    Cards uncovered, gone, has_base, movable;
} Game;

static inline Cards could_be_home(Cards uncovered) {
    Cards missing = ~uncovered;
    for (int shift = SUITS; shift < CARDS; shift *= 2) {
        missing |= missing << shift;
    }
    return ~missing & PACK;
}

static inline void take_off(const Context *context, Key key, Game *game, Cards cards) {
    game->gone |= cards;
    for (cards &= ~bottom_cards(key); cards;) {
        int beneath = under(context, key, take(&cards));
        game->uncovered |= only(beneath);
        game->has_base |= context->problem->takes[beneath];
    }
}

/* What these cards are built on, found for all of them at once. A built card's code gives the suit
   of its base, which is one rung up. */
static inline Cards bases_under(Key key, Cards cards) {
    Cards bases = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        Cards on_suit = cards & key.built & (suit & 1 ? key.ones : ~key.ones) &
                        (suit & 2 ? key.twos : ~key.twos);
        /* A rung has at most one such card. Adding 7 carries its bit to the rung's top bit. */
        bases |= ((on_suit + 7 * FIRST_SUIT) & 8 * FIRST_SUIT) << (1 + suit);
    }
    return (bases | bases >> CARDS) & PACK;
}

/* The cards that head a run of at most this many. */
static inline Cards heads_within(Key key, const Game *game, int limit) {
    Cards heads = game->uncovered & ~game->gone;
    for (Cards layer = heads; layer & key.built && --limit > 0;) {
        layer = bases_under(key, layer) & ~game->gone;
        heads |= layer;
    }
    return heads;
}

/* Play on. If stuck, return false, with the cards that could make a stroke there in `able`. */
static bool play_on(const Context *context, const State *state, Game *game, bool counts_parked,
                    Cards *able) {
    const Problem *problem = context->problem;
    Key key = state->key;
    Cards parked[MAX_CELLS + MAX_COLUMNS]; /* One card of each set takes up room. */
    int parked_count = 0;
    for (Cards home; (home = could_be_home(game->uncovered)) != PACK;) {
        Cards free_to_go = home | (game->movable & game->has_base);
        Cards leaving = game->uncovered & ~game->gone & free_to_go;
        if (!leaving) {
            for (int i = parked_count; i--;) {
                if (parked[i] & home) {
                    parked[i] = parked[--parked_count];
                }
            }
            int spaces = problem->columns - count_of(bottom_cards(key) & ~game->gone);
            int room =
                problem->cells - count_of(cell_cards(key) & ~free_to_go) + spaces - parked_count;
            Cards heads =
                heads_within(key, game, problem->limits_by_room[room][spaces]) & game->has_base;
            leaving = heads & game->movable;
            if (!leaving && room) {
                int limit = spaces ? problem->limits_by_room[room - 1][spaces - 1] : 1;
                heads |= heads_within(key, game, limit);
                leaving = heads & game->movable;
                if (counts_parked) {
                    parked[parked_count++] = leaving;
                }
            }
            if (!leaving) {
                *able = heads | (cell_cards(key) & (spaces ? PACK : game->has_base));
                return false;
            }
        }
        take_off(context, key, game, leaving);
    }
    return true;
}

static bool is_dead_end(const Context *context, const State *state, Bound bound, int spare) {
    const Cards *takes = context->problem->takes;
    if (spare > (context->problem->take_back ? 0 : 1)) {
        return false;
    }
    Cards gone = cell_cards(state->key) | home_cards(state->key), able, unused;
    Game game = {.uncovered = state->exposed | gone, .gone = gone, .movable = bound.movable};
    for (Cards left = state->exposed; left;) {
        game.has_base |= takes[take(&left)];
    }
    if (play_on(context, state, &game, !spare, &able)) {
        return false;
    }
    while (spare && able) {
        int card = lowest(able);
        Cards chosen = bound.deadlocked & only(card) ? bound.deadlocked : only(card);
        able &= ~chosen;
        Game trial = game;
        trial.movable |= chosen;
        trial.has_base |= cell_cards(state->key) & chosen ? takes[card] : 0;
        if (play_on(context, state, &trial, true, &unused)) {
            return false;
        }
    }
    return true;
}
