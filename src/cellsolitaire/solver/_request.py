"""What one search is asked, and what it answers, on either back end."""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import NamedTuple

from .._moves import Move
from ._weights import Weights

MOST_STROKES = 1023


class Request(NamedTuple):
    weights: Weights
    # The most positions to keep.
    budget: int
    is_late: Callable[[], bool]
    # With a width, the search is a sweep for a short win: it expands so many positions
    # for each count of strokes, and drops any that must take more than `most_strokes`.
    width: int = 0
    most_strokes: int = MOST_STROKES


class Outcome(enum.IntEnum):
    WON = 0
    # No position is left. Unless the search was a sweep, that proves a loss.
    EXHAUSTED = 1
    GAVE_UP = 2


class Answer(NamedTuple):
    outcome: int
    positions: int
    # The player's moves of a win, each one checked.
    moves: tuple[Move, ...]
    # No win has fewer strokes. Only a sweep gives more than 0.
    at_least: int
