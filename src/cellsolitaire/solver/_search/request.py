"""What one search is asked, and what it answers, on either back end."""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import NamedTuple

from ..._moves import Move
from .weights import Weights

MOST_STROKES = 1023


class Plan(NamedTuple):
    """A way to search. With neither short cut it seeks any win, and misses none."""

    weights: Weights
    # Take positions for one if the same cards are exposed, unbuilt, held and home. That
    # forgets how runs are put together, which multiplies them where suits may mix.
    merges: bool = False
    # Or sweep for a short win, expanding so many positions for each count of strokes.
    width: int = 0


class Request(NamedTuple):
    plan: Plan
    # The most positions to keep.
    budget: int
    is_late: Callable[[], bool]
    # A sweep drops any position that must take more.
    most_strokes: int = MOST_STROKES


class Outcome(enum.IntEnum):
    WON = 0
    EXHAUSTED = 1
    GAVE_UP = 2


class Answer(NamedTuple):
    outcome: int
    positions: int
    # The player's moves of a win, each one checked.
    moves: tuple[Move, ...]
    # No win has fewer strokes. Only a sweep gives more than 0.
    at_least: int
