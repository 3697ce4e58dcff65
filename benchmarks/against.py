"""Time FreeCell's par beside 0.3.0's: python benchmarks/against.py OTHER_SRC [FIRST]

OTHER_SRC is the `src` folder of that release, with its kernel built. Each side has a
process of its own, and they take turns, deal by deal. It needs Linux or macOS.
"""

import os
import subprocess
import sys

from yardsticks import Goals

DEALS = 100
# For each deal number that it reads, it prints its figures.
WORKER = """
import resource, sys, time
from cellsolitaire import Deal, solver
assert solver.BACKEND == "c"
for number in sys.stdin:
    began = time.process_time()
    par = solver.par(Deal.from_number("freecell", int(number)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(time.process_time() - began, peak, par.at_least, par.strokes or 0, flush=True)
"""


class Side:
    def __init__(self, **environment: str) -> None:
        self.seconds = self.peak_memory = 0.0
        self.proved = 0
        self._worker = subprocess.Popen(
            [sys.executable, "-c", WORKER],
            env=os.environ | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def par(self, number: int) -> tuple[float, float]:
        """The least and the most that this deal's par can be."""
        assert self._worker.stdin
        assert self._worker.stdout
        print(number, file=self._worker.stdin, flush=True)
        figures = map(float, self._worker.stdout.readline().split())
        seconds, self.peak_memory, at_least, strokes = figures
        self.seconds += seconds
        self.proved += at_least == strokes
        return at_least, strokes


def race(other_src: str, first: str = "1") -> None:
    ours, theirs, goals, disagreements = Side(), Side(PYTHONPATH=other_src), Goals(), 0
    for number in range(int(first), int(first) + DEALS):
        lows, highs = zip(ours.par(number), theirs.par(number), strict=True)
        disagreements += max(lows) > min(highs)
    for label, side in ("ours", ours), ("theirs", theirs):
        print(f"{label}: {side.seconds:.1f} s, {side.proved} of {DEALS} proved")
    goals.at_most("our time / its time", ours.seconds / theirs.seconds, 0.5)
    goals.at_most("our memory / its memory", ours.peak_memory / theirs.peak_memory, 1)
    goals.at_most("unproved", DEALS - ours.proved, 3)
    goals.at_most("pars that disagree", disagreements, 0)
    goals.exit()


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    race(*sys.argv[1:])
