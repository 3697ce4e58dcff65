"""A winning line, less each step that it wins without."""

from __future__ import annotations

import itertools

from ._layout import Layout, Step
from ._problem import CELL, HOME, SAFELY_HOME, SPACE


def tidy(start: Layout, steps: list[Step]) -> list[Step]:
    """Shorten a win from `start`, until no one step can be left out.

    When a step goes, so does one that only took it back.
    """
    while True:
        size = len(steps)
        layout = start.copy()
        layout.send_home()
        at = 0
        while at < len(steps):
            is_choice = steps[at][1] != SAFELY_HOME
            rest = _winning(layout.copy(), steps[at + 1 :]) if is_choice else None
            if rest is None:
                _play(layout, *steps[at])
                at += 1
            else:
                steps[at:] = rest
        if len(steps) == size:
            return steps


def _winning(layout: Layout, steps: list[Step]) -> list[Step] | None:
    """What is played of these steps, if they are legal and win."""
    layout.steps = []
    is_legal = all(_play(layout, card, target) for card, target in steps)
    return layout.steps if is_legal and layout.is_won else None


def _play(layout: Layout, card: int, target: int) -> bool:
    """Play a step, and the safe moves after it, unless it is illegal or needless."""
    problem, columns = layout.problem, layout.columns
    if target == SAFELY_HOME or problem.height[card] < layout.home[card % 4]:
        return True
    run, place = bytes((card,)), CELL
    for column in columns.values():
        if (at := column.find(card)) >= 0:
            run, place = column[at:], column[at - 1] if at else SPACE
            break
    if place == target:
        return True
    if any(base not in problem.bases[card] for base, card in itertools.pairwise(run)):
        return False

    top, count = run[-1], len(run)
    cells, spaces = problem.cells - len(layout.held), problem.columns - len(columns)
    if target == HOME:
        is_legal = count == 1 and problem.height[card] == layout.home[card % 4]
    elif target == CELL:
        is_legal = count == 1 and cells > 0
    elif target == SPACE:
        is_legal = spaces > 0 and count <= problem.limits[cells][spaces - 1]
    else:
        is_free = target in columns and target != top
        is_legal = is_free and count <= problem.limits[cells][spaces]
    if is_legal:
        layout.carry(top, count, target)
        layout.send_home()
    return is_legal
