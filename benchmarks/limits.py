"""Measure the solver's memory, timeouts and threads: python benchmarks/limits.py

Set CELLSOLITAIRE_PURE=1 to measure the Python search. It needs Linux.
"""

import resource
import time
from concurrent.futures import ThreadPoolExecutor

from yardsticks import Goals

from cellsolitaire import Deal, solver

# It has more positions than the default budget.
ENDLESS = Deal.from_number("forecell", 5306)
LOST = Deal.from_number("freecell", 11982)


def memory(goals: Goals) -> None:
    began = time.perf_counter()
    found = solver.solve(ENDLESS)
    seconds = time.perf_counter() - began
    print(f"{found.positions_searched:,} positions in {seconds:.1f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    goals.at_most(
        "  budget left over", solver.MAX_POSITIONS - found.positions_searched, 0
    )
    goals.at_most("  peak MB", peak, 1000)
    timeouts(goals, seconds)


def timeouts(goals: Goals, whole_search: float) -> None:
    overruns = []
    for share in (0.001, 0.01, 0.1, 0.3, 0.6, 0.9):
        began = time.perf_counter()
        solver.solve(ENDLESS, timeout=share * whole_search)
        overruns.append(time.perf_counter() - began - share * whole_search)
    goals.at_most("  most seconds past a timeout", max(overruns), 0.1)


def seconds_on(threads: int) -> float:
    began = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(solver.solve, [LOST] * 100))
    return time.perf_counter() - began


if __name__ == "__main__":
    goals = Goals()
    print(f"The {solver.BACKEND} search")
    memory(goals)
    if solver.BACKEND == "c":
        goals.at_most("two threads' time / one's", seconds_on(2) / seconds_on(1), 0.75)
    goals.exit()
