"""Whether a position can be won, and how."""

from __future__ import annotations

import enum
from datetime import timedelta
from typing import SupportsIndex, final

import attrs

from .._arguments import instance, shown
from .._deal import Deal
from .._engine.piles import rulebook_of
from .._errors import SetupError
from .._game import Game
from .._moves import HOME, Move, target_of
from .._position import Position
from . import _backend
from ._budget import MAX_POSITIONS, Deadline, position_budget
from ._line import moves_for, replay
from ._packing import Outcome, start_for, tables_for
from ._weights import Weights, attempts, patient, weights_for

# What each attempt at a shorter line may spend, so that none keeps a player waiting.
_SHORTEN_POSITIONS = {"c": 80_000, "python": 5_000}


class Verdict(enum.Enum):
    """What a search found out."""

    WINNABLE = "winnable"
    """A win was found, and played through to check it."""
    UNWINNABLE = "unwinnable"
    """Every position that could matter was searched, and none wins."""
    UNKNOWN = "unknown"
    """The budget or the time ran out first."""


@final
@attrs.frozen
class Solution:
    """What :func:`solve` returns."""

    verdict: Verdict
    """Whether the game can be won."""
    moves: tuple[Move, ...]
    """The win, to pass one by one to ``play``; empty unless one was found."""
    positions_searched: int
    """The work done, which is never more than ``max_positions``."""


def solve(
    start: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
    shorten: bool = False,
) -> Solution:
    """Find a win, or prove that there is none.

    A game is judged under its own autoplay, and its automatic moves are left out of
    the line. Without a timeout, the same input gives the same line, though another
    release may give another.

    :param max_positions: how many positions to search before giving up.
    :param timeout: how many seconds to search before giving up.
    :param shorten: spend a little longer, for a line with fewer moves.
    :raises SetupError: for a budget below 1, or a negative timeout.
    :raises MemoryError: if the budget needs more memory than there is.
    """
    if not isinstance(start, Position | Deal | Game):
        raise SetupError(f"solve needs a Position, Deal or Game, not {shown(start)}")
    instance(shorten, bool, "shorten")
    position = start if isinstance(start, Position) else start.position
    autoplay = isinstance(start, Game) and start.autoplay
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    found = decide(position, autoplay, budget, deadline)
    if shorten and found.moves:
        return _shortened(found, position, autoplay, budget, deadline)
    return found


def decide(
    position: Position, autoplay: bool, budget: int, deadline: Deadline
) -> Solution:
    found = _settled(position, autoplay, budget, deadline)
    if not (autoplay and position.rules.has_beak and position.autoplay_moves()):
        return found
    # An automatic turn was undone. The search began by making it again, but the
    # player moves first, and may keep a beak from going home.
    for move in position.legal_moves():
        if found.verdict is not Verdict.UNWINNABLE:
            break
        [after], spent = replay(position, [move], autoplay), found.positions_searched
        rest = _settled(after, autoplay, budget - spent, deadline)
        moves = (move, *rest.moves) if rest.verdict is Verdict.WINNABLE else ()
        found = Solution(rest.verdict, moves, spent + rest.positions_searched)
    return found


def _settled(
    position: Position, autoplay: bool, budget: int, deadline: Deadline
) -> Solution:
    spent = 0
    for weights, most in attempts(position.rules):
        allowed = min(budget - spent, most or budget)
        found = _searched(position, autoplay, weights, allowed, deadline)
        spent += found.positions_searched
        if found.verdict is not Verdict.UNKNOWN:
            break
    return Solution(found.verdict, found.moves, spent)


def _searched(
    position: Position,
    autoplay: bool,
    weights: Weights,
    budget: int,
    deadline: Deadline,
) -> Solution:
    if not budget or deadline.has_passed():
        return Solution(Verdict.UNKNOWN, (), 0)
    tables = tables_for(rulebook_of(position), autoplay)
    outcome, searched, steps = _backend.search(
        tables, bytes(weights), start_for(position), budget, deadline.has_passed
    )
    if outcome != Outcome.WON:
        verdict = Verdict.UNWINNABLE if outcome == Outcome.LOST else Verdict.UNKNOWN
        return Solution(verdict, (), searched)
    moves = moves_for(position, steps, autoplay)
    *_, end = position, *replay(position, moves, autoplay)
    if not end.is_won:
        raise AssertionError(f"the search gave a line that does not win {position!r}")
    return Solution(Verdict.WINNABLE, moves, searched)


def _shortened(
    best: Solution, position: Position, autoplay: bool, budget: int, deadline: Deadline
) -> Solution:
    spent = best.positions_searched
    for weights in patient(weights_for(position.rules)):
        allowed = min(budget - spent, _SHORTEN_POSITIONS[_backend.BACKEND])
        found = _searched(position, autoplay, weights, allowed, deadline)
        spent += found.positions_searched
        if found.moves:
            best = min(best, found, key=_effort)
    return attrs.evolve(best, positions_searched=spent)


def _effort(solution: Solution) -> int:
    return sum(target_of(move) != HOME for move in solution.moves)
