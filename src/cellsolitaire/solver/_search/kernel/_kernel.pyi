from collections.abc import Callable

from ..problem import Problem

def search(
    problem: Problem,
    piles: bytes,
    weights: bytes,
    merges_runs: bool,
    beam_width: int,
    most_strokes: int,
    budget: int,
    is_late: Callable[[], bool],
    /,
) -> tuple[int, int, bytes, int]: ...
