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

# How many of `beam_plans` to run for `shorten=True`, by back end.
BEAMS_TO_SHORTEN = {"c": 3, "python": 2}
# A beam search that stores more positions than this is close to its limit: the next,
# wider one takes several times as many.
_LARGE_BEAM = 500_000


@functools.lru_cache(maxsize=64)
def quick_attempts(rules: Rules) -> list[tuple[Plan, int]]:
    """The searches to try before an exhaustive one, each with its own budget.

    One search can spend all its time among lost positions that a search with other
    weights never visits. So starting again finds a win far sooner than going on does.
    """
    any_win, short_win = family_of(rules)
    merges_runs = rules.build is not Build.SAME_SUIT
    # These two favour positions that are unlike those seen so far.
    exploring = any_win._replace(stroke=0, seen_exposed=4 * any_win.seen_exposed)
    varied = short_win._replace(seen_unbuilt=300, card=0)
    return [
        (Plan(any_win, merges_runs), 100_000),
        (Plan(short_win, beam_width=300), 100_000),
        (Plan(exploring, merges_runs), 300_000),
        (Plan(short_win._replace(seen_unbuilt=2000), beam_width=1000), 400_000),
        (Plan(varied._replace(bound=200), beam_width=1000), 400_000),
        (Plan(varied, beam_width=3000), 1_000_000),
    ]


def beam_plans(rules: Rules) -> list[Plan]:
    """The beam searches for shorter wins. The last has no limit, so it proves par.

    A beam search is quicker when it has a short win to beat, so narrow ones go first.
    """
    weights = family_of(rules).short_win
    narrow = (12, 60, 400) if backend.BACKEND == "c" else (4, 16, 100, 400)
    wide = weights._replace(bound=120, card=10, stranded=18, seen_unbuilt=400)
    wider = weights._replace(bound=60, card=30, stranded=18)
    return [
        *(Plan(weights, beam_width=width) for width in narrow),
        Plan(wide, beam_width=2500),
        Plan(wider, beam_width=12_000),
        Plan(weights, beam_width=2**31 - 1),
    ]


class Attempts:
    """The searches of one position, and the best win and bound that they have found."""

    def __init__(
        self, position: Position, autoplay: bool, budget: int, deadline: Deadline
    ) -> None:
        self.position, self._autoplay = position, autoplay
        self._budget, self._deadline = budget, deadline
        # Here EXHAUSTED means proved lost, and GAVE_UP means not decided yet.
        self.outcome = Outcome.WON if position.is_won else Outcome.GAVE_UP
        self.moves: tuple[Move, ...] = ()
        self.strokes = self.at_least = self.spent = 0
        self._beams_run = 0

    @property
    def can_improve(self) -> bool:
        """Whether there is a win that has not been proved to be a shortest one."""
        return self.at_least < self.strokes

    def keep_win(self, moves: tuple[Move, ...]) -> None:
        self.outcome, self.moves = Outcome.WON, moves
        self.strokes = count_strokes(moves)

    def find_win(self) -> None:
        """Find any win, or prove that there is none."""
        # The last search may be the only one that can prove a loss: leave it room.
        for_quick_attempts = self._budget * 3 // 5
        for plan, most_positions in quick_attempts(self.position.rules):
            if self.spent:
                most_positions = min(most_positions, for_quick_attempts - self.spent)
            outcome = self._search(plan, most_positions)
            if outcome == Outcome.EXHAUSTED and plan.merges_runs:
                break  # It is almost surely lost, but merging runs proves nothing.
            if self.outcome != Outcome.GAVE_UP:
                return
        weights = family_of(self.position.rules).any_win._replace(indirect_delay=0)
        self._search(Plan(weights), self._budget)

    def shorten(self, most_beams: int | None = None) -> None:
        """Given a win, look for shorter ones, until there can be none.

        A second call goes on with the beam searches that the first did not run.
        """
        if not self.can_improve:
            return
        for plan in beam_plans(self.position.rules)[self._beams_run : most_beams]:
            before, most_strokes = self.spent, min(self.strokes - 1, MOST_STROKES)
            outcome = self._search(plan, self._budget, most_strokes)
            self._beams_run += 1
            # Without a shorter win to beat, a wider beam would not fit in the budget.
            size, left = self.spent - before, self._budget - self.spent
            is_at_limit = outcome != Outcome.WON and size > max(_LARGE_BEAM, left // 4)
            if is_at_limit or not self.can_improve:
                return

    def _search(
        self, plan: Plan, most_positions: int, most_strokes: int = MOST_STROKES
    ) -> int:
        budget = min(most_positions, self._budget - self.spent)
        if budget <= 0 or self._deadline.has_passed():
            return Outcome.GAVE_UP
        request = Request(plan, budget, self._deadline.has_passed, most_strokes)
        answer = backend.search(self.position, self._autoplay, request)
        self.spent += answer.positions
        misses_nothing = not (plan.beam_width or plan.merges_runs)
        if answer.outcome == Outcome.WON:
            self.keep_win(answer.moves)
        elif answer.outcome == Outcome.EXHAUSTED and misses_nothing:
            self.outcome = Outcome.EXHAUSTED
        if self.moves:
            self.at_least = max(self.at_least, answer.at_least)
        return answer.outcome
