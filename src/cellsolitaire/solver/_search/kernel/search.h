/* The two kinds of search: best-first for any win, and beam search for a short one.
   python/search.py gives the reasoning. Nothing here touches Python. */
#pragma once

#include "bound.h"
#include "dead_ends.h"
#include "edges.h"
#include "estimate.h"
#include "store.h"

/* The first three are the verdicts in binding.py. */
typedef enum { WON, EXHAUSTED, GAVE_UP, SEARCHING, OUT_OF_MEMORY } Outcome;

/* A position that was kept or dropped after so many strokes. Coming later can be no better. */
typedef struct {
    Key key;
    int strokes;
} Visit;

enum { RECENT_VISITS = 1 << 14 };

/* The large things that only a beam search needs. */
typedef struct {
    LowerBound lower_bound;
    State children[MAX_EDGES];   /* of the position that is being expanded */
    Visit visits[RECENT_VISITS]; /* by hash, to save looking them up or testing them again */
} BeamMemory;

typedef struct {
    Context context;
    State start;
    Estimator estimator;
    size_t budget;
    /* A width of 0 asks for any win. The next four fields serve only a beam search. */
    uint32_t beam_width, expanded;
    int most_strokes, layer, at_least;
    Store store;
    uint32_t winner;
    bool has_win; /* whether a beam search has found one, so far */
    BeamMemory *beam;
} Search;

enum { EXPANSIONS_AT_A_TIME = 2048, NO_LIMIT = INT32_MAX /* the width of a proof */ };

/* A beam search packs three numbers into a score. From the highest bits down, they are the
   strokes made so far, the estimate, and the lower bound on the strokes to come. A proof puts the
   estimate above the strokes. */
enum { STROKE_BITS = 10, ESTIMATE_BITS = 16, BOUND_BITS = 6 };

static inline bool is_proof(const Search *search) { return search->beam_width == NO_LIMIT; }

static inline int strokes_in(const Search *search, Entry entry) {
    uint32_t rest = score_of(entry) >> BOUND_BITS;
    return (int)(is_proof(search) ? rest % (1 << STROKE_BITS) : rest >> ESTIMATE_BITS);
}

static inline int at_least_of(const Search *search, Entry entry) {
    return strokes_in(search, entry) + (int)(score_of(entry) % (1 << BOUND_BITS));
}

static inline void note_unexplored(Search *search, int at_least) {
    search->at_least = at_least < search->at_least ? at_least : search->at_least;
}

static inline uint32_t cost_of(Search *search, const State *state, int strokes) {
    uint32_t cost = estimate(&search->estimator, search->context.problem, state);
    return cost + (uint32_t)(search->estimator.weights.stroke * strokes);
}

/* Queue a position of a beam search. If it is won, look only for shorter wins from now on. */
static inline void enqueue(Search *search, uint32_t index, const State *state, int strokes,
                           int left) {
    if (is_won(state)) {
        search->winner = index;
        search->has_win = true;
        search->most_strokes = strokes - 1;
        note_unexplored(search, strokes);
        return;
    }
    uint32_t cost = cost_of(search, state, strokes), made = (uint32_t)strokes;
    cost += (uint32_t)(search->estimator.weights.bound * left);
    cost = cost < 1 << ESTIMATE_BITS ? cost : (1 << ESTIMATE_BITS) - 1;
    uint32_t order = is_proof(search) ? cost << STROKE_BITS | made : made << ESTIMATE_BITS | cost;
    push(&search->store, entry_of(order << BOUND_BITS | (uint32_t)left, index));
}

static State root_of(const Search *search, Line *line) {
    State root = search->start;
    if (!search->context.problem->autoplay_is_unsafe) {
        send_home(&search->context, &root, line);
    }
    return root;
}

static inline void advance(const Search *search, State *state, Edge edge, Line *line) {
    follow(&search->context, state, edge, line);
    if (!search->beam_width) {
        build_from_cells(&search->context, state, line);
    }
}

static Outcome begin(Search *search) {
    Store *store = &search->store;
    State root = root_of(search, NULL);
    search->beam = search->beam_width ? calloc(1, sizeof *search->beam) : NULL;
    if (!reserve(store) || (search->beam_width && !search->beam)) {
        return OUT_OF_MEMORY;
    }
    start_estimator(&search->estimator, &search->context);
    keep(store, slot_of(store, &root), &root, 0, (Edge){0}, 0);
    search->at_least = search->most_strokes + 1;
    if (search->beam_width) {
        LowerBound *lower_bound = &search->beam->lower_bound;
        start_lower_bound(lower_bound, &search->context, search->start.key);
        enqueue(search, 0, &root, 0, bound(lower_bound, &search->context, &root).strokes);
        return SEARCHING;
    }
    push(store, entry_of(0, 0));
    return is_won(&root) ? WON : SEARCHING;
}

