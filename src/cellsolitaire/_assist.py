"""What a game does for its player: counting a run, tapping, animating, autoplay."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence

from ._board import Board, cards_in, carried, exposed, play_unchecked
from ._legality import run_length
from ._moves import FIRST_CELL, HOME, MAX_RUN, Move, shared_move
from ._rules import Runs, Spaces, longest_run
from ._table import Heights


def with_count(board: Board, move: Move) -> Move:
    """What a move means when it is written with no count."""
    table, source, target = board._table, move._source, move._target
    if target >= len(board.columns):
        return move
    cards, onto = cards_in(board, source), board.columns[target]
    for count in range(1, run_length(table, cards) + 1):
        head = cards[-count].index
        if head in table.takes[onto[-1].index] if onto else table.enters_space[head]:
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
    return 2 if board._table.height[carried(board, move)[0].index] == MAX_RUN - 1 else 4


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
    restriction = board._table.rules.spaces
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


def has_reached(home: Heights, needed: Heights) -> bool:
    return all(map(operator.ge, home, needed))


def autoplay_moves(board: Board) -> tuple[Move, ...]:
    safe_at = board._table.safe_at
    return send_home(
        board, lambda card, home: any(has_reached(home, at) for at in safe_at[card])
    )


def finishing_moves(board: Board) -> tuple[Move, ...]:
    return send_home(board, lambda card, home: True)


def send_home(board: Board, may_go: Callable[[int, Heights], bool]) -> tuple[Move, ...]:
    """Send cards home for as long as one can and may go, the lowest first."""
    height = board._table.height
    moves = []
    while ready := [
        (height[card.index], pile)
        for pile, card in exposed(board)
        if height[card.index] == board._home[card.index % 4]
        and may_go(card.index, board._home)
    ]:
        moves.append(shared_move(min(ready)[1], HOME, 1))
        board = play_unchecked(board, moves[-1])
    return tuple(moves)
