"""What a player means by a short move or a tap, and how a run is carried by hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._moves import FIRST_CELL, HOME, MAX_RUN, Move, shared_move
from .._rules import Runs, Spaces, longest_run
from .legality import run_length
from .piles import Board, cards_in, carried


def with_count(board: Board, move: Move) -> Move:
    """What a move means when it is written with no count."""
    rulebook, source, target = board._rulebook, move._source, move._target
    if target >= len(board.columns):
        return move
    cards, onto = cards_in(board, source), board.columns[target]
    for count in range(1, run_length(rulebook, cards) + 1):
        head = cards[-count].index
        if (
            head in rulebook.takes[onto[-1].index]
            if onto
            else rulebook.enters_space[head]
        ):
            return shared_move(source, target, count)
    return move


def preference(board: Board, move: Move) -> int:
    """Rank a legal move by how likely a player is to mean it; the lowest is best."""
    if move._target == HOME:
        return 0
    if move._target >= FIRST_CELL:
        return 3
    if board.columns[move._target]:
        return 1
    if move._source < FIRST_CELL and move.count == len(board.columns[move._source]):
        return 5  # One space for another changes nothing.
    # A space is worth more than a cell, so only the top rank goes there by choice.
    return (
        2 if board._rulebook.rung[carried(board, move)[0].index] == MAX_RUN - 1 else 4
    )


def by_hand(board: Board, move: Move) -> tuple[Move, ...]:
    """A move as single cards, or whole if there is no room to carry it so."""
    if move.count == 1:
        return (move,)
    cells = [pile for pile, card in enumerate(board.cells, FIRST_CELL) if card is None]
    spaces = [
        pile
        for pile, column in enumerate(board.columns)
        if not column and pile != move._target
    ]
    restriction = board._rulebook.rules.spaces
    if move.count > longest_run(Runs.BY_HAND, restriction, len(cells), len(spaces)):
        return (move,)
    return tuple(_carry(move.count, move._source, move._target, cells, spaces))


def _carry(
    count: int, source: int, target: int, cells: Sequence[int], spaces: Sequence[int]
) -> Iterator[Move]:
    if count <= len(cells) + 1:
        used = cells[: count - 1]
        yield from (shared_move(source, cell, 1) for cell in used)
        yield shared_move(source, target, 1)
        yield from (shared_move(cell, target, 1) for cell in reversed(used))
        return
    space, *others = spaces
    room = longest_run(Runs.BY_HAND, Spaces.ANY, len(cells), len(others))
    parked = max(1, count - room)
    yield from _carry(parked, source, space, cells, others)
    yield from _carry(count - parked, source, target, cells, others)
    yield from _carry(parked, space, target, cells, others)