static Outcome expand_for_any_win(Search *search, Entry entry) {
    Store *store = &search->store;
    uint32_t index = index_of(entry);
    Node node = store->nodes[index];
    State parent = state_of(search->context.problem, node.key, node.exposed);
    Edge edges[MAX_EDGES + 1];
    bool direct_only = !node.tried_direct && search->estimator.weights.indirect_delay;
    if (direct_only) {
        store->nodes[index].tried_direct = true;
        push(store, entry_of(score_of(entry) + search->estimator.weights.indirect_delay, index));
    }
    int count = list_edges(&search->context, &parent, direct_only, edges);
    for (int i = 0; i < count; i++) {
        State child = parent;
        advance(search, &child, edges[i], NULL);
        Slot *slot = slot_of(store, &child);
        if (slot->index) {
            continue;
        }
        if (store->size == search->budget) {
            return GAVE_UP;
        }
        int strokes = (int)node.strokes + strokes_of(edges[i]);
        search->winner = keep(store, slot, &child, index, edges[i], strokes);
        if (is_won(&child)) {
            return WON;
        }
        push(store, entry_of(cost_of(search, &child, strokes), search->winner));
    }
    return SEARCHING;
}

/* Follow each edge. A large search spends much of its time waiting for memory, so this also asks
   early for where the children will be looked up, and for the node that is likely to come next. */
static inline const State *make_children(Search *search, const State *parent, const Edge *edges,
                                         int count) {
    const Store *store = &search->store;
    State *children = search->beam->children;
    for (int i = 0; i < count; i++) {
        children[i] = *parent;
        advance(search, &children[i], edges[i], NULL);
        uint32_t hash = hash_of(children[i].key);
        PREFETCH(&store->slots[hash & store->mask]);
        PREFETCH(&search->beam->visits[hash % RECENT_VISITS]);
    }
    PREFETCH(&store->nodes[store->queued ? index_of(store->queue[0]) : 0]);
    return children;
}

static Outcome expand_for_beam(Search *search, Entry entry) {
    Store *store = &search->store;
    uint32_t index = index_of(entry);
    Node node = store->nodes[index];
    int at_least = at_least_of(search, entry);
    if ((int)node.strokes != strokes_in(search, entry) || at_least > search->most_strokes) {
        return SEARCHING; /* Since it was queued, a shorter way here or a win has been found. */
    }
    State parent = state_of(search->context.problem, node.key, node.exposed);
    search->expanded = (int)node.strokes == search->layer ? search->expanded + 1 : 1;
    search->layer = (int)node.strokes;
    if (search->expanded > search->beam_width) {
        note_unexplored(search, at_least);
        return SEARCHING;
    }
    Edge edges[MAX_EDGES + 1];
    int count = list_edges(&search->context, &parent, false, edges);
    const State *children = make_children(search, &parent, edges, count);
    for (int i = 0; i < count; i++) {
        const State *child = &children[i];
        int strokes = (int)node.strokes + strokes_of(edges[i]);
        Visit *visit = &search->beam->visits[hash_of(child->key) % RECENT_VISITS];
        if (is_same(visit->key, child->key) && visit->strokes <= strokes) {
            continue;
        }
        *visit = (Visit){child->key, strokes};
        Slot *slot = slot_of(store, child);
        if (slot->index && (int)store->nodes[slot->index - 1].strokes <= strokes) {
            continue;
        }
        Bound left = bound(&search->beam->lower_bound, &search->context, child);
        int spare = search->most_strokes - strokes - left.strokes;
        if (spare < 0 || is_dead_end(&search->context, child, left, spare)) {
            continue;
        }
        if (!slot->index && store->size == search->budget) {
            note_unexplored(search, at_least);
            return GAVE_UP;
        }
        uint32_t kept = keep(store, slot, child, index, edges[i], strokes);
        enqueue(search, kept, child, strokes, left.strokes);
    }
    return SEARCHING;
}

/* Do a few milliseconds' work. Call this for as long as it returns SEARCHING. */
static Outcome search_some(Search *search) {
    Store *store = &search->store;
    Outcome outcome = store->size ? SEARCHING : begin(search);
    for (int i = 0; i < EXPANSIONS_AT_A_TIME && outcome == SEARCHING; i++) {
        if (!store->queued) {
            return EXHAUSTED;
        }
        if (!reserve(store)) {
            return OUT_OF_MEMORY;
        }
        if (store->unmoved && !finish_growing(store)) {
            return SEARCHING;
        }
        Entry entry = pop(store);
        outcome =
            search->beam_width ? expand_for_beam(search, entry) : expand_for_any_win(search, entry);
    }
    return outcome;
}

/* After a beam search, however it ended: no win has fewer strokes than this. */
static int proved_bound(Search *search) {
    for (size_t i = 0; i < search->store.queued; i++) {
        note_unexplored(search, at_least_of(search, search->store.queue[i]));
    }
    return search->at_least;
}

/* After WON: the steps of the win. They are NULL if memory ran out. */
static Line retrace_win(Search *search) {
    /* Turn the links round, so that each node of the win leads to the next. */
    Node *nodes = search->store.nodes;
    uint32_t next = 0;
    size_t edges = 0;
    for (uint32_t at = search->winner, parent; at; next = at, at = parent, edges++) {
        parent = nodes[at].parent;
        nodes[at].parent = next;
    }
    /* An edge can fill and empty every cell, and move one card, which may have to go home again.
       Besides that, each card goes home once. */
    Line line = {malloc(((2 * MAX_CELLS + 2) * edges + CARDS) * sizeof(Step)), 0};
    if (line.steps) {
        State state = root_of(search, &line);
        for (; next; next = nodes[next].parent) {
            advance(search, &state, nodes[next].edge, &line);
        }
    }
    return line;
}
