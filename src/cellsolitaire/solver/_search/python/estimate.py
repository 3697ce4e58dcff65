"""How promising a position looks. `Weights` says what each part of the score means."""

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
        # By card: what it adds to the score while it is unbuilt, and the cards that lay
        # above it at the start.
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
                + weights.trapped * bool(lower and not problem.bases[card] & ~beneath)
            )
        self.seen_unbuilt = [0] * 2**_BUCKET_BITS
        self.seen_home = [0] * 2**_BUCKET_BITS
        self.times_exposed = [0] * len(CARDS)
        self.price_of_room = functools.lru_cache(4096)(self._price_of_room)
        self.price_of_unbuilt = functools.lru_cache(4096)(self._price_of_unbuilt)
        self.about_home = functools.cache(self._about_home)

    def estimate(self, state: State) -> int:
        weights, unbuilt, exposed = self.weights, state.unbuilt, state.exposed
        stranded, times, bases = self.problem.columns, [], self.problem.bases
        for card in members(exposed):
            times.append(self.times_exposed[card])
            self.times_exposed[card] += 1
            if bases[card] & exposed and unbuilt & BIT[card]:
                stranded -= 1

        price, covers_next, covers_second, home_bucket = self.about_home(state.home)
        unbuilt_bucket = _bucket(unbuilt)
        staleness = (
            weights.seen_unbuilt * self.seen_unbuilt[unbuilt_bucket]
            + weights.seen_home * self.seen_home[home_bucket]
            + weights.seen_exposed * min(times, default=0)
        )
        self.seen_unbuilt[unbuilt_bucket] += 1
        self.seen_home[home_bucket] += 1
        return (
            price
            + self.price_of_room(state.in_cells, state.bottom_cards)
            + self.price_of_unbuilt(unbuilt)
            + weights.covers_next * (covers_next & unbuilt).bit_count()
            + weights.covers_second * (covers_second & unbuilt).bit_count()
            + weights.stranded * stranded
            + staleness // 256
        )

    def _price_of_unbuilt(self, unbuilt: int) -> int:
        return sum(map(self.price.__getitem__, members(unbuilt)))

    def _price_of_room(self, in_cells: int, bottom_cards: int) -> int:
        weights, problem = self.weights, self.problem
        room = problem.cells + problem.columns - (in_cells | bottom_cards).bit_count()
        price = weights.little_room * (room <= 1) + weights.no_room * (room == 0)
        for card in members(in_cells):
            price += weights.cell_card + weights.cell_card_rung * (card // SUIT_COUNT)
        for card in members(bottom_cards):
            shortfall = _LAST_RUNG - card // SUIT_COUNT
            price += weights.column + weights.low_bottom_card * shortfall
        return price

    def _about_home(self, home: int) -> tuple[int, int, int, int]:
        """The parts of the score that depend only on which cards are home.

        They are the price of the other cards, the cards above those that go home next,
        the cards above those that go after them, and the index into `seen_home`.
        """
        covers_next = covers_second = 0
        for card in members(next_home(home)):
            covers_next |= self.above[card]
            covers_second |= self.above[card + SUIT_COUNT]
        price = self.weights.card * (len(CARDS) - home.bit_count())
        return price, covers_next, covers_second, _bucket(home)
