#include "estimate.h"

#include <string.h>

static const Cards CLUBS = UINT64_C(0x1111111111111);

static int count_of(Cards cards) {
    int count = 0;
    for (; cards; cards &= cards - 1) {
        count++;
    }
    return count;
}

static Stack stacked(const Problem *problem, Stack stack, int base, int card) {
    const Weights *weights = &problem->weights;
    Cards lower = stack.cards & problem->lower[card], bases = problem->bases[card];
    stack.cost += weights->card + (lower & CLUBS << card % SUITS ? weights->blocks_suit : 0);
    if (base == SPACE) {
        stack.cost += weights->column + weights->low_foot * (RANKS - 1 - problem->height[card]);
    } else if (!(bases & only(base))) {
        stack.unbuilt |= only(card);
        stack.cost += weights->unbuilt + weights->blocks * count_of(lower);
        stack.cost += lower && !(bases & ~stack.cards) ? weights->traps : 0;
    }
    stack.cards |= only(card);
    stack.size++;
    return stack;
}

static const Stack *stack_of(Estimator *estimator, const Problem *problem, int card, Cards moved) {
    Stack *stack = &estimator->stacks[card];
    if (card != SPACE && (!stack->cards || stack->cards & moved)) {
        int base = estimator->last.under[card];
        *stack = stacked(problem, *stack_of(estimator, problem, base, moved), base, card);
    }
    return stack;
}

/* The cards that lie on something else in one key than in the other. */
static Cards differences(const Key *one, const Key *other) {
    enum { AT_A_TIME = 4 };
    Cards cards = 0;
    for (int first = 0; first < CARDS; first += AT_A_TIME) {
        if (memcmp(one->under + first, other->under + first, AT_A_TIME)) {
            for (int card = first; card < first + AT_A_TIME; card++) {
                cards |= (Cards)(one->under[card] != other->under[card]) << card;
            }
        }
    }
    return cards;
}

uint32_t estimate(Estimator *estimator, const Problem *problem, const State *state) {
    const Weights *weights = &problem->weights;
    Cards moved = differences(&estimator->last, &state->key), next = 0, unbuilt = 0;
    estimator->last = state->key;
    for (int suit = 0; suit < SUITS; suit++) {
        next |= only(problem->foundations[suit][state->key.home[suit]]);
    }

    int cost = weights->held * (problem->cells - state->empty_cells);
    cost += state->empty_cells + state->spaces <= 1 ? weights->cramped : 0;
    uint32_t fewest = state->exposed ? UINT32_MAX : 0;
    for (Cards tops = state->exposed; tops;) {
        int top = take(&tops);
        const Stack *stack = stack_of(estimator, problem, top, moved);
        cost += stack->cost;
        unbuilt |= stack->unbuilt;
        for (Cards covered = stack->cards & next; covered;) {
            cost += weights->covers * (stack->size - estimator->stacks[take(&covered)].size);
        }
        uint32_t times = estimator->times_exposed[top]++;
        fewest = times < fewest ? times : fewest;
    }
    uint64_t same = estimator->same_work[unbuilt * GOLDEN >> (64 - BUCKET_BITS)]++;
    return (uint32_t)((uint64_t)cost + same * (uint64_t)weights->same_work / 16 +
                      fewest * (uint64_t)weights->familiar / 64);
}
