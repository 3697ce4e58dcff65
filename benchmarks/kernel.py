"""Time the compiled search beside fc-solve: python benchmarks/kernel.py [VARIANT...]"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from fc_solve import FcSolve, ace_based
from yardsticks import Goals

from cellsolitaire import Deal, solver
from cellsolitaire.solver import Verdict

BUDGET = 2_000_000
PENGUIN = (
    "--stacks-num 7 --freecells-num 7 --sequences-are-built-by suit "
    "--empty-stacks-filled-by kings --sequence-move unlimited"
)
SISTER = f"-l lg -mi {BUDGET}"


class Race(NamedTuple):
    # How to tell fc-solve the game, and its fastest settings for it.
    game: str
    settings: str
    # Our goal, as a share of its mean. One with none is run only by name, for verdicts.
    share: float | None
    deals: int = 2000
    rounds: int = 3


RACES = {
    "bakers-game": Race("-g bakers_game", "-to 01ABCDE -sp r:tf", 1 / 10),
    "seahaven": Race("-g seahaven", "-to 0123456789 -sp r:tf", 1 / 10),
    "freecell": Race("-g freecell", "-l lg", 0.9),
    "eight-off": Race("-g eight_off", "-l lg", 2 / 3),
    "penguin-classic": Race(PENGUIN, "-l lg", 2 / 3),
    "beleaguered-castle": Race("-g beleaguered_castle", SISTER, 1 / 3, 200, 1),
    "streets-and-alleys": Race("-g streets_and_alleys", SISTER, 1 / 3, 200, 1),
    "citadel": Race("-g citadel", SISTER, None, 200, 1),
    # This needs an fc-solve built with -DMAX_NUM_STACKS=13, which Debian's is not.
    "bakers-dozen": Race("-g bakers_dozen", SISTER, None, 200, 1),
}
FIVE = list(RACES)[:5]


def timed(work: Callable[[], Verdict]) -> tuple[Verdict, float]:
    began = time.process_time()
    return work(), (time.process_time() - began) * 1e3


def our_verdict(deal: Deal) -> Verdict:
    return solver.solve(deal, max_positions=BUDGET).verdict


def race(name: str, goals: Goals) -> None:
    game, settings, share, deals, rounds = RACES[name]
    peer = FcSolve(f"{game} {settings}")
    verdicts: list[list[Verdict]] = [[], []]
    times: list[list[float]] = [[], []]
    for number in range(1, deals + 1):
        deal = Deal.from_number(name, number)
        works = (
            partial(our_verdict, deal),
            partial(peer.verdict, ace_based(deal.position)),
        )
        results = [list(map(timed, works)) for _ in range(rounds)]
        for side, own in enumerate(zip(*results, strict=True)):
            verdicts[side].append(own[0][0])
            times[side].append(statistics.median(ms for _, ms in own))

    print(f"{name}, ms a deal:")
    unknown = [side.count(Verdict.UNKNOWN) for side in verdicts]
    for label, ms, count in zip(("solve()", "fc-solve"), times, unknown, strict=True):
        middle = f"mean {statistics.mean(ms):.3f}, median {statistics.median(ms):.3f}"
        print(f"  {label:9} {middle}, worst {max(ms):.0f}; {count} unknown")
    if share:
        goals.at_most("  our mean / its mean", sum(times[0]) / sum(times[1]), share)
        goals.at_most("  our unknown", *unknown)
    if name in FIVE:
        our_median, its_median = map(statistics.median, times)
        goals.at_most("  our median / its median", our_median / its_median, 0.8)
    opposed = {Verdict.WINNABLE, Verdict.UNWINNABLE}
    differ = 0
    for number, (ours, theirs) in enumerate(zip(*verdicts, strict=True), 1):
        if {ours, theirs} == opposed:
            # Its quick moves can miss a win, which its single moves never do.
            thorough = FcSolve(f"{game} -to 01ABCDE -mi {BUDGET}")
            again = thorough.verdict(ace_based(Deal.from_number(name, number).position))
            differ += again is not ours
            print(f"  deal {number} is {ours.value}; by single moves, {again.value}")
    goals.at_most("  verdicts that differ", differ, 0)


if __name__ == "__main__":
    if solver.BACKEND != "c":
        sys.exit("the kernel is not built")
    goals = Goals()
    for name in sys.argv[1:] or [name for name in RACES if RACES[name].share]:
        race(name, goals)
    goals.exit()
