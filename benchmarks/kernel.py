"""Time the compiled search beside fc-solve: python benchmarks/kernel.py"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from fc_solve import FcSolve, ace_based
from yardsticks import Goals

from cellsolitaire import Deal, Foundation, Position, solver
from cellsolitaire._engine.piles import rulebook_of
from cellsolitaire.solver._backend import search
from cellsolitaire.solver._packing import start_for, tables_for
from cellsolitaire.solver._weights import weights_for

NUMBERS = range(1, 2001)
SHORTENED = range(1, 201)
ROUNDS = 3
PENGUIN = (
    "--stacks-num 7 --freecells-num 7 --sequences-are-built-by suit "
    "--empty-stacks-filled-by kings --sequence-move unlimited"
)
# fc-solve's fastest settings that get every verdict right; then our goal, as a share
# of its mean plus some milliseconds.
RACES = {
    "bakers-game": ("-g bakers_game -to 01ABCDE -sp r:tf", 1 / 4, 0),
    "seahaven": ("-g seahaven -to 0123456789 -sp r:tf", 1 / 4, 0),
    "freecell": ("-g freecell -l lg", 1, 0.5),
    "eight-off": ("-g eight_off -l lg", 1, 0.5),
    "penguin-classic": (f"{PENGUIN} -l lg", 1, 0.5),
}


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1e3


def bare_search(start: Position) -> Callable[[], object]:
    tables, weights = (
        tables_for(rulebook_of(start), False),
        bytes(weights_for(start.rules)),
    )
    return partial(
        search, tables, weights, start_for(start), solver.MAX_POSITIONS, bool
    )


def race(name: str, goals: Goals) -> None:
    settings, share, allowance = RACES[name]
    peer = FcSolve(settings)
    rows, disagreements = [], 0
    for number in NUMBERS:
        start = Deal.from_number(name, number).position
        ours, theirs = (
            partial(solver.solve, start),
            partial(peer.wins, ace_based(start)),
        )
        expected = solver.Verdict.WINNABLE if theirs() else solver.Verdict.UNWINNABLE
        disagreements += ours().verdict is not expected
        works = ours, bare_search(start), theirs
        rounds = [list(map(milliseconds, works)) for _ in range(ROUNDS)]
        rows.append(list(map(statistics.median, zip(*rounds, strict=True))))

    print(f"{name}, ms a deal:")
    means = []
    for label, times in zip(
        ("solve()", "its search", "fc-solve"), zip(*rows, strict=True), strict=True
    ):
        means.append(statistics.mean(times))
        others = f"median {statistics.median(times):.2f}, worst {max(times):.0f}"
        print(f"  {label:10} mean {means[-1]:.2f}, {others}")
    goals.at_most("  our mean", means[0], share * means[2] + allowance)
    goals.at_most("  verdicts that differ", disagreements, 0)


def shorten(goals: Goals) -> None:
    lengths, times = [], []
    for number in SHORTENED:
        began = time.perf_counter()
        moves = solver.solve(Deal.from_number("freecell", number), shorten=True).moves
        times.append(time.perf_counter() - began)
        lengths.append(sum(move.target != Foundation() for move in moves))
    print(f"shortened FreeCell lines take {statistics.mean(times):.2f} s on average")
    goals.at_most("  mean moves, less those home", statistics.mean(lengths), 30)
    goals.at_most("  worst seconds", max(times), 0.5)


if __name__ == "__main__":
    if solver.BACKEND != "c":
        sys.exit("the kernel is not built")
    goals = Goals()
    for name in RACES:
        race(name, goals)
    shorten(goals)
    goals.exit()
