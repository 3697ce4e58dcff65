"""Calling the kernel: a request is packed into bytes, and its answer is unpacked."""

from __future__ import annotations

import functools
import sys
from array import array

from ...._engine.piles import rulebook_of
from ...._moves import Move, shared_move
from ...._position import Position
from ..._verdict import Verdict
from ..problem import numbering, problem_for
from ..request import Answer, Request
from ..weights import Weights
from . import _kernel

# In the order of the kernel's `Outcome`.
_VERDICTS = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


def search(position: Position, autoplay: bool, request: Request) -> Answer:
    rulebook = rulebook_of(position)
    (weights, merges_runs, beam_width), budget, is_late, most_strokes = request
    # The first two bytes are the format's version and the base rank.
    piles = position.to_bytes()[2:].translate(numbering(rulebook))
    outcome, positions, line, at_least = _kernel.search(
        problem_for(rulebook, autoplay),
        piles,
        _packed(weights),
        merges_runs,
        beam_width,
        most_strokes,
        budget,
        is_late,
    )
    moves = map(_move, memoryview(line).cast("I"))
    return Answer(_VERDICTS[outcome], positions, tuple(moves), at_least)


@functools.cache
def _move(number: int) -> Move:
    source, target, count, _ = number.to_bytes(4, sys.byteorder)
    return shared_move(source, target, count)


@functools.lru_cache(maxsize=64)
def _packed(weights: Weights) -> bytes:
    return array("H", weights).tobytes()
