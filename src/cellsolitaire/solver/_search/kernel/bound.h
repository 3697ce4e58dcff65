/* A lower bound on the strokes that a win must still take. python/bound.py defines the terms and
   gives the reasoning. */
#pragma once

#include "state.h"

typedef struct {
    int strokes;
    Cards movable, deadlocked;
} Bound;

/* The fewest runs that break every deadlock, and the candidates for being among so few. */
typedef struct {
    int size;
    Cards candidates;
} Cover;

static Cover min_vertex_cover(const Cards deadlocks[CARDS], Cards runs) {
    int hub = 0, most = 0;
    for (Cards left = runs; left;) {
        int run = take(&left);
        Cards partners = deadlocks[run] & runs;
        if (partners && !(partners & (partners - 1))) {
            /* It has just one partner: see `_cover_with_leaf`. */
            Cards rest = runs & ~(only(run) | partners);
            Cover cover = min_vertex_cover(deadlocks, rest);
            bool is_as_good = !(deadlocks[lowest(partners)] & rest & ~cover.candidates);
            return (Cover){cover.size + 1, cover.candidates | partners | (Cards)is_as_good << run};
        }
        if (partners && count_of(partners) > most) {
            hub = run;
            most = count_of(partners);
        }
    }
    if (!most) {
        return (Cover){0, 0};
    }
    Cards partners = deadlocks[hub] & runs;
    Cover with = min_vertex_cover(deadlocks, runs & ~only(hub));
    Cover without = min_vertex_cover(deadlocks, runs & ~(only(hub) | partners));
    with = (Cover){with.size + 1, with.candidates | only(hub)};
    without = (Cover){without.size + most, without.candidates | partners};
    if (with.size == without.size) {
        return (Cover){with.size, with.candidates | without.candidates};
    }
    return with.size < without.size ? with : without;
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

    Cards deadlocked = 0;
    for (Cards left = others; left;) {
        deadlocked |= deadlocks[take(&left)] & others;
    }
    Cover cover = min_vertex_cover(deadlocks, deadlocked);
    Bound result = {count_of(blocking) + extra_strokes + cover.size, blocking | cover.candidates,
                    deadlocked & ~cover.candidates};
    /* So far those two sets hold only heads. Add the other cards of their runs. */
    for (Cards left = (blocking | deadlocked) & ~self->must_lead & (changed | self->long_runs);
         left;) {
        int head = take(&left);
        Cards *set = result.movable & only(head) ? &result.movable : &result.deadlocked;
        *set |= changed & only(head) ? runs[head] : self->runs[head];
    }
    return result;
}
