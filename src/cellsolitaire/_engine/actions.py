"""The legal moves in the forms that bots ask for."""

from __future__ import annotations

import functools

from .._moves import FIRST_CELL, HOME, MAX_RUN, NOWHERE, Move
from .._rules import Rules
from .gestures import Preference, preference
from .legality import legal_moves
from .piles import Board


def action_mask(board: Board) -> bytes:
    size, numbers = _action_numbers(board._rulebook.rules)
    mask = bytearray(size)
    for move in legal_moves(board):
        mask[numbers[move._source][move.count][move._target]] = 1
    return bytes(mask)


@functools.lru_cache(maxsize=64)
def _action_numbers(rules: Rules) -> tuple[int, list[list[list[int]]]]:
    """How many actions there are, and their numbers by source, count and target.

    Three look-ups take less time than hashing a move.
    """
    numbers = [[[0] * NOWHERE for _ in range(MAX_RUN + 1)] for _ in range(NOWHERE)]
    for number, move in enumerate(rules.all_moves()):
        numbers[move._source][move.count][move._target] = number
    return len(rules.all_moves()), numbers


def distinct_moves(board: Board) -> tuple[Move, ...]:
    """Every legal move but those to a second empty cell or space, or to no effect."""
    first_space = board.columns.index(()) if () in board.columns else None
    first_cell = FIRST_CELL + board.cells.index(None) if None in board.cells else None
    return tuple(
        move
        for move in legal_moves(board)
        if move._target == HOME
        or (move._target < FIRST_CELL and board.columns[move._target])
        or (
            move._target in (first_space, first_cell)
            and preference(board, move) is not Preference.NO_CHANGE
        )
    )
