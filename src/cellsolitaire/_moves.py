"""Piles, and moves between them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, SupportsIndex, TypeAlias, final

import attrs

from ._arguments import instance, integer
from ._cards import SUITS, Suit
from ._errors import SetupError
from ._quoting import quoted

MAX_COLUMNS = 13
MAX_CELLS = 12
MAX_RUN = 13
# Standard notation keeps h for home, and skips i and j with it.
CELL_LETTERS = "abcdefgklmno"

# Hot code knows a pile by one small number: the columns, the cells, home as a target,
# each suit's foundation as a source, and last any pile that no board has.
FIRST_CELL = MAX_COLUMNS
HOME = FIRST_CELL + MAX_CELLS
FIRST_FOUNDATION = HOME + 1
NOWHERE = FIRST_FOUNDATION + len(SUITS)


def _index(value: SupportsIndex) -> int:
    return integer(value, "a pile's index")


@final
@attrs.frozen(repr=False)
class Column:
    """A column. ``str(Column(0))`` is its name in notation, ``"1"``."""

    index: int = attrs.field(converter=_index)
    """Counted from 0, left to right. A negative index names no column."""

    def __str__(self) -> str:
        return str(self.index + 1) if 0 <= self.index < 99 else "?"

    def __repr__(self) -> str:
        return f"Column({self.index})"


@final
@attrs.frozen(repr=False)
class Cell:
    """A cell. ``str(Cell(0))`` is its name in notation, ``"a"``."""

    index: int = attrs.field(converter=_index)
    """Counted from 0, left to right. A negative index names no cell."""

    def __str__(self) -> str:
        return CELL_LETTERS[self.index] if 0 <= self.index < MAX_CELLS else "?"

    def __repr__(self) -> str:
        return f"Cell({self.index})"


@final
@attrs.frozen(repr=False)
class Foundation:
    """Home, ``"h"`` in notation. As a target it needs no suit, since the card has one.

    :raises SetupError: if given anything but a :class:`Suit` or ``None``.
    """

    suit: Suit | None = None
    """Which of the four a card is taken back from: ``"hs"`` for spades."""

    def __attrs_post_init__(self) -> None:
        if self.suit is not None:
            instance(self.suit, Suit, "a foundation's suit")

    def __str__(self) -> str:
        return "h" + (self.suit.value.lower() if self.suit else "")

    def __repr__(self) -> str:
        return f"Foundation({self.suit or ''})"

    if not TYPE_CHECKING:  # Or checkers would let any attribute pass.

        def __getattr__(self, name):
            # A pickle from 0.1.0 has no suit, and may not even call __setstate__.
            return None if name == "suit" else object.__getattribute__(self, name)


Pile: TypeAlias = Column | Cell | Foundation

PILES: tuple[Pile, ...] = (
    *map(Column, range(MAX_COLUMNS)),
    *map(Cell, range(MAX_CELLS)),
    Foundation(),
    *map(Foundation, SUITS),
)


def pile_number(pile: Pile) -> int:
    match pile:
        case Column(index):
            return index if 0 <= index < MAX_COLUMNS else NOWHERE
        case Cell(index):
            return FIRST_CELL + index if 0 <= index < MAX_CELLS else NOWHERE
        case Foundation(suit):
            return HOME if suit is None else FIRST_FOUNDATION + SUITS.index(suit)
    raise SetupError(f"a pile is a Column, a Cell or Foundation(), not {quoted(pile)}")


def _count(value: SupportsIndex) -> int:
    return integer(value, "a move's count")


@final
@attrs.frozen(repr=False, cache_hash=True)
class Move:
    """Cards carried from one pile to another, whether or not that is legal.

    ``str(move)`` is standard :ref:`notation <notation>`, such as ``3a`` or ``85v3``.

    :raises SetupError: if an argument has the wrong type.
    """

    source: Pile
    """Where the cards come from."""
    target: Pile
    """Where they go. Any foundation becomes plain ``Foundation()``."""
    count: int = attrs.field(default=1, converter=_count)
    """How many cards, from the exposed end of the source."""

    _source: int = attrs.field(init=False, eq=False)
    _target: int = attrs.field(init=False, eq=False)
    # All three numbers in one, which is quicker to look up than the move itself.
    _key: int = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.target, Foundation):
            object.__setattr__(self, "target", PILES[HOME])
        source, target = pile_number(self.source), pile_number(self.target)
        key = (self.count * (NOWHERE + 1) + source) * (NOWHERE + 1) + target
        object.__setattr__(self, "_source", source)
        object.__setattr__(self, "_target", target)
        object.__setattr__(self, "_key", key)

    @property
    def is_stroke(self) -> bool:
        """Whether a player's move counts towards par: all do, unless they go home."""
        return self._target != HOME

    def __str__(self) -> str:
        source, target = self.source, self.target
        needs_dash = (
            isinstance(source, Column)
            and isinstance(target, Column)
            and max(source.index, target.index) >= 10
        )
        count = "" if self.count == 1 else f"v{self.count:x}"
        return f"{source}{'-' if needs_dash else ''}{target}{count}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        count = "" if self.count == 1 else f", {self.count}"
        return f"Move({self.source!r}, {self.target!r}{count})"

    def __reduce__(self) -> tuple[type[Move], tuple[Pile, Pile, int]]:
        return Move, (self.source, self.target, self.count)


# How other modules read a move's pile numbers. A getter costs no Python call.
source_of: Callable[[Move], int] = attrgetter("_source")
target_of: Callable[[Move], int] = attrgetter("_target")


def count_strokes(moves: Iterable[Move]) -> int:
    return sum(move.is_stroke for move in moves)


def is_take_back(move: Move) -> bool:
    return move._source > HOME


@functools.cache
def shared_move(source: int, target: int, count: int) -> Move:
    """The move between two numbered piles, built only once."""
    return Move(PILES[source], PILES[target], count)
