"""Rules and positions as the plain data that either search takes and gives back."""

from __future__ import annotations

import enum
import functools
from typing import NamedTuple

from .._engine.rulebook import Rulebook
from .._moves import MAX_CELLS, MAX_COLUMNS
from .._position import Position
from .._rules import Autoplay

# What a card lies on, or moves to, when that is not another card.
SPACE, CELL, HOME = 52, 53, 54
# As the target of a step: home, as autoplay would send it.
SAFELY_HOME = 55
NOTHING = 56
CARDS = range(52)
SAFE_RULES = 2
_NEVER = ((14, 14, 14, 14),)


class Outcome(enum.IntEnum):
    WON = 0
    LOST = 1
    GAVE_UP = 2


class Tables(NamedTuple):
    """A `Rulebook` flattened to bytes. Rows have one size in every variant."""

    columns: int
    cells: int
    height: bytes
    # Four for each card: the cards that it may be built on, then NOTHING.
    bases: bytes
    enters_space: bytes
    # SAFE_RULES sets of four heights for each card.
    safe_at: bytes
    # MAX_COLUMNS + 1 for each count of empty cells.
    limits: bytes
    # By card: the base on which it is as good as in a cell, or NOTHING.
    rests_on: bytes


@functools.lru_cache(maxsize=256)
def tables_for(rulebook: Rulebook, autoplay: bool) -> Tables:
    rules = rulebook.rules
    bases = [[base for base in CARDS if card in rulebook.takes[base]] for card in CARDS]
    # A beak is the one card that is still a base when its turn to go home has come.
    # So the search sends it only where the game would, and nothing rests on it.
    beaks = {
        card for card in CARDS if rulebook.rung[card] == 0 and rulebook.takes[card]
    }
    safe_at = [
        (rulebook.sent_at[Autoplay.SAFE][card] if autoplay or card not in beaks else ())
        + _NEVER * 2
        for card in CARDS
    ]
    rests_on = [
        own[0] if len(own) == 1 and own[0] not in beaks else NOTHING for own in bases
    ]
    return Tables(
        columns=rules.columns,
        cells=rules.cells,
        height=bytes(rulebook.rung),
        bases=b"".join(bytes(own).ljust(4, bytes([NOTHING])) for own in bases),
        enters_space=bytes(rulebook.enters_space),
        safe_at=b"".join(bytes(at) for ats in safe_at for at in ats[:SAFE_RULES]),
        limits=bytes(
            rulebook.limits[min(cells, rules.cells)][min(spaces, rules.columns)]
            for cells in range(MAX_CELLS + 1)
            for spaces in range(MAX_COLUMNS + 1)
        ),
        rests_on=bytes(rests_on),
    )


def start_for(position: Position) -> bytes:
    """What each card lies on: a card, SPACE, CELL or HOME."""
    under = [HOME] * len(CARDS)
    for column in position.columns:
        below = SPACE
        for card in column:
            under[card.index] = below
            below = card.index
    for held in filter(None, position.cells):
        under[held.index] = CELL
    return bytes(under)
