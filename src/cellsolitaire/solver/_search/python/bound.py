"""A lower bound on the strokes that a win must still take.

"The lower bound" in docs/algorithm.rst works through an example.

Here a *run* is an unbuilt card, its head, with the cards that are built on it. A run
cannot be carried off by the card beneath it. So a stroke can be the first to move cards
of one run only, and two runs that must both move need two strokes.

A card *waits for* a run if a lower card of its suit lies beneath that run, since it
cannot go home until the run is gone.

- A run is *blocking* if one of its own cards waits for it. It cannot all go home from
  where it lies, so it needs a stroke.
- Two other runs are *deadlocked* if each has a card that waits for the other. Neither
  can go home first, so at least one of them needs a stroke.

The bound is the number of blocking runs, plus the fewest runs that must move to break
every deadlock. It rests only on the order in which cards must reach home for good, so
it holds under any autoplay, and when cards may be taken back.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from ..problem import CARDS, FIRST_SUIT, PACK, Problem, as_set, members
from .state import BIT, State


class Bound(NamedTuple):
    # No win takes fewer strokes than this.
    strokes: int
    # In a win that takes exactly that many, only these cards can head a stroke.
    movable: int


class LowerBound:
    """The bound for any position of one search. A run is known by its head."""

    def __init__(self, problem: Problem, start: State) -> None:
        self.moves_runs = problem.limits[-1] > 1
        # By head: the cards of its run at the start.
        self.start_runs = [0] * len(CARDS)
        # By head: the cards that wait for its run. This never changes, because the
        # cards beneath an unbuilt card stay where they are. Other cards' entries are
        # filled in too, but never used.
        self.waiting = [0] * len(CARDS)
        for card in CARDS:
            self.start_runs[_run_down_from(start, card)[0]] |= BIT[card]
            beneath = start.under[card]
            while BIT[beneath]:
                # The higher cards of that card's suit. The card itself is in the set
                # too, which does no harm, as the run above it covers it.
                self.waiting[card] |= FIRST_SUIT << beneath & PACK
                beneath = start.under[beneath]
        self.count = functools.lru_cache(4096)(self._count)
        self.waits_for = functools.cache(self._waits_for)
        self.start_waits_for = list(map(self.waits_for, self.start_runs))

    def bound(self, state: State) -> Bound:
        return self.count(state.unbuilt, *self._changed_runs(state))

    def _changed_runs(self, state: State) -> list[tuple[int, int]]:
        """The head and the cards of each run that has grown or shrunk since the start.

        Only a run at the exposed end of a column can have done so.
        """
        runs = (_run_down_from(state, top) for top in members(state.exposed))
        return [
            (head, run)
            for head, run in runs
            if state.unbuilt & BIT[head] and run != self.start_runs[head]
        ]

    def _waits_for(self, run: int) -> int:
        """The heads of the runs that a card of this run waits for."""
        return as_set(head for head in CARDS if run & self.waiting[head])

    def _count(self, heads: int, *changed: tuple[int, int]) -> Bound:
        waits_for, extra_strokes = self.start_waits_for.copy(), 0
        for head, run in changed:
            waits_for[head] = self.waits_for(run)
            # Where cards move one at a time, each card that waits for its own run needs
            # a stroke. Long runs are rare in a deal, so unchanged runs are not checked.
            # That can only make the bound lower, which is safe.
            if not self.moves_runs and run & self.waiting[head]:
                extra_strokes += (run & self.waiting[head]).bit_count() - 1
        blocking = as_set([h for h in members(heads) if waits_for[h] & BIT[h]])

        others = heads & ~blocking
        # By head: the heads of the runs that it is deadlocked with.
        deadlocks = [0] * len(CARDS)
        for head in members(others):
            bit = BIT[head]
            lower_heads = others & (bit - 1)  # So that each pair is met once.
            for other in members(waits_for[head] & lower_heads):
                if waits_for[other] & bit:
                    deadlocks[head] |= BIT[other]
                    deadlocks[other] |= bit
        to_break_deadlocks, candidates = _min_vertex_cover(deadlocks, others)

        movable, runs = 0, dict(changed)
        for head in members(blocking | candidates):
            # If the head waits for its own run, then the head itself must make a
            # stroke. Moving only the cards on it would be an extra one.
            if self.moves_runs and self.waiting[head] & BIT[head]:
                movable |= BIT[head]
            else:
                movable |= runs.get(head, self.start_runs[head])
        return Bound(blocking.bit_count() + extra_strokes + to_break_deadlocks, movable)


def _run_down_from(state: State, card: int) -> tuple[int, int]:
    """Go down from a card to the first unbuilt or bottom card.

    Return that card, and the set of the cards on the way, both ends included.
    """
    run, under, unbuilt = BIT[card], state.under, state.unbuilt
    while BIT[under[card]] and not unbuilt & BIT[card]:
        card = under[card]
        run |= BIT[card]
    return card, run


def _min_vertex_cover(deadlocks: list[int], runs: int) -> tuple[int, int]:
    """The fewest of these runs that include an end of every deadlock among them.

    There may be several ways to choose that few. The second result is a set that holds
    every run of any such choice. It may hold more, which is safe.
    """
    for run in members(runs):
        partners = deadlocks[run] & runs
        if not partners:
            runs &= ~BIT[run]
        elif partners.bit_count() == 1:
            # Choosing the one partner is never worse than choosing this run.
            runs &= ~(BIT[run] | partners)
            count, candidates = _min_vertex_cover(deadlocks, runs)
            # In the chain A-B-C, this run is A and its partner is B. Choosing A instead
            # leaves B-C, so it does as well only if C is among the rest's choices.
            if not deadlocks[partners.bit_length() - 1] & runs & ~candidates:
                candidates |= BIT[run]
            return count + 1, candidates | partners
    if not runs:
        return 0, 0
    # Take the run with the most deadlocks. Either it moves, or all its partners do.
    run = max(members(runs), key=lambda each: (deadlocks[each] & runs).bit_count())
    fewest, candidates = len(CARDS), 0
    for chosen in BIT[run], deadlocks[run] & runs:
        count, others = _min_vertex_cover(deadlocks, runs & ~(BIT[run] | chosen))
        count += chosen.bit_count()
        if count < fewest:
            fewest, candidates = count, 0
        if count == fewest:
            candidates |= chosen | others
    return fewest, candidates
