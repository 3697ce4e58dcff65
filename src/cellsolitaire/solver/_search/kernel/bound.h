/* A lower bound on the strokes that a win must still take. python/bound.py defines the terms and
   gives the reasoning. */
#pragma once

#include "state.h"

/* A count of strokes, and the cards that could head them. */
typedef struct {
    int strokes;
    Cards movable;
} Bound;

/* The fewest of these runs that include an end of every deadlock among them, and the heads of the
   runs that could be among those. The result is a Bound whose `movable` holds only heads. */
static Bound min_vertex_cover(const Cards deadlocks[CARDS], Cards runs) {
    for (Cards left = runs; left;) {
        int run = take(&left);
        Cards partners = deadlocks[run] & runs;
        if (!partners) {
            runs &= ~only(run);
        } else if (!(partners & (partners - 1))) {
            runs &= ~(only(run) | partners);
            Bound rest = min_vertex_cover(deadlocks, runs);
            bool is_as_good = !(deadlocks[lowest(partners)] & runs & ~rest.movable);
            return (Bound){rest.strokes + 1, rest.movable | partners | (Cards)is_as_good << run};
        }
    }
    if (!runs) {
        return (Bound){0, 0};
    }
    int run = 0, most = 0;
    for (Cards left = runs; left;) {
        int other = take(&left), count = count_of(deadlocks[other] & runs);
        run = count > most ? other : run;
        most = count > most ? count : most;
    }
    Cards partners = deadlocks[run] & runs;
    Bound with = min_vertex_cover(deadlocks, runs & ~only(run));
    Bound without = min_vertex_cover(deadlocks, runs & ~(only(run) | partners));
    with = (Bound){with.strokes + 1, with.movable | only(run)};
    without = (Bound){without.strokes + most, without.movable | partners};
    if (with.strokes == without.strokes) {
        return (Bound){with.strokes, with.movable | without.movable};
    }
    return with.strokes < without.strokes ? with : without;
}

/* What holds throughout one search. A run is known by its head, which is an unbuilt card. */
typedef struct {
    Cards waiting[CARDS];   /* by head: the cards that wait for its run */
    Cards waits_for[CARDS]; /* by card: the heads of the runs that it waits for */
    Cards must_lead;        /* the cards that, as a head, must themselves make a stroke */
    bool moves_runs;
    /* The rest describe the start. */
    Cards runs[CARDS];      /* by head: the cards of its run */
    Cards waited_by[CARDS]; /* by head: the heads of the runs that wait for its run */
    Cards deadlocks[CARDS]; /* by head: the heads of the runs that it is deadlocked with */
    Cards blocking;         /* the heads of the blocking runs */
    Cards long_runs;        /* the heads of the runs of several cards */
} LowerBound;

static inline Cards runs_awaited_by(const LowerBound *lower_bound, Cards run) {
    Cards heads = 0;
    while (run) {
        heads |= lower_bound->waits_for[take(&run)];
    }
    return heads;
}

/* Fill in a LowerBound that is all zeros. */
static void start_lower_bound(LowerBound *self, const Context *context, Key start) {
    const Problem *problem = context->problem;
    self->moves_runs = problem->limits[problem->cells][problem->columns] > 1;
    for (int card = 0; card < CARDS; card++) {
        int head = card;
        while (start.built & only(head)) {
            head = context->places[head][AS_AT_START];
        }
        self->runs[head] |= only(card);
        self->long_runs |= (Cards)(head != card) << head;
        for (int beneath = card; (beneath = context->places[beneath][AS_AT_START]) < CARDS;) {
            self->waiting[card] |= FIRST_SUIT << beneath & PACK;
        }
        for (Cards waiting = self->waiting[card]; waiting;) {
            self->waits_for[take(&waiting)] |= only(card);
        }
        self->must_lead |= self->moves_runs ? self->waiting[card] & only(card) : 0;
    }
    for (Cards heads = unbuilt_cards(start); heads;) {
        int head = take(&heads);
        /* For now this is only what the run waits for. The last loop keeps the mutual waits. */
        self->deadlocks[head] = runs_awaited_by(self, self->runs[head]) & unbuilt_cards(start);
        self->blocking |= self->deadlocks[head] & only(head);
        for (Cards awaited = self->deadlocks[head]; awaited;) {
            self->waited_by[take(&awaited)] |= only(head);
        }
    }
    for (int head = 0; head < CARDS; head++) {
        self->deadlocks[head] &= self->waited_by[head];
    }
}

static Bound bound(const LowerBound *self, const Context *context, const State *state) {
    Cards heads = unbuilt_cards(state->key), blocking = self->blocking & heads;
    /* Find the runs that have grown or shrunk since the start. */
    Cards changed = 0, runs[CARDS];
    int extra_strokes = 0;
    for (Cards tops = state->exposed & (state->key.built | (self->long_runs & heads)); tops;) {
        int card = take(&tops);
        Cards run = only(card);
        while (state->key.built & only(card)) {
            card = under(context, state->key, card);
            run |= only(card);
        }
        if (heads & only(card) && run != self->runs[card]) {
            Cards blockers = run & self->waiting[card];
            changed |= only(card);
            runs[card] = run;
            blocking = (blocking & ~only(card)) | (Cards)(blockers != 0) << card;
            extra_strokes += blockers && !self->moves_runs ? count_of(blockers) - 1 : 0;
        }
    }

    /* Bring the deadlocks of those runs up to date. */
    Cards others = heads & ~blocking, deadlocks[CARDS];
    memcpy(deadlocks, self->deadlocks, sizeof deadlocks);
    for (Cards left = changed & others; left;) {
        int head = take(&left);
        Cards waited_by = self->waited_by[head] & ~changed;
        for (Cards rest = changed & others; rest;) {
            int other = take(&rest);
            waited_by |= (Cards)((runs[other] & self->waiting[head]) != 0) << other;
        }
        Cards partners = runs_awaited_by(self, runs[head]) & waited_by & others;
        for (Cards differ = (partners ^ deadlocks[head]) & others; differ;) {
            deadlocks[take(&differ)] ^= only(head);
        }
        deadlocks[head] = partners;
    }

    Bound cover = min_vertex_cover(deadlocks, others);
    Cards movable = blocking | cover.movable;
    for (Cards left = movable & ~self->must_lead & (changed | self->long_runs); left;) {
        int head = take(&left);
        movable |= changed & only(head) ? runs[head] : self->runs[head];
    }
    return (Bound){count_of(blocking) + extra_strokes + cover.strokes, movable};
}
