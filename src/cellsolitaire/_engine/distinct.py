"""The legal moves that lead to different positions, whatever the order of piles."""

from __future__ import annotations

from .._moves import FIRST_CELL, HOME, Move
from .legality import legal_moves
from .piles import Board, only_reorders


def distinct_moves(board: Board) -> tuple[Move, ...]:
    """Every legal move but those to a second empty cell or space, or to no effect.

    Any two that are left put another card on another base, so their keys differ.
    """
    targets = {HOME, *(pile for pile, column in enumerate(board.columns) if column)}
    if () in board.columns:
        targets.add(board.columns.index(()))
    if None in board.cells:
        targets.add(FIRST_CELL + board.cells.index(None))
    return tuple(
        move
        for move in legal_moves(board)
        if move._target in targets and not only_reorders(board, move)
    )
