"""What one search is asked, and what it answers, on either back end."""

from collections.abc import Callable
from typing import NamedTuple

from ..._moves import Move
from .._verdict import Verdict
from .weights import Weights

# A beam search keeps a count of strokes in ten bits.
MOST_STROKES = 1023
# A beam search of this width leaves nothing out, so it is a proof.
NO_LIMIT = 2**31 - 1


class Plan(NamedTuple):
    """A way to search. By default it looks for any win, and cannot miss one."""

    weights: Weights
    # Treat two positions as equal when they differ only in how their runs are joined,
    # as when two red 7s swap the black 8s that they lie on. This finds wins sooner,
    # but cannot prove a loss.
    merges_runs: bool = False
    # If this is above 0, look for a short win by beam search instead. Of the positions
    # that take the same number of strokes to reach, only this many are expanded.
    beam_width: int = 0


class Request(NamedTuple):
    plan: Plan
    # The search gives up rather than store more positions than this.
    budget: int
    # Called now and then. The search gives up when it returns true.
    is_late: Callable[[], bool]
    # A beam search ignores wins that take more strokes than this.
    most_strokes: int = MOST_STROKES


class Answer(NamedTuple):
    # UNWINNABLE says only that no position was left to expand. Whether that proves a
    # loss depends on the plan.
    verdict: Verdict
    # How many positions the search stored.
    positions: int
    # The player's moves of a win. Each has been checked.
    moves: tuple[Move, ...]
    # No win has fewer strokes than this. Only a beam search gives more than 0.
    at_least: int
