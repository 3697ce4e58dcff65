"""How promising a position looks. It orders the search, and prunes nothing."""

from __future__ import annotations

import functools

from ..problem import CARDS, FIRST_SUIT, SUIT_COUNT, Problem, members
from ..weights import Weights
from .state import BIT, State, next_home

_BUCKET_BITS = 11
_GOLDEN = 0x9E3779B97F4A7C15
_LAST_RUNG = 12


def _bucket(cards: int) -> int:
    """One of a few counters for a set of cards, by Fibonacci hashing.

    Multiplying by 2**64 over the golden ratio makes the top bits depend on every bit.
    Sets that share a counter only make the order a little worse.
    """
    return cards * _GOLDEN % 2**64 >> 64 - _BUCKET_BITS


class Estimator:
    """Scores each position of one search in turn. Lowest goes first."""

    def __init__(self, problem: Problem, weights: Weights, start: State) -> None:
        self.problem, self.weights = problem, weights
        # By card: its price while it is unbuilt, and what lay above it at the start.
        self.price, self.above = [], [0] * (len(CARDS) + SUIT_COUNT)
        for card in CARDS:
            beneath, base = 0, start.under[card]
            while BIT[base]:
                beneath |= BIT[base]
                self.above[base] |= BIT[card]
                base = start.under[base]
            lower = beneath & BIT[card - card % SUIT_COUNT] - 1
            self.price.append(
                weights.unbuilt
                + weights.blocks * lower.bit_count()
                + weights.blocks_suit * bool(lower & FIRST_SUIT << card % SUIT_COUNT)
                + weights.traps * bool(lower and not problem.bases[card] & ~beneath)
            )
        # The last position's unbuilt cards, and their price: the next differs in few.
        self.unbuilt = self.unbuilt_price = 0
        self.same_work = [0] * 2**_BUCKET_BITS
        self.same_home = [0] * 2**_BUCKET_BITS
        self.times_exposed = [0] * len(CARDS)
        self.price_of_room = functools.lru_cache(4096)(self._price_of_room)
        self.about_home = functools.cache(self._about_home)

    def estimate(self, state: State) -> int:
        weights, unbuilt, exposed = self.weights, state.unbuilt, state.exposed
        for card in members(unbuilt ^ self.unbuilt):
            is_new = unbuilt & BIT[card]
            self.unbuilt_price += self.price[card] if is_new else -self.price[card]
        self.unbuilt = unbuilt

        stranded, times, bases = self.problem.columns, [], self.problem.bases
        for card in members(exposed):
            times.append(self.times_exposed[card])
            self.times_exposed[card] += 1
            if bases[card] & exposed and unbuilt & BIT[card]:
                stranded -= 1

        price, covers, covers_later, home_bucket = self.about_home(state.home)
        work_bucket = _bucket(unbuilt)
        staleness = (
            weights.same_work * self.same_work[work_bucket]
            + weights.same_home * self.same_home[home_bucket]
            + weights.familiar * min(times, default=0)
        )
        self.same_work[work_bucket] += 1
        self.same_home[home_bucket] += 1
        return (
            price
            + self.price_of_room(state.held, state.feet)
            + self.unbuilt_price
            + weights.covers * (covers & unbuilt).bit_count()
            + weights.covers_later * (covers_later & unbuilt).bit_count()
            + weights.stranded * stranded
            + staleness // 256
        )

    def _price_of_room(self, held: int, feet: int) -> int:
        weights, problem = self.weights, self.problem
        room = problem.cells + problem.columns - (held | feet).bit_count()
        price = weights.cramped * (room <= 1) + weights.full * (room == 0)
        for card in members(held):
            price += weights.held + weights.high_held * (card // SUIT_COUNT)
        for card in members(feet):
            shortfall = _LAST_RUNG - card // SUIT_COUNT
            price += weights.column + weights.low_foot * shortfall
        return price

    def _about_home(self, home: int) -> tuple[int, int, int, int]:
        """Its price, what covers the next cards and those after, and its counter."""
        covers = covers_later = 0
        for card in members(next_home(home)):
            covers |= self.above[card]
            covers_later |= self.above[card + SUIT_COUNT]
        price = self.weights.card * (len(CARDS) - home.bit_count())
        return price, covers, covers_later, _bucket(home)
