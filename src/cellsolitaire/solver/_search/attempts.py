"""Searches of one position, on one budget: for a win, and then for shorter ones."""

import functools
import math

from ..._moves import Move, count_strokes
from ..._position import Position
from ..._rules import Build, Rules
from .._verdict import Verdict
from . import backend
from .budget import Deadline
from .request import MOST_STROKES, NO_LIMIT, Plan, Request
from .weights import NO_WEIGHTS, family_of

# How many of the beam searches to run for `shorten=True`, by back end.
_BEAMS_TO_SHORTEN = {"c": 3, "python": 2}
# The rare win that merging runs has missed is usually found within this many positions.
_LAST_LOOK = 100_000
# A proof finds short wins by itself. Another beam search pays only if the proof looks
# larger than this many positions for each unit of that beam's width.
_WORTH_A_BEAM = 500
# A win that is more strokes than this above the lower bound is probably far from par.
_CLOSE_TO_PAR = 12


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


@functools.lru_cache(maxsize=64)
def beam_plans(rules: Rules, backend_name: str) -> list[Plan]:
    """The beam searches for shorter wins. The last has no limit, so it proves par.

    A beam search is quicker when it has a short win to beat, so narrow ones go first.
    """
    weights = family_of(rules).short_win
    narrow = (12, 60, 400) if backend_name == "c" else (4, 16, 100, 400)
    # Other weights find other wins, so these are worth more than greater widths alone.
    varied = weights._replace(seen_unbuilt=1000)
    wide = weights._replace(bound=120, card=10, stranded=18, seen_unbuilt=400)
    wider = weights._replace(bound=0, unbuilt=10, seen_unbuilt=200)
    # The `seen_` weights would make a proof reach many positions by longer ways first.
    steady = weights._replace(seen_unbuilt=0, seen_home=0, seen_exposed=0)
    return [
        *(Plan(weights, beam_width=width) for width in narrow),
        Plan(varied, beam_width=1000),
        Plan(wide, beam_width=3000),
        Plan(wider, beam_width=8000),
        Plan(steady, beam_width=NO_LIMIT),
    ]


def _guess_proof_size(positions: int, width: int, strokes_saved: int) -> float:
    """A guess at how many positions a proof will take, from the latest beam search.

    The formula is fitted to measurements of seven games. A beam search that took under
    20 positions for each unit of its width skipped almost none. If it took twice that,
    the proof is four times as large again, and so on. Each stroke that the beam search
    saved, up to two, makes the proof about three times smaller. Half is then added for
    safety, since a proof that runs out of budget takes long and settles nothing.
    """
    growth = max(1, positions / (20 * width)) ** 2
    return 1.5 * positions * growth / 3.0 ** min(strokes_saved, 2)


