"""A winning line, less each stroke that it wins without."""

from __future__ import annotations

from collections.abc import Callable

from ..._engine.packed import AT_HOME
from .referee import Referee
from .state import Step

# The time grows with the square of the length.
_LONGEST_TIDIED = 2000


def tidy(
    referee: Referee, steps: list[Step], is_late: Callable[[], bool]
) -> list[Step]:
    """Leave out strokes until no more can go.

    When one goes, a later one that only took it back finds its card in place, and goes
    too. Steps home all stay, since each card needs one.
    """
    while len(steps) <= _LONGEST_TIDIED:
        position = referee.start
        kept: list[Step] = []
        for at, step in enumerate(steps):
            if is_late():
                return kept + steps[at:]
            move = referee.move_for(position, step)
            is_needless = step[1] != AT_HOME and (
                move is None
                or referee.winning_moves(position, steps[at + 1 :]) is not None
            )
            if not is_needless:
                kept.append(step)
                position = (move and referee.after(position, move)) or position
        if kept == steps:
            break
        steps = kept
    return steps
