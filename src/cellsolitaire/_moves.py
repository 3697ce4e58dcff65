"""Piles, moves between them, and the standard notation for both."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, SupportsIndex, TypeAlias, final

import attrs

from ._arguments import integer
from ._cards import SUITS, Suit, as_suit
from ._errors import ParseError, SetupError
from ._quoting import quoted

MAX_COLUMNS = 13
MAX_CELLS = 12
MAX_RUN = 13
# Standard notation uses h for home, so the cells skip h, and also i and j.
CELL_LETTERS = "abcdefgklmno"

# For speed, the engine identifies a pile by a number: 0 to 12 are the columns, 13 to 24
# the cells, 25 is home as a target, 26 to 29 are each suit's foundation as a source,
# and 30 stands for any pile that no board has, such as Column(-1).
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


def _suit_or_none(suit: Suit | str | None) -> Suit | None:
    return None if suit is None else as_suit(suit, "a foundation's suit")


@final
@attrs.frozen(repr=False)
class Foundation:
    """The foundations, which players call home. Its name in notation is ``"h"``.

    As a target it needs no suit, because the card has one.

    :raises SetupError: unless ``suit`` is a :class:`Suit`, its letter or ``None``.
    """

    suit: Suit | None = attrs.field(default=None, converter=_suit_or_none)
    """The foundation that a card is taken back from. In notation, spades is ``hs``."""

    def __str__(self) -> str:
        return "h" + (self.suit.value.lower() if self.suit else "")

    def __repr__(self) -> str:
        return f"Foundation(Suit.{self.suit.name})" if self.suit else "Foundation()"

    if not TYPE_CHECKING:  # Type checkers would then accept any attribute name.

        def __getattr__(self, name):
            # In the oldest stored pickles of games, a foundation has no `suit`.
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


def as_pile(pile: Pile | str) -> Pile:
    """Accept a pile, or its name in notation."""
    return read_pile(pile) if isinstance(pile, str) else pile


def _count(value: SupportsIndex) -> int:
    return integer(value, "a move's count")


@final
@attrs.frozen(repr=False, cache_hash=True)
class Move:
    """Cards carried from one pile to another, whether or not that is legal.

    ``str(move)`` is standard :ref:`notation <notation>`, such as ``3a`` or ``85v3``.
    A pile may be given by its name in notation: ``Move("8", "5", 3)``.

    :raises SetupError: if an argument has the wrong type.
    :raises ParseError: if text is not the name of a pile.
    """

    source: Pile = attrs.field(converter=as_pile)
    """Where the cards come from."""
    target: Pile = attrs.field(converter=as_pile)
    """Where they go. Any foundation becomes plain ``Foundation()``."""
    count: int = attrs.field(default=1, converter=_count)
    """How many cards, from the exposed end of the source."""

    _source: int = attrs.field(init=False, eq=False)
    _target: int = attrs.field(init=False, eq=False)
    # Source, target and count in one integer, which hashes faster than a Move.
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
        """Whether it counts as a stroke: any move does, except one to a foundation."""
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


# For other modules to read a move's pile numbers. attrgetter is faster than a function.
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


# Reading notation. It needs no position, so the move that it gives may be illegal.

_COLUMN = "[1-9][0-9]?"  # 3 or 12
_LETTER = f"[h{CELL_LETTERS}]"  # a, or h for home
_FOUNDATION = "h[cdhs]"  # hs
_SOURCE_AND_TARGET = (
    "(10|[1-9])(10|[1-9])",  # 35 or 110
    f"({_COLUMN})-({_COLUMN})",  # 3-12
    f"({_COLUMN})-?({_LETTER})",  # 12a or 3-h
    f"({_FOUNDATION}|{_LETTER})-?({_COLUMN}|{_LETTER})",  # a5, ah or hs3
)
# Any of those, then perhaps a count in hexadecimal: 85v3 or 85va.
_MOVE = f"(?:{'|'.join(_SOURCE_AND_TARGET)})(?:v([1-9a-f]))?"


def _named_pile(name: str) -> Pile:
    if name.isdigit():
        return Column(int(name) - 1)
    if name.startswith("h"):
        return Foundation(Suit.parse(name[1:]) if name[1:] else None)
    return Cell(CELL_LETTERS.index(name))


@functools.lru_cache(maxsize=4096)
def _matched_move(text: str) -> Move | None:
    match = re.fullmatch(_MOVE, text)
    if match is None:
        return None
    source, target, *count = filter(None, match.groups())
    return Move(
        _named_pile(source), _named_pile(target), int(count[0], 16) if count else 1
    )


def spelled_move(text: str) -> Move | None:
    """The move that text spells, or None. It carries one card unless it has a count."""
    text = text.strip().lower()
    # No move is longer than this one, and long text must not fill the cache.
    return _matched_move(text) if len(text) <= len("13-12vd") else None


def read_move(text: str) -> Move:
    move = spelled_move(text) if isinstance(text, str) else None
    if move is None:
        raise ParseError(f"{quoted(text)} is not a move, such as 3a, a5, 2h or 85v3")
    return move


def read_pile(text: str) -> Pile:
    name = text.strip().lower()
    if not re.fullmatch(f"{_COLUMN}|{_LETTER}|{_FOUNDATION}", name):
        raise ParseError(f"{quoted(text)} is not a pile, such as 3, a or h")
    return _named_pile(name)


def has_count(text: str) -> bool:
    return "v" in text.lower()
