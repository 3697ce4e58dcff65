"""How much work a caller allows."""

from __future__ import annotations

import math
from datetime import timedelta
from time import monotonic
from typing import Final, SupportsIndex

from ..._arguments import duration, integer_in
from .backend import BACKEND

# A position takes several times the memory in Python.
MAX_POSITIONS: Final[int] = 4_000_000 if BACKEND == "c" else 2_000_000
_MOST_POSITIONS = 2**31 - 1


def position_budget(max_positions: SupportsIndex) -> int:
    return integer_in(max_positions, "max_positions", 1, _MOST_POSITIONS)


class Deadline:
    """The moment that a timeout runs out, counted from now."""

    def __init__(self, timeout: float | timedelta | None) -> None:
        self._end = math.inf
        if timeout is not None:
            self._end = monotonic() + duration(timeout, "timeout").total_seconds()

    def has_passed(self) -> bool:
        return monotonic() >= self._end
