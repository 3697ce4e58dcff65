"""Removing the needless strokes from a winning line."""

from collections.abc import Callable

from ...._engine.packed import AT_HOME
from ...._position import Position
from .referee import Referee
from .state import Step


def tidy(
    referee: Referee, steps: list[Step], is_late: Callable[[], bool]
) -> list[Step]:
    """Leave out the strokes that the line does not need, until there is none.

    Removing one can make an earlier one needless. Steps home are never removed, since
    each card needs one. When time is up, the line so far is kept.
    """
    may_join = True  # Only in the first pass, since later ones seldom could.
    while True:
        position = referee.start
        kept: list[Step] = []
        for at, step in enumerate(steps):
            if is_late():
                return kept + steps[at:]
            if step[1] != AT_HOME:
                stretch = _until_next_move(steps, at)
                needed = _needed_step(referee, position, stretch, may_join)
                if needed is None:
                    continue
                step = needed
            kept.append(step)
            position = referee.play(position, step)[1] or position
        if len(kept) == len(steps):
            return kept
        steps, may_join = kept, False


def _until_next_move(steps: list[Step], first: int) -> list[Step]:
    """The steps from this one to the next of the same card, both included."""
    later = range(first + 1, len(steps))
    last = next((at for at in later if steps[at][0] == steps[first][0]), first)
    return steps[first : last + 1]


def _needed_step(
    referee: Referee, start: Position, steps: list[Step], may_join: bool
) -> Step | None:
    """What the first step can be, if these steps are still to end in the same position.

    It may not be needed at all. Or its card may go straight to where it goes next:
    "5H to a cell, ..., 5H onto 6S" becomes "5H onto 6S, ...". The later step then finds
    its card in place, and is removed when `tidy` reaches it.
    """

    def is_as_good(others: list[Step]) -> bool:
        end = referee.end_of(start, others)
        return end is not None and end == referee.end_of(start, steps)

    first, *rest = steps
    if referee.play(start, first)[0] is None or is_as_good(rest):
        return None
    if may_join and steps[-1][1] != AT_HOME and is_as_good([steps[-1], *rest]):
        return steps[-1]
    return first
