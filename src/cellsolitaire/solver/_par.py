"""The fewest strokes that win."""

from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._messages import phrases
from .._position import Position
from .._words.analysis import translator_for
from .._words.words import Words
from ._results import SearchResult
from ._search.attempts import Attempts
from ._search.budget import MAX_POSITIONS, Deadline, limits


@final
@attrs.frozen
class Par(SearchResult):
    """What :func:`par` returns. Par lies from :attr:`at_least` to :attr:`strokes`."""

    at_least: int
    """No win has fewer strokes than this. It is 0 if no win was found."""
    positions_searched: int
    """How many positions were searched. It is never more than ``max_positions``."""

    @property
    def is_proved(self) -> bool:
        """Whether no win can be shorter, so that :attr:`strokes` is par."""
        return self.strokes == self.at_least

    def describe(self, words: Words | None = None) -> str:
        """Par as a sentence, such as "Par is 25 strokes.", or else the verdict.

        :param words: the language. It is English if this is left out.
        """
        if self.strokes is None:
            return self.verdict.describe(words)
        phrase = phrases.PAR_IS if self.is_proved else phrases.PAR_IS_BETWEEN
        return translator_for(words).say(phrase, self.strokes, least=self.at_least)

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`."""
        return super().to_dict() | {"is_proved": self.is_proved}


def par(
    start: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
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
    budget, deadline = limits(max_positions, timeout)
    attempts = Attempts(position, autoplay, budget, deadline)
    attempts.find_win()
    attempts.prove()
    return Par(attempts.verdict, attempts.moves, attempts.at_least, attempts.spent)
