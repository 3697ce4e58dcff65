"""Show that 100,000 solves leak nothing. `sanitize.sh` runs this."""

import ctypes
import gc
import sys
from collections import Counter

from cellsolitaire import Deal, solver

GAMES = ("bakers-game", "penguin", "freecell", "eight-off", "seahaven")
# Small enough that every verdict comes up.
BUDGET = 500

sanitizer = ctypes.CDLL(None)
allocated = sanitizer["__sanitizer_get_current_allocated_bytes"]
allocated.restype = ctypes.c_size_t


def bytes_held_after_solving() -> int:
    deals = (Deal.from_number(name, n) for name in GAMES for n in range(1, 20_001))
    # par makes a search for any win, and then sweeps.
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
    print(f"bytes held: {warm:,}, and after 100,000 more solves, {after:,}")
    sys.exit(after - warm > 1000)
