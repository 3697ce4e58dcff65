"""The moves home that a game makes for its player."""

from __future__ import annotations

import operator
from collections.abc import Callable

from .._moves import HOME, Move, shared_move
from .piles import Board, exposed, play_unchecked
from .rulebook import HomeCounts


def has_reached(home: HomeCounts, needed: HomeCounts) -> bool:
    return all(map(operator.ge, home, needed))


def autoplay_moves(board: Board) -> tuple[Move, ...]:
    safe_at = board._rulebook.safe_at
    return send_home(
        board, lambda card, home: any(has_reached(home, at) for at in safe_at[card])
    )


def finishing_moves(board: Board) -> tuple[Move, ...]:
    return send_home(board, lambda card, home: True)


def send_home(
    board: Board, may_go: Callable[[int, HomeCounts], bool]
) -> tuple[Move, ...]:
    """Send cards home for as long as one can and may go, the lowest first."""
    rung = board._rulebook.rung
    moves = []
    while ready := [
        (rung[card.index], pile)
        for pile, card in exposed(board)
        if rung[card.index] == board._home[card.index % 4]
        and may_go(card.index, board._home)
    ]:
        moves.append(shared_move(min(ready)[1], HOME, 1))
        board = play_unchecked(board, moves[-1])
    return tuple(moves)
