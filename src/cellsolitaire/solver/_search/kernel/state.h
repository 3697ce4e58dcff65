/* Positions as the search sees them: the twin of state.py, which gives the reasoning. */
#ifndef STATE_H
#define STATE_H

#include "problem.h"

/* A card can lie in only eight ways, so three bits say where it is. */
enum { UNBUILT, CODE_TABLE, CODE_CELL, CODE_HOME, BUILT /* plus its base's suit */, CODES = 8 };

/* All that tells two positions of one search apart: a set of cards for each bit. */
typedef struct {
    Cards ones, twos, built;
} Key;

/* Where the cards lay at the start, which is where the unbuilt ones still lie. */
typedef struct {
    const Problem *problem;
    uint8_t places[CARDS][CODES];
    Cards takes[CARDS]; /* by card: those that may be built on it */
} Origin;

typedef struct {
    Key key;
    Cards exposed; /* in columns */
    int spaces, empty_cells;
} State;

static inline Cards unbuilt_cards(Key key) { return ~(key.ones | key.twos | key.built) & PACK; }
static inline Cards feet(Key key) { return key.ones & ~(key.twos | key.built); }
static inline Cards held_cards(Key key) { return key.twos & ~(key.ones | key.built); }
static inline Cards home_cards(Key key) { return key.ones & key.twos & ~key.built; }

static inline bool is_won(const State *state) { return home_cards(state->key) == PACK; }

static inline int under(const Origin *origin, Key key, int card) {
    Cards code = (key.ones >> card & 1) + 2 * (key.twos >> card & 1) + 4 * (key.built >> card & 1);
    return origin->places[card][code];
}

static inline void lay(Key *key, int card, int place) {
    Cards code = (Cards)(place < CARDS ? BUILT + place % SUITS : CODE_TABLE + place - ON_TABLE);
    key->ones = (key->ones & ~only(card)) | (code & 1) << card;
    key->twos = (key->twos & ~only(card)) | (code >> 1 & 1) << card;
    key->built = (key->built & ~only(card)) | (code >> 2) << card;
}

static inline State state_of(const Problem *problem, Key key, Cards exposed) {
    int spaces = problem->columns - count_of(feet(key));
    return (State){key, exposed, spaces, problem->cells - count_of(held_cards(key))};
}

static State first_state(const Problem *problem, const uint8_t places[CARDS], Origin *origin) {
    Key key = {0, 0, 0};
    Cards covered = 0;
    *origin = (Origin){.problem = problem};
    for (int card = 0; card < CARDS; card++) {
        int place = places[card], rung_above = (card / SUITS + 1) % RUNGS;
        origin->places[card][UNBUILT] = (uint8_t)place;
        for (int code = CODE_TABLE; code < CODES; code++) {
            int base = SUITS * rung_above + code - BUILT;
            origin->places[card][code] =
                (uint8_t)(code < BUILT ? ON_TABLE + code - CODE_TABLE : base);
        }
        if (place >= CARDS || problem->bases[card] & only(place)) {
            lay(&key, card, place);
        }
        covered |= only(place);
        for (Cards bases = problem->bases[card]; bases;) {
            origin->takes[take(&bases)] |= only(card);
        }
    }
    return state_of(problem, key, PACK & ~(covered | held_cards(key) | home_cards(key)));
}

/* Move the cards from `head` up to `top`, checking nothing. The step is added to `line`
   unless that is NULL. Return what `head` lay on. */
static inline int carry(const Origin *origin, State *state, int head, int top, int target,
                        Line *line) {
    int source = under(origin, state->key, head);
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
        due |= (Cards)is_met(problem->sending_needs[card], home) << card;
    }
    return due;
}

static inline Cards waiting_cards(const Problem *problem, const State *state) {
    return due_home(problem, home_cards(state->key), state->exposed | held_cards(state->key));
}

static inline void send_home(const Origin *origin, State *state, Line *line) {
    for (Cards due; (due = waiting_cards(origin->problem, state));) {
        carry(origin, state, lowest(due), lowest(due), AT_HOME, line);
    }
}

static inline void drop_held(const Origin *origin, State *state, Line *line) {
    for (Cards held = origin->problem->lifts_can_wait ? held_cards(state->key) : 0; held;) {
        int card = take(&held);
        Cards bases = origin->problem->bases[card] & state->exposed;
        if (bases) {
            carry(origin, state, card, card, lowest(bases), line);
            held = held_cards(state->key);
        }
    }
}

#endif
