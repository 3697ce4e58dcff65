"""Positions as the search sees them, and every way from one to the next.

The search meets fewer positions than a player does, in three ways. None can hide a win.

1. It is blind to the order of columns and of cells, which no rule looks at.

2. Safe cards go home at once, since no card can still need them as a base.

3. Where a card has only one base, as in the games built in suit, a card in a cell
   drops onto that base as soon as it is exposed. Nothing else could go there, and the
   cell just emptied can take the card back, so the two positions are as good as each
   other: the card *rests* there. One settled layout thus stands for all that lifting
   resting cards would reach, and so `edges` must offer the moves of all of them.
   Lifting in one column only takes room from a move in another, and uncovers a card
   that can neither go home nor take any but the card lifted. So only lifts from the
   column that moves count: to carry less of a run, or to reach the card beneath it.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import TypeAlias

from .._moves import MAX_COLUMNS
from ._problem import CARDS, CELL, HOME, NOTHING, SAFE_RULES, SAFELY_HOME, SPACE, Tables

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


problem_for = functools.lru_cache(maxsize=256)(Problem)


class Layout:
    """A position that is changed in place. It notes its steps if `steps` is a list."""

    __slots__ = ("columns", "held", "home", "problem", "steps")

    def __init__(
        self,
        problem: Problem,
        columns: dict[int, bytes],
        held: set[int],
        home: list[int],
    ) -> None:
        self.problem = problem
        self.columns = columns  # By exposed card. A space is not among them.
        self.held = held  # The cards in cells.
        self.home = home
        self.steps: list[Step] | None = None

    @classmethod
    def from_start(cls, problem: Problem, under: bytes) -> Layout:
        columns = {}
        for foot in (card for card in CARDS if under[card] == SPACE):
            column = [foot]
            while column[-1] in under:
                column.append(under.index(column[-1]))
            columns[column[-1]] = bytes(column)
        held = {card for card in CARDS if under[card] == CELL}
        return cls(problem, columns, held, [under[s::4].count(HOME) for s in range(4)])

    @classmethod
    def from_key(cls, problem: Problem, key: bytes) -> Layout:
        *columns, held, home = key.split(_DIVIDER)
        return cls(problem, {c[-1]: c for c in columns}, set(held), list(home))

    def key(self) -> bytes:
        rest = bytes(sorted(self.held)), bytes(self.home)
        return _DIVIDER.join((*sorted(self.columns.values()), *rest))

    def copy(self) -> Layout:
        return Layout(self.problem, self.columns.copy(), self.held.copy(), self.home[:])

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
            self.held.add(top)
        else:
            self.home[top % 4] += 1
        if self.steps is not None:
            self.steps.append((run[0], target))

    def send_home(self) -> None:
        problem, home = self.problem, self.home
        suit = 0
        while suit < 4:
            card = problem.foundations[suit][home[suit]]
            if (card in self.columns or card in self.held) and self._is_safe(card):
                self.carry(card, 1, SAFELY_HOME)
                suit = 0
            else:
                suit += 1

    def _is_safe(self, card: int) -> bool:
        clubs, diamonds, hearts, spades = self.home
        for c, d, h, s in self.problem.safe_at[card]:
            if clubs >= c and diamonds >= d and hearts >= h and spades >= s:
                return True
        return False

    def settle(self) -> None:
        self.send_home()
        rests_on, columns = self.problem.rests_on, self.columns
        while ready := [card for card in self.held if rests_on[card] in columns]:
            card = min(ready)
            self.carry(card, 1, rests_on[card])

    def follow(self, edge: Edge) -> None:
        top, count, lifts, target = edge
        for _ in range(lifts):
            self.carry(top, 1, CELL)
            top = self.problem.rests_on[top]
        self.carry(top, count - lifts, target)
        self.settle()

    def edges(self) -> list[Edge]:
        """Every way out of a settled layout, those that use up no room first."""
        tops = sorted((*self.columns, *self.held))
        edges = [edge for top in tops for edge in self._edges_from(top)]
        return sorted(edges, key=lambda edge: _ROOM_USED.get(edge[3], 0))

    def _edges_from(self, top: int) -> Iterator[Edge]:
        problem, columns = self.problem, self.columns
        cells, spaces = problem.cells - len(self.held), problem.columns - len(columns)
        pile = columns.get(top, b"")[::-1] or bytes((top,))
        resting = 0
        while (
            resting + 1 < len(pile)
            and problem.rests_on[pile[resting]] == pile[resting + 1]
        ):
            resting += 1

        def carried(count: int, target: int, spaces: int) -> Iterator[Edge]:
            # More lifts than the fewest would only drop back onto the run.
            for lifts in range(min(resting, cells) + 1):
                if count - lifts <= problem.limits[cells - lifts][spaces]:
                    yield top, count, lifts, target
                    return

        if problem.height[top] == self.home[top % 4]:
            yield top, 1, 0, HOME
        # Lifting fewer than all of the resting cards and their base would be undone.
        if resting < cells and top in columns:
            yield top, resting + 1, resting, CELL
        for count, head in enumerate(pile, 1):
            bases = problem.bases[head]
            for base in bases:
                if base in columns and base != top:
                    yield from carried(count, base, spaces)
            # A whole column gains nothing by changing its place.
            is_foot = count == len(pile) and top in columns
            if spaces and problem.enters_space[head] and not is_foot:
                yield from carried(count, SPACE, spaces - 1)
            if count == len(pile) or pile[count] not in bases:
                return


_ROOM_USED = {SPACE: 1, CELL: 2}
