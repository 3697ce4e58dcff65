"""Calling the kernel."""

import functools
from array import array

from ...._cards import PACK
from ...._engine.piles import rulebook_of
from ...._moves import NOWHERE, Move, shared_move
from ...._position import Position
from ..._verdict import Verdict
from ..problem import problem_for
from ..request import Answer, Request
from ..weights import Weights
from . import _kernel

# In the order of the kernel's `Outcome`.
_VERDICTS = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN
# The kernel's cache of moves, by their count, source and target.
_KNOWN_MOVES: list[Move | None] = [None] * ((len(PACK) + 1) * NOWHERE * NOWHERE)


def search(position: Position, autoplay: bool, request: Request) -> Answer:
    (weights, merges_runs, beam_width), budget, is_late, most_strokes = request
    outcome, positions, moves, at_least = _kernel.search(
        problem_for(rulebook_of(position), autoplay),
        position.columns,
        position.cells,
        _packed(weights),
        merges_runs,
        beam_width,
        most_strokes,
        budget,
        is_late,
        _KNOWN_MOVES,
        shared_move,
    )
    return Answer(_VERDICTS[outcome], positions, moves, at_least)


@functools.lru_cache(maxsize=64)
def _packed(weights: Weights) -> bytes:
    return array("H", weights).tobytes()
