"""Time par and shortened lines beside python-chess: python benchmarks/par.py"""

import sys
import time
from statistics import mean

from yardsticks import Goals, chess_ply

from cellsolitaire import Deal, Foundation, solver

NUMBERS = range(1, 201)
# The goals: the most deals left unproved, and the mean time in python-chess plies.
GAMES = {
    "bakers-game": (0, 500),
    "penguin": (0, 500),
    "freecell": (6, 19_000),
    "eight-off": (0, 500),
    "seahaven": (0, 500),
}
# What macroxue's beam search takes on these deals of FreeCell.
BEST_KNOWN = 25.74


def measure(name: str, goals: Goals) -> None:
    plies, pars, shortened, par_times, shorten_times = [], [], [], [], []
    for number in NUMBERS:
        # Between the deals, so that both meet the same changes in the machine's speed.
        plies.append(chess_ply(games=3))
        deal = Deal.from_number(name, number)
        began = time.perf_counter()
        found = solver.par(deal)
        between = time.perf_counter()
        moves = solver.solve(deal, shorten=True).moves
        par_times.append(between - began)
        shorten_times.append(time.perf_counter() - between)
        if found.verdict is not solver.Verdict.UNWINNABLE:
            pars.append(found)
            shortened.append(sum(move.target != Foundation() for move in moves))

    most_unproved, most_plies = GAMES[name]
    strokes = mean(found.strokes for found in pars)
    print(f"{name}: {len(pars)} wins, of {strokes:.2f} strokes on average")
    for label, times in ("par", par_times), ("shorten", shorten_times):
        print(f"  {label}: {mean(times) * 1e3:.1f} ms, worst {max(times):.2f} s")
    goals.at_most("  unproved", sum(not p.is_proved for p in pars), most_unproved)
    goals.at_most("  par in plies", mean(par_times) / mean(plies), most_plies)
    goals.at_most("  shorten's extra strokes", mean(shortened) - strokes, 1.5)
    if name == "freecell":
        goals.at_most("  strokes", strokes, BEST_KNOWN)


if __name__ == "__main__":
    if solver.BACKEND != "c":
        sys.exit("the kernel is not built")
    goals = Goals()
    for name in sys.argv[1:] or GAMES:
        measure(name, goals)
    goals.exit()
