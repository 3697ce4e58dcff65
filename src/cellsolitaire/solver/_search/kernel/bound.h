/* A lower bound on the strokes that a win must still take. python/bound.py defines the terms and
   gives the reasoning. */
#ifndef BOUND_H
#define BOUND_H

#include "state.h"

/* The fewest of these runs that include an end of every deadlock among them. */
static int min_vertex_cover(const Cards deadlocks[CARDS], Cards runs) {
    int chosen = 0;
    Cards deadlocked = 0;
    for (Cards left = runs; left;) {
        deadlocked |= deadlocks[take(&left)];
    }
    for (runs &= deadlocked;;) {
        int busiest = -1, most = 1;
        Cards before = runs;
        for (Cards left = runs; left;) {
            int run = take(&left);
            Cards others = deadlocks[run] & runs;
            if (others & (others - 1)) {
                int count = count_of(others);
                busiest = count > most ? run : busiest;
                most = count > most ? count : most;
            } else {
                chosen += others != 0;
                runs &= ~(only(run) | others);
                left &= runs;
            }
        }
        if (!runs) {
            return chosen;
        }
        if (runs == before) {
            int with = 1 + min_vertex_cover(deadlocks, runs & ~only(busiest));
            int without =
                most + min_vertex_cover(deadlocks, runs & ~(only(busiest) | deadlocks[busiest]));
            return chosen + (with < without ? with : without);
        }
    }
}

/* The runs of one position. Each is known by its head, which is an unbuilt card. */
typedef struct {
    Cards cards[CARDS];     /* by head: the cards of its run */
    Cards deadlocks[CARDS]; /* by head: the runs that it is deadlocked with, unless blocking */
    Cards blocking;         /* the heads of the blocking runs */
} Runs;

/* What holds throughout one search. */
typedef struct {
    Cards waiting[CARDS];   /* by head: the cards that wait for its run */
    Cards waits_for[CARDS]; /* by card: the heads of the runs that it waits for */
    Runs at_start;
} LowerBound;

/* Give a run these cards, and work out whether it is blocking and what it is deadlocked with. */
static inline void set_run(const LowerBound *lower_bound, Runs *runs, Cards heads, int head,
                           Cards run) {
    Cards blockers = run & lower_bound->waiting[head], others = 0, deadlocks = 0;
    runs->blocking = (runs->blocking & ~only(head)) | (Cards)(blockers != 0) << head;
    runs->cards[head] = run;
    if (blockers) {
        return;
    }
    while (run) {
        others |= lower_bound->waits_for[take(&run)];
    }
    for (others &= heads; others;) {
        int other = take(&others);
        deadlocks |= (Cards)((runs->cards[other] & lower_bound->waiting[head]) != 0) << other;
    }
    for (Cards changed = (deadlocks ^ runs->deadlocks[head]) & heads; changed;) {
        runs->deadlocks[take(&changed)] ^= only(head);
    }
    runs->deadlocks[head] = deadlocks;
}

/* Fill in a lower_bound that is all zeros. */
static void start_lower_bound(LowerBound *lower_bound, const Context *context, Key start) {
    Cards runs[CARDS] = {0}, heads = unbuilt_cards(start);
    for (int card = 0; card < CARDS; card++) {
        int head = card;
        while (start.built & only(head)) {
            head = context->places[head][UNBUILT];
        }
        runs[head] |= only(card);
        for (int base = card; (base = context->places[base][UNBUILT]) < CARDS;) {
            lower_bound->waiting[card] |= FIRST_SUIT << base & PACK;
        }
        for (Cards waiting = lower_bound->waiting[card]; waiting;) {
            lower_bound->waits_for[take(&waiting)] |= only(card);
        }
    }
    for (Cards left = heads; left;) {
        int head = take(&left);
        set_run(lower_bound, &lower_bound->at_start, heads, head, runs[head]);
    }
}

static inline bool moves_runs(const Problem *problem) {
    return problem->limits[problem->cells][problem->columns] > 1;
}

/* Find a position's runs. Where cards move one at a time, return the strokes that the
   blocking runs need beyond one each. */
static inline int find_runs(const LowerBound *lower_bound, const Context *context,
                            const State *state, Runs *runs) {
    Cards heads = unbuilt_cards(state->key);
    int extra_strokes = 0;
    *runs = lower_bound->at_start;
    for (Cards tops = state->exposed; tops;) {
        int card = take(&tops);
        Cards run = only(card);
        while (state->key.built & only(card)) {
            card = under(context, state->key, card);
            run |= only(card);
        }
        if (heads & only(card) && run != runs->cards[card]) {
            set_run(lower_bound, runs, heads, card, run);
            Cards blockers = moves_runs(context->problem) ? 0 : run & lower_bound->waiting[card];
            extra_strokes += blockers ? count_of(blockers) - 1 : 0;
        }
    }
    return extra_strokes;
}

static int bound(const LowerBound *lower_bound, const Context *context, const State *state) {
    Runs runs;
    int extra_strokes = find_runs(lower_bound, context, state, &runs);
    Cards heads = unbuilt_cards(state->key);
    int blocking = count_of(runs.blocking & heads) + extra_strokes;
    return blocking + min_vertex_cover(runs.deadlocks, heads & ~runs.blocking);
}

/* The cards that could head a stroke that the bound has counted. */
static Cards counted_cards(const LowerBound *lower_bound, const Context *context,
                           const State *state) {
    Runs runs;
    find_runs(lower_bound, context, state, &runs);
    Cards heads = unbuilt_cards(state->key), others = heads & ~runs.blocking, counted = 0;
    bool carries = moves_runs(context->problem);
    while (heads) {
        int head = take(&heads);
        if (carries && lower_bound->waiting[head] & only(head)) {
            counted |= only(head);
        } else if (runs.blocking & only(head) || runs.deadlocks[head] & others) {
            counted |= runs.cards[head];
        }
    }
    return counted;
}

#endif
