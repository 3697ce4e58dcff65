"""Searches of one position, on one budget: for a win, and then for shorter ones."""

from __future__ import annotations

import functools

from ..._moves import Move, count_strokes
from ..._position import Position
from ..._rules import Build, Rules
from . import backend
from .budget import Deadline
from .request import MOST_STROKES, Outcome, Plan, Request
from .weights import family_of

# How many of `sweeps` a shortened line is worth.
SHORTENING = {"c": 3, "python": 2}
# After a sweep of more positions than this, a proof takes several times as many.
_LARGE_SWEEP = 500_000


@functools.lru_cache(maxsize=64)
def first_tries(rules: Rules) -> list[tuple[Plan, int]]:
    """What to try before a search to the end, each with its most positions.

    A search can sink into a vast lost region that another never enters, so starting
    again finds a late win far sooner than going on does.
    """
    any_win, short_win = family_of(rules)
    merges = rules.build is not Build.SAME_SUIT
    restless = any_win._replace(stroke=0, familiar=4 * any_win.familiar)
    varied = short_win._replace(same_work=300, card=0)
    return [
        (Plan(any_win, merges), 100_000),
        (Plan(short_win, width=300), 100_000),
        (Plan(restless, merges), 300_000),
        (Plan(short_win._replace(same_work=2000), width=1000), 400_000),
        (Plan(varied._replace(bound=200), width=1000), 400_000),
        (Plan(varied, width=3000), 1_000_000),
    ]


def sweeps(rules: Rules) -> list[Plan]:
    """The sweeps for shorter wins. The last is never held back, and so is a proof.

    Each is quicker the better the win that it must beat, so narrow ones go first.
    """
    weights = family_of(rules).short_win
    first_widths = (12, 60, 400) if backend.BACKEND == "c" else (4, 16, 100, 400)
    return [
        *(Plan(weights, width=width) for width in first_widths),
        Plan(
            weights._replace(bound=120, card=10, stranded=18, same_work=400), width=2500
        ),
        Plan(weights._replace(bound=60, card=30, stranded=18), width=12_000),
        Plan(weights, width=2**31 - 1),
    ]


class Attempts:
    """What has been found out so far."""

    def __init__(
        self, position: Position, autoplay: bool, budget: int, deadline: Deadline
    ) -> None:
        self._position, self._autoplay = position, autoplay
        self._budget, self._deadline = budget, deadline
        self.moves: tuple[Move, ...] = ()
        self.spent = self.at_least = 0

    @property
    def strokes(self) -> int:
        return count_strokes(self.moves)

    def find_win(self) -> int:
        """Return the `Outcome`."""
        # The last search may be the only one that can prove a loss: leave it room.
        for_tries = self._budget * 3 // 5
        for plan, most_positions in first_tries(self._position.rules):
            if self.spent:
                most_positions = min(most_positions, for_tries - self.spent)
            outcome = self._search(plan, most_positions)
            if outcome == Outcome.WON:
                return outcome
            if outcome == Outcome.EXHAUSTED and not plan.width:
                if not plan.merges:
                    return outcome
                break  # It is almost surely lost, but that is no proof.
        weights = family_of(self._position.rules).any_win._replace(indirect=0)
        return self._search(Plan(weights), self._budget)

    def shorten(self, most_sweeps: int | None = None) -> None:
        """Given a win, sweep for shorter ones, until there can be none."""
        for plan in sweeps(self._position.rules)[:most_sweeps]:
            if self.at_least >= self.strokes:
                return
            before, most_strokes = self.spent, min(self.strokes - 1, MOST_STROKES)
            outcome = self._search(plan, self._budget, most_strokes)
            # With no better win to beat, the next sweep would only run out.
            size, left = self.spent - before, self._budget - self.spent
            if outcome != Outcome.WON and size > max(_LARGE_SWEEP, left // 4):
                return

    def _search(
        self, plan: Plan, most_positions: int, most_strokes: int = MOST_STROKES
    ) -> int:
        budget = min(most_positions, self._budget - self.spent)
        if budget <= 0 or self._deadline.has_passed():
            return Outcome.GAVE_UP
        request = Request(plan, budget, self._deadline.has_passed, most_strokes)
        answer = backend.search(self._position, self._autoplay, request)
        self.spent += answer.positions
        self.moves = answer.moves or self.moves
        if self.moves:
            self.at_least = max(self.at_least, answer.at_least)
        return answer.outcome
