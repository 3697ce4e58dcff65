"""Whether a position can be won, and how."""

from __future__ import annotations

import enum
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._messages import phrases
from .._moves import Move, count_strokes
from .._position import Position
from .._words.analysis import translator_for
from .._words.words import Words
from ._search.attempts import Attempts
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._search.request import Outcome


class Verdict(enum.Enum):
    """What a search found out."""

    WINNABLE = "winnable"
    """A win was found, and played through to check it."""
    UNWINNABLE = "unwinnable"
    """Every position that could matter was searched, and none wins."""
    UNKNOWN = "unknown"
    """The search gave up, because its budget or its time ran out."""

    def describe(self, words: Words | None = None) -> str:
        """The verdict as a sentence for a player, such as "This game can be won."

        :param words: the language. It is English if this is left out.
        """
        return translator_for(words).say(phrases.VERDICT[self.value])


VERDICTS: dict[int, Verdict] = {
    Outcome.WON: Verdict.WINNABLE,
    Outcome.EXHAUSTED: Verdict.UNWINNABLE,
    Outcome.GAVE_UP: Verdict.UNKNOWN,
}


def strokes_of_win(verdict: Verdict, moves: tuple[Move, ...]) -> int | None:
    return count_strokes(moves) if verdict is Verdict.WINNABLE else None


@final
@attrs.frozen
class Solution:
    """What :func:`solve` returns."""

    verdict: Verdict
    """Whether the game can be won."""
    moves: tuple[Move, ...]
    """The moves of the win, to pass one by one to ``play``. Empty if none was found."""
    positions_searched: int
    """How many positions were searched. It is never more than ``max_positions``."""

    @property
    def strokes(self) -> int | None:
        """How many of the moves do not go home, or ``None`` if no win was found."""
        return strokes_of_win(self.verdict, self.moves)

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`."""
        return {
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
            "strokes": self.strokes,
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
    budget, deadline = position_budget(max_positions), Deadline(timeout)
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
    return Solution(VERDICTS[attempts.outcome], attempts.moves, attempts.spent)
