"""What written moves mean, in each dialect of standard notation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ..._engine.autoplay import autoplay_moves
from ..._engine.gestures import by_hand, with_count
from ..._engine.legality import fault, run_length
from ..._engine.piles import cards_in, play_unchecked, rulebook_of
from ..._moves import Move, is_take_back, shared_move, source_of, target_of
from ..._position import Position
from ..._refusals import Reason
from ..._rules import Autoplay
from ..._turns import play_turn
from .._dialects import Dialect
from .card_moves import CardMove
from .tokens import Token

# How many positions are followed at once while fc-solve's counts are in doubt: at
# most, and on average over a text too long to be fc-solve's.
_WIDEST = 256
_WIDTH_PER_MOVE = 4
_SPARE_WIDTH = 1000 * _WIDEST


class Way(NamedTuple):
    """One way to read a text."""

    dialect: Dialect
    start: Position
    # Whether a game's own autoplay acts. Its moves are then not among those read.
    autoplay: bool = False


class Reading(NamedTuple):
    """How far a way gets: the tokens it plays, their moves, and where they end."""

    way: Way
    played: int
    moves: tuple[Move, ...]
    position: Position


# The moves so far, latest first, in links that rival readings share.
_Trail: TypeAlias = "tuple[Move, _Trail] | None"


def read_in(way: Way, tokens: Sequence[Token]) -> Reading:
    frontier: dict[Position, _Trail] = {way.start: None}
    played, spare = 0, _SPARE_WIDTH
    for token in tokens:
        spare += _WIDTH_PER_MOVE
        reached = _advance(way, token, frontier, min(_WIDEST, spare))
        if not reached:
            break
        frontier, played, spare = reached, played + 1, spare - len(reached)

    # Every reading has sent as many cards home, so if one has won, all have.
    position, trail = next(iter(frontier.items()))
    moves = []
    while trail is not None:
        move, trail = trail
        moves.append(move)
    return Reading(way, played, tuple(reversed(moves)), position)


def _advance(
    way: Way, token: Token, frontier: dict[Position, _Trail], width: int
) -> dict[Position, _Trail]:
    reached: dict[Position, _Trail] = {}
    for before, earlier in frontier.items():
        for move in _meanings(way.dialect, token, before):
            if steps := _steps(way.dialect, before, move):
                after, trail = before, earlier
                for step in steps:
                    trail = step, trail
                    if way.autoplay:
                        after = play_turn(after, step, autoplay=True).after
                    else:
                        after = play_unchecked(after, step)
                reached.setdefault(after, trail)
                if len(reached) == width:
                    return reached
    return reached


def why_stuck(reading: Reading, token: Token) -> str:
    """Why a reading could not go on with its next token."""
    position = reading.position
    if position.is_won:
        return "The game is already won."
    if isinstance(token.move, CardMove):
        move = token.move.resolved(position)
    else:
        move = _meanings(reading.way.dialect, token, position)[0]
    return move if isinstance(move, str) else str(position.why_not(move))


def _meanings(dialect: Dialect, token: Token, position: Position) -> list[Move]:
    """The moves that a token may stand for. Notation has one, though it be illegal."""
    move = token.move
    if isinstance(move, CardMove):
        found = move.resolved(position)
        return [] if isinstance(found, str) else [found]
    if token.has_count:
        return [move]
    source, target = source_of(move), target_of(move)
    into_space = target < len(position.columns) and not position.columns[target]
    if dialect is Dialect.EXPLICIT or not into_space:
        return [with_count(position, move)]
    longest = run_length(rulebook_of(position), cards_in(position, source))
    if dialect is Dialect.CATALOGUE:
        longest = min(longest, position.empty_cell_count + 1)
    runs = [shared_move(source, target, count) for count in range(1, longest + 1)]
    possible = [run for run in runs if _carry(dialect, position, run)]
    if not possible:
        return [with_count(position, move)]
    return possible if dialect is Dialect.FC_SOLVE else possible[-1:]


def _steps(dialect: Dialect, position: Position, move: Move) -> tuple[Move, ...]:
    """All that a written move comes to, with any autoplay; none if it is illegal."""
    steps = _carry(dialect, position, move)
    if (
        not steps
        or is_take_back(move)
        or dialect in (Dialect.EXPLICIT, Dialect.FC_SOLVE)
    ):
        return steps
    return move, *autoplay_moves(play_unchecked(position, move), Autoplay.MICROSOFT)


def _carry(dialect: Dialect, position: Position, move: Move) -> tuple[Move, ...]:
    """The legal moves that carry a written move's cards; none if it is illegal."""
    reason = fault(position, move)
    if reason is Reason.RUN_TOO_LONG and dialect is Dialect.FC_SOLVE:
        steps = by_hand(position, move)
        return steps if len(steps) > 1 else ()
    return (move,) if reason is None else ()
