/* Positions as the search sees them. python/state.py explains the sets and the functions. */
#pragma once

#include "problem.h"

/* A card can be in only eight places, so a code of three bits says where it is: still unbuilt
   where it lay at the start, on the table, in a cell, at home, or built on the card one rung up
   in any of the four suits. */
enum { AS_AT_START, CODE_TABLE, CODE_CELL, CODE_HOME, BUILT /* plus its base's suit */, CODES = 8 };

/* The codes of all 52 cards, which are the whole position. `ones` is the set of cards whose code
   has the bit worth 1, `twos` has the bit worth 2, and `built` has the bit worth 4. */
typedef struct {
    Cards ones, twos, built;
} Key;

/* What is needed to read a key. `places[card][AS_AT_START]` is set for built cards too.
   It stays the same throughout one search. */
typedef struct {
    const Problem *problem;
    uint8_t places[CARDS][CODES]; /* by card and code: the place that the code stands for */
} Context;

typedef struct {
    Key key;
    Cards exposed; /* in columns */
    int spaces, empty_cells;
} State;

static inline Cards unbuilt_cards(Key key) { return ~(key.ones | key.twos | key.built) & PACK; }
static inline Cards bottom_cards(Key key) { return key.ones & ~(key.twos | key.built); }
static inline Cards cell_cards(Key key) { return key.twos & ~(key.ones | key.built); }
static inline Cards home_cards(Key key) { return key.ones & key.twos & ~key.built; }

static inline bool is_won(const State *state) { return home_cards(state->key) == PACK; }

static inline int under(const Context *context, Key key, int card) {
    Cards code = (key.ones >> card & 1) + 2 * (key.twos >> card & 1) + 4 * (key.built >> card & 1);
    return context->places[card][code];
}

/* Record that a card now lies on a place. */
static inline void lay(Key *key, int card, int place) {
    Cards code = (Cards)(place < CARDS ? BUILT + place % SUITS : CODE_TABLE + place - ON_TABLE);
    key->ones = (key->ones & ~only(card)) | (code & 1) << card;
    key->twos = (key->twos & ~only(card)) | (code >> 1 & 1) << card;
    key->built = (key->built & ~only(card)) | (code >> 2) << card;
}

static inline State state_of(const Problem *problem, Key key, Cards exposed) {
    int spaces = problem->columns - count_of(bottom_cards(key));
    return (State){key, exposed, spaces, problem->cells - count_of(cell_cards(key))};
}

static State first_state(const Problem *problem, const uint8_t places[CARDS], Context *context) {
    Key key = {0, 0, 0};
    Cards covered = 0;
    *context = (Context){.problem = problem};
    for (int card = 0; card < CARDS; card++) {
        int place = places[card], rung_above = (card / SUITS + 1) % RUNGS;
        context->places[card][AS_AT_START] = (uint8_t)place;
        for (int code = CODE_TABLE; code < CODES; code++) {
            int base = SUITS * rung_above + code - BUILT;
            context->places[card][code] =
                (uint8_t)(code < BUILT ? ON_TABLE + code - CODE_TABLE : base);
        }
        if (place >= CARDS || problem->bases[card] & only(place)) {
            lay(&key, card, place);
        }
        covered |= only(place);
    }
    return state_of(problem, key, PACK & ~(covered | cell_cards(key) | home_cards(key)));
}

/* Move the cards from `head` up to `top`, checking nothing. The step is added to `line`
   unless that is NULL. Return what `head` lay on. */
static inline int carry(const Context *context, State *state, int head, int top, int target,
                        Line *line) {
    int source = under(context, state->key, head);
    lay(&state->key, head, target);
    state->spaces += (source == ON_TABLE) - (target == ON_TABLE);
    state->empty_cells += (source == IN_CELL) - (target == IN_CELL);
    Cards exposed = (state->exposed | only(source)) & ~(only(top) | only(target));
    state->exposed = (exposed | (Cards)(target <= ON_TABLE) << top) & PACK;
    if (line) {
        line->steps[line->size++] = (Step){(uint8_t)head, (uint8_t)target};
    }
    return source;
}

/* The cards that go home as soon as they are uncovered. */
static inline Cards due_home(const Problem *problem, Cards home, Cards among) {
    Cards due = 0;
    for (Cards next = next_home(home) & among; next;) {
        int card = take(&next);
        due |= (Cards)is_met(problem->search_autoplay_needs[card], home) << card;
    }
    return due;
}

static inline Cards waiting_cards(const Problem *problem, const State *state) {
    return due_home(problem, home_cards(state->key), state->exposed | cell_cards(state->key));
}

static inline void send_home(const Context *context, State *state, Line *line) {
    for (Cards due; (due = waiting_cards(context->problem, state));) {
        carry(context, state, lowest(due), lowest(due), AT_HOME, line);
    }
}

static inline void build_from_cells(const Context *context, State *state, Line *line) {
    for (Cards untried = context->problem->parking_can_wait ? cell_cards(state->key) : 0;
         untried;) {
        int card = take(&untried);
        Cards bases = context->problem->bases[card] & state->exposed;
        if (bases) {
            carry(context, state, card, card, lowest(bases), line);
            untried = cell_cards(state->key);
        }
    }
}
