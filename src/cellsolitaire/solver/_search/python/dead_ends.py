"""Spotting a position that needs more strokes than its lower bound says.

The bound ignores the shortage of cells. This test does not. Suppose that a win takes
exactly the strokes that the bound counted. Then only the bound's `movable` cards make
strokes, one each, from where they lie now. A card in a cell can only go home.

The test plays such a game under generous rules, taking cards off the columns:

- Any card that has been uncovered can be built on, at any time and by any number.
- Every column may use all the empty cells and spaces, as if it had them to itself.
- A card stops taking up room as soon as it could be home, or has a base.
- A run may be of any length, and a space takes any card.

Whatever the real win could do, the generous game can do too. So if the generous game
gets stuck, there is no such win, and the position needs at least one more stroke.
"""

from __future__ import annotations

from ..problem import PACK, Problem, members
from .state import BIT, State, next_home


def is_dead_end(problem: Problem, state: State, movable: int) -> bool:
    """Whether the generous game gets stuck, if only `movable` cards make strokes."""
    takes = problem.takes
    under, home, in_cells = state.under, state.home, state.in_cells
    built = PACK & ~(state.unbuilt | state.bottom_cards)
    spaces = problem.columns - state.bottom_cards.bit_count()
    # By the present top card of each column: the cards that were taken off it.
    taken_off = dict.fromkeys(members(state.exposed), 0)
    uncovered, has_base = state.exposed | in_cells, 0
    for top in taken_off:
        has_base |= takes[top]

    def can_be_moved(top: int, room: int) -> bool:
        """Whether a stroke can move this card, alone or on the card that heads it."""
        # The cards that have somewhere to go, if the bound lets them make a stroke.
        can_lead = has_base
        taking_up_room = taken_off[top] & ~(home | has_base)
        if taking_up_room.bit_count() < room:
            # A space takes a run with any head. A cell takes only the top card.
            can_lead |= PACK if spaces else BIT[top]
        # Go down the run, looking for a head that can make that stroke.
        head = top
        while built & BIT[head] and not movable & can_lead & BIT[head]:
            head = under[head]
        return bool(movable & can_lead & BIT[head])

    while taken_off:
        while ready := next_home(home) & uncovered:
            home |= ready
        free_to_go = home | movable & has_base
        leaving = [top for top in taken_off if free_to_go & BIT[top]]
        if not leaving:
            room = problem.cells - (in_cells & ~home).bit_count() + spaces
            leaving = [top for top in taken_off if can_be_moved(top, room)]
            if not leaving:
                return True
        for card in leaving:
            above, beneath = taken_off.pop(card) | BIT[card], under[card]
            if BIT[beneath]:
                taken_off[beneath] = above
                uncovered |= BIT[beneath]
                has_base |= takes[beneath]
            else:
                spaces += 1
    return False
