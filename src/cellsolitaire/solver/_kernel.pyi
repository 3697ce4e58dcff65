from collections.abc import Callable

from ._packing import Tables

def search(
    tables: Tables,
    weights: bytes,
    start: bytes,
    budget: int,
    is_late: Callable[[], bool],
    /,
) -> tuple[int, int, bytes]: ...
