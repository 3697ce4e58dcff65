"""The edges of the search: every way that it goes from one position to the next.

To *park* a card is to move it to a cell. An edge is one move, together with the parking
that the move needs, and then the search's autoplay. Four kinds of move are left out,
and none of them is ever needed for a win or for the fewest strokes:

1. Parking a card before a move needs it out of the way.
2. Parking a card that is due home, or digging past one.
3. Moving from cell to cell, or a whole column into a space.
4. Taking back a card that the search's autoplay would send straight home again.

"Short cuts" in docs/algorithm.rst explains why each is sound, and when it is not used.
"""

from typing import TypeAlias

from ...._engine.packed import AT_HOME, IN_CELL, ON_TABLE
from ...._moves import MAX_COLUMNS
from ..problem import PACK, SUIT_COUNT, Problem, is_met, members
from .state import BIT, SearchAutoplay, State, next_home

# These are plain tuples because a NamedTuple is slow to make.
#
# (head, target, source_top, source_parks, target_top, target_parks). First park
# `target_parks` cards from the column that ends in `target_top`, to uncover the target.
# Then park `source_parks` cards from the column that ends in `source_top`. Then move
# `head` to the target, with the cards that are still on it.
Edge: TypeAlias = tuple[int, int, int, int, int, int]
# (card, top, depth, fewest, most): a card that could head a move. `depth` cards lie on
# it, and `top` is the last of them. It can be picked up after parking any number of
# cards from `fewest` to `most`.
_Head: TypeAlias = tuple[int, int, int, int, int]


def strokes_of(edge: Edge) -> int:
    _, target, _, source_parks, _, target_parks = edge
    return target_parks + source_parks + (target != AT_HOME)


def follow(autoplay: SearchAutoplay, state: State, edge: Edge) -> None:
    head, target, source_top, source_parks, target_top, target_parks = edge
    for _ in range(target_parks):
        target_top = state.carry(target_top, target_top, IN_CELL)
    for _ in range(source_parks):
        source_top = state.carry(source_top, source_top, IN_CELL)
    is_take_back = state.carry(head, source_top, target) == AT_HOME
    if not is_take_back:
        state.send_home(autoplay)


def list_edges(
    problem: Problem, autoplay: SearchAutoplay, state: State, direct_only: bool
) -> list[Edge]:
    """The edges out of a position.

    :param direct_only: leave out the edges that a win seldom needs. A direct edge goes
        home, or moves an unbuilt card or a bottom card, and its target is not covered.
    """
    finder = _EdgeFinder(problem, autoplay, state, direct_only)
    for card in members(state.in_cells):
        if finder.wanted_heads & BIT[card]:
            finder.heads.append((card, card, 0, 0, 0))
        if finder.next_home & BIT[card]:
            finder.edges.append((card, AT_HOME, card, 0, 0, 0))
    for top in members(state.exposed):
        finder.scan_column(top)
    if problem.take_back:
        foundation_tops = state.home & ~(state.home >> SUIT_COUNT)
        for card in members(foundation_tops & finder.wanted_heads):
            would_return = is_met(autoplay.needs, card, state.home ^ BIT[card])
            if problem.autoplay_is_unsafe or not would_return:
                finder.heads.append((card, card, 0, 0, 0))
                if finder.cells:
                    finder.edges.append((card, IN_CELL, card, 0, 0, 0))
    if direct_only:
        finder.bases &= state.exposed
    to_spaces = problem.enters_space & ~state.bottom_cards if finder.spaces else 0
    for head in finder.heads:
        if problem.bases[head[0]] & finder.bases or BIT[head[0]] & to_spaces:
            finder.add_edges_to_columns(head)
    return finder.edges


class _EdgeFinder:
    """Finds the heads and bases that parking can uncover, and pairs them up."""

    def __init__(
        self,
        problem: Problem,
        autoplay: SearchAutoplay,
        state: State,
        direct_only: bool,
    ) -> None:
        self.problem, self.state = problem, state
        # How many are empty.
        self.cells = problem.cells - state.in_cells.bit_count()
        self.spaces = problem.columns - state.bottom_cards.bit_count()
        self.next_home, self.due = next_home(state.home), autoplay.due(state.home)
        # A card can be due home and uncovered after an undo or a take-back. Parking
        # would then set off autoplay in the middle of an edge.
        is_autoplay_waiting = self.due & (state.exposed | state.in_cells)
        can_park = problem.parking_can_wait and not is_autoplay_waiting
        # How many cards an edge may park before its main move, or how deep it goes.
        self.room = self.cells if can_park else 0
        direct_heads = state.unbuilt | state.bottom_cards
        self.wanted_heads = direct_heads if direct_only else PACK
        self.edges: list[Edge] = []
        self.heads: list[_Head] = []
        # The cards that parking can uncover, each with its column's top and its depth.
        self.bases = 0
        self.places: dict[int, tuple[int, int]] = {}

    def scan_column(self, top: int) -> None:
        """Note a column's heads and bases, and add its edges home and to a cell."""
        state, room, next_home = self.state, self.room, self.next_home
        under, unbuilt, wanted_heads = state.under, state.unbuilt, self.wanted_heads
        # Parking a bottom card makes a space, so that is always an edge by itself.
        parked_alone = state.bottom_cards if self.problem.parking_can_wait else PACK
        # Going down the column, `fewest` cards must be parked before what is left on
        # `card` is a run. At most `most` can be, for lack of room.
        card, depth, fewest, most = top, 0, 0, 0
        while (bit := BIT[card]) and fewest <= room:
            if depth <= room and next_home & bit:
                self.edges.append((card, AT_HOME, top, depth, 0, 0))
                if depth and self.due & bit:
                    room = depth - 1  # Once uncovered it goes home, so stop above it.
            if depth <= room:
                most = depth
                self.bases |= bit
                self.places[card] = top, depth
                # This edge ends by parking `card` too, so it needs one more empty cell.
                if parked_alone & bit and depth < self.cells:
                    self.edges.append((card, IN_CELL, top, depth, 0, 0))
            if wanted_heads & bit and fewest <= room:
                self.heads.append((card, top, depth, fewest, most))
            card, depth = under[card], depth + 1
            if unbuilt & bit:
                fewest = depth

    def add_edges_to_columns(self, head: _Head) -> None:
        card, top, depth, _, _ = head
        for base in members(self.problem.bases[card] & self.bases):
            base_top, base_depth = self.places[base]
            if base_top != top:
                parks = self._parks_needed(head, self.cells - base_depth, self.spaces)
                if parks is not None:
                    self.edges.append((card, base, top, parks, base_top, base_depth))
            elif base_depth > depth + 1:
                # The base is deeper in the head's own column. Uncovering it parks the
                # head too, which then moves from its cell.
                self.edges.append((card, base, card, 0, base_top, base_depth))
        to_spaces = self.problem.enters_space & ~self.state.bottom_cards
        if self.spaces and to_spaces & BIT[card]:
            parks = self._parks_needed(head, self.cells, self.spaces - 1)
            if parks is not None:
                self.edges.append((card, ON_TABLE, top, parks, 0, 0))

    def _parks_needed(self, head: _Head, cells: int, spaces: int) -> int | None:
        """The fewest cards to park so that the head can move with the rest.

        Parking more would gain nothing, since that can as well be done after the move.
        """
        _, _, depth, fewest, most = head
        for parks in range(fewest, min(most, cells) + 1):
            limit = self.problem.limits[(cells - parks) * (MAX_COLUMNS + 1) + spaces]
            if depth + 1 - parks <= limit:
                return parks
        return None
