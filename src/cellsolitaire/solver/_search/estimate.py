"""How promising a position looks. `Weights` says what each term means."""

from __future__ import annotations

import functools
from collections import Counter

from .._packing import CARDS
from .._weights import Weights
from .state import Problem, State

_BUCKET_BITS = 12


class Estimator:
    """Scores each position of one search in turn."""

    def __init__(self, problem: Problem, weights: Weights) -> None:
        self.problem, self.weights = problem, weights
        self.column = functools.lru_cache(maxsize=2**16)(
            functools.partial(_column, problem, weights)
        )
        self.same_work: Counter[int] = Counter()
        self.times_exposed = [0] * len(CARDS)

    def estimate(self, state: State) -> int:
        problem, weights = self.problem, self.weights
        columns, held = state.columns, len(state.held)
        cost, unbuilt = weights.held * held, 0
        for column in columns.values():
            column_cost, column_unbuilt = self.column(column)
            cost += column_cost
            unbuilt |= column_unbuilt
        # No card is 0xff, so that divides the columns.
        cards = b"\xff".join(columns.values()) + b"\xff"
        for foundation, height in zip(problem.foundations, state.home, strict=True):
            if (at := cards.find(foundation[height])) >= 0:
                cost += weights.covers * (cards.index(0xFF, at) - at - 1)
        if problem.cells - held + problem.columns - len(columns) <= 1:
            cost += weights.cramped

        bucket = unbuilt * 0x9E3779B97F4A7C15 % 2**64 >> 64 - _BUCKET_BITS
        cost += weights.same_work * self.same_work[bucket] // 16
        self.same_work[bucket] += 1
        times = self.times_exposed
        cost += weights.familiar * min(map(times.__getitem__, columns), default=0) // 64
        for top in columns:
            times[top] += 1
        return cost


def _column(problem: Problem, weights: Weights, column: bytes) -> tuple[int, int]:
    """A column's cost, and its unbuilt cards as a mask."""
    height = problem.height
    cost = weights.column + weights.low_foot * (12 - height[column[0]])
    cost += weights.card * len(column)
    unbuilt = 0
    for at, card in enumerate(column[1:], 1):
        beneath, bases = column[:at], problem.bases[card]
        lower = [other % 4 for other in beneath if height[other] < height[card]]
        cost += weights.blocks_suit * (card % 4 in lower)
        if beneath[-1] not in bases:
            unbuilt |= 1 << card
            cost += weights.unbuilt + weights.blocks * len(lower)
            if lower and all(base in beneath for base in bases):
                cost += weights.traps
    return cost, unbuilt
