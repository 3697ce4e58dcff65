"""Positions as the search sees them: what each card lies on, in no order of piles.

A card is *unbuilt* if it lies on a card that it could not be moved onto. Such a card
has never moved, and nor has any card beneath it. A *foot* lies on the table.
"""

from __future__ import annotations

import functools
from typing import TypeAlias

from ...._engine.packed import AT_HOME, IN_CELL, ON_TABLE
from ..problem import CARDS, PACK, SUIT_COUNT, WAYS, Problem, as_set, members

# A card, and what it is laid on, with any cards that it carries.
Step: TypeAlias = tuple[int, int]

# By place: its bit in a set of cards, or none if it is not a card.
BIT = [*(1 << card for card in CARDS), 0, 0, 0]


def next_home(home: int) -> int:
    """The card that each foundation takes next."""
    return (home << SUIT_COUNT | (1 << SUIT_COUNT) - 1) & ~home & PACK


class Sender:
    """Knows which cards the search sends home without being asked."""

    def __init__(self, problem: Problem) -> None:
        self.needs = problem.sending_needs
        self.due = functools.cache(self._due)

    def is_sent(self, card: int, home: int) -> bool:
        ways = self.needs[WAYS * card : WAYS * (card + 1)]
        return any(not needs & ~home for needs in ways)

    def _due(self, home: int) -> int:
        """The cards that go home as soon as they are uncovered."""
        return as_set(c for c in members(next_home(home)) if self.is_sent(c, home))


class State:
    """One position, changed in place. Only `under` is needed to tell it from others."""

    __slots__ = ("exposed", "feet", "held", "home", "steps", "unbuilt", "under")

    def __init__(
        self,
        under: bytes | bytearray,
        exposed: int,
        held: int,
        home: int,
        feet: int,
        unbuilt: int,
    ) -> None:
        self.under = bytearray(under)
        self.exposed, self.held, self.home = exposed, held, home
        self.feet, self.unbuilt = feet, unbuilt
        self.steps: list[Step] = []

    @classmethod
    def from_places(cls, problem: Problem, under: bytes) -> State:
        feet, held, home = (
            as_set(card for card in CARDS if under[card] == place)
            for place in (ON_TABLE, IN_CELL, AT_HOME)
        )
        covered = sum(BIT[place] for place in under)
        unbuilt = as_set(c for c in CARDS if BIT[under[c]] & ~problem.bases[c])
        return cls(under, PACK & ~(covered | held | home), held, home, feet, unbuilt)

    def sets(self) -> tuple[int, int, int, int, int]:
        return self.exposed, self.held, self.home, self.feet, self.unbuilt

    def carry(self, head: int, top: int, target: int) -> int:
        """Move the cards from `head` up to `top`, unchecked. Return what they left."""
        source, bit = self.under[head], BIT[head]
        self.under[head] = target
        self.steps.append((head, target))
        if source < ON_TABLE:
            self.exposed |= BIT[source]
            self.unbuilt &= ~bit
        elif source == ON_TABLE:
            self.feet ^= bit
        elif source == IN_CELL:
            self.held ^= bit
        else:
            self.home ^= bit

        if target < ON_TABLE:
            self.exposed = self.exposed & ~BIT[target] | BIT[top]
        elif target == ON_TABLE:
            self.exposed |= BIT[top]
            self.feet |= bit
        else:
            self.exposed &= ~bit
            if target == IN_CELL:
                self.held |= bit
            else:
                self.home |= bit
        return source

    def send_home(self, sender: Sender) -> None:
        while waiting := sender.due(self.home) & (self.exposed | self.held):
            card = (waiting & -waiting).bit_length() - 1
            self.carry(card, card, AT_HOME)

    def drop_held(self, problem: Problem) -> None:
        """Build the cells' cards on the columns, wherever they fit.

        That loses no win, since any edge may lift them again. It does cost strokes, so
        a sweep never does it.
        """
        held = self.held if problem.lifts_can_wait else 0
        while held:
            card = (held & -held).bit_length() - 1
            held &= held - 1
            if bases := problem.bases[card] & self.exposed:
                self.carry(card, card, (bases & -bases).bit_length() - 1)
                held = self.held
