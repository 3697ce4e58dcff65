"""A lower bound on the strokes that a win must still take.

"The lower bound" in docs/algorithm.rst works through an example.

An *unbuilt* card lies on a card that it could not be moved onto, so a bottom card is
not one. Here a *run* is an unbuilt card, its head, with the cards that are built on it.
It cannot move with the card beneath it, so each run that must move needs a stroke.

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

import functools
from typing import NamedTuple

from ..problem import CARDS, FIRST_SUIT, PACK, Problem, as_set, members
from .state import BIT, State


class Bound(NamedTuple):
    # No win takes fewer strokes than this.
    strokes: int
    # In a win that takes exactly that many, only these cards can lead a stroke.
    movable: int
    # The same for the other deadlocked runs, which can move only with a spare stroke.
    deadlocked: int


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
                # `beneath` and the higher cards of its suit. Including `beneath` is
                # harmless: it too cannot go home until this run is gone.
                self.waiting[card] |= (FIRST_SUIT << beneath) & PACK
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
            # a stroke. An unchanged run is nearly always one card, and is not checked.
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

        in_a_deadlock = as_set([head for head in members(others) if deadlocks[head]])
        return Bound(
            blocking.bit_count() + extra_strokes + to_break_deadlocks,
            movable=self._leaders(blocking | candidates, dict(changed)),
            deadlocked=self._leaders(in_a_deadlock & ~candidates, dict(changed)),
        )

    def _leaders(self, heads: int, changed: dict[int, int]) -> int:
        """The cards that could lead the one stroke that each of these runs makes."""
        cards = 0
        for head in members(heads):
            # If the head waits for its own run, then the head itself must make a
            # stroke. Moving only the cards on it would be an extra one.
            if self.moves_runs and self.waiting[head] & BIT[head]:
                cards |= BIT[head]
            else:
                cards |= changed.get(head, self.start_runs[head])
        return cards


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
    """How few of these runs can move and so break every deadlock among them.

    There may be several ways to choose so few. The second result is the *candidates*:
    a set that holds every run of every such choice. It may hold more, which is safe.
    """
    hub = most = 0
    for run in members(runs):
        partner_count = (deadlocks[run] & runs).bit_count()
        if partner_count == 1:
            return _cover_with_leaf(deadlocks, runs, run)
        if partner_count > most:
            hub, most = run, partner_count
    if not most:
        return 0, 0
    # Either the run with the most deadlocks moves, or all its partners do.
    fewest, candidates = len(CARDS), 0
    for chosen in BIT[hub], deadlocks[hub] & runs:
        count, others = _min_vertex_cover(deadlocks, runs & ~(BIT[hub] | chosen))
        count += chosen.bit_count()
        if count < fewest:
            fewest, candidates = count, 0
        if count == fewest:
            candidates |= chosen | others
    return fewest, candidates


def _cover_with_leaf(deadlocks: list[int], runs: int, leaf: int) -> tuple[int, int]:
    """A short cut for when one run, the leaf, is deadlocked with just one other.

    One of the two must move. The partner is never the worse choice, as it breaks its
    other deadlocks too. So the count is one, plus the count for the rest of the runs.
    """
    (partner,) = members(deadlocks[leaf] & runs)
    rest = runs & ~(BIT[leaf] | BIT[partner])
    count, candidates = _min_vertex_cover(deadlocks, rest)
    # If the leaf moves and the partner stays, all the partner's other partners must
    # move. That is as good only if a smallest choice for the rest includes them.
    others_are_candidates = not (deadlocks[partner] & rest & ~candidates)
    if others_are_candidates:
        candidates |= BIT[leaf]
    return count + 1, candidates | BIT[partner]
