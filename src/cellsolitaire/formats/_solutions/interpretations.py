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

# When fc-solve writes "16" for a move into a space, it does not say how many cards go.
# So each possible count is followed, until a later move rules it out. This is the most
# positions that are followed at once.
_MAX_CANDIDATES = 256
# A huge text must not cost 256 times as much, so there is also a total budget of
# positions. It starts large enough for any real solution, and grows with each move.
_FIRST_BUDGET = 1000 * _MAX_CANDIDATES
_BUDGET_PER_MOVE = 4


class Interpretation(NamedTuple):
    """One way to understand a written solution."""

    dialect: Dialect
    start: Position
    # Whether the game's own autoplay is on. Its moves are then left out of the result.
    autoplay: bool = False


class Replay(NamedTuple):
    """How far a solution can be played under one interpretation."""

    interpretation: Interpretation
    tokens_played: int
    moves: tuple[Move, ...]
    end: Position


# Moves as a linked list, latest first, so that candidates share their earlier moves.
_History: TypeAlias = "tuple[Move, _History] | None"
# Each position that the tokens so far may have led to, and the moves that lead there.
_Candidates: TypeAlias = dict[Position, _History]


def replay(interpretation: Interpretation, tokens: Sequence[Token]) -> Replay:
    """Play the tokens in turn, and stop at the first that has no legal meaning."""
    candidates: _Candidates = {interpretation.start: None}
    played, budget = 0, _FIRST_BUDGET
    for token in tokens:
        budget += _BUDGET_PER_MOVE
        most = min(_MAX_CANDIDATES, budget)
        reached = _after_token(interpretation, token, candidates, most)
        if not reached:
            break
        candidates, played, budget = reached, played + 1, budget - len(reached)

    # All the candidates have as many cards home, so if any has won, the first has.
    end, history = next(iter(candidates.items()))
    moves = []
    while history is not None:
        move, history = history
        moves.append(move)
    return Replay(interpretation, played, tuple(reversed(moves)), end)


def _after_token(
    interpretation: Interpretation, token: Token, candidates: _Candidates, most: int
) -> _Candidates:
    """Play each legal meaning of a token from each candidate, up to `most` results."""
    dialect = interpretation.dialect
    reached: _Candidates = {}
    for before, earlier in candidates.items():
        for move in _meanings(dialect, token, before):
            if steps := _with_implied_moves(dialect, before, move):
                after, history = before, earlier
                for step in steps:
                    history = step, history
                    if interpretation.autoplay:
                        after = play_turn(after, step, autoplay=True).after
                    else:
                        after = play_unchecked(after, step)
                reached.setdefault(after, history)
                if len(reached) == most:
                    return reached
    return reached


def why_stuck(stopped: Replay, token: Token) -> str:
    """Why a replay could not go on with its next token."""
    position = stopped.end
    if position.is_won:
        return "The game is already won."
    if isinstance(token.move, CardMove):
        move = token.move.resolved(position)
    else:
        move = _meanings(stopped.interpretation.dialect, token, position)[0]
    return move if isinstance(move, str) else str(position.why_not(move))


def _meanings(dialect: Dialect, token: Token, position: Position) -> list[Move]:
    """The moves that a token may stand for.

    A token in standard notation always gives at least one move, even an illegal one,
    so that `why_stuck` can say what is wrong with it.
    """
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
    possible = [run for run in runs if _legal_steps(dialect, position, run)]
    if not possible:
        return [with_count(position, move)]
    return possible if dialect is Dialect.FC_SOLVE else possible[-1:]


def _with_implied_moves(
    dialect: Dialect, position: Position, move: Move
) -> tuple[Move, ...]:
    """A move and the moves that the dialect leaves out. Empty if it is illegal."""
    steps = _legal_steps(dialect, position, move)
    if (
        not steps
        or is_take_back(move)
        or dialect in (Dialect.EXPLICIT, Dialect.FC_SOLVE)
    ):
        return steps
    return move, *autoplay_moves(play_unchecked(position, move), Autoplay.MICROSOFT)


def _legal_steps(dialect: Dialect, position: Position, move: Move) -> tuple[Move, ...]:
    """The move itself if it is legal, and otherwise nothing, with one exception.

    fc-solve writes a run as one move even where the rules, as in Eight Off, move one
    card at a time. Then "21v2" stands for the steps "2a 21 a1".
    """
    reason = fault(position, move)
    if reason is Reason.RUN_TOO_LONG and dialect is Dialect.FC_SOLVE:
        steps = by_hand(position, move)
        return steps if len(steps) > 1 else ()
    return (move,) if reason is None else ()
