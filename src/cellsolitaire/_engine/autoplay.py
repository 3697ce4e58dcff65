"""The moves home that a game makes for its player."""

from .._cards import Card
from .._moves import FIRST_CELL, HOME, Move, shared_move
from .._rules import Autoplay
from .piles import Board, play_unchecked


def is_sent(board: Board, card: Card, autoplay: Autoplay) -> bool:
    """Whether that kind of autoplay sends a card home, if it is exposed and next."""
    clubs, diamonds, hearts, spades = board._home
    for c, d, h, s in board._rulebook.sent_at[autoplay][card.index]:
        if clubs >= c and diamonds >= d and hearts >= h and spades >= s:
            return True
    return False


def autoplay_moves(board: Board, autoplay: Autoplay) -> tuple[Move, ...]:
    """Send cards home for as long as one can and may go, the lowest first."""
    moves: tuple[Move, ...] = ()
    while (pile := _first_sent(board, autoplay)) is not None:
        moves += (shared_move(pile, HOME, 1),)
        board = play_unchecked(board, moves[-1])
    return moves


def _first_sent(board: Board, autoplay: Autoplay) -> int | None:
    """The pile of the lowest card that goes home now, and the leftmost of those."""
    rung, home = board._rulebook.rung, board._home
    ready = []
    for pile, column in enumerate(board.columns):
        if column and rung[index := column[-1].index] == home[index % 4]:
            ready.append((rung[index], pile, column[-1]))
    for pile, held in enumerate(board.cells, FIRST_CELL):
        if held and rung[index := held.index] == home[index % 4]:
            ready.append((rung[index], pile, held))
    ready.sort()
    for _, pile, card in ready:
        if is_sent(board, card, autoplay):
            return pile
    return None


def finishing_moves(board: Board) -> tuple[Move, ...]:
    """Every move home that can be made, one after another."""
    return autoplay_moves(board, Autoplay.ALL)
