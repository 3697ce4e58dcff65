"""Every way from one position to the next. Each short cut keeps the fewest strokes.

They rest on one fact about autoplay: more cards home, or more uncovered, never stop it
sending a card. So the order in which cards go does not matter.

*Lifts wait.* A move to a cell, a lift, is made only together with the move that needs
it: to bare that move's head or its target, or to shorten a run that is too long. Any
line can be put in that order, as an empty cell only ever allows more. Putting a lift
off may keep a card from autoplay for a while, and an edge home then catches up, with no
more cells than the line had in use. The exception is a lift that makes a space, which
is an edge by itself. Where `lifts_can_wait` does not hold, every lift is.

*No lift passes a card that is due home*, for it would go at once. Uncovering it is an
edge, and the rest of the digging starts from there. For the same reason, while a card
is waiting to go, as after an undo, no lift is joined to another move. Sending that card
by hand costs no stroke, and leaves what the first lift would have left.

*Cells and spaces are alike.* So no card goes from cell to cell, or from being a foot to
being a foot. All that such a move could do is set autoplay off, and sending a waiting
card by hand does that too.

*A card that would be sent home again is not taken back*, unless autoplay is forced: it
was sent because no line is the better for having it in play.
"""

from __future__ import annotations

from typing import TypeAlias

from ...._engine.packed import AT_HOME, IN_CELL, ON_TABLE
from ...._moves import MAX_COLUMNS
from ..problem import SUIT_COUNT, Problem, members
from .state import BIT, Sender, State, next_home

# head, target, top, lifts, cover, digs. First `digs` cards are lifted from the pile
# that ends in `cover`, which bares the target; then `lifts` from the pile that ends in
# `top`; then `head` goes to the target.
Edge: TypeAlias = tuple[int, int, int, int, int, int]
# card, top, depth, fewest, most. A card that lies `depth` under its pile's top, and can
# be picked up once from `fewest` to `most` cards are lifted.
_Head: TypeAlias = tuple[int, int, int, int, int]


def strokes_of(edge: Edge) -> int:
    _, target, _, lifts, _, digs = edge
    return digs + lifts + (target != AT_HOME)


def follow(sender: Sender, state: State, edge: Edge) -> None:
    head, target, top, lifts, cover, digs = edge
    for _ in range(digs):
        cover = state.carry(cover, cover, IN_CELL)
    for _ in range(lifts):
        top = state.carry(top, top, IN_CELL)
    if state.carry(head, top, target) != AT_HOME:
        state.send_home(sender)


def list_edges(
    problem: Problem, sender: Sender, state: State, direct_only: bool, movable: int
) -> list[Edge]:
    """The edges out of a position, in which only `movable` cards take strokes.

    The direct ones are those most often wanted: they go home, or move an unbuilt card
    or a foot, and dig for no target.
    """
    reach = _Reach(problem, sender, state, direct_only, movable)
    for card in members(state.held):
        if reach.wanted & BIT[card]:
            reach.heads.append((card, card, 0, 0, 0))
        if reach.next_home & BIT[card]:
            reach.edges.append((card, AT_HOME, card, 0, 0, 0))
    for top in members(state.exposed):
        reach.into_column(top)
    if problem.take_back:
        for card in members(state.home & ~(state.home >> SUIT_COUNT) & reach.wanted):
            if problem.is_forced or not sender.is_sent(card, state.home ^ BIT[card]):
                reach.heads.append((card, card, 0, 0, 0))
                if reach.cells:
                    reach.edges.append((card, IN_CELL, card, 0, 0, 0))
    if direct_only:
        reach.bases &= state.exposed
    to_spaces = problem.enters_space & ~state.feet if reach.spaces else 0
    for head in reach.heads:
        if problem.bases[head[0]] & reach.bases or BIT[head[0]] & to_spaces:
            reach.to_columns(head)
    return reach.edges


class _Reach:
    """What the empty cells put within reach, and the edges found so far."""

    def __init__(
        self,
        problem: Problem,
        sender: Sender,
        state: State,
        direct_only: bool,
        movable: int,
    ) -> None:
        self.problem, self.state = problem, state
        self.cells = problem.cells - state.held.bit_count()
        self.spaces = problem.columns - state.feet.bit_count()
        self.next_home, self.due = next_home(state.home), sender.due(state.home)
        is_waiting = self.due & (state.exposed | state.held)
        self.room = self.cells if problem.lifts_can_wait and not is_waiting else 0
        self.movable = movable
        self.wanted = state.unbuilt | state.feet if direct_only else movable
        self.edges: list[Edge] = []
        self.heads: list[_Head] = []
        self.bases = 0
        # By base: the top of its column, and how deep it lies.
        self.places: dict[int, tuple[int, int]] = {}

    def into_column(self, top: int) -> None:
        """Note what can be reached in one column, and add its edges home or aside."""
        state, room, next_home = self.state, self.room, self.next_home
        under, unbuilt, wanted = state.under, state.unbuilt, self.wanted
        movable = self.movable
        lifted_alone = movable & state.feet if self.problem.lifts_can_wait else movable
        # To pick up `card`, all down to the last unbuilt card above it must be lifted:
        # that is `fewest`. `most` keeps up with `depth` until the room runs out.
        card, depth, fewest, most = top, 0, 0, 0
        while (bit := BIT[card]) and fewest <= room:
            if depth <= room and next_home & bit:
                self.edges.append((card, AT_HOME, top, depth, 0, 0))
                if depth and self.due & bit:
                    room = depth - 1  # It would go home, so dig no deeper.
            if depth <= room:
                most = depth
                if not movable & bit:
                    room = depth
                self.bases |= bit
                self.places[card] = top, depth
                # With no room to join lifts to a move, a lift by itself is still legal.
                if lifted_alone & bit and depth < self.cells:
                    self.edges.append((card, IN_CELL, top, depth, 0, 0))
            if wanted & bit and fewest <= room:
                self.heads.append((card, top, depth, fewest, most))
            card, depth = under[card], depth + 1
            if unbuilt & bit:
                fewest = depth

    def to_columns(self, head: _Head) -> None:
        card, top, depth, _, _ = head
        for base in members(self.problem.bases[card] & self.bases):
            cover, digs = self.places[base]
            if cover != top:
                lifts = self._lifts_needed(head, self.cells - digs, self.spaces)
                if lifts is not None:
                    self.edges.append((card, base, top, lifts, cover, digs))
            elif digs > depth + 1:
                # The base is in the head's own column, so the head goes by a cell.
                self.edges.append((card, base, card, 0, cover, digs))
        if self.spaces and self.problem.enters_space & ~self.state.feet & BIT[card]:
            lifts = self._lifts_needed(head, self.cells, self.spaces - 1)
            if lifts is not None:
                self.edges.append((card, ON_TABLE, top, lifts, 0, 0))

    def _lifts_needed(self, head: _Head, cells: int, spaces: int) -> int | None:
        """How few lifts let the head move with what stays on it.

        More would do no good: they can as well be made after the move.
        """
        _, _, depth, fewest, most = head
        for lifts in range(fewest, min(most, cells) + 1):
            limit = self.problem.limits[(cells - lifts) * (MAX_COLUMNS + 1) + spaces]
            if depth + 1 - lifts <= limit:
                return lifts
        return None
