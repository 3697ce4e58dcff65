"""Whether a position can be won, and how."""

from datetime import timedelta
from typing import SupportsIndex, final

import attrs

from .._arguments import instance
from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._position import Position
from ._results import SearchResult
from ._search.attempts import Attempts
from ._search.budget import MAX_POSITIONS, Deadline, limits


@final
@attrs.frozen
class Solution(SearchResult):
    """What :func:`solve` returns."""

    positions_searched: int
    """How many positions were searched. It is never more than ``max_positions``."""


def solve(
    start: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
    shorten: bool = False,
) -> Solution:
    """Find a win, or prove that there is none.

    A game is judged under its own autoplay, and the automatic moves are left out of the
    win. A deal or a position is judged with autoplay off. So to play the win in a game,
    solve that game and not its deal.

    Without a timeout, the same arguments always give the same win, though another
    release may find another.

    :param max_positions: how many positions to search before giving up.
    :param timeout: how many seconds to search before giving up.
    :param shorten: search a little longer, for a win that is close to :func:`par`.
    :raises SetupError: for a budget below 1, or a negative timeout.
    :raises MemoryError: if the budget needs more memory than there is.
    """
    position, autoplay = position_and_autoplay(start, "start")
    instance(shorten, bool, "shorten")
    budget, deadline = limits(max_positions, timeout)
    return decide(position, autoplay, budget, deadline, shorten)


def decide(
    position: Position,
    autoplay: bool,
    budget: int,
    deadline: Deadline,
    shorten: bool = False,
    expects_loss: bool = False,
) -> Solution:
    """`solve`, for arguments that have been checked."""
    attempts = Attempts(position, autoplay, budget, deadline)
    attempts.find_win(expects_loss=expects_loss)
    if shorten:
        attempts.shorten()
    return Solution(attempts.verdict, attempts.moves, attempts.spent)
