"""Positions as the search sees them, and every way from one to the next.

The search meets fewer positions than a player does, in three ways. None can hide a win.

1. It is blind to the order of columns and of cells, which no rule looks at.

2. Safe cards go home at once, since no card can still need them as a base.

3. Where a card has only one base, as in the games built in suit, a card in a cell
   drops onto that base as soon as it is exposed. Nothing else could go there, and the
   cell just emptied can take the card back, so the two positions are as good as each
   other: the card *rests* there. One settled state thus stands for all that lifting
   resting cards would reach, and so `edges` must offer the moves of all of them.
   Lifting in one column only takes room from a move in another, and uncovers a card
   that can neither go home nor take any but the card lifted. So only lifts from the
   column that moves count: to carry less of a run, or to reach the card beneath it.
"""

from __future__ import annotations

import bisect
import functools
import itertools
import operator
from collections.abc import Sequence
from typing import TypeAlias

from ..._moves import MAX_COLUMNS
from .._packing import (
    CARDS,
    CELL,
    HOME,
    NOTHING,
    SAFE_RULES,
    SAFELY_HOME,
    SPACE,
    Tables,
)

# A card, and where it goes with those on it.
Step: TypeAlias = tuple[int, int]
# The `top` card of a pile, a `count` of cards, how many of those are `lifts` into the
# cells, and the `target` of the others.
Edge: TypeAlias = tuple[int, int, int, int]

_DIVIDER = b"\xff"


def _rows(flat: bytes, size: int) -> list[bytes]:
    return [flat[at : at + size] for at in range(0, len(flat), size)]


class Problem:
    """`Tables`, unpacked."""

    def __init__(self, tables: Tables) -> None:
        self.columns, self.cells = tables.columns, tables.cells
        self.height, self.enters_space = tables.height, tables.enters_space
        self.rests_on = tables.rests_on
        self.bases = [row.rstrip(bytes([NOTHING])) for row in _rows(tables.bases, 4)]
        self.safe_at = [_rows(row, 4) for row in _rows(tables.safe_at, 4 * SAFE_RULES)]
        self.limits = _rows(tables.limits, MAX_COLUMNS + 1)
        self.foundations = [
            [*sorted(CARDS[suit::4], key=self.height.__getitem__), NOTHING]
            for suit in range(4)
        ]
        self.run_of = functools.lru_cache(maxsize=4096)(self._run_of)

    def _run_of(self, column: bytes) -> tuple[Sequence[int], int]:
        """A column's run, exposed card first, and how many of those cards rest."""
        links = list(itertools.pairwise(column[::-1]))
        built = itertools.takewhile(lambda link: link[1] in self.bases[link[0]], links)
        resting = itertools.takewhile(
            lambda link: link[1] == self.rests_on[link[0]], links
        )
        return (column[-1], *(base for _, base in built)), len(list(resting))

    def lifts_needed(self, count: int, resting: int, cells: int, spaces: int) -> int:
        """How few cards must wait in cells for a run to move; -1 if it cannot.

        More than the fewest would only drop back onto it.
        """
        lifts = 0
        while count - lifts > self.limits[cells - lifts][spaces]:
            lifts += 1
            if lifts > resting or lifts > cells:
                return -1
        return lifts


problem_for = functools.lru_cache(maxsize=16)(Problem)


