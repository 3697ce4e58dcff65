"""What written moves mean, in each dialect of standard notation."""

import enum
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ..._engine.autoplay import autoplay_moves
from ..._engine.gestures import by_hand
from ..._engine.legality import fault, run_length
from ..._engine.piles import cards_in, play_unchecked, rulebook_of
from ..._moves import Move, is_take_back, shared_move, source_of, target_of
from ..._position import Position
from ..._refusals import Reason
from ..._rules import Autoplay
from ..._turns import play_turn
from .written_moves import Token

# When fc-solve writes "16" for a move into a space, it does not say how many cards go.
# So each possible count is followed, until a later move rules it out. This is the most
# positions that are followed at once.
_MAX_CANDIDATES = 256
# A huge text must not cost 256 times as much, so there is also a total budget of
# positions. It starts large enough for any real solution, and grows with each move.
_FIRST_BUDGET = 1000 * _MAX_CANDIDATES
_BUDGET_PER_MOVE = 4


class Dialect(enum.StrEnum):
    """What a written solution leaves out, for its reader to work out.

    In every dialect, a move onto a card needs no count, because only one run can fit.
    """

    EXPLICIT = "explicit"
    """Nothing is left out. Each move is read as by :meth:`.Position.parse_move`. A
    move into a space with no count carries one card, or, if spaces take only one rank,
    the run that starts with that rank."""
    FC_SOLVE = "fc-solve"
    """The output of fc-solve's ``-sn`` and ``-snx`` options. A move into a space with
    no count carries as many cards as make the later moves legal. If the rules do not
    let a run move at once, as in Eight Off, it is moved card by card."""
    CATALOGUE = "catalogue"
    """The FreeCell solution catalogue. It leaves out the cards that Microsoft's
    :ref:`autoplay` sends home after each move. A move into a space with no count
    carries as much of the run as it can, up to the number of empty cells plus one."""
    CATALOGUE_FULL_RUNS = "catalogue-full-runs"
    """Like :attr:`CATALOGUE`, but such a move carries as much as the rules allow."""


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


_Steps: TypeAlias = tuple[Move, ...]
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
        reached: _Candidates = {}
        for after, history in _successors(interpretation, token, candidates):
            reached.setdefault(after, history)
            if len(reached) == most:
                break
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


def _successors(
    interpretation: Interpretation, token: Token, candidates: _Candidates
) -> Iterator[tuple[Position, _History]]:
    """Play each legal meaning of a token from each candidate."""
    for before, earlier in candidates.items():
        for steps in _meanings(interpretation.dialect, token, before):
            after, history = before, earlier
            for step in steps:
                history = step, history
                if interpretation.autoplay:
                    after = play_turn(after, step, autoplay=True).after
                else:
                    after = play_unchecked(after, step)
            yield after, history


def _meanings(dialect: Dialect, token: Token, position: Position) -> list[_Steps]:
    """Each legal way to play a token. Only fc-solve's dialect can have several."""
    move = token.as_written(position)
    if isinstance(move, str):
        return []
    source, target = source_of(move), target_of(move)
    into_space = target < len(position.columns) and not position.columns[target]
    runs: list[_Steps] = []
    lacks_count = into_space and isinstance(token.move, Move) and not token.has_count
    if lacks_count and dialect is not Dialect.EXPLICIT:
        longest = run_length(rulebook_of(position), cards_in(position, source))
        if dialect is Dialect.CATALOGUE:
            longest = min(longest, position.empty_cell_count + 1)
        moves = (shared_move(source, target, n) for n in range(1, longest + 1))
        runs = [steps for run in moves if (steps := _steps(dialect, position, run))]
    if runs:
        return runs if dialect is Dialect.FC_SOLVE else runs[-1:]
    return [steps] if (steps := _steps(dialect, position, move)) else []


def _steps(dialect: Dialect, position: Position, move: Move) -> _Steps:
    """A move and the moves that the dialect leaves out. Empty if it is illegal."""
    reason = fault(position, move)
    if reason is Reason.RUN_TOO_LONG and dialect is Dialect.FC_SOLVE:
        steps = by_hand(position, move)  # In Eight Off, "21v2" stands for "2a 21 a1".
        return steps if len(steps) > 1 else ()
    if reason is not None:
        return ()
    if dialect in (Dialect.EXPLICIT, Dialect.FC_SOLVE) or is_take_back(move):
        return (move,)
    return move, *autoplay_moves(play_unchecked(position, move), Autoplay.MICROSOFT)
