"""A winning line, less each step that it wins without."""

from __future__ import annotations

import itertools

from .._packing import CELL, HOME, SAFELY_HOME, SPACE
from .state import State, Step


def tidy(start: State, steps: list[Step]) -> list[Step]:
    """Shorten a win from `start`, until no one step can be left out.

    When a step goes, so does one that only took it back.
    """
    while True:
        size = len(steps)
        state = start.copy()
        state.send_home()
        at = 0
        while at < len(steps):
            is_choice = steps[at][1] != SAFELY_HOME
            rest = _winning(state.copy(), steps[at + 1 :]) if is_choice else None
            if rest is None:
                _play(state, *steps[at])
                at += 1
            else:
                steps[at:] = rest
        if len(steps) == size:
            return steps


def _winning(state: State, steps: list[Step]) -> list[Step] | None:
    """What is played of these steps, if they are legal and win."""
    state.steps = []
    is_legal = all(_play(state, card, target) for card, target in steps)
    return state.steps if is_legal and state.is_won else None


def _play(state: State, card: int, target: int) -> bool:
    """Play a step, and the safe moves after it, unless it is illegal or needless."""
    problem, columns = state.problem, state.columns
    if target == SAFELY_HOME or problem.height[card] < state.home[card % 4]:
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
    cells, spaces = problem.cells - len(state.held), problem.columns - len(columns)
    if target == HOME:
        is_legal = count == 1 and problem.height[card] == state.home[card % 4]
    elif target == CELL:
        is_legal = count == 1 and cells > 0
    elif target == SPACE:
        is_legal = spaces > 0 and count <= problem.limits[cells][spaces - 1]
    else:
        is_free = target in columns and target != top
        is_legal = is_free and count <= problem.limits[cells][spaces]
    if is_legal:
        state.carry(top, count, target)
        state.send_home()
    return is_legal
