"""Searches of one position, on one budget: for a win, and then for shorter ones."""

from __future__ import annotations

from collections.abc import Iterable

from .._moves import Move, is_stroke
from .._position import Position
from .._rules import Rules
from . import _backend
from ._budget import Deadline
from ._request import MOST_STROKES, Outcome, Request
from ._weights import Weights, family_of

# A sweep is quicker the better the win that it must beat, so narrow ones go first.
SHORTENING = (16, 200)
PROVING = (*SHORTENING, 1000, 4096, 2**31 - 1)


def first_tries(rules: Rules) -> list[tuple[Weights, int, int]]:
    """What to try before a search to the end: weights, most positions and width.

    A search can sink into a vast lost region that another never enters, so starting
    again finds a late win far sooner than going on does.
    """
    family = family_of(rules)
    return [(family.any_win, 100_000, 0), (family.short_win, 200_000, 500)]


class Attempts:
    """What has been found out so far."""

    def __init__(
        self, position: Position, autoplay: bool, budget: int, deadline: Deadline
    ) -> None:
        self._position, self._autoplay = position, autoplay
        self._budget, self._deadline = budget, deadline
        self._family = family_of(position.rules)
        self.moves: tuple[Move, ...] = ()
        self.spent = self.at_least = 0

    @property
    def strokes(self) -> int:
        return sum(map(is_stroke, self.moves))

    def find_win(self) -> int:
        """Return the `Outcome`."""
        for weights, most_positions, width in first_tries(self._position.rules):
            outcome = self._search(weights, most_positions, width)
            # A sweep that runs out has passed positions over, and proves nothing.
            if outcome == Outcome.WON or (outcome == Outcome.EXHAUSTED and not width):
                return outcome
        return self._search(self._family.any_win._replace(indirect=0), self._budget)

    def shorten(self, widths: Iterable[int]) -> None:
        """Given a win, sweep for a shorter one at each width, until none can be."""
        for width in widths:
            if self.at_least < self.strokes:
                most_strokes = min(self.strokes - 1, MOST_STROKES)
                self._search(self._family.short_win, self._budget, width, most_strokes)

    def _search(self, weights: Weights, most_positions: int, *sweep: int) -> int:
        budget = min(most_positions, self._budget - self.spent)
        if not budget or self._deadline.has_passed():
            return Outcome.GAVE_UP
        request = Request(weights, budget, self._deadline.has_passed, *sweep)
        answer = _backend.search(self._position, self._autoplay, request)
        self.spent += answer.positions
        self.moves = answer.moves or self.moves
        if self.moves:
            self.at_least = max(self.at_least, answer.at_least)
        return answer.outcome
