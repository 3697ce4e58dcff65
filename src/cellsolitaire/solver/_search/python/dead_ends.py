"""Spotting a position that needs more strokes than it can afford.

The bound ignores the shortage of cells, and it misses longer circles of waiting cards.
This test sees both. Suppose that a win takes exactly the strokes that the bound
counted. Then only the bound's `movable` cards make strokes, one each, from where they
lie now. A card in a cell can only go home.

The test plays such a game under generous rules. It keeps no positions, but only which
cards are *gone* from what they lay on, and which cards that has uncovered:

- A card that has been uncovered can be built on, at any time and by any number.
- A card goes home as soon as it and the lower cards of its suit have been uncovered.
- A run keeps its order when it moves, but it covers nothing where it lands.
- When nothing else can be done, all the cards that could go to a cell or a space do so
  at once. A real win must have sent one of them, so together they take up one place,
  until any of them is home.

Whatever the real win could do, the generous game has done no later. So if the generous
game gets stuck, there is no such win.

With one stroke to spare, a win must spend it to get past the point where that game is
stuck. So the test tries each card that could make a stroke there.
"""

import copy

from ...._moves import MAX_COLUMNS
from ..problem import PACK, SUIT_COUNT, Problem, members
from .bound import Bound
from .state import BIT, State


def is_dead_end(problem: Problem, state: State, bound: Bound, spare: int) -> bool:
    """Whether it can be shown that a win needs more than `spare` extra strokes."""
    # The generous game cannot spend a stroke on taking a card back.
    if spare > (0 if problem.take_back else 1):
        return False
    game = _GenerousGame(problem, state, bound.movable)
    # A spare stroke could fetch a parked card out again, so then none takes up room.
    able = game.play(counts_parked=not spare)
    if able is None or not spare:
        return able is not None
    while able:
        card = members(able)[0]
        # One more stroke lets the deadlocks be broken by quite another choice of runs.
        chosen = bound.deadlocked if bound.deadlocked & BIT[card] else BIT[card]
        able &= ~chosen
        trial = copy.copy(game)
        trial.movable |= chosen
        if state.in_cells & chosen:
            trial.has_base |= problem.takes[card]
        if trial.play(counts_parked=True) is None:
            return False
    return True


class _GenerousGame:
    def __init__(self, problem: Problem, state: State, movable: int) -> None:
        self.problem, self.state, self.movable = problem, state, movable
        self.built = PACK & ~(state.unbuilt | state.bottom_cards)
        self.gone = state.in_cells | state.home
        self.uncovered, self.has_base = state.exposed | self.gone, 0
        for card in members(state.exposed):
            self.has_base |= problem.takes[card]

    def play(self, *, counts_parked: bool) -> int | None:
        """Play on. If stuck, return the other cards that could make a stroke there."""
        parked: list[int] = []  # One card of each set takes up room.
        while (home := _could_be_home(self.uncovered)) != PACK:
            leaving = (
                self.uncovered & ~self.gone & (home | self.movable & self.has_base)
            )
            if not leaving:
                parked = [cards for cards in parked if not cards & home]
                to_bases, to_room = self._able_to_move(home, len(parked))
                leaving = to_bases & self.movable
                if not leaving:
                    leaving = to_room & self.movable
                    if counts_parked:
                        parked.append(leaving)
                if not leaving:
                    return (to_bases | to_room) & ~self.movable
            self._take_off(leaving)
        return None

    def _able_to_move(self, home: int, parked: int) -> tuple[int, int]:
        """The cards that could head a stroke onto a base, and into a cell or space."""
        problem, state, limits = self.problem, self.state, self.problem.limits_by_room
        spaces = problem.columns - (state.bottom_cards & ~self.gone).bit_count()
        held = state.in_cells & ~(home | self.movable & self.has_base)
        room = problem.cells - held.bit_count() + spaces - parked
        to_bases = self._heads_within(limits[room * (MAX_COLUMNS + 1) + spaces])
        to_room = self._heads_within(1) if room else 0
        if room and spaces:
            limit = limits[(room - 1) * (MAX_COLUMNS + 1) + spaces - 1]
            to_room = self._heads_within(limit)
        from_cells = (
            state.in_cells & ~self.movable & (PACK if spaces else self.has_base)
        )
        return to_bases & self.has_base, to_room | from_cells

    def _heads_within(self, limit: int) -> int:
        """The cards that head a run of at most this many."""
        heads = layer = self.uncovered & ~self.gone
        while (limit := limit - 1) and (cards := members(layer & self.built)):
            layer = sum(BIT[self.state.under[card]] for card in cards) & ~self.gone
            heads |= layer
        return heads

    def _take_off(self, cards: int) -> None:
        self.gone |= cards
        for card in members(cards & ~self.state.bottom_cards):
            beneath = self.state.under[card]
            self.uncovered |= BIT[beneath]
            self.has_base |= self.problem.takes[beneath]


def _could_be_home(uncovered: int) -> int:
    """The uncovered cards for which every lower card of the suit is uncovered too."""
    missing = ~uncovered
    for rungs in 1, 2, 4, 8:
        missing |= missing << SUIT_COUNT * rungs
    return ~missing & PACK
