"""Check that solving leaks no memory. It works only when `sanitize.sh` runs it."""

import ctypes
import gc
import sys
from collections import Counter

from cellsolitaire import Deal, solver

GAMES = ("bakers-game", "penguin", "freecell", "eight-off", "seahaven")
# Some searches end within this budget and some give up, so every verdict comes up.
BUDGET = 500
NUMBERS = range(1, 2001)

sanitizer = ctypes.CDLL(None)
allocated = sanitizer["__sanitizer_get_current_allocated_bytes"]
allocated.restype = ctypes.c_size_t


def bytes_held_after_solving() -> int:
    deals = (Deal.from_number(name, n) for name in GAMES for n in NUMBERS)
    # par runs both kinds of search: one for any win, then beam searches.
    verdicts = Counter(
        solver.par(deal, max_positions=BUDGET).verdict.value for deal in deals
    )
    print(dict(verdicts))
    gc.collect()
    return int(allocated())


if __name__ == "__main__":
    if solver.BACKEND != "c":
        sys.exit("the kernel is not built")
    # The first round fills the caches.
    warm, after = bytes_held_after_solving(), bytes_held_after_solving()
    solves = len(GAMES) * len(NUMBERS)
    print(f"bytes held: {warm:,}, and after {solves:,} more solves, {after:,}")
    sys.exit(after - warm > 1000)
