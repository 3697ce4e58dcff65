"""Removing the needless strokes from a winning line."""

from __future__ import annotations

from collections.abc import Callable

from ...._engine.packed import AT_HOME
from ...._position import Position
from .referee import Referee
from .state import Step

# A longer line is left as it is, since the time grows with the square of the length.
_LONGEST_TIDIED = 2000


def tidy(
    referee: Referee, steps: list[Step], is_late: Callable[[], bool]
) -> list[Step]:
    """Leave out each stroke that the line still wins without, until there is none.

    The first pass also tries to join two strokes of one card into one. Steps home are
    never removed, since each card needs one. When time is up, the line so far is kept.
    """
    size = _LONGEST_TIDIED + 1
    while len(steps) < size:
        is_first_pass = size > _LONGEST_TIDIED
        size, position = len(steps), referee.start
        kept: list[Step] = []
        for at, step in enumerate(steps):
            if is_late():
                return kept + steps[at:]
            if step[1] != AT_HOME:
                rest = steps[at + 1 :]
                is_there_already = referee.play(position, step)[0] is None
                if is_there_already or referee.wins(position, rest):
                    continue
                if is_first_pass:
                    step = _try_short_cut(referee, position, step, rest)
            kept.append(step)
            position = referee.play(position, step)[1] or position
        steps = kept
    return steps


def _try_short_cut(
    referee: Referee, position: Position, step: Step, rest: list[Step]
) -> Step:
    """Send the step's card straight to where it goes next, if the line still wins.

    For example, "5H to a cell, ..., 5H onto 6S" becomes "5H onto 6S, ...". The later
    step then finds its card in place, and is removed when `tidy` reaches it.
    """
    later = next((other for other in rest if other[0] == step[0]), None)
    if later and later[1] != AT_HOME and referee.wins(position, [later, *rest]):
        return later
    return step
