"""The next move of a win.

Solving afresh at each move can go round in circles, since the next position's line may
begin by taking the last move back. So a hint goes on with the line that the game has
been following, from the earliest turn that has one since the last move of no return.
Until the next such move, that turn stays the earliest, and such moves run out.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import SupportsIndex, final

import attrs

from .._arguments import instance
from .._engine.gestures import preference
from .._engine.piles import rulebook_of
from .._game import Game, latest_turns
from .._moves import Move
from .._position import Position
from .._turns import Turn
from ._budget import MAX_POSITIONS, Deadline, position_budget
from ._line import could_be_written, replay
from ._packing import start_for
from ._solve import Verdict, decide

# How far back to look. A whole line is seldom half as long.
_MEMORY = 256


@final
@attrs.frozen
class Hint:
    """What :func:`hint` returns."""

    move: Move | None
    """The move to make, even without a win; ``None`` only if no move is legal."""
    verdict: Verdict
    """Whether the game can be won from here."""
    moves: tuple[Move, ...]
    """The whole win, :attr:`move` first; empty unless one was found."""


def hint(
    game: Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
) -> Hint:
    """Suggest the next move of a win or, with no win in sight, a sensible move.

    Once a hint says that the game is winnable, following hints at the same budget
    wins, unless a timeout cuts them short. That rests on the game's own turns, so it
    holds after a save and a load.

    :param max_positions: the budget of each search. A hint may search from several of
        the latest turns, but never from more than 256.
    :param timeout: how many seconds all of its searches may take.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    solve = functools.cache(
        lambda start: decide(start, game.autoplay, budget, deadline)
    )
    recent = list(itertools.islice(latest_turns(game), _MEMORY))

    verdict = solve(game.position).verdict
    if verdict is not Verdict.UNWINNABLE:
        for turns in _stretches(recent, game.position):
            start = turns[0].before if turns else game.position
            found = solve(start)
            if found.verdict is Verdict.WINNABLE and _follow(turns, found.moves, game):
                moves = found.moves[len(turns) :]
                return Hint(moves[0] if moves else None, Verdict.WINNABLE, moves)
    return Hint(_sensible_move(game, recent), verdict, ())


def _stretches(recent: list[Turn], position: Position) -> Iterator[Sequence[Turn]]:
    """The latest turns, so many as may be the start of a line, the best first."""
    turns = list(itertools.takewhile(could_be_written, recent))
    left = _work_left(position)
    reversible = sum(_work_left(turn.before) == left for turn in turns)
    # The longer ones matter when the budget that was enough then is not enough now.
    for count in (*range(reversible, -1, -1), *range(reversible + 1, len(turns) + 1)):
        yield turns[:count][::-1]


def _work_left(position: Position) -> int:
    """The cards not home, plus those not built on the card beneath. It never grows."""
    takes = rulebook_of(position).takes
    pairs = (pair for column in position.columns for pair in itertools.pairwise(column))
    unbuilt = sum(card.index not in takes[base.index] for base, card in pairs)
    return unbuilt - position.home_count


def _follow(turns: Sequence[Turn], moves: Sequence[Move], game: Game) -> bool:
    if [turn.move for turn in turns] != list(moves[: len(turns)]):
        return False
    # The same moves end elsewhere if autoplay was switched in the meantime.
    ends = replay(turns[0].before, moves, game.autoplay) if turns else ()
    return all(turn.after == end for turn, end in zip(turns, ends, strict=False))


def _sensible_move(game: Game, recent: list[Turn]) -> Move | None:
    """A move to somewhere new if there is one, chosen as a tap would choose."""
    position = game.position
    seen = {start_for(position), *(start_for(turn.before) for turn in recent)}

    def rank(move: Move) -> tuple[bool, int]:
        return start_for(game.play(move).position) in seen, preference(position, move)

    return min(position.legal_moves(), key=rank, default=None)
