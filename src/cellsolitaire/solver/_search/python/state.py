"""Positions as the search sees them: what each card lies on, with no pile numbers."""

from __future__ import annotations

import functools
from typing import TypeAlias

from ...._engine.packed import AT_HOME, IN_CELL, ON_TABLE, beneath
from ...._position import Position
from ..problem import CARDS, PACK, SUIT_COUNT, Problem, as_set, is_met, members

# A move without pile numbers: a card, and the place where it goes with any cards on it.
# A place is another card, ON_TABLE, IN_CELL or AT_HOME.
Step: TypeAlias = tuple[int, int]

# By place: its bit in a set of cards, or 0 if the place is not a card.
BIT = [*(1 << card for card in CARDS), 0, 0, 0]


def next_home(home: int) -> int:
    """The card that each foundation takes next."""
    return (home << SUIT_COUNT | (1 << SUIT_COUNT) - 1) & ~home & PACK


class SearchAutoplay:
    """The cards that the search sends home at once, even in a game with no autoplay."""

    def __init__(self, problem: Problem) -> None:
        self.needs = problem.search_autoplay_needs
        self.due = functools.cache(self._due)

    def _due(self, home: int) -> int:
        """The cards that go home as soon as they are uncovered."""
        return as_set(
            c for c in members(next_home(home)) if is_met(self.needs, c, home)
        )


class State:
    """One position, changed in place.

    `under[card]` is the place that a card lies on, and that is the whole position. The
    five sets of cards follow from it, and are kept for speed:

    - `exposed`: the last card of each column.
    - `in_cells` and `home`: the cards in the cells, and on the foundations.
    - `bottom_cards`: the first card of each column, which lies on the table.
    - `unbuilt`: each card that lies on a card that it could not be moved onto. No move
      puts a card so. An unbuilt card has therefore not moved since the search began,
      and neither has any card beneath it.
    """

    __slots__ = (
        "bottom_cards",
        "exposed",
        "home",
        "in_cells",
        "steps",
        "unbuilt",
        "under",
    )

    def __init__(
        self,
        under: bytes | bytearray,
        exposed: int,
        in_cells: int,
        home: int,
        bottom_cards: int,
        unbuilt: int,
    ) -> None:
        self.under = bytearray(under)
        self.exposed, self.in_cells, self.home = exposed, in_cells, home
        self.bottom_cards, self.unbuilt = bottom_cards, unbuilt
        # Every step that has been made on this object.
        self.steps: list[Step] = []

    @classmethod
    def from_position(cls, problem: Problem, position: Position) -> State:
        number = {card.index: number for card, number in problem.numbers.items()}
        under = bytearray(len(CARDS))
        for index, place in enumerate(beneath(position)):
            under[number[index]] = number.get(place, place)
        bottom_cards, in_cells, home = (
            as_set(card for card in CARDS if under[card] == place)
            for place in (ON_TABLE, IN_CELL, AT_HOME)
        )
        covered = sum(BIT[place] for place in under)
        exposed = PACK & ~(covered | in_cells | home)
        unbuilt = as_set(c for c in CARDS if BIT[under[c]] & ~problem.bases[c])
        return cls(under, exposed, in_cells, home, bottom_cards, unbuilt)

    def sets(self) -> tuple[int, int, int, int, int]:
        return self.exposed, self.in_cells, self.home, self.bottom_cards, self.unbuilt

    def carry(self, head: int, top: int, target: int) -> int:
        """Move the cards from `head` up to `top`, without checking that it is legal.

        Return the place that `head` lay on.
        """
        source, bit = self.under[head], BIT[head]
        self.under[head] = target
        self.steps.append((head, target))
        if source < ON_TABLE:
            self.exposed |= BIT[source]
            self.unbuilt &= ~bit
        elif source == ON_TABLE:
            self.bottom_cards ^= bit
        elif source == IN_CELL:
            self.in_cells ^= bit
        else:
            self.home ^= bit

        if target < ON_TABLE:
            self.exposed = self.exposed & ~BIT[target] | BIT[top]
        elif target == ON_TABLE:
            self.exposed |= BIT[top]
            self.bottom_cards |= bit
        else:
            self.exposed &= ~bit
            if target == IN_CELL:
                self.in_cells |= bit
            else:
                self.home |= bit
        return source

    def send_home(self, autoplay: SearchAutoplay) -> None:
        while ready := autoplay.due(self.home) & (self.exposed | self.in_cells):
            card = members(ready)[0]
            self.carry(card, card, AT_HOME)

    def build_from_cells(self, problem: Problem) -> None:
        """Move the cells' cards onto the columns, wherever they fit.

        This loses no win, because a later edge can park them again. It does cost
        strokes, so a search for a short win never does it.
        """
        while problem.parking_can_wait:
            for card in members(self.in_cells):
                if bases := problem.bases[card] & self.exposed:
                    self.carry(card, card, members(bases)[0])
                    break  # Start again, as another may fit on this card.
            else:
                return
