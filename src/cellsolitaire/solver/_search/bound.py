"""How many strokes a win must still take, at the least.

Take each unbuilt card, with the cards that are built on it, as a run. No other card can
carry it off, so whichever stroke first moves a part of it is that run's own.

- A run is *blocking* if it lies above a lower card of one of its suits. It cannot go
  home from there, so it takes a stroke. Where cards move singly, each such card does.
- Two other runs are *knotted* if each lies above a card that the other waits for. They
  cannot both go home from where they lie, so one of them takes a stroke.

The bound is the blocking runs, plus the fewest others that touch every knot. It rests
only on the order in which cards reach home for good, so it holds under any autoplay.
Taking a card back adds a stroke, and changes nothing that is counted here.
"""

from __future__ import annotations

import functools

from .._problem import CARDS, FIRST_SUIT, PACK, Problem, members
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
        self.bound_of = functools.lru_cache(4096)(self._bound_of)
        self.fewest_to_cut = functools.lru_cache(4096)(self._fewest_to_cut)

    def bound(self, state: State) -> int:
        # A covered run is as it was at the start.
        runs = (_run_under(state, top) for top in members(state.exposed))
        changed = [
            (head, run)
            for head, run in runs
            if state.unbuilt & BIT[head] and run != self.runs[head]
        ]
        return self.bound_of(state.unbuilt, *changed)

    def _bound_of(self, heads: int, *changed: tuple[int, int]) -> int:
        runs, waiting, blocking = self.runs.copy(), self.waiting, 0
        for head, run in changed:
            runs[head] = run
            if not self.moves_runs and run & waiting[head]:
                blocking += (run & waiting[head]).bit_count() - 1
        others = [
            (runs[h], waiting[h]) for h in members(heads) if not runs[h] & waiting[h]
        ]
        return blocking + heads.bit_count() - len(others) + self.fewest_to_cut(*others)

    def _fewest_to_cut(self, *runs: tuple[int, int]) -> int:
        knots = [
            sum(
                BIT[number]
                for number, (other, waiting_on_other) in enumerate(runs)
                if other & waiting and run & waiting_on_other
            )
            for run, waiting in runs
        ]
        return _smallest_cover(knots, (1 << len(runs)) - 1)


def _run_under(state: State, card: int) -> tuple[int, int]:
    """The head of the run that holds this card, and its cards from there up to it."""
    run, under, unbuilt = BIT[card], state.under, state.unbuilt
    while BIT[under[card]] and not unbuilt & BIT[card]:
        card = under[card]
        run |= BIT[card]
    return card, run


def _smallest_cover(knots: list[int], runs: int) -> int:
    """The fewest of these runs that touch every knot among them."""
    tied = [((knots[run] & runs).bit_count(), run) for run in members(runs)]
    tied = [pair for pair in tied if pair[0]]
    if not tied:
        return 0
    # Either a run is cut, or all that are knotted with it are. If that is one run, it
    # does no worse.
    count, run = min(tied) if min(tied)[0] == 1 else max(tied)
    without = count + _smallest_cover(knots, runs & ~(BIT[run] | knots[run]))
    if count == 1:
        return without
    return min(without, 1 + _smallest_cover(knots, runs & ~BIT[run]))
