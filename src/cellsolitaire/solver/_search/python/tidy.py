"""A winning line, less each stroke that it wins without."""

from __future__ import annotations

from collections.abc import Callable

from ...._engine.packed import AT_HOME
from ...._position import Position
from .referee import Referee
from .state import Step

# The time grows with the square of the length.
_LONGEST_TIDIED = 2000


def tidy(
    referee: Referee, steps: list[Step], is_late: Callable[[], bool]
) -> list[Step]:
    """Cut corners once, and leave out strokes until the line gets no shorter.

    A later step that then finds its card in place goes too. Steps home all stay, since
    each card needs one.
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
                if not referee.play(position, step)[0] or referee.wins(position, rest):
                    continue
                if is_first_pass:
                    step = _cut_corner(referee, position, step, rest)
            kept.append(step)
            position = referee.play(position, step)[1] or position
        steps = kept
    return steps


def _cut_corner(
    referee: Referee, position: Position, step: Step, rest: list[Step]
) -> Step:
    """Send the step's card straight to where it goes next, if the line still wins."""
    later = next((other for other in rest if other[0] == step[0]), None)
    if later and later[1] != AT_HOME and referee.wins(position, [later, *rest]):
        return later
    return step
