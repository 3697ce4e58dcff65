/* How many strokes a win must still take: the twin of bound.py, which gives the reasoning. */
#ifndef BOUND_H
#define BOUND_H

#include "state.h"

/* The fewest of these runs that touch every knot. `knots` has a bit for each run. */
static int fewest_to_cut(const Cards knots[CARDS], Cards runs) {
    int cut = 0;
    Cards knotted = 0;
    for (Cards left = runs; left;) {
        knotted |= knots[take(&left)];
    }
    for (runs &= knotted;;) {
        int busiest = -1, most = 1;
        Cards before = runs;
        for (Cards left = runs; left;) {
            int run = take(&left);
            Cards others = knots[run] & runs;
            if (others & (others - 1)) {
                int count = count_of(others);
                busiest = count > most ? run : busiest;
                most = count > most ? count : most;
            } else {
                cut += others != 0;
                runs &= ~(only(run) | others);
                left &= runs;
            }
        }
        if (!runs) {
            return cut;
        }
        if (runs == before) {
            int with = 1 + fewest_to_cut(knots, runs & ~only(busiest));
            int without = most + fewest_to_cut(knots, runs & ~(only(busiest) | knots[busiest]));
            return cut + (with < without ? with : without);
        }
    }
}

/* The runs that have an unbuilt head, each known by that card. */
typedef struct {
    Cards cards[CARDS], knots[CARDS];
    Cards blocking; /* Their knots are not kept up to date. */
} Runs;

/* What holds throughout one search. */
typedef struct {
    Cards waiting[CARDS];   /* by head: the cards that go home after one beneath it */
    Cards waits_for[CARDS]; /* the same, from the other end */
    Runs at_start;
} Bounder;

static inline void set_run(const Bounder *bounder, Runs *runs, Cards heads, int head, Cards run) {
    Cards blockers = run & bounder->waiting[head], others = 0, knots = 0;
    runs->blocking = (runs->blocking & ~only(head)) | (Cards)(blockers != 0) << head;
    runs->cards[head] = run;
    if (blockers) {
        return;
    }
    while (run) {
        others |= bounder->waits_for[take(&run)];
    }
    for (others &= heads; others;) {
        int other = take(&others);
        knots |= (Cards)((runs->cards[other] & bounder->waiting[head]) != 0) << other;
    }
    for (Cards changed = (knots ^ runs->knots[head]) & heads; changed;) {
        runs->knots[take(&changed)] ^= only(head);
    }
    runs->knots[head] = knots;
}

/* Fill in a bounder that is all zeros. */
static void start_bounder(Bounder *bounder, const Origin *origin, Key start) {
    Cards runs[CARDS] = {0}, heads = unbuilt_cards(start);
    for (int card = 0; card < CARDS; card++) {
        int head = card;
        while (start.built & only(head)) {
            head = origin->places[head][UNBUILT];
        }
        runs[head] |= only(card);
        for (int base = card; (base = origin->places[base][UNBUILT]) < CARDS;) {
            bounder->waiting[card] |= FIRST_SUIT << base & PACK;
        }
        for (Cards waiting = bounder->waiting[card]; waiting;) {
            bounder->waits_for[take(&waiting)] |= only(card);
        }
    }
    for (Cards left = heads; left;) {
        int head = take(&left);
        set_run(bounder, &bounder->at_start, heads, head, runs[head]);
    }
}

static inline bool moves_runs(const Problem *problem) {
    return problem->limits[problem->cells][problem->columns] > 1;
}

/* Find a position's runs. Return the strokes that they add where cards move singly. */
static inline int find_runs(const Bounder *bounder, const Origin *origin, const State *state,
                            Runs *runs) {
    Cards heads = unbuilt_cards(state->key);
    int singly = 0;
    *runs = bounder->at_start;
    for (Cards tops = state->exposed; tops;) {
        int card = take(&tops);
        Cards run = only(card);
        while (state->key.built & only(card)) {
            card = under(origin, state->key, card);
            run |= only(card);
        }
        if (heads & only(card) && run != runs->cards[card]) {
            set_run(bounder, runs, heads, card, run);
            Cards blockers = moves_runs(origin->problem) ? 0 : run & bounder->waiting[card];
            singly += blockers ? count_of(blockers) - 1 : 0;
        }
    }
    return singly;
}

static int bound(const Bounder *bounder, const Origin *origin, const State *state) {
    Runs runs;
    int singly = find_runs(bounder, origin, state, &runs);
    Cards heads = unbuilt_cards(state->key);
    int blocking = count_of(runs.blocking & heads) + singly;
    return blocking + fewest_to_cut(runs.knots, heads & ~runs.blocking);
}

/* The cards whose strokes the bound may have counted. */
static Cards counted_cards(const Bounder *bounder, const Origin *origin, const State *state) {
    Runs runs;
    find_runs(bounder, origin, state, &runs);
    Cards heads = unbuilt_cards(state->key), others = heads & ~runs.blocking, counted = 0;
    bool carries = moves_runs(origin->problem);
    while (heads) {
        int head = take(&heads);
        if (carries && bounder->waiting[head] & only(head)) {
            counted |= only(head);
        } else if (runs.blocking & only(head) || runs.knots[head] & others) {
            counted |= runs.cards[head];
        }
    }
    return counted;
}

#endif
