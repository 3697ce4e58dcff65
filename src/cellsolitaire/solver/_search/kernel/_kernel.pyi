from collections.abc import Callable

from ...._cards import Card
from ...._moves import Move
from ..problem import Problem

def search(
    problem: Problem,
    columns: tuple[tuple[Card, ...], ...],
    cells: tuple[Card | None, ...],
    weights: bytes,
    merges_runs: bool,
    beam_width: int,
    most_strokes: int,
    budget: int,
    is_late: Callable[[], bool],
    known_moves: list[Move | None],
    make_move: Callable[[int, int, int], Move],
    /,
) -> tuple[int, int, tuple[Move, ...], int]: ...
