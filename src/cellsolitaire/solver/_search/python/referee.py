"""Turning the search's steps into a player's moves, each checked by the engine."""

import functools
from collections.abc import Iterable

from ...._engine.legality import fault
from ...._engine.packed import AT_HOME, IN_CELL, ON_TABLE
from ...._engine.piles import cards_in, carried, locate, play_unchecked, rulebook_of
from ...._moves import FIRST_CELL, HOME, NOWHERE, Move, shared_move, target_of
from ...._position import Position, play_all
from ...._turns import automatic_moves
from ..problem import problem_for
from .state import Step


class Referee:
    def __init__(self, start: Position, autoplay: bool) -> None:
        self.start, self._autoplay = start, autoplay
        self._number = problem_for(rulebook_of(start), autoplay).numbers
        self._cards = sorted(self._number, key=self._number.__getitem__)
        # Tidying plays the same stretches again and again.
        self.play = functools.lru_cache(4096)(self._play)

    def step_of(self, position: Position, move: Move) -> Step:
        """A legal move, without its pile numbers."""
        card, target = self._number[carried(position, move)[0]], target_of(move)
        if target >= FIRST_CELL:
            return card, AT_HOME if target == HOME else IN_CELL
        column = position.columns[target]
        return card, self._number[column[-1]] if column else ON_TABLE

    def _move_for(self, position: Position, step: Step) -> Move | None:
        """The move meant, legal or not; None if the card is there already.

        A card that goes to a cell or a space takes the first empty one.
        """
        card, place = step
        source, count = locate(position, self._cards[card])
        if place == AT_HOME:
            is_there, target = source >= HOME, HOME
        elif place == IN_CELL:
            is_there, target = FIRST_CELL <= source < HOME, NOWHERE
            if None in position.cells:
                target = FIRST_CELL + position.cells.index(None)
        elif place == ON_TABLE:
            is_there = source < FIRST_CELL and count == len(cards_in(position, source))
            target = position.columns.index(()) if () in position.columns else NOWHERE
        else:
            target, depth = locate(position, self._cards[place])
            is_there = target == source < FIRST_CELL and depth == count + 1
            if target >= FIRST_CELL or depth > 1:
                target = NOWHERE
        if is_there:
            return None
        # With nowhere to go, give a move to the same pile, which is always illegal.
        return shared_move(source, source if target == NOWHERE else target, count)

    def _play(
        self, position: Position, step: Step
    ) -> tuple[Move | None, Position | None]:
        """The step's move, and the position after its turn: None if it is illegal."""
        move = self._move_for(position, step)
        if move is None:
            return None, position
        if fault(position, move) is not None:
            return move, None
        moved = play_unchecked(position, move)
        automatic = automatic_moves(move, moved) if self._autoplay else ()
        return move, play_all(moved, automatic)

    def end_of(self, position: Position, steps: Iterable[Step]) -> bytes | None:
        """The key of the position that the steps lead to; None if one is illegal."""
        for step in steps:
            if (after := self.play(position, step)[1]) is None:
                return None
            position = after
        return position.key()

    def checked(self, steps: Iterable[Step]) -> tuple[Move, ...]:
        """The moves that the steps come to, which must be legal and win."""
        moves: list[Move | None] = []
        position: Position | None = self.start
        for step in steps:
            if position is not None:
                move, position = self.play(position, step)
                moves.append(move)
        if position is None or not position.is_won:
            raise AssertionError("the search gave a line that does not win")
        return tuple(filter(None, moves))
