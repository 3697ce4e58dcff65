"""The piles of a board, and moving cards between them without checking the rules."""

from collections.abc import Callable
from operator import attrgetter
from typing import TypeVar

import attrs

from .._cards import Card
from .._moves import FIRST_CELL, FIRST_FOUNDATION, HOME, Move
from .rulebook import HomeCounts, Rulebook


@attrs.frozen(init=False, repr=False)
class Board:
    """The fields of a `Position`. The engine uses this base class, so it need not
    import `Position`, which imports the engine.
    """

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    _home: HomeCounts
    _rulebook: Rulebook


AnyBoard = TypeVar("AnyBoard", bound=Board)

# For code outside the engine to read a board. attrgetter is faster than a function.
rulebook_of: Callable[[Board], Rulebook] = attrgetter("_rulebook")
home_of: Callable[[Board], HomeCounts] = attrgetter("_home")

# Writing straight to the slots takes half the time of a frozen class's __init__.
_set_columns, _set_cells, _set_home, _set_rulebook = (
    vars(Board)[field.name].__set__ for field in attrs.fields(Board)
)
_new = object.__new__


def new_board(
    kind: type[AnyBoard],
    columns: tuple[tuple[Card, ...], ...],
    cells: tuple[Card | None, ...],
    home: HomeCounts,
    rulebook: Rulebook,
) -> AnyBoard:
    board = _new(kind)
    _set_columns(board, columns)
    _set_cells(board, cells)
    _set_home(board, home)
    _set_rulebook(board, rulebook)
    return board


def play_unchecked(board: AnyBoard, move: Move) -> AnyBoard:
    source, target = move._source, move._target
    columns, cells, home = list(board.columns), board.cells, board._home
    if source < FIRST_CELL:
        column = columns[source]
        columns[source], cards = column[: -move.count], column[-move.count :]
    elif source < HOME:
        changed = list(cells)
        card, changed[source - FIRST_CELL] = changed[source - FIRST_CELL], None
        assert card is not None
        cards, cells = (card,), tuple(changed)
    else:
        counts = list(home)
        counts[source - FIRST_FOUNDATION] -= 1
        cards, home = cards_in(board, source)[-1:], tuple(counts)
    if target < FIRST_CELL:
        columns[target] += cards
    elif target < HOME:
        changed = list(cells)
        changed[target - FIRST_CELL] = cards[0]
        cells = tuple(changed)
    else:
        counts = list(home)
        counts[cards[0].index % 4] += 1
        home = tuple(counts)
    return new_board(type(board), tuple(columns), cells, home, board._rulebook)


def cards_in(board: Board, pile: int) -> tuple[Card, ...]:
    """A pile's cards, buried card first. HOME names no one suit, so it has none."""
    if pile == HOME or not board._rulebook.has_pile[pile]:
        return ()
    if pile < FIRST_CELL:
        return board.columns[pile]
    if pile > HOME:
        suit = pile - FIRST_FOUNDATION
        return board._rulebook.foundations[suit][: board._home[suit]]
    card = board.cells[pile - FIRST_CELL]
    return () if card is None else (card,)


def carried(board: Board, move: Move) -> tuple[Card, ...]:
    """The cards that a move picks up; none if its source has too few."""
    cards = cards_in(board, move._source)
    return cards[-move.count :] if 0 < move.count <= len(cards) else ()


def only_reorders(board: Board, move: Move) -> bool:
    """Whether a legal move is from cell to cell, or of a whole column to a space."""
    source, target = move._source, move._target
    if source < FIRST_CELL and target < FIRST_CELL:
        return not board.columns[target] and move.count == len(board.columns[source])
    return FIRST_CELL <= source < HOME and FIRST_CELL <= target < HOME


def locate(board: Board, card: Card) -> tuple[int, int]:
    """A card's pile, and how many cards it would carry, itself included."""
    for pile, column in enumerate(board.columns):
        if card in column:
            return pile, len(column) - column.index(card)
    if card in board.cells:
        return FIRST_CELL + board.cells.index(card), 1
    if not board._rulebook.rules.take_back:
        return HOME, 1
    suit = card.index % 4
    return FIRST_FOUNDATION + suit, board._home[suit] - board._rulebook.rung[card.index]


def foundation_tops(board: Board) -> list[tuple[int, Card]]:
    """The top card of each foundation that has one, with its pile."""
    piles = enumerate(zip(board._rulebook.foundations, board._home, strict=True))
    return [(FIRST_FOUNDATION + suit, pile[n - 1]) for suit, (pile, n) in piles if n]