class State:
    """A position that is changed in place. It notes its steps if `steps` is a list."""

    __slots__ = ("columns", "held", "home", "problem", "steps")

    def __init__(
        self,
        problem: Problem,
        columns: dict[int, bytes],
        held: bytearray,
        home: bytearray,
    ) -> None:
        self.problem = problem
        self.columns = columns  # By exposed card. A space is not among them.
        self.held = held  # The cards in cells, in order.
        self.home = home
        self.steps: list[Step] | None = None

    @classmethod
    def from_start(cls, problem: Problem, under: bytes) -> State:
        columns = {}
        for foot in (card for card in CARDS if under[card] == SPACE):
            column = [foot]
            while column[-1] in under:
                column.append(under.index(column[-1]))
            columns[column[-1]] = bytes(column)
        held = bytearray(card for card in CARDS if under[card] == CELL)
        return cls(
            problem,
            columns,
            held,
            bytearray(under[suit::4].count(HOME) for suit in range(4)),
        )

    @classmethod
    def from_key(cls, problem: Problem, key: bytes) -> State:
        *columns, held, home = key.split(_DIVIDER)
        return cls(
            problem, {c[-1]: c for c in columns}, bytearray(held), bytearray(home)
        )

    def key(self) -> bytes:
        return _DIVIDER.join([*sorted(self.columns.values()), self.held, self.home])

    def copy(self) -> State:
        return State(self.problem, self.columns.copy(), self.held[:], self.home[:])

    @property
    def is_won(self) -> bool:
        return not (self.columns or self.held)

    def carry(self, top: int, count: int, target: int) -> None:
        columns = self.columns
        if column := columns.pop(top, b""):
            run, rest = column[-count:], column[:-count]
            if rest:
                columns[rest[-1]] = rest
        else:
            self.held.remove(top)
            run = bytes((top,))
        if target < SPACE:
            columns[top] = columns.pop(target) + run
        elif target == SPACE:
            columns[top] = run
        elif target == CELL:
            bisect.insort(self.held, top)
        else:
            self.home[top % 4] += 1
        if self.steps is not None:
            self.steps.append((run[0], target))

    def send_home(self) -> None:
        columns, held = self.columns, self.held
        while True:
            for card in map(operator.getitem, self.problem.foundations, self.home):
                if (card in columns or card in held) and self._is_safe(card):
                    self.carry(card, 1, SAFELY_HOME)
                    break
            else:
                return

    def _is_safe(self, card: int) -> bool:
        clubs, diamonds, hearts, spades = self.home
        for c, d, h, s in self.problem.safe_at[card]:
            if clubs >= c and diamonds >= d and hearts >= h and spades >= s:
                return True
        return False

    def settle(self) -> None:
        self.send_home()
        rests_on, columns = self.problem.rests_on, self.columns
        while True:
            for card in self.held:
                if rests_on[card] in columns:
                    self.carry(card, 1, rests_on[card])
                    break
            else:
                return

    def follow(self, edge: Edge) -> None:
        top, count, lifts, target = edge
        for _ in range(lifts):
            self.carry(top, 1, CELL)
            top = self.problem.rests_on[top]
        self.carry(top, count - lifts, target)
        self.settle()

    def edges(self) -> list[Edge]:
        """Every way out of a settled state, those that use up no room first."""
        problem, columns, home = self.problem, self.columns, self.home
        height, bases, enters_space = (
            problem.height,
            problem.bases,
            problem.enters_space,
        )
        cells, spaces = problem.cells - len(self.held), problem.columns - len(columns)
        roomless: list[Edge] = []
        to_space: list[Edge] = []
        to_cell: list[Edge] = []
        for top in sorted((*columns, *self.held)):
            column = columns.get(top)
            run, resting = problem.run_of(column) if column else ((top,), 0)
            if height[top] == home[top % 4]:
                roomless.append((top, 1, 0, HOME))
            # Lifting less than all the resting cards and their base would be undone.
            if resting < cells and column:
                to_cell.append((top, resting + 1, resting, CELL))
            for count, head in enumerate(run, 1):
                for base in bases[head]:
                    if base in columns and base != top:
                        lifts = problem.lifts_needed(count, resting, cells, spaces)
                        roomless += [(top, count, lifts, base)] if lifts >= 0 else ()
                # A whole column gains nothing by changing its place.
                if spaces and enters_space[head] and not (column and column[0] == head):
                    lifts = problem.lifts_needed(count, resting, cells, spaces - 1)
                    to_space += [(top, count, lifts, SPACE)] if lifts >= 0 else ()
        return roomless + to_space + to_cell
