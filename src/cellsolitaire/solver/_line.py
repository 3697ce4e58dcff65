"""The search's steps, which name cards, as a player's moves, which name piles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .. import _moves
from .._engine.piles import cards_in
from .._moves import FIRST_CELL, Move, shared_move, target_of
from .._position import Position, play_all
from .._turns import Turn
from ._packing import CARDS, CELL, SAFELY_HOME, SPACE


def moves_for(start: Position, steps: bytes, autoplay: bool) -> tuple[Move, ...]:
    """The moves to play from `start`. Each takes the first empty cell or space."""
    piles: list[list[int]] = [[] for _ in range(_moves.HOME + 1)]
    pile_of = [_moves.HOME] * len(CARDS)
    for pile in range(_moves.HOME):
        for held in cards_in(start, pile):
            piles[pile].append(held.index)
            pile_of[held.index] = pile

    moves: list[Move] = []
    for card, place in zip(steps[::2], steps[1::2], strict=True):
        source = pile_of[card]
        if place > CELL:
            target, count = _moves.HOME, 1
            piles[source].pop()
        else:
            first = FIRST_CELL if place == CELL else 0
            target = pile_of[place] if place < SPACE else piles.index([], first)
            run = piles[source][piles[source].index(card) :]
            count = len(run)
            del piles[source][-count:]
            piles[target] += run
            for each in run:
                pile_of[each] = target
        # Autoplay acts after a move, so even a safe first move is the player's.
        if not (autoplay and place == SAFELY_HOME and moves):
            moves.append(shared_move(source, target, count))
    return tuple(moves)


def could_be_written(turn: Turn) -> bool:
    """Whether the turn has a move that takes no cell or space but the first."""
    if turn.move is None:
        return False
    position, target = turn.before, target_of(turn.move)
    if target == _moves.HOME or cards_in(position, target):
        return True
    first = 0 if target < FIRST_CELL else FIRST_CELL
    return all(cards_in(position, pile) for pile in range(first, target))


def replay(
    position: Position, moves: Iterable[Move], autoplay: bool
) -> Iterator[Position]:
    """The position after each turn, with every move checked."""
    for move in moves:
        position = position.play(move)
        if autoplay:
            position = play_all(position, position.autoplay_moves())
        yield position
