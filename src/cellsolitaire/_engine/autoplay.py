"""The moves home that a game makes for its player."""

from __future__ import annotations

import operator

from .._cards import Card
from .._moves import HOME, Move, shared_move
from .._rules import Autoplay
from .piles import Board, exposed, play_unchecked


def is_sent(board: Board, card: Card, autoplay: Autoplay) -> bool:
    """Whether that kind of autoplay sends a card home, if it is exposed and next."""
    thresholds = board._rulebook.sent_at[autoplay][card.index]
    return any(all(map(operator.ge, board._home, at)) for at in thresholds)


def autoplay_moves(board: Board, autoplay: Autoplay) -> tuple[Move, ...]:
    """Send cards home for as long as one can and may go, the lowest first."""
    rung = board._rulebook.rung
    moves = []
    while ready := [
        (rung[card.index], pile)
        for pile, card in exposed(board)
        if rung[card.index] == board._home[card.index % 4]
        and is_sent(board, card, autoplay)
    ]:
        moves.append(shared_move(min(ready)[1], HOME, 1))
        board = play_unchecked(board, moves[-1])
    return tuple(moves)


def finishing_moves(board: Board) -> tuple[Move, ...]:
    return autoplay_moves(board, Autoplay.ALL)
