"""How much work a caller allows."""

import math
from collections.abc import Iterator
from datetime import timedelta
from time import monotonic
from typing import Final, NoReturn, SupportsIndex, final

from ..._arguments import duration, integer_in
from .backend import BACKEND

# A position takes several times the memory in Python.
MAX_POSITIONS: Final[int] = 4_000_000 if BACKEND == "c" else 2_000_000
_MOST_POSITIONS = 2**31 - 1


@final
class Deadline:
    """A moment at which searches give up. Pass it to them as their ``timeout``.

    Several calls may share one, and any thread may cancel it. It belongs to one
    process, so it cannot be pickled.

    :param seconds: how long from now. With ``None`` it passes only when cancelled.
    :raises SetupError: if the time is negative or not finite.
    """

    __slots__ = ("_end",)

    def __init__(self, seconds: float | timedelta | None = None) -> None:
        self._end = math.inf
        if seconds is not None:
            self._end = monotonic() + duration(seconds, "timeout").total_seconds()

    @property
    def has_passed(self) -> bool:
        """Whether the time has run out, or :meth:`cancel` has been called."""
        return monotonic() >= self._end

    def cancel(self) -> None:
        """Make it pass now. Its searches end just as if their time had run out."""
        self._end = -math.inf

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Deadline cannot be copied or sent to another process")


def position_budget(max_positions: SupportsIndex) -> int:
    if type(max_positions) is int and 0 < max_positions <= _MOST_POSITIONS:
        return max_positions  # The full check would show in the time of an easy deal.
    return integer_in(max_positions, "max_positions", 1, _MOST_POSITIONS)


def limits(
    max_positions: SupportsIndex, timeout: float | timedelta | Deadline | None
) -> tuple[int, Deadline]:
    """Check the two arguments that every search takes."""
    deadline = timeout if isinstance(timeout, Deadline) else Deadline(timeout)
    return position_budget(max_positions), deadline


def time_shares(
    timeout: float | timedelta | None, parts: int
) -> Iterator[float | None]:
    """A timeout for each part of a job in turn: an equal share of the time left."""
    end = Deadline(timeout)._end
    for parts_left in range(parts, 0, -1):
        yield None if timeout is None else max(0, end - monotonic()) / parts_left
