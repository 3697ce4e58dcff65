"""The fewest strokes that win."""

from __future__ import annotations

from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._moves import Move, count_strokes
from .._position import Position
from ._search.attempts import Attempts
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._solve import VERDICTS, Verdict


@final
@attrs.frozen
class Par:
    """What :func:`par` returns. Par lies from :attr:`at_least` to :attr:`strokes`."""

    verdict: Verdict
    """Whether the game can be won."""
    moves: tuple[Move, ...]
    """The best win found, as :func:`solve` gives it; empty unless one was found."""
    at_least: int
    """No win has fewer strokes than this. It is 0 unless a win was found."""
    positions_searched: int
    """The work done, which is never more than ``max_positions``."""

    @property
    def strokes(self) -> int | None:
        """How many of the moves do not go home; ``None`` unless a win was found."""
        if self.verdict is not Verdict.WINNABLE:
            return None
        return count_strokes(self.moves)

    @property
    def is_proved(self) -> bool:
        """Whether the win is proved to be a shortest, so that its strokes are par."""
        return self.strokes == self.at_least

    def to_dict(self) -> dict[str, Any]:
        """The six attributes as plain data, ready for :func:`json.dumps`."""
        return {
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
            "strokes": self.strokes,
            "at_least": self.at_least,
            "is_proved": self.is_proved,
            "positions_searched": self.positions_searched,
        }


def par(
    start: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
) -> Par:
    """Find the fewest strokes that win from here, and prove that none can be saved.

    However it is cut short, it returns the best win that it has and a true lower
    bound. A game is judged under its own autoplay, and the strokes already made in it
    are not counted.

    :param max_positions: how many positions to search in all. It stops short of that
        once it is plain that a proof would take more.
    :param timeout: how many seconds to search in all.
    :raises SetupError: for a budget below 1, or a negative timeout.
    :raises MemoryError: if the budget needs more memory than there is.
    """
    position, autoplay = position_and_autoplay(start, "start")
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    attempts = Attempts(position, autoplay, budget, deadline)
    verdict = VERDICTS[attempts.find_win()]
    attempts.shorten()
    return Par(verdict, attempts.moves, attempts.at_least, attempts.spent)
