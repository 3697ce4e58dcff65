"""Whether a position can be won, and how."""

from __future__ import annotations

import enum
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._moves import Move
from .._position import Position
from ._search import backend
from ._search.attempts import BEAMS_TO_SHORTEN, Attempts
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._search.request import Outcome


class Verdict(enum.Enum):
    """What a search found out."""

    WINNABLE = "winnable"
    """A win was found, and played through to check it."""
    UNWINNABLE = "unwinnable"
    """Every position that could matter was searched, and none wins."""
    UNKNOWN = "unknown"
    """The budget or the time ran out first."""


VERDICTS: dict[int, Verdict] = {
    Outcome.WON: Verdict.WINNABLE,
    Outcome.EXHAUSTED: Verdict.UNWINNABLE,
    Outcome.GAVE_UP: Verdict.UNKNOWN,
}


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

    def to_dict(self) -> dict[str, Any]:
        """The three attributes as plain data, ready for :func:`json.dumps`."""
        return {
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
            "positions_searched": self.positions_searched,
        }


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
    :param shorten: spend a little longer, for a line that is close to :func:`par`.
    :raises SetupError: for a budget below 1, or a negative timeout.
    :raises MemoryError: if the budget needs more memory than there is.
    """
    position, autoplay = position_and_autoplay(start, "start")
    instance(shorten, bool, "shorten")
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    return decide(position, autoplay, budget, deadline, shorten)


def decide(
    position: Position,
    autoplay: bool,
    budget: int,
    deadline: Deadline,
    shorten: bool = False,
) -> Solution:
    """`solve`, for arguments that have been checked."""
    attempts = Attempts(position, autoplay, budget, deadline)
    verdict = VERDICTS[attempts.find_win()]
    if shorten:
        attempts.shorten(BEAMS_TO_SHORTEN[backend.BACKEND])
    return Solution(verdict, attempts.moves, attempts.spent)
