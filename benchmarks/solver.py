"""Time the Python search beside python-chess: python benchmarks/solver.py"""

import os
import statistics
import time

from yardsticks import Goals, chess_ply

os.environ["CELLSOLITAIRE_PURE"] = "1"

from cellsolitaire import Deal, solver

GAMES = ("bakers-game", "penguin", "freecell", "eight-off", "seahaven")
NUMBERS = range(1, 201)


def measure(name: str, goals: Goals) -> None:
    plies, times, unknown = [], [], 0
    for number in NUMBERS:
        # Between the deals, so that both meet the same changes in the machine's speed.
        plies.append(chess_ply(games=3))
        deal = Deal.from_number(name, number)
        began = time.perf_counter()
        unknown += solver.solve(deal).verdict is solver.Verdict.UNKNOWN
        times.append(time.perf_counter() - began)
    ply = statistics.mean(plies)
    median, mean = statistics.median(times), statistics.mean(times)
    print(f"{name}: median {median * 1e3:.1f} ms, mean {mean * 1e3:.1f} ms")
    print(f"  a python-chess ply: {ply * 1e6:.0f} us")
    goals.at_most("  median in plies", median / ply, 750)
    goals.at_most("  mean in plies", mean / ply, 2000)
    goals.at_most("  unknown", unknown, 0)


if __name__ == "__main__":
    goals = Goals()
    for name in GAMES:
        measure(name, goals)
    goals.exit()
