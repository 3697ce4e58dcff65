"""The fewest strokes that win."""

from __future__ import annotations

from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._moves import Move
from .._position import Position
from ._search.attempts import Attempts
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._solve import VERDICTS, Verdict, strokes_of_win


@final
@attrs.frozen
class Par:
    """What :func:`par` returns. Par lies from :attr:`at_least` to :attr:`strokes`."""

    verdict: Verdict
    """Whether the game can be won."""
    moves: tuple[Move, ...]
    """The shortest win found, as :func:`solve` would give it. Empty if none was."""
    at_least: int
    """No win has fewer strokes than this. It is 0 if no win was found."""
    positions_searched: int
    """How many positions were searched. It is never more than ``max_positions``."""

    @property
    def strokes(self) -> int | None:
        """How many of the moves do not go home, or ``None`` if no win was found."""
        return strokes_of_win(self.verdict, self.moves)

    @property
    def is_proved(self) -> bool:
        """Whether no win can be shorter, so that :attr:`strokes` is par."""
        return self.strokes == self.at_least

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`."""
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
    """Find the win with the fewest strokes, and prove that no win is shorter.

    If the budget or the time runs out, you still get the shortest win found so far and
    a true lower bound. A game is judged as it stands, under its own autoplay, and the
    strokes already made are not counted. Autoplay can cost a stroke, so for a par that
    no player can beat, pass the deal.

    :param max_positions: how many positions to search in all. The search stops early
        when it is clear that a proof would take more.
    :param timeout: how many seconds to search in all.
    :raises SetupError: for a budget below 1, or a negative timeout.
    :raises MemoryError: if the budget needs more memory than there is.
    """
    position, autoplay = position_and_autoplay(start, "start")
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    attempts = Attempts(position, autoplay, budget, deadline)
    attempts.find_win()
    attempts.prove()
    verdict = VERDICTS[attempts.outcome]
    return Par(verdict, attempts.moves, attempts.at_least, attempts.spent)
