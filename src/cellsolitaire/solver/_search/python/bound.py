"""How many strokes a win must still take, at the least.

Take each unbuilt card, with the cards that are built on it, as a run. No other card can
carry it off, so whichever stroke first moves a part of it is that run's own.

- A run is *blocking* if it lies above a lower card of one of its suits. It cannot go
  home from there, so it takes a stroke. Where cards move singly each such card does,
  which is counted in the runs that have changed since the start.
- Two other runs are *knotted* if each lies above a card that the other waits for. They
  cannot both go home from where they lie, so one of them takes a stroke.

The bound is the blocking runs, plus the fewest others that touch every knot. It rests
only on the order in which cards reach home for good, so it holds under any autoplay.
Taking a card back adds a stroke, and changes nothing that is counted here.
"""

from __future__ import annotations

import functools

from ..problem import CARDS, FIRST_SUIT, PACK, Problem, as_set, members
from .state import BIT, State


class Bounder:
    """Bounds each position of one search."""

    def __init__(self, problem: Problem, start: State) -> None:
        self.moves_runs = problem.limits[-1] > 1
        # By head: its run at the start, and the cards that wait for one beneath it.
        self.runs, self.waiting = [0] * len(CARDS), [0] * len(CARDS)
        for card in CARDS:
            self.runs[_run_under(start, card)[0]] |= BIT[card]
            base = start.under[card]
            while BIT[base]:
                self.waiting[card] |= FIRST_SUIT << base & PACK
                base = start.under[base]
        self.count = functools.lru_cache(4096)(self._count)
        self.waits_for = functools.cache(self._waits_for)
        self.at_start = list(map(self.waits_for, self.runs))

    def bound(self, state: State) -> int:
        return self.count(state.unbuilt, *self._changed_runs(state))[0]

    def counted_cards(self, state: State) -> int:
        """The cards whose strokes the bound may have counted. Any other's is extra."""
        changed, counted = dict(self._changed_runs(state)), 0
        for head in members(self.count(state.unbuilt, *changed.items())[1]):
            # If the head itself blocks, it must lead a stroke, whatever else does.
            must_lead = self.moves_runs and self.waiting[head] & BIT[head]
            counted |= BIT[head] if must_lead else changed.get(head, self.runs[head])
        return counted

    def _changed_runs(self, state: State) -> list[tuple[int, int]]:
        """Each with its head. A covered run is as it was at the start."""
        runs = (_run_under(state, top) for top in members(state.exposed))
        return [
            (head, run)
            for head, run in runs
            if state.unbuilt & BIT[head] and run != self.runs[head]
        ]

    def _waits_for(self, run: int) -> int:
        """The heads that lie above a card that this run waits for."""
        return as_set(head for head in CARDS if run & self.waiting[head])

    def _count(self, heads: int, *changed: tuple[int, int]) -> tuple[int, int]:
        """The bound, and the heads of the runs that are blocking or knotted."""
        waits_for, singly = self.at_start.copy(), 0
        for head, run in changed:
            waits_for[head] = self.waits_for(run)
            if not self.moves_runs and run & self.waiting[head]:
                singly += (run & self.waiting[head]).bit_count() - 1
        blocking = as_set([h for h in members(heads) if waits_for[h] & BIT[h]])
        others = heads & ~blocking
        knots, knotted = [0] * len(CARDS), 0
        for head in members(others):
            bit = BIT[head]
            for other in members(waits_for[head] & others & bit - 1):
                if waits_for[other] & bit:
                    knots[head] |= BIT[other]
                    knots[other] |= bit
                    knotted |= bit | BIT[other]
        bound = blocking.bit_count() + singly + _fewest_to_cut(knots, knotted)
        return bound, blocking | knotted


def _run_under(state: State, card: int) -> tuple[int, int]:
    """The head of the run that holds this card, and its cards from there up to it."""
    run, under, unbuilt = BIT[card], state.under, state.unbuilt
    while BIT[under[card]] and not unbuilt & BIT[card]:
        card = under[card]
        run |= BIT[card]
    return card, run


def _fewest_to_cut(knots: list[int], runs: int) -> int:
    """The fewest of these runs that touch every knot among them."""
    cut, before = 0, None
    while runs != before:
        before = runs
        for run in members(before):
            others = knots[run] & runs
            # If a run has just one knot, cutting the other end does no worse.
            if runs & BIT[run] and not others & others - 1:
                cut += others != 0
                runs &= ~(BIT[run] | others)
    if not runs:
        return cut
    # Either a run is cut, or all that are knotted with it are.
    count, run = max(((knots[run] & runs).bit_count(), run) for run in members(runs))
    return cut + min(
        1 + _fewest_to_cut(knots, runs & ~BIT[run]),
        count + _fewest_to_cut(knots, runs & ~(BIT[run] | knots[run])),
    )