class Attempts:
    """The searches of one position, and the best win and bound that they have found."""

    def __init__(
        self, position: Position, autoplay: bool, budget: int, deadline: Deadline
    ) -> None:
        self.position, self._autoplay = position, autoplay
        self._budget, self._deadline = budget, deadline
        self.verdict = Verdict.WINNABLE if position.is_won else Verdict.UNKNOWN
        self.moves: tuple[Move, ...] = ()
        self._strokes: int | None = 0
        self.at_least = self.spent = 0
        self._beams_tried, self._expected_proof = 0, math.inf

    @property
    def strokes(self) -> int:
        # Counted only when needed, which saves a quick `solve` a few per cent.
        if self._strokes is None:
            self._strokes = count_strokes(self.moves)
        return self._strokes

    @property
    def can_improve(self) -> bool:
        """Whether there is a win that has not been proved to be a shortest one."""
        return self.at_least < self.strokes

    def keep_win(self, moves: tuple[Move, ...], strokes: int | None = None) -> None:
        self.verdict, self.moves, self._strokes = Verdict.WINNABLE, moves, strokes

    def find_win(self, *, expects_loss: bool = False) -> None:
        """Find any win, or prove that there is none.

        :param expects_loss: prove a large loss faster, at the small risk of giving up
            on a win that is very hard to find.
        """
        # The last search may be the only one that can prove a loss: leave it room.
        for_quick_attempts = self._budget * 3 // 5
        looks_lost = False
        for plan, most_positions in quick_attempts(self.position.rules):
            if self.spent:
                most_positions = min(most_positions, for_quick_attempts - self.spent)
            verdict = self._search(plan, most_positions)
            if self.verdict is not Verdict.UNKNOWN:
                return
            if verdict is Verdict.UNWINNABLE and plan.merges_runs:
                looks_lost = True  # Almost surely, but merging runs proves nothing.
                break
        weights = family_of(self.position.rules).any_win._replace(indirect_delay=0)
        if expects_loss and looks_lost and self._budget - self.spent > 10 * _LAST_LOOK:
            self._search(Plan(weights), _LAST_LOOK)
            # A proof of a loss visits every position, in any order. With no weights the
            # order is depth first, which is quicker, as it waits less for memory.
            weights = NO_WEIGHTS
        if self.verdict is Verdict.UNKNOWN:
            self._search(Plan(weights), self._budget)

    @property
    def proof_share(self) -> float:
        """How much of the remaining budget a proof is expected to take. 1 is all."""
        return self._expected_proof / max(1, self._budget - self.spent)

    def shorten(self, most_beams: int | None = None) -> None:
        """Given a win, look for shorter ones with the first few beam searches.

        `most_beams` includes any that an earlier call ran. Those are not run again.
        """
        most_beams = most_beams or _BEAMS_TO_SHORTEN[backend.BACKEND]
        plans = beam_plans(self.position.rules, backend.BACKEND)
        for plan in plans[self._beams_tried : most_beams]:
            self._beams_tried += 1
            self._beam_search(plan)

    def prove(self) -> None:
        """Given a win, find the shortest, and prove it if the budget should allow."""
        *beams, proof = beam_plans(self.position.rules, backend.BACKEND)
        for plan in beams[self._beams_tried :]:
            looks_cheap = self._expected_proof < _WORTH_A_BEAM * plan.beam_width
            is_close = self.strokes - self.at_least <= _CLOSE_TO_PAR
            if looks_cheap and is_close and self.proof_share < 1:
                break
            self._beams_tried += 1
            self._beam_search(plan)
        if self.proof_share < 1:
            self._beam_search(proof)

    def find_win_within(self, strokes: int) -> Verdict:
        """Prove that there is a win in at most so many strokes, or that there isn't."""
        proof = beam_plans(self.position.rules, backend.BACKEND)[-1]
        return self._search(proof, self._budget, strokes)

    def _beam_search(self, plan: Plan) -> None:
        if self.can_improve:
            spent, strokes = self.spent, self.strokes
            self._search(plan, self._budget, min(strokes - 1, MOST_STROKES))
            self._expected_proof = _guess_proof_size(
                self.spent - spent, plan.beam_width, strokes - self.strokes
            )

    def _search(
        self, plan: Plan, most_positions: int, most_strokes: int = MOST_STROKES
    ) -> Verdict:
        """Run one search, keep what it found, and return its own verdict."""
        budget = min(most_positions, self._budget - self.spent)
        if budget <= 0 or self._deadline.has_passed:
            return Verdict.UNKNOWN
        request = Request(plan, budget, lambda: self._deadline.has_passed, most_strokes)
        answer = backend.search(self.position, self._autoplay, request)
        self.spent += answer.positions
        misses_nothing = not (plan.beam_width or plan.merges_runs)
        if answer.verdict is Verdict.WINNABLE:
            self.keep_win(answer.moves)
        elif answer.verdict is Verdict.UNWINNABLE and misses_nothing:
            self.verdict = Verdict.UNWINNABLE
        if self.verdict is Verdict.WINNABLE:
            self.at_least = max(self.at_least, answer.at_least)
        return answer.verdict
