"""The next move of a win.

Solving afresh at each move can go round in circles, since the next position's line may
begin by taking the last move back. So a hint goes on with a line that the game has been
following, which it finds by searching again from earlier turns.

Moves of no return cut a game into stages, and there can be only so many. Within a stage
the earlier turns are tried oldest first, and a line that the game has left stays left.
So hints settle on one line, and keep to it until it wins or the next stage begins.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._engine.gestures import preference
from .._engine.piles import cards_in, rulebook_of
from .._game import Game, latest_turns
from .._moves import FIRST_CELL, HOME, Move, is_take_back, target_of
from .._position import Position
from .._turns import Turn, play_turn
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._solve import Solution, Verdict, decide

# How many of the latest turns to look at one by one.
_MEMORY = 256
_MOST_GIVEN_UP = 3


@final
@attrs.frozen
class Hint:
    """What :func:`hint` returns."""

    move: Move | None
    """The move to make, even without a win; ``None`` if the game is won or stuck."""
    verdict: Verdict
    """Whether the game can be won from here."""
    moves: tuple[Move, ...]
    """The whole win, :attr:`move` first; empty unless one was found."""

    def to_dict(self) -> dict[str, Any]:
        """The three attributes as plain data, ready for :func:`json.dumps`."""
        return {
            "move": self.move and str(self.move),
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
        }


def hint(
    game: Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
    shorten: bool = False,
) -> Hint:
    """Suggest the next move of a win or, with no win in sight, a sensible move.

    Once a hint says that the game is winnable, following hints with the same arguments
    wins, if no search gives up. A game that is played by hints from its deal is won
    even if some run out of budget. That rests on the game's own turns, so it holds
    after a save and a load. See :ref:`what hints promise <hint-promise>`.

    :param max_positions: the budget of each search. A hint may search from several
        earlier turns too, but stops once three searches have given up.
    :param timeout: how many seconds all of its searches may take.
    :param shorten: spend a little longer, to follow a line with fewer strokes.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    instance(shorten, bool, "shorten")
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    trail = _Trail(
        game,
        list(itertools.takewhile(_could_be_hinted, latest_turns(game)))[::-1],
        lambda start: decide(start, game.autoplay, budget, deadline, shorten),
    )

    verdict = trail.solved(trail.now).verdict
    if verdict is not Verdict.UNWINNABLE:
        for start in trail.starts():
            found = trail.solved(start)
            if found.verdict is Verdict.WINNABLE and trail.left_at(start) == trail.now:
                moves = found.moves[trail.now - start :]
                return Hint(moves[0] if moves else None, Verdict.WINNABLE, moves)
    return Hint(_sensible_move(game), verdict, ())


class _Trail:
    """The latest turns, and the lines from their positions, counted from 0."""

    def __init__(
        self, game: Game, turns: Sequence[Turn], solve: Callable[[Position], Solution]
    ) -> None:
        self.now = len(turns)
        self._turns, self._autoplay, self._solve = turns, game.autoplay, solve
        self._positions = [*(turn.before for turn in turns), game.position]
        self._found: dict[Position, Solution] = {}
        self._given_up = 0

    def starts(self) -> Iterator[int]:
        """Where the line that is being followed may have begun, in the order to try."""
        stage = self._stage_of(self.now)
        yield stage
        if self.solved(stage).verdict is Verdict.UNKNOWN:
            # Hints kept to an older line, then. They change lines only where a stage
            # begins, so each line since the deal shows where the next one was found.
            start = 0
            while (later := self._stage_of(self.left_at(start))) > start:
                yield start
                start = later
            yield start
        # A very long stage is tried only at marks, and turn by turn since the last.
        marks = range(stage, self.now + 1, _MEMORY)
        yield from marks[1:]
        yield from range(marks[-1] + 1, self.now + 1)
        # If those gave up, the game may yet be on a line from just before them.
        yield from reversed(range(max(0, self.now - _MEMORY + 1), marks[-1]))

    def solved(self, at: int) -> Solution:
        position = self._positions[at]
        if position not in self._found:
            if self._given_up == _MOST_GIVEN_UP:
                return Solution(Verdict.UNKNOWN, (), 0)
            self._found[position] = self._solve(position)
            self._given_up += self._found[position].verdict is Verdict.UNKNOWN
        return self._found[position]

    def left_at(self, start: int) -> int:
        """The last position that the game reached along the line from `start`."""
        at = start
        for move in self.solved(start).moves[: self.now - start]:
            turn = self._turns[at]
            # The same move ends elsewhere if autoplay was switched in the meantime.
            if play_turn(turn.before, move, self._autoplay) != turn:
                break
            at += 1
        return at

    def _stage_of(self, at: int) -> int:
        """The position at which the stage that holds this one began."""
        left = _work_left(self._positions[at])
        while at and _work_left(self._positions[at - 1]) == left:
            at -= 1
        return at


def _work_left(position: Position) -> int:
    """A count that no move raises, so that a move that lowers it is one of no return.

    A card that is not built on the one beneath it can never be put back so. A card
    that goes home counts too, but only if it cannot be taken back.
    """
    takes = rulebook_of(position).takes
    pairs = (pair for column in position.columns for pair in itertools.pairwise(column))
    unbuilt = sum(card.index not in takes[base.index] for base, card in pairs)
    return unbuilt if position.rules.take_back else unbuilt - position.home_count


def _could_be_hinted(turn: Turn) -> bool:
    """Whether the turn has a move that takes no cell or space but the first."""
    if turn.move is None:
        return False
    position, target = turn.before, target_of(turn.move)
    if target == HOME or cards_in(position, target):
        return True
    first = 0 if target < FIRST_CELL else FIRST_CELL
    return all(cards_in(position, pile) for pile in range(first, target))


def _sensible_move(game: Game) -> Move | None:
    """A move to somewhere new if there is one, chosen as a tap would choose."""
    position = game.position
    recent = itertools.islice(latest_turns(game), _MEMORY)
    seen = {position.key(), *(turn.before.key() for turn in recent)}

    def rank(move: Move) -> tuple[bool, bool, int]:
        is_seen = game.play(move).position.key() in seen
        return is_seen, is_take_back(move), preference(position, move)

    return min(position.legal_moves(), key=rank, default=None)
